//! The best score on each map, in each mode.

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{MapSource, Store, StoreError};
use crate::sim::Mode;

const NAME: &str = "scores";

#[derive(Default, Serialize, Deserialize)]
struct Scores {
    best: Vec<Best>,
}

#[derive(Serialize, Deserialize)]
struct Best {
    map: MapSource,
    mode: Mode,
    score: u32,
}

impl Format for Scores {
    const KIND: &'static str = "scores";
    const VERSION: u64 = 1;
}

impl Store {
    /// Zero until a score is recorded, with a note for each file that had to be passed over.
    pub fn best_score(&self, map: &MapSource, mode: Mode) -> (u32, Vec<StoreError>) {
        let (scores, notes) = self.read::<Scores>(NAME);
        let all = scores.unwrap_or_default().best;
        let best = all
            .iter()
            .find(|best| (&best.map, best.mode) == (map, mode));
        (best.map_or(0, |best| best.score), notes)
    }

    /// Keeps `score` if it is a new best, and says whether it is.
    pub fn record_score(
        &self,
        map: &MapSource,
        mode: Mode,
        score: u32,
    ) -> Result<bool, StoreError> {
        if score <= self.best_score(map, mode).0 {
            return Ok(false);
        }
        let mut scores = self.read::<Scores>(NAME).0.unwrap_or_default();
        scores
            .best
            .retain(|best| (&best.map, best.mode) != (map, mode));
        scores.best.push(Best {
            map: map.clone(),
            mode,
            score,
        });
        self.write(NAME, &scores).map(|()| true)
    }
}
