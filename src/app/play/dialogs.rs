//! What opens over a game, and what the player's choices there lead to.

use macroquad::prelude::*;

use super::{Game, Pause, Play};
use crate::app::menus::{self, Afterwards, SettingsMenu};
use crate::app::shell::Shell;
use crate::app::{Launch, Next};
use crate::platform::page::IS_BROWSER;
use crate::sim::{Command, Dialog, Input, Mode, Outcome};
use crate::ui::{self, Menu, Nav, Painter};
use crate::view::hud::{self, CAPTION, MARGIN, draw_key_row, draw_plate};

/// How long the farmer is seen to fall or cheer before the ending covers the screen.
const ENDING_DELAY: f32 = 1.3;
/// The dawn summary is deaf for this long, so that keys meant for the night do not close it.
const DAWN_DELAY: f32 = 0.5;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    LoadSaved,
    Restart,
    Settings,
    Title,
    Quit,
}

impl Play {
    pub(super) fn show_dialogs(&mut self, shell: &mut Shell) -> Next {
        if self.has_dialog() {
            self.dialog_seconds += shell.seconds;
        } else {
            (self.dialog_menu.focus, self.dialog_seconds) = (0, 0.0);
        }
        let next = match &mut self.pause {
            Some(Pause::Menu(_)) => self.show_pause_menu(shell),
            Some(Pause::Settings(settings)) => {
                if !settings.show(shell) {
                    self.pause = Some(Pause::Menu(Menu::default()));
                }
                Next::Stay
            }
            _ if self.stage.world.state().outcome != Outcome::Playing => self.show_ending(shell),
            _ if self.stage.world.state().dialog.is_some() && self.autoplayer.is_none() => {
                self.show_game_dialog(shell)
            }
            _ => return self.show_free_play(shell),
        };
        shell.controls.spend_all();
        next
    }

    /// Whether `show_dialogs` will draw a panel over the game.
    pub(super) fn is_under_dialog(&self) -> bool {
        let state = self.stage.world.state();
        self.is_in_menu()
            || (state.dialog.is_some() && self.autoplayer.is_none())
            || (state.outcome != Outcome::Playing && self.dialog_seconds >= ENDING_DELAY)
    }

    fn show_free_play(&mut self, shell: &mut Shell) -> Next {
        let stage = &mut self.stage;
        if let Some(lesson) = stage
            .inspection
            .show(shell, &stage.world, stage.scene.space)
        {
            self.pause = Some(Pause::Frozen);
            return Launch::Lab(lesson).into();
        }
        match (&self.pause, stage.inspection.is_open) {
            (Some(Pause::Away), _) => {
                draw_notice(&mut shell.painter, "Paused. Press any key to go on.")
            }
            (Some(Pause::Frozen), false) => {
                draw_notice(&mut shell.painter, "Paused. Press P to go on.")
            }
            (pause, true) => draw_overlay_keys(&mut shell.painter, pause.is_some()),
            _ => {}
        }
        let is_clicked = !stage.inspection.is_open && show_pause_button(shell);
        if is_clicked || shell.input.key(Nav::Back) {
            shell.audio.play("menu-select", 1.0, 1.0);
            self.pause = Some(Pause::Menu(Menu::default()));
        }
        Next::Stay
    }

    /// A choice is played at once, as a tick of its own: time stands still in a dialog.
    fn show_game_dialog(&mut self, shell: &mut Shell) -> Next {
        let (world, menu) = (&self.stage.world, &mut self.dialog_menu);
        let command = match world.state().dialog {
            Some(Dialog::Dawn {
                night,
                crops_saved,
                crops_ripe,
                ..
            }) => {
                if self.dialog_seconds < DAWN_DELAY {
                    shell.input.clear();
                }
                menus::show_dawn(shell, menu, world, night, (crops_saved, crops_ripe))
                    .then_some(Command::Close)
            }
            _ => {
                // The key that opened the shop would also choose its first row.
                if self.dialog_seconds <= shell.seconds {
                    shell.input.clear();
                }
                menus::show_shop(shell, menu, world)
            }
        };
        if let Some(command) = command {
            self.step(shell, Input::choosing(command));
        }
        Next::Stay
    }

    fn show_ending(&mut self, shell: &mut Shell) -> Next {
        let is_early = self.dialog_seconds < ENDING_DELAY;
        // If R is bound to an action, an early press was meant for that.
        let is_stray = is_early && shell.controls.bindings.action(KeyCode::R).is_some();
        let chosen = if shell.pressed(KeyCode::R) && !is_stray {
            Some(Afterwards::Restart)
        } else if is_early {
            None
        } else {
            menus::show_ending(
                shell,
                &mut self.dialog_menu,
                &self.stage.world,
                self.keeper.best,
            )
        };
        match chosen {
            Some(Afterwards::Restart) => return Launch::Play(self.fresh_game()).into(),
            Some(Afterwards::Title) => return Next::Back,
            Some(Afterwards::PlayOn) => self.step(shell, Input::choosing(Command::PlayOn)),
            None => {}
        }
        Next::Stay
    }

    fn fresh_game(&self) -> Game {
        Game {
            autoplay: self.autoplayer.is_some(),
            replaces_save: self.keeper.longer_season.is_none(),
            ..Game::new(self.map.clone(), self.stage.world.mode())
        }
    }

    fn show_pause_menu(&mut self, shell: &mut Shell) -> Next {
        let Some(Pause::Menu(menu)) = &mut self.pause else {
            return Next::Stay;
        };
        let (is_season, longer) = (
            self.stage.world.mode() == Mode::Farm,
            &self.keeper.longer_season,
        );
        let saves = is_season && longer.is_none() && self.autoplayer.is_none();
        let (title, quit) = match (saves, self.keeper.is_unsaved) {
            (true, false) => ("Save and go to title", "Save and quit"),
            (true, true) => ("Go to title unsaved", "Quit unsaved"),
            (false, _) => ("Title screen", "Quit"),
        };
        let load = longer
            .as_ref()
            .map(|saved| format!("Load my season: day {}", saved.state.season.day));
        let choices = [
            Some(("Resume", Choice::Resume)),
            load.as_deref().map(|label| (label, Choice::LoadSaved)),
            (!is_season).then_some(("Restart", Choice::Restart)),
            Some(("Settings", Choice::Settings)),
            Some((title, Choice::Title)),
            (!IS_BROWSER).then_some((quit, Choice::Quit)),
        ];
        let choices: Vec<_> = choices.into_iter().flatten().collect();
        let height = Menu::height(choices.len());
        let body = menus::draw_dialog(&mut shell.painter, "Paused", vec2(170.0, height + 16.0));
        let tip = vec2(body.center().x, body.y + height + 6.0);
        shell.painter.text(
            "F1 in play shows the hitboxes.",
            tip,
            menus::LESSER.centred(),
        );
        let chosen = shell.choose(menu, Rect { h: height, ..body }, &choices);

        match chosen.or(shell.input.key(Nav::Back).then_some(Choice::Resume)) {
            Some(Choice::Resume) => self.pause = None,
            Some(Choice::Settings) => self.pause = Some(Pause::Settings(SettingsMenu::default())),
            Some(Choice::Restart) => return Launch::Play(self.fresh_game()).into(),
            Some(Choice::LoadSaved) => {
                return Launch::Play(self.fresh_game().resuming(longer.clone())).into();
            }
            Some(Choice::Title) => return self.leave(shell, Next::Back),
            Some(Choice::Quit) => return self.leave(shell, Next::Quit),
            None => {}
        }
        Next::Stay
    }

    /// Stays if saving fails for the first time, so that a season is not lost unawares.
    fn leave(&mut self, shell: &mut Shell, next: Next) -> Next {
        if self.keeper.is_unsaved {
            return next;
        }
        self.save(shell);
        if self.keeper.is_unsaved {
            Next::Stay
        } else {
            next
        }
    }
}

/// Returns whether it was clicked.
fn show_pause_button(shell: &mut Shell) -> bool {
    let area = hud::pause_button(shell.painter.view());
    let is_clicked = ui::button(&mut shell.painter, &shell.input, area, "");
    for left in [6.0, 11.0] {
        shell.painter.fill(
            Rect::new(area.x + left, area.y + 5.0, 3.0, 9.0),
            ui::palette::INK,
        );
    }
    is_clicked
}

fn draw_notice(painter: &mut Painter, text: &str) {
    let (view, width) = (painter.view(), painter.measure(text, CAPTION).x + 20.0);
    let plate = Rect::new(
        (view.center().x - width / 2.0).round(),
        view.bottom() - 70.0,
        width,
        20.0,
    );
    draw_plate(painter, plate);
    painter.label(text, plate, CAPTION.centred());
}

fn draw_overlay_keys(painter: &mut Painter, is_frozen: bool) {
    let mut at = vec2(MARGIN, painter.view().bottom() - MARGIN - 15.0);
    for (key, action) in [
        ("P", if is_frozen { "Go on" } else { "Pause" }),
        (".", "One tick"),
        ("F1", "Close"),
    ] {
        at.x += draw_key_row(painter, key, action, at) + 10.0;
    }
}
