//! The summary of the night just past.

mod figures;
mod takings;

use super::choice::Choice;
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::sim::{self, Command, Dialog};
use crate::ui::Menu;
use takings::Takings;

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
        let span = self.seconds..self.seconds + shell.seconds;
        self.seconds = span.end;
        let world = &session.stage.world;
        let Some(Dialog::Dawn {
            night,
            crops_saved,
            crops_ripe,
            paid,
            ..
        }) = world.state().dialog
        else {
            return Next::Pop;
        };
        // Where nothing is sold until the stall, a night has no takings to count.
        let (area, count_ends, label) = if world.rules().switches.mail_order {
            let takings = Takings::new(world, night, paid, crops_ripe);
            takings.play_sounds(&mut shell.audio, span);
            (
                takings.draw(&mut shell.painter, self.seconds),
                takings.seconds(),
                "Go on",
            )
        } else {
            let area = figures::draw(&mut shell.painter, world, night, (crops_saved, crops_ripe));
            (area, 0.0, "Start the day")
        };
        let is_counting = self.seconds < count_ends;
        let button = [(if is_counting { "Skip" } else { label }, ())];
        if shell.choose(&mut self.menu, input, area, &button).is_none()
            && !input.pressed(Action::Back)
        {
            return Next::Stay;
        }
        if is_counting {
            self.seconds = count_ends;
            return Next::Stay;
        }
        session.step(shell, sim::Input::choosing(Command::Close));
        Choice::or_back(&session.stage.world, self.session.clone())
    }
}
