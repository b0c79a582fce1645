//! What the app can be asked to show, with the choices that each starts from.

use std::path::PathBuf;
use std::sync::Arc;

use super::map::Map;
use crate::lab::LessonId;
use crate::level::Level;
use crate::platform::window::Failure;
use crate::rules::{Clock, Mode, Preset, Rules};
use crate::sim::{Options, World};
use crate::store::{GameId, MapSource, Replay, SavedGame, StoreError, level_for};

pub enum Launch {
    Title,
    Play(Game),
    /// The season that is saved for this game, or else a new one.
    #[cfg(target_arch = "wasm32")]
    Continue(Game),
    Lab(LessonId),
    Replay(Playback),
}

#[derive(Clone)]
pub struct Game {
    pub map: Map,
    pub rules: Arc<Rules>,
    pub options: Options,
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
    /// Fails if the map cannot be read by the conventions of these rules.
    pub fn new(mut map: Map, rules: Arc<Rules>) -> Result<Self, Failure> {
        map.level = level_for(map.level, &rules)?;
        Ok(Self::on(map, rules))
    }

    /// A built-in game, on `map` or else on its own.
    pub fn of(preset: Preset, mode: Mode, map: Option<Map>) -> Result<Self, Failure> {
        let rules = preset.rules(mode).ok_or("these rules have no such mode")?;
        Self::new(
            map.map_or_else(|| Map::open(MapSource::default_for(&rules)), Ok)?,
            rules,
        )
    }

    /// For a map that has been read for these rules already.
    pub(super) fn on(map: Map, rules: Arc<Rules>) -> Self {
        Self {
            map,
            options: Options::seeded(Self::seed_for(&rules)),
            rules,
            autoplay: false,
            record: None,
            saved: None,
            replaces_save: false,
        }
    }

    pub fn resume(saved: SavedGame) -> Result<Self, Failure> {
        let mut map = Map::open(saved.map.source.clone())?;
        map.level = saved.map.fit(map.level)?;
        Ok(Self::new(map, saved.rules().clone())?.resuming(Some(saved)))
    }

    pub(super) fn resuming(self, saved: Option<SavedGame>) -> Self {
        Self {
            saved: saved.map(Box::new),
            replaces_save: true,
            ..self
        }
    }

    pub(super) fn id(&self) -> GameId {
        GameId::new(&self.map.source, &self.rules)
    }

    /// A puzzle is the same at every try, and the same as in `starfall sim`.
    pub fn seed_for(rules: &Rules) -> u64 {
        match rules.switches.clock {
            Clock::OneShower => Options::default().seed,
            _ => Self::fresh_seed(),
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
    pub fn new(replay: Replay, level: Arc<Level>) -> Result<Self, StoreError> {
        Ok(Self {
            start: Box::new(replay.world(level)?),
            replay,
            paused_at: None,
        })
    }
}
