//! What the app can be asked to show, with the choices that each starts from.

use std::path::PathBuf;
use std::sync::Arc;

use super::map::Map;
use crate::lab::LessonId;
use crate::level::Level;
use crate::platform::window::Failure;
use crate::sim::{Mode, World};
use crate::store::{Replay, SavedGame, StoreError};

pub enum Launch {
    Title,
    Play(Game),
    Lab(LessonId),
    Replay(Playback),
}

pub struct Game {
    pub map: Map,
    pub mode: Mode,
    pub seed: u64,
    /// The autoplayer has the controls.
    pub autoplay: bool,
    /// Where to write a replay.
    pub record: Option<PathBuf>,
    /// A season to go on with.
    pub saved: Option<Box<SavedGame>>,
    /// The player has agreed to lose the season that is saved for this map.
    pub replaces_save: bool,
}

impl Game {
    pub fn new(map: Map, mode: Mode) -> Self {
        Self {
            map,
            mode,
            seed: Self::fresh_seed(),
            autoplay: false,
            record: None,
            saved: None,
            replaces_save: false,
        }
    }

    pub fn resume(saved: SavedGame) -> Result<Self, Failure> {
        Ok(Self::new(Map::open(saved.map.source.clone())?, Mode::Farm).resuming(Some(saved)))
    }

    pub(super) fn resuming(self, saved: Option<SavedGame>) -> Self {
        Self {
            saved: saved.map(Box::new),
            replaces_save: true,
            ..self
        }
    }

    pub fn fresh_seed() -> u64 {
        (macroquad::miniquad::date::now() * 1000.0) as u64
    }
}

/// A replay that is known to fit its map and these rules.
pub struct Playback {
    pub(super) replay: Replay,
    pub(super) start: Box<World>,
    /// The tick to open at, paused.
    pub paused_at: Option<u64>,
}

impl Playback {
    pub fn new(replay: Replay, level: Level) -> Result<Self, StoreError> {
        Ok(Self {
            start: Box::new(replay.world(Arc::new(level))?),
            replay,
            paused_at: None,
        })
    }
}
