//! Saves, settings, scores and replays, all as JSON with a version.
//!
//! A file that cannot be read is never changed. The game explains it, and keeps what it would
//! have written there in a numbered file beside it.

mod built_maps;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod format;
mod lab_progress;
mod map_ref;
mod own_maps;
mod replay;
mod saves;
mod schema;
mod scores;
mod seasons;
mod settings;
mod slots;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use error::StoreError;
pub use map_ref::{GameId, MapSource, level_for};
pub use own_maps::OwnMap;
pub use replay::{Recording, Replay};
pub use saves::SavedGame;
pub use schema::hash;
pub use scores::Best;
pub use seasons::Clash;
pub use settings::Settings;

use crate::platform::storage::Storage;

/// What the game remembers between runs.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Storage,
    /// Each save as this window last read or wrote it.
    seen: RefCell<BTreeMap<String, saves::Progress>>,
}

impl Store {
    /// The user's own store. Nothing is read or made until it is asked for.
    pub fn open() -> Self {
        Self {
            storage: Storage::open(),
            seen: RefCell::default(),
        }
    }
}
