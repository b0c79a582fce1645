//! Winning and losing.

mod celebration;
mod verdict;

use macroquad::prelude::*;

use crate::app::dialog::{TEXT, draw_figures, draw_menu_dialog, figures_height};
use crate::app::launch::Launch;
use crate::app::screen::{Next, Screen};
use crate::app::session::{Session, SharedSession};
use crate::app::shell::Shell;
use crate::input::{Action, Context, Input};
use crate::sim::{self, Command, Outcome, World};
use crate::ui::{Look, Menu};

/// How long the farmer is seen to fall or cheer before anything covers the screen.
const DELAY_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, PartialEq)]
enum Afterwards {
    NextMap,
    Retry,
    Harder,
    PlayOn,
    Restart,
    Title,
}

pub struct Ending {
    session: SharedSession,
    menu: Menu,
    /// Since the delay ended.
    seconds: f32,
    /// The lighthouse has been paid for, and its scene takes the farm's place.
    has_scene: bool,
    /// The player has not yet gone on from that scene to the figures.
    is_watching: bool,
}

impl Ending {
    pub fn new(world: &World, session: SharedSession) -> Self {
        let has_scene =
            world.state().outcome == Outcome::Won && !world.rules().season.payments.is_empty();
        Self {
            session,
            menu: Menu::default(),
            seconds: -DELAY_SECONDS,
            has_scene,
            is_watching: has_scene,
        }
    }

    fn watch_scene(&mut self, shell: &mut Shell, input: &Input) {
        celebration::draw_words(&mut shell.painter, self.seconds);
        if (self.seconds - shell.seconds..self.seconds).contains(&celebration::LIT_SECONDS) {
            shell.audio.play("payment", 1.0, 1.0);
        }
        if self.seconds > 2.0 * celebration::LIT_SECONDS {
            let view = shell.painter.view();
            let height = shell.painter.row_height();
            // On an upright screen the crowd fills the width, and the sky has room.
            let corner = match view.w < view.h {
                true => vec2(view.center().x - 35.0, 70.0).round(),
                false => view.size() - vec2(76.0, 6.0 + height),
            };
            let button = Rect::new(corner.x, corner.y, 70.0, height);
            let is_chosen = shell
                .choose(&mut self.menu, input, button, &[("Go on", ())])
                .is_some();
            self.is_watching = !is_chosen && !input.pressed(Action::Back);
            // The figures are a screen of their own to the player, so a double tap stops here.
            if !self.is_watching {
                shell.controls.change_screen();
            }
        }
    }
}

impl Screen for Ending {
    fn name(&self) -> String {
        if self.is_watching {
            "celebration"
        } else {
            "ending"
        }
        .into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let shows_scene = !self.is_dialog();
        let is_early = self.seconds < 0.0;
        self.seconds += shell.seconds;
        if shows_scene {
            shell.audio.set_music(Some("music-day"));
            celebration::draw(&mut shell.painter, self.seconds);
            if self.is_watching {
                self.watch_scene(shell, input);
                return Next::Stay;
            }
        }
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        let (world, best) = (&session.stage.world, session.keeper.best);
        let chosen = if is_early {
            session.stage.draw_display(shell, None, best);
            None
        } else {
            show_panel(shell, input, &mut self.menu, world, best)
        };
        // An early press of a button that also does something in play was meant for that.
        let in_play = |button| input.bindings.action(Context::Play, button);
        let is_stray = is_early && input.any_button.and_then(in_play).is_some();
        let shortcut = again(world).filter(|_| input.pressed(Action::Restart) && !is_stray);
        chosen
            .or(shortcut)
            .map_or(Next::Stay, |chosen| go_on(shell, session, chosen))
    }

    fn is_dialog(&self) -> bool {
        !self.has_scene || self.seconds < 0.0
    }
}

fn go_on(shell: &mut Shell, session: &mut Session, chosen: Afterwards) -> Next {
    let mut game = session.fresh_game();
    let command = match chosen {
        Afterwards::Retry => Command::Retry,
        Afterwards::PlayOn => Command::PlayOn,
        Afterwards::NextMap => return super::own_maps::start_next(shell, session),
        Afterwards::Title => return Launch::Title.into(),
        Afterwards::Restart | Afterwards::Harder => {
            game.options.tier += u8::from(chosen == Afterwards::Harder);
            return Launch::Play(game).into();
        }
    };
    session.step(shell, sim::Input::choosing(command));
    Next::Pop
}

/// What the Restart button does. It never throws away a season that could go on.
fn again(world: &World) -> Option<Afterwards> {
    match world.state().outcome {
        _ if world.may_retry() => Some(Afterwards::Retry),
        Outcome::Won if world.rules().switches.retry => None,
        _ => Some(Afterwards::Restart),
    }
}

fn choices(world: &World, input: &Input) -> Vec<(String, Afterwards)> {
    let (is_season, tier) = (
        world.setting().is_season(),
        usize::from(world.state().options.tier),
    );
    let is_won = is_season && world.state().outcome == Outcome::Won;
    let harder = format!("A harder season: tier {}", tier + 2);
    let retry = if is_season {
        "Try the night again"
    } else {
        "Change the table"
    };
    let has_next = world.state().outcome == Outcome::Won && world.level().game.next.is_some();
    let all = [
        (has_next, "Next map", Afterwards::NextMap),
        (world.may_retry(), retry, Afterwards::Retry),
        (is_won, "Keep farming", Afterwards::PlayOn),
        (
            is_won && tier < world.rules().tiers.len(),
            &harder,
            Afterwards::Harder,
        ),
        (
            true,
            if is_season { "New season" } else { "Try again" },
            Afterwards::Restart,
        ),
        (true, "Title screen", Afterwards::Title),
    ];
    let labelled = |(_, label, what): (bool, &str, Afterwards)| {
        let key = input
            .label(Action::Restart)
            .filter(|_| again(world) == Some(what));
        (
            key.map_or(label.into(), |key| format!("{label} ({key})")),
            what,
        )
    };
    all.into_iter().filter(|row| row.0).map(labelled).collect()
}

/// `best` is the best score from before this game.
fn show_panel(
    shell: &mut Shell,
    input: &Input,
    menu: &mut Menu,
    world: &World,
    best: u32,
) -> Option<Afterwards> {
    let choices = choices(world, input);
    let ((heading, detail), figures) = (verdict::words(world, best), verdict::figures(world, best));
    let (size, painter) = (
        vec2(280.0, 20.0 + figures_height(&figures)),
        &mut shell.painter,
    );
    let (body, area) = draw_menu_dialog(painter, heading, size, choices.len());
    // A trophy at each end of the heading, so that a win is told from a loss at a glance.
    if verdict::is_triumph(world, best) {
        for x in [body.left() + 14.0, body.right() - 14.0] {
            painter.frame("icon/trophy", 0, vec2(x, body.y - 8.0), Look::scaled(2.0));
        }
    }
    painter.paragraph(&detail, body.point(), body.w, TEXT.centred());
    draw_figures(painter, body.offset(Vec2::Y * 18.0), &figures);
    let chosen = shell.choose(menu, input, area, &choices);
    chosen.or(input.pressed(Action::Back).then_some(Afterwards::Title))
}
