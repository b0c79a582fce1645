//! What is kept of a game: its save, its best score and its recording.

use std::path::PathBuf;

use crate::app::launch::Game;
use crate::app::shell::Shell;
use crate::rules::Clock;
use crate::sim::{Event, Input, Outcome, Phase, World};
use crate::store::{Best, Clash, GameId, Recording, SavedGame};
use crate::tick::TICKS_PER_SECOND;

/// A recording is written this often, so that even a game that is killed leaves one.
const RECORDING_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

pub struct Keeper {
    /// The best score from before this game.
    pub best: u32,
    /// A season that was saved for this map, and is further on than this one. It is left alone.
    pub longer_season: Option<SavedGame>,
    /// The last try at saving the season failed.
    pub is_unsaved: bool,
    game: GameId,
    /// Nothing is kept of a game that the autoplayer plays, or that skips ahead.
    is_players: bool,
    recording: Option<(Recording, PathBuf)>,
}

impl Keeper {
    pub fn new(shell: &mut Shell, game: &Game, world: &World) -> Self {
        let id = GameId::new(&game.map.source, world.rules());
        let is_players = !game.autoplay && game.options.skipped == 0 && !game.options.solution;
        let may_clash = world.setting().is_season() && is_players && !game.replaces_save;
        let saved = may_clash
            .then(|| shell.toasts.note(shell.store.load_game(&id)))
            .flatten();
        let longer_season = saved.filter(|saved| saved.day() > 1);
        if let Some(day) = longer_season.as_ref().map(SavedGame::day) {
            shell.toasts.add(format!("Your saved season waits in the pause menu. This new one replaces it only on reaching day {day}."));
        }
        Self {
            best: shell.toasts.note(shell.store.best(&id, world.mode())).score,
            longer_season,
            is_unsaved: false,
            is_players,
            recording: game
                .record
                .clone()
                .map(|path| (Recording::start(&id.map, world), path)),
            game: id,
        }
    }

    /// Takes in a tick that `world` has just made.
    pub fn record(&mut self, shell: &mut Shell, world: &World, input: Input, events: &[Event]) {
        if let Some((recording, _)) = &mut self.recording {
            recording.push(input, world);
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
        let clock = world.rules().switches.clock;
        if !self.is_players || clock == Clock::EndlessDay {
            return;
        }
        if clock == Clock::EndlessNight || state.outcome != Outcome::Playing {
            let tiers_won = u8::from(state.outcome == Outcome::Won) * (state.options.tier + 1);
            let result = Best {
                score: state.ledger.score,
                tiers_won,
                stars: world.stars(),
            };
            shell
                .toasts
                .report(shell.store.record(&self.game, world.mode(), result));
        }
        self.longer_season
            .take_if(|saved| saved.day() <= state.calendar.day);
        if clock == Clock::Season && self.longer_season.is_none() {
            let written = shell.toasts.report(match state.outcome {
                Outcome::Lost if !world.may_retry() => shell
                    .store
                    .forget_game(&self.game.map, world)
                    .map(|()| None),
                _ => shell.store.save_game(&self.game.map, world),
            });
            self.is_unsaved = written.is_none();
            shell.toasts.add_all(written.flatten().map(explain));
        }
    }

    /// The seasons on this map that have been put aside, if this game could give way to one.
    pub fn earlier_seasons(&self, shell: &Shell, world: &World) -> Vec<SavedGame> {
        match self.is_players && world.setting().is_season() {
            true => shell.store.earlier_games(&self.game),
            false => Vec::new(),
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

fn explain(
    Clash {
        their_day,
        ours_is_aside,
    }: Clash,
) -> String {
    let which = if ours_is_aside {
        "this one"
    } else {
        "that one"
    };
    format!(
        "Another window has saved this farm, on day {their_day}. Both seasons are kept: \
         {which} is put aside, under Earlier seasons in the pause menu."
    )
}
