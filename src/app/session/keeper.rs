//! What is kept of a game: its save, its best score and its recording.

use std::path::PathBuf;

use crate::app::launch::Game;
use crate::app::shell::Shell;
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{Event, Input, Mode, Outcome, Phase, World};
use crate::store::{MapSource, Recording, SavedGame};

/// A recording is written this often, so that even a game that is killed leaves one.
const RECORDING_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

pub struct Keeper {
    /// The best score from before this game.
    pub best: u32,
    /// A season that was saved for this map, and is further on than this one. It is left alone.
    pub longer_season: Option<SavedGame>,
    /// The last try at saving the season failed.
    pub is_unsaved: bool,
    map: MapSource,
    /// Nothing that the autoplayer does is the player's to keep.
    is_players: bool,
    recording: Option<(Recording, PathBuf)>,
}

impl Keeper {
    pub fn new(shell: &mut Shell, game: &Game, world: &World) -> Self {
        let map = game.map.source.clone();
        let may_clash = game.mode == Mode::Farm && !game.autoplay && !game.replaces_save;
        let saved = may_clash
            .then(|| shell.toasts.note(shell.store.load_game(&map)))
            .flatten();
        let longer_season = saved.filter(|saved| saved.state.season.day > 1);
        if let Some(day) = longer_season.as_ref().map(|saved| saved.state.season.day) {
            shell.toasts.add(format!("Your saved season waits in the pause menu. This new one replaces it only on reaching day {day}."));
        }
        Self {
            best: shell.toasts.note(shell.store.best_score(&map, game.mode)),
            longer_season,
            is_unsaved: false,
            is_players: !game.autoplay,
            recording: game
                .record
                .clone()
                .map(|path| (Recording::start(&map, world), path)),
            map,
        }
    }

    /// Takes in a tick that `world` has just made.
    pub fn record(&mut self, shell: &mut Shell, world: &World, input: Input, events: &[Event]) {
        if let Some((recording, _)) = &mut self.recording {
            recording.push(input);
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::PhaseBegan(Phase::Day) | Event::Ended(_)))
        {
            self.save(shell, world);
        } else if world.state().tick.is_multiple_of(RECORDING_TICKS) {
            self.write_recording(shell, world);
        }
    }

    pub fn save(&mut self, shell: &mut Shell, world: &World) {
        self.write_recording(shell, world);
        let state = world.state();
        if !self.is_players || world.mode() == Mode::Sandbox {
            return;
        }
        if world.mode() == Mode::Dodge || state.outcome != Outcome::Playing {
            shell.toasts.report(
                shell
                    .store
                    .record_score(&self.map, world.mode(), state.score),
            );
        }
        self.longer_season
            .take_if(|saved| saved.state.season.day <= state.season.day);
        if world.mode() == Mode::Farm && self.longer_season.is_none() {
            let written = shell.toasts.report(match state.outcome {
                Outcome::Lost => shell.store.forget_game(&self.map),
                _ => shell.store.save_game(&self.map, world),
            });
            self.is_unsaved = written.is_none();
        }
    }

    /// A replay holds one version of its map, so it must end before another is loaded.
    pub fn end_recording(&mut self, shell: &mut Shell, world: &World) {
        self.write_recording(shell, world);
        if self.recording.take().is_some() {
            shell
                .toasts
                .add("The recording ends here, because the map has changed.");
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn write_recording(&self, shell: &mut Shell, world: &World) {
        if let Some((recording, path)) = &self.recording {
            shell.toasts.report(recording.finish(world).write(path));
        }
    }

    /// A browser has no files to write to.
    #[cfg(target_arch = "wasm32")]
    fn write_recording(&self, _: &mut Shell, _: &World) {}
}
