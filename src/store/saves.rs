//! Saved seasons: one for each map.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{MapRef, MapSource, Store, StoreError};
use crate::level::Level;
use crate::sim::{Mode, State, World};

const LAST_PLAYED: &str = "last-played";

/// A season in progress, and the map that it was played on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub map: MapRef,
    pub state: State,
}

impl Format for SavedGame {
    const KIND: &'static str = "save";
    const VERSION: u64 = 1;
    const SEALED: bool = true;
}

impl SavedGame {
    /// Goes on with the season, and says what no longer fits if the map has been edited.
    pub fn resume(self, level: Arc<Level>) -> (World, Vec<String>) {
        World::restore(level, self.state)
    }
}

#[derive(Serialize, Deserialize)]
struct LastPlayed {
    map: MapSource,
}

impl Format for LastPlayed {
    const KIND: &'static str = "last-played";
    const VERSION: u64 = 1;
}

impl Store {
    /// Saves a season. Other modes have nothing to go back to, and leave the map's save alone.
    pub fn save_game(&self, map: &MapSource, world: &World) -> Result<(), StoreError> {
        if world.state().options.mode != Mode::Farm {
            return Ok(());
        }
        let saved = SavedGame {
            map: MapRef::new(map, world.level()),
            state: world.state().clone(),
        };
        self.write(&save_name(map), &saved)?;
        // A dropped map is gone with its page, so it cannot be offered next time.
        if matches!(map, MapSource::Dropped(_)) || self.last_played().as_ref() == Some(map) {
            return Ok(());
        }
        self.write(LAST_PLAYED, &LastPlayed { map: map.clone() })
    }

    /// This map's save, if any, and a note for each file that had to be passed over.
    pub fn load_game(&self, map: &MapSource) -> (Option<SavedGame>, Vec<StoreError>) {
        self.read(&save_name(map))
    }

    /// The map that was saved most recently.
    pub fn last_played(&self) -> Option<MapSource> {
        self.read::<LastPlayed>(LAST_PLAYED).0.map(|last| last.map)
    }

    /// Removes the save of a season that is over.
    pub fn forget_game(&self, map: &MapSource) -> Result<(), StoreError> {
        self.remove::<SavedGame>(&save_name(map))
    }
}

fn save_name(map: &MapSource) -> String {
    format!("save-{}", map.key())
}
