//! Which season holds a game's save, and what becomes of one that gives way.
//!
//! No season is written over by another. One that a new season or another window displaces is put
//! aside under a name of its own, from which the player can get it back.

use serde::Deserialize;
use serde_json::Value;

use super::error::Fault;
use super::format::Format;
use super::map_ref::{GameId, MapSource};
use super::saves::{Progress, SavedGame};
use super::{Store, StoreError, schema};
use crate::rules::Preset;
use crate::sim::World;

const LAST_PLAYED: &str = "last-played";
/// How many are kept aside for each game. The one that is least far on makes room for another.
const MOST_ASIDE: usize = 3;

/// Another window saved this game after this one had read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub their_day: u32,
    /// Theirs is further on, so it stays the save and ours is put aside. Otherwise theirs is.
    pub ours_is_aside: bool,
}

impl Format for GameId {
    const KIND: &'static str = "last-played";
    const VERSION: u64 = 2;

    fn migrate(_: u64, body: Value) -> Result<Self, Fault> {
        let map = schema::map_from_v1(MapSource::deserialize(&body["map"])?);
        Ok(Self {
            map,
            preset: Preset::Classic,
        })
    }
}

impl Store {
    /// Saves a season. Other modes have nothing to go back to, and leave the map's save alone.
    pub fn save_game(&self, map: &MapSource, world: &World) -> Result<Option<Clash>, StoreError> {
        if !world.setting().is_season() {
            return Ok(None);
        }
        let (game, ours) = (GameId::new(map, world.rules()), SavedGame::of(map, world));
        let name = save_name(&game);
        let mut clash = None;
        if let Some(theirs) = self.read::<SavedGame>(&name).0 {
            let (old, new) = (theirs.progress(), ours.progress());
            let has_changed = old != new && !self.has_seen(&name, old);
            let ours_is_aside = has_changed && old > new;
            clash = has_changed.then_some(Clash {
                their_day: old.day,
                ours_is_aside,
            });
            if ours_is_aside {
                return self.put_aside(&name, &ours).map(|()| clash);
            }
            if has_changed || !new.follows(old) {
                self.put_aside(&name, &theirs)?;
            }
        }
        self.write(&name, &ours)?;
        self.seen.borrow_mut().insert(name, ours.progress());
        if self.last_played().as_ref() != Some(&game) {
            self.write(LAST_PLAYED, &game)?;
        }
        Ok(clash)
    }

    /// Its save, if any, and a note for each file that had to be passed over.
    pub fn load_game(&self, game: &GameId) -> (Option<SavedGame>, Vec<StoreError>) {
        let name = save_name(game);
        let (saved, notes) = self.read::<SavedGame>(&name);
        self.seen
            .borrow_mut()
            .extend(saved.as_ref().map(|saved| (name, saved.progress())));
        (saved, notes)
    }

    /// The seasons that have been put aside, furthest on first.
    pub fn earlier_games(&self, game: &GameId) -> Vec<SavedGame> {
        let mut games: Vec<_> = self
            .aside(&save_name(game))
            .filter_map(|(_, saved)| saved)
            .collect();
        games.sort_by_key(|saved| std::cmp::Reverse(saved.progress()));
        games
    }

    /// The game that was saved most recently.
    pub fn last_played(&self) -> Option<GameId> {
        self.read(LAST_PLAYED).0
    }

    /// Removes the save of the season that `world` has ended, unless the save is another's by now.
    pub fn forget_game(&self, map: &MapSource, world: &World) -> Result<(), StoreError> {
        let name = save_name(&GameId::new(map, world.rules()));
        match self
            .read::<SavedGame>(&name)
            .0
            .map(|saved| saved.progress())
        {
            Some(old) if self.has_seen(&name, old) && old.seed == world.state().options.seed => {
                self.remove::<SavedGame>(&name)
            }
            _ => Ok(()),
        }
    }

    fn has_seen(&self, name: &str, progress: Progress) -> bool {
        self.seen.borrow().get(name) == Some(&progress)
    }

    /// Each place aside, with the season in it.
    fn aside(&self, name: &str) -> impl Iterator<Item = (String, Option<SavedGame>)> {
        (1..=MOST_ASIDE).map(move |number| {
            let place = format!("earlier-{number}-{name}");
            let saved = self.read(&place).0;
            (place, saved)
        })
    }

    /// It takes the place of an older save of itself, or else a free one.
    fn put_aside(&self, name: &str, saved: &SavedGame) -> Result<(), StoreError> {
        let worth = |(_, held): &(String, Option<SavedGame>)| {
            let held = held.as_ref().map(SavedGame::progress);
            (
                !held.is_some_and(|held| saved.progress().follows(held)),
                held,
            )
        };
        let place = self.aside(name).min_by_key(worth);
        place.map_or(Ok(()), |(place, _)| self.write(&place, saved))
    }
}

/// Classic keeps the names that release 1 used, so a new season never replaces an old one.
fn save_name(game: &GameId) -> String {
    match game.preset {
        Preset::Classic => format!("save-{}", game.map.key()),
        Preset::Standard => format!("season-{}", game.map.key()),
    }
}
