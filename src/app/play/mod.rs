//! A game being played. Each frame: take the input, play the ticks that are due, draw.

mod dialogs;
mod game;
mod keeper;
mod problems;
mod steering;

use std::collections::VecDeque;
use std::sync::Arc;

use macroquad::prelude::*;

use super::input::fixed;
use super::menus::SettingsMenu;
use super::shell::Shell;
use super::stage::Stage;
use super::{Map, Next};
use crate::reload::Watcher;
use crate::sim::{Autoplayer, Command, Input, Mode, Options, Outcome, World};
use crate::ui::Menu;
pub use game::Game;
use keeper::Keeper;
use problems::{Place, Problems};

/// Focus that comes back sooner than this was only changing hands.
const BLINK_SECONDS: f32 = 0.15;

/// Why time stands still, when it is not the game's own doing.
enum Pause {
    Menu(Menu),
    Settings(SettingsMenu),
    /// Another window has the focus. The map stays in view, for a designer at work beside it.
    Away,
    /// For looking at single ticks.
    Frozen,
}

pub struct Play {
    map: Map,
    stage: Stage,
    autoplayer: Option<Autoplayer>,
    keeper: Keeper,
    watcher: Option<Watcher>,
    problems: Problems,
    pause: Option<Pause>,
    /// Choices that wait for a tick each.
    commands: VecDeque<Command>,
    /// The menu of the shop, the dawn summary or the ending, and how long that has been open.
    dialog_menu: Menu,
    dialog_seconds: f32,
    unfocused_seconds: f32,
}

impl Play {
    pub fn start(shell: &mut Shell, mut game: Game) -> Self {
        let (level, gentle) = (
            game.map.level.clone(),
            shell.settings.gentle && !game.autoplay,
        );
        let world = match game.saved.take() {
            Some(saved) => shell.toasts.note(saved.resume(level)),
            None => World::new(
                level,
                Options {
                    mode: game.mode,
                    seed: game.seed,
                    gentle: gentle && game.mode == Mode::Farm,
                },
            ),
        };
        Self {
            keeper: Keeper::new(shell, &game, &world),
            stage: Stage::new(world),
            autoplayer: game.autoplay.then(Autoplayer::new),
            watcher: game.map.watch(),
            problems: Problems::new(game.map.level.problems.clone()),
            map: game.map,
            pause: None,
            commands: VecDeque::new(),
            dialog_menu: Menu::default(),
            dialog_seconds: 0.0,
            unfocused_seconds: 0.0,
        }
    }

    pub fn frame(&mut self, shell: &mut Shell) -> Next {
        self.reload(shell);
        self.stage.inspection.toggle_by_key(shell);
        self.pause_or_resume(shell);
        self.choose_item(shell);
        self.play_ticks(shell);

        self.stage.draw_world(shell);
        let keys = self
            .autoplayer
            .is_none()
            .then(|| shell.controls.bindings.for_display());
        // In a small window a dialog would cut the display's panels in half.
        let ceiling = if self.is_under_dialog() && !self.stage.inspection.is_open {
            0.0
        } else {
            self.stage
                .draw_display(shell, keys.as_ref(), self.keeper.best)
        };
        let place = if self.stage.inspection.is_open {
            Place::Bottom
        } else {
            Place::Under(ceiling)
        };
        self.problems.show(shell, place);
        self.show_dialogs(shell)
    }

    pub fn save(&mut self, shell: &mut Shell) {
        self.keeper.save(shell, &self.stage.world);
    }

    pub fn name(&self) -> String {
        match self.stage.world.mode() {
            Mode::Farm => format!("farm day {}", self.stage.world.state().season.day),
            Mode::Dodge => "dodge".into(),
            Mode::Sandbox => "sandbox".into(),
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

    fn pause_or_resume(&mut self, shell: &mut Shell) {
        let is_away = shell.controls.unfocused && self.autoplayer.is_none();
        self.unfocused_seconds = if is_away {
            self.unfocused_seconds + shell.seconds
        } else {
            0.0
        };
        let is_back = !shell.controls.pressed.is_empty() || shell.input.pressed;
        match self.pause {
            None if self.unfocused_seconds > BLINK_SECONDS => self.pause = Some(Pause::Away),
            None if shell.pressed(fixed::FREEZE) => self.pause = Some(Pause::Frozen),
            None if self.stage.inspection.is_open && shell.pressed(fixed::STEP) => {
                self.pause = Some(Pause::Frozen)
            }
            Some(Pause::Frozen) if shell.pressed(fixed::FREEZE) => self.pause = None,
            Some(Pause::Frozen)
                if shell.pressed(fixed::OVERLAY) && !self.stage.inspection.is_open =>
            {
                self.pause = None
            }
            Some(Pause::Away) if is_back && !is_away => {
                shell.controls.spend_click();
                self.pause = None;
            }
            _ => {}
        }
    }

    fn play_ticks(&mut self, shell: &mut Shell) {
        let ticks = match self.pause {
            None => self.stage.pass(shell.seconds),
            Some(Pause::Frozen) => self.stage.pass_ticks(shell.typed(fixed::STEP) as u32),
            Some(_) => 0,
        };
        for _ in 0..ticks {
            let Some(input) = self.next_input(shell) else {
                break;
            };
            self.step(shell, input);
        }
    }

    fn step(&mut self, shell: &mut Shell, input: Input) {
        let events = self.stage.step(shell, input);
        self.keeper
            .witness(shell, &self.stage.world, input, &events);
    }

    fn is_in_menu(&self) -> bool {
        matches!(self.pause, Some(Pause::Menu(_) | Pause::Settings(_)))
    }

    /// Whether the shop, the dawn summary or the ending is up.
    fn has_dialog(&self) -> bool {
        let state = self.stage.world.state();
        state.dialog.is_some() || state.outcome != Outcome::Playing
    }
}
