//! A game in progress: what the play screen shares with the dialogs that open over it.

mod keeper;
mod problems;
mod steering;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::launch::Game;
use super::map::Map;
use super::shell::Shell;
use super::stage::Stage;
use crate::input::Input;
use crate::level::printable;
use crate::reload::Watcher;
use crate::rules::{Clock, Mode};
use crate::sim::{self, Autoplayer, Options, Outcome, Piece, World};
use crate::view::hud::KeyNames;
use crate::words;
use keeper::Keeper;
use problems::{Place, Problems};
pub use steering::Steering;

/// Screens run one after another, so each can borrow it for its whole frame.
pub type SharedSession = Rc<RefCell<Session>>;

pub struct Session {
    pub stage: Stage,
    pub keeper: Keeper,
    pub autoplayer: Option<Autoplayer>,
    map: Map,
    watcher: Option<Watcher>,
    problems: Problems,
    /// The pieces that were last saved as a map.
    saved_build: Vec<Piece>,
}

impl Session {
    pub fn start(shell: &mut Shell, mut game: Game) -> Self {
        let level = game.map.level.clone();
        let gentle =
            shell.settings.gentle && !game.autoplay && game.rules.switches.clock == Clock::Season;
        let world = match game.saved.take() {
            Some(saved) => {
                let (world, notes) = saved.resume(level);
                shell.toasts.add_all(notes.into_iter().map(words::mended));
                world
            }
            None => World::new(
                level,
                game.rules.clone(),
                Options {
                    gentle,
                    ..game.options
                },
            ),
        };
        let mut session = Self {
            keeper: Keeper::new(shell, &game, &world),
            stage: Stage::new(world),
            autoplayer: game.autoplay.then(Autoplayer::new),
            watcher: game.map.watch(),
            problems: Problems::new(game.map.level.problems.clone()),
            map: game.map,
            saved_build: Vec::new(),
        };
        if game.options.solution {
            session.step(shell, sim::Input::choosing(sim::Command::Night));
        }
        session
    }

    /// Another game on the same map.
    pub fn fresh_game(&self) -> Game {
        let world = &self.stage.world;
        Game {
            options: Options {
                seed: Game::seed_for(world.rules()),
                ..world.state().options
            },
            autoplay: self.autoplayer.is_some(),
            replaces_save: self.keeper.longer_season.is_none(),
            ..Game::on(self.map.clone(), world.setting().given.clone())
        }
    }

    pub fn name(&self) -> String {
        match self.stage.world.mode() {
            Mode::Farm => format!("farm day {}", self.stage.world.state().calendar.day),
            mode => mode.id().into(),
        }
    }

    /// Whether a person has the controls.
    pub fn is_players(&self) -> bool {
        self.autoplayer.is_none()
    }

    /// Whether the game is over, or waits for the player to answer a dialog.
    pub fn is_waiting(&self) -> bool {
        let state = self.stage.world.state();
        state.outcome != Outcome::Playing || (state.dialog.is_some() && self.is_players())
    }

    /// Plays one tick, and records it.
    pub fn step(&mut self, shell: &mut Shell, input: sim::Input) -> Vec<sim::Event> {
        let events = self.stage.step(shell, input);
        self.keeper.record(shell, &self.stage.world, input, &events);
        events
    }

    pub fn save(&mut self, shell: &mut Shell) {
        self.keeper.save(shell, &self.stage.world);
    }

    /// Writes a copy of the map with what has been built on it, and says where. Returns whether it could.
    pub fn save_map(&mut self, shell: &mut Shell) -> bool {
        let saved = shell.store.save_map(&self.map.source, &self.stage.world);
        let Some(path) = shell.toasts.report(saved) else {
            return false;
        };
        shell
            .toasts
            .add(printable(&format!("Saved as {}", path.display())));
        self.saved_build = self.build().to_vec();
        true
    }

    /// Whether leaving the workshop now would lose pieces.
    pub fn has_unsaved_build(&self) -> bool {
        let is_workshop = self.stage.world.rules().switches.tap && self.is_players();
        is_workshop && !self.build().is_empty() && self.build() != self.saved_build
    }

    fn build(&self) -> &[Piece] {
        &self.stage.world.state().land.table.pieces
    }

    /// Draws the world, on the map as it was last saved.
    pub fn draw_world(&mut self, shell: &mut Shell) {
        self.reload(shell);
        self.stage.draw_world(shell);
    }

    /// Draws the display or the F1 overlay, and the map's problems.
    pub fn draw_display(&mut self, shell: &mut Shell, input: &Input) {
        // The palette has lessons and prompts of its own.
        let has_prompts = self.is_players() && !self.stage.world.rules().switches.building;
        let keys = has_prompts.then(|| KeyNames::of(input));
        let ceiling = self
            .stage
            .draw_display(shell, keys.as_ref(), self.keeper.best);
        self.problems
            .show(shell, input, self.problems_place(ceiling));
    }

    /// The display is left out: in a small window a dialog would cut its panels in half.
    pub fn draw_backdrop(&mut self, shell: &mut Shell) {
        self.draw_world(shell);
        if self.stage.inspection.is_open {
            self.stage.draw_display(shell, None, 0);
        }
        self.problems
            .draw_error(&mut shell.painter, self.problems_place(0.0));
    }

    fn problems_place(&self, ceiling: f32) -> Place {
        match self.stage.inspection.is_open {
            true => Place::Bottom,
            false => Place::Under {
                ceiling,
                palette: self.stage.scene.side_margins[1],
            },
        }
    }

    /// Takes up a map that has just been saved. A broken one leaves the last in place.
    fn reload(&mut self, shell: &mut Shell) {
        match self.watcher.as_ref().and_then(Watcher::poll) {
            None => {}
            Some(Err(error)) => self.problems = Problems::new(error.problems),
            Some(Ok(level)) => {
                self.keeper.end_recording(shell, &self.stage.world);
                self.problems = Problems::new(level.problems.clone());
                self.map.level = Arc::new(level);
                shell
                    .toasts
                    .add_all(self.stage.swap_level(self.map.level.clone()));
            }
        }
    }
}
