//! Saved seasons: one for each map and preset.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Fault;
use super::format::Format;
use super::map_ref::{GameId, MapRef, MapSource};
use super::schema::{self, CarriedRules, Stored, v1, v2};
use super::{Store, StoreError};
use crate::level::Level;
use crate::rules::{Preset, Rules};
use crate::sim::{Mended, World};

const LAST_PLAYED: &str = "last-played";

/// A season in progress, with the map and the rules that it was played on and by.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub map: MapRef,
    rules: CarriedRules,
    state: v2::State,
}

impl Format for SavedGame {
    const KIND: &'static str = "save";
    const VERSION: u64 = 2;
    const SEALED: bool = true;

    fn migrate(_: u64, body: Value) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct V1 {
            map: MapRef,
            state: v1::State,
        }
        let V1 { mut map, state } = serde_json::from_value(body)?;
        map.source = schema::map_from_v1(map.source);
        let rules = CarriedRules(schema::rules_from_v1(&state.options.mode));
        Ok(Self {
            map,
            rules,
            state: schema::state_from_v1(state)?,
        })
    }
}

impl SavedGame {
    pub fn of(map: &MapSource, world: &World) -> Self {
        Self {
            map: MapRef::new(map, world),
            rules: CarriedRules(world.setting().given.clone()),
            state: Stored::of(world.state()),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules.0
    }

    pub fn day(&self) -> u32 {
        self.state.calendar.day
    }

    /// Goes on with the season, and says what no longer fits if the map has been edited.
    pub fn resume(self, level: Arc<Level>) -> (World, Vec<Mended>) {
        World::restore(level, self.rules.0, &self.state.live())
    }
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
    pub fn save_game(&self, map: &MapSource, world: &World) -> Result<(), StoreError> {
        if !world.setting().is_season() {
            return Ok(());
        }
        let game = GameId::new(map, world.rules());
        self.write(&save_name(&game), &SavedGame::of(map, world))?;
        // A dropped map is gone with its page, so it cannot be offered next time.
        if matches!(map, MapSource::Dropped(_)) || self.last_played().as_ref() == Some(&game) {
            return Ok(());
        }
        self.write(LAST_PLAYED, &game)
    }

    /// Its save, if any, and a note for each file that had to be passed over.
    pub fn load_game(&self, game: &GameId) -> (Option<SavedGame>, Vec<StoreError>) {
        self.read(&save_name(game))
    }

    /// The game that was saved most recently.
    pub fn last_played(&self) -> Option<GameId> {
        self.read(LAST_PLAYED).0
    }

    /// Removes the save of a season that is over.
    pub fn forget_game(&self, game: &GameId) -> Result<(), StoreError> {
        self.remove::<SavedGame>(&save_name(game))
    }
}

/// Classic keeps the names that release 1 used, so a new season never replaces an old one.
fn save_name(game: &GameId) -> String {
    match game.preset {
        Preset::Classic => format!("save-{}", game.map.key()),
        Preset::Standard => format!("season-{}", game.map.key()),
    }
}
