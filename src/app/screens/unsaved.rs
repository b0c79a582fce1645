//! Asks before a build in the workshop is dropped.

use crate::app::dialog::draw_note_dialog;
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::platform::page::IS_BROWSER;
use crate::ui::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Save,
    Drop,
}

pub struct Unsaved {
    session: SharedSession,
    /// What the player asked for.
    next: Next,
    menu: Menu,
}

impl Unsaved {
    pub fn new(session: SharedSession, next: Next) -> Self {
        let menu = Menu::default();
        Self {
            session,
            next,
            menu,
        }
    }
}

impl Screen for Unsaved {
    fn name(&self) -> String {
        "unsaved build".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        // Back comes first, so that a double press loses nothing.
        let mut choices = vec![("Back", Choice::Back)];
        choices.extend((!IS_BROWSER).then_some(("Save it as a map first", Choice::Save)));
        choices.push(("Drop it", Choice::Drop));
        let note = ("What you have built is not saved.", 1);
        let area = draw_note_dialog(
            &mut shell.painter,
            "Drop your build?",
            note,
            200.0,
            choices.len(),
        );
        match shell.choose(&mut self.menu, input, area, &choices) {
            Some(Choice::Back) => Next::Pop,
            Some(Choice::Save) if !self.session.borrow_mut().save_map(shell) => Next::Stay,
            // Quitting would hide the notice of where the map went.
            Some(Choice::Save) if matches!(self.next, Next::Quit) => Next::Pop,
            Some(_) => std::mem::replace(&mut self.next, Next::Stay),
            None => Next::pop_if(input.pressed(Action::Back)),
        }
    }
}
