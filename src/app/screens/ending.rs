//! Winning and losing.

use macroquad::prelude::*;

use crate::app::dialog::{Figure, TEXT, draw_dialog, draw_figures, figures_height, foot};
use crate::app::launch::Launch;
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Context, Input};
use crate::rules::Mode;
use crate::sim::{self, Command, Outcome, World};
use crate::ui::{Look, Menu, Painter};
use crate::view::hud::clock_text;

/// How long the farmer is seen to fall or cheer before the panel covers the screen.
const DELAY_SECONDS: f32 = 1.3;

#[derive(Clone, Copy)]
enum Afterwards {
    PlayOn,
    Restart,
    Title,
}

pub struct Ending {
    session: SharedSession,
    menu: Menu,
    seconds: f32,
}

impl Ending {
    pub fn new(session: SharedSession) -> Self {
        Self {
            session,
            menu: Menu::default(),
            seconds: 0.0,
        }
    }
}

impl Screen for Ending {
    fn name(&self) -> String {
        "ending".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        self.seconds += shell.seconds;
        let is_early = self.seconds < DELAY_SECONDS;
        // An early press of a button that also does something in play was meant for that.
        let in_play = |button| input.bindings.action(Context::Play, button);
        let is_stray = is_early && input.any_button.and_then(in_play).is_some();
        let chosen = if is_early {
            session.stage.draw_display(shell, None, session.keeper.best);
            None
        } else {
            show(
                shell,
                input,
                &mut self.menu,
                &session.stage.world,
                session.keeper.best,
            )
        };
        let restarts = input.pressed(Action::Restart) && !is_stray;
        match chosen.or(restarts.then_some(Afterwards::Restart)) {
            None => Next::Stay,
            Some(Afterwards::Restart) => Launch::Play(session.fresh_game()).into(),
            Some(Afterwards::Title) => Launch::Title.into(),
            Some(Afterwards::PlayOn) => {
                session.step(shell, sim::Input::choosing(Command::PlayOn));
                Next::Pop
            }
        }
    }
}

/// `best` is the best score from before this game.
fn show(
    shell: &mut Shell,
    input: &Input,
    menu: &mut Menu,
    world: &World,
    best: u32,
) -> Option<Afterwards> {
    let key = input
        .label(Action::Restart)
        .map_or(String::new(), |key| format!(" ({key})"));
    let again = match world.mode() {
        Mode::Farm => format!("New season{key}"),
        _ => format!("Try again{key}"),
    };
    let all = [
        ("Keep farming", Afterwards::PlayOn),
        (&again, Afterwards::Restart),
        ("Title screen", Afterwards::Title),
    ];
    let choices = if world.state().outcome == Outcome::Won {
        &all[..]
    } else {
        &all[1..]
    };
    let ((heading, detail), figures) = (verdict(world, best), figures(world, best));

    let height = 18.0 + figures_height(&figures) + 8.0 + Menu::height(choices.len());
    let body = draw_dialog(&mut shell.painter, heading, vec2(260.0, height));
    if is_triumph(world, best) {
        draw_trophies(&mut shell.painter, body);
    }
    shell
        .painter
        .paragraph(&detail, body.point(), body.w, TEXT.centred());
    draw_figures(&mut shell.painter, body.offset(Vec2::Y * 18.0), &figures);
    let chosen = shell.choose(menu, input, foot(body, choices.len()), choices);
    chosen.or(input.pressed(Action::Back).then_some(Afterwards::Title))
}

fn is_triumph(world: &World, best: u32) -> bool {
    let state = world.state();
    state.outcome == Outcome::Won || (world.mode() == Mode::Dodge && state.ledger.score > best)
}

/// One at each end of the heading over `body`, so that a win is told from a loss at a glance.
fn draw_trophies(painter: &mut Painter, body: Rect) {
    let look = Look {
        scale: Vec2::splat(2.0),
        ..Look::PLAIN
    };
    for x in [body.left() + 14.0, body.right() - 14.0] {
        painter.frame("icon/trophy", 0, vec2(x, body.y - 8.0), look);
    }
}

fn verdict(world: &World, best: u32) -> (&'static str, String) {
    let state = world.state();
    let earned = state.purse.earned;
    match (state.outcome, world.goal()) {
        (Outcome::Won, Some(goal)) => (
            "The farm is saved!",
            format!("You earned {earned} coins, and needed {goal}."),
        ),
        (Outcome::Won, None) => ("You saw it through!", "The last star has fallen.".into()),
        _ if world.mode() == Mode::Dodge => {
            let heading = if is_triumph(world, best) {
                "A new best!"
            } else {
                "Knocked out"
            };
            (heading, format!("You lasted {}.", clock_text(state.tick)))
        }
        (_, Some(goal)) if state.farmer.health > 0 => (
            "A lean season",
            format!("You earned {earned} coins, and needed {goal}."),
        ),
        _ => (
            "Knocked out",
            format!("The stars got you on night {}.", state.calendar.day),
        ),
    }
}

fn figures(world: &World, best: u32) -> Vec<Figure> {
    let (score, total) = (world.state().ledger.score, world.state().ledger.total);
    let mut figures = vec![
        ("star", "Score", score),
        ("trophy", "Best", best.max(score)),
        ("shield", "Batted", total.batted),
        ("sling", "Shot", total.shot),
        ("chain", "Best chain", total.best_chain),
        ("stardust", "Stardust", total.stardust),
    ];
    if world.mode() == Mode::Farm {
        figures.extend([
            ("heart-empty", "Hearts lost", total.hearts_lost),
            ("cross", "Crops lost", total.crops_lost),
        ]);
    }
    figures
        .into_iter()
        .map(|(icon, name, count)| (icon, name, count.to_string()))
        .collect()
}
