//! The summary of the night just past.

use macroquad::prelude::*;

use crate::app::dialog::{LESSER, TEXT, draw_dialog, draw_figures, figures_height, foot};
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::sim::{self, Command, Dialog, Tally, World};
use crate::ui::Menu;
use crate::words;

/// It takes no input for this long, so that presses meant for the night do not close it.
const DELAY_SECONDS: f32 = 0.5;

pub struct Dawn {
    session: SharedSession,
    menu: Menu,
    seconds: f32,
}

impl Dawn {
    pub fn new(session: SharedSession) -> Self {
        Self {
            session,
            menu: Menu::default(),
            seconds: 0.0,
        }
    }
}

impl Screen for Dawn {
    fn name(&self) -> String {
        "dawn".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        let input = if self.seconds < DELAY_SECONDS {
            &input.idle()
        } else {
            input
        };
        self.seconds += shell.seconds;
        let world = &session.stage.world;
        let Some(Dialog::Dawn {
            night,
            crops_saved,
            crops_ripe,
            ..
        }) = world.state().dialog
        else {
            return Next::Pop;
        };
        let is_closed = show(
            shell,
            input,
            &mut self.menu,
            world,
            night,
            (crops_saved, crops_ripe),
        );
        if is_closed {
            session.step(shell, sim::Input::choosing(Command::Close));
        }
        Next::pop_if(is_closed)
    }
}

/// Returns whether the player has closed it.
fn show(
    shell: &mut Shell,
    input: &Input,
    menu: &mut Menu,
    world: &World,
    night: Tally,
    crops: (u32, u32),
) -> bool {
    let (standing, ripe) = crops;
    let figures = [
        ("meteor", "Meteors", night.meteors),
        ("stardust", "Stardust", night.stardust),
        ("shield", "Batted", night.batted),
        ("sling", "Shot", night.shot),
        ("chain", "Best chain", night.best_chain),
        ("heart-empty", "Hearts lost", night.hearts_lost),
        ("turnip", "Crops saved", standing),
        ("cross", "Crops lost", night.crops_lost),
        ("hand", "Ripe now", ripe),
        ("fence", "Fences lost", night.fences_lost),
    ]
    .map(|(icon, name, count)| (icon, name, count.to_string()));
    let height = figures_height(&figures);
    let heading = format!("Dawn of day {}", world.state().calendar.day);
    let painter = &mut shell.painter;
    let body = draw_dialog(painter, &heading, vec2(260.0, height + 86.0));
    draw_figures(painter, body, &figures);

    let mut at = body.point() + Vec2::Y * (height + 6.0);
    at.y += painter.paragraph(&outlook(world), at, body.w, TEXT.centred()) + 4.0;
    if let Some((name, advice)) = words::tonight(world) {
        at.y += painter.paragraph(&format!("Tonight: {name}"), at, body.w, TEXT.centred());
        painter.paragraph(&advice, at, body.w, LESSER.centred());
    }
    shell
        .choose(menu, input, foot(body, 1), &[("Start the day", ())])
        .is_some()
        || input.pressed(Action::Back)
}

fn outlook(world: &World) -> String {
    let state = world.state();
    let nights = match (world.rules().season.nights + 1).saturating_sub(state.calendar.day) {
        0 => String::new(),
        1 => " One night is left.".into(),
        left => format!(" {left} nights are left."),
    };
    match world
        .goal()
        .map(|goal| goal.saturating_sub(state.purse.earned))
    {
        None => format!("Still standing.{nights}"),
        Some(0) => format!("The goal is met.{nights}"),
        Some(short) => format!("{short} coins to go.{nights}"),
    }
}
