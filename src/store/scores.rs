//! The best that has been done on each map, by each preset, in each mode.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Fault;
use super::format::Format;
use super::map_ref::{GameId, MapSource};
use super::{Store, StoreError, schema};
use crate::rules::{Mode, Preset};

const NAME: &str = "scores";

#[derive(Default, Serialize, Deserialize)]
struct Scores {
    best: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    game: GameId,
    mode: Mode,
    #[serde(flatten)]
    best: Best,
}

/// Each of these is kept by itself, so they may come from different games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    /// How many tiers have been won, counting the first.
    pub tiers_won: u8,
    /// A puzzle's stars, one bit for each.
    #[serde(default)]
    pub stars: u8,
}

impl Format for Scores {
    const KIND: &'static str = "scores";
    const VERSION: u64 = 2;

    fn migrate(_: u64, body: Value) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct V1 {
            map: MapSource,
            mode: Mode,
            score: u32,
        }
        let entry = |V1 { map, mode, score }| Entry {
            game: GameId {
                map: schema::map_from_v1(map),
                preset: Preset::Classic,
            },
            mode,
            best: Best {
                score,
                ..Best::default()
            },
        };
        Ok(Self {
            best: Vec::<V1>::deserialize(&body["best"])?
                .into_iter()
                .map(entry)
                .collect(),
        })
    }
}

impl Store {
    /// Zeros until something is recorded, with a note for each file that had to be passed over.
    pub fn best(&self, game: &GameId, mode: Mode) -> (Best, Vec<StoreError>) {
        let (scores, notes) = self.read::<Scores>(NAME);
        let all = scores.unwrap_or_default().best;
        let entry = all
            .iter()
            .find(|entry| (&entry.game, entry.mode) == (game, mode));
        (entry.map(|entry| entry.best).unwrap_or_default(), notes)
    }

    /// Keeps whatever in `result` is a new best, and says whether anything is.
    pub fn record(&self, game: &GameId, mode: Mode, result: Best) -> Result<bool, StoreError> {
        let old = self.best(game, mode).0;
        let best = Best {
            score: old.score.max(result.score),
            tiers_won: old.tiers_won.max(result.tiers_won),
            stars: old.stars | result.stars,
        };
        if best == old {
            return Ok(false);
        }
        let mut scores = self.read::<Scores>(NAME).0.unwrap_or_default();
        scores
            .best
            .retain(|entry| (&entry.game, entry.mode) != (game, mode));
        scores.best.push(Entry {
            game: game.clone(),
            mode,
            best,
        });
        self.write(NAME, &scores).map(|()| true)
    }
}
