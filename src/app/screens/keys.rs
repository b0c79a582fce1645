//! The list of actions, with their buttons on the device in use.

use super::listen::Listen;
use crate::app::dialog::draw_note_dialog;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Bindings, Context, Device, Input};
use crate::ui::{Item, Menu};

const ACTIONS_A_PAGE: usize = 7;

#[derive(Default)]
pub struct KeysMenu {
    menu: Menu,
    page: usize,
}

impl Screen for KeysMenu {
    fn name(&self) -> String {
        "controls".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        // The touch screen's buttons are their actions, so a finger is shown the keyboard's.
        let (mut shown, pages) = (input.idle(), pages());
        let (heading, note) = if let Device::Pad(_) = input.device {
            ("Gamepad", "Choose a row, then press its new button.")
        } else {
            shown.device = Device::Keyboard;
            ("Keys", "Choose a row, then press its new key.")
        };
        let area = draw_note_dialog(
            &mut shell.painter,
            heading,
            (note, 1),
            240.0,
            ACTIONS_A_PAGE + 3,
        );

        let (place, actions) = &pages[self.page];
        let title = format!("{place}  {} / {}", self.page + 1, pages.len());
        let labels: Vec<_> = actions
            .iter()
            .map(|&action| Vec::from_iter(shown.labels(action)).join(" or "))
            .collect();
        let rows = actions.iter().zip(&labels);
        let mut items = vec![Item::Pager(&title, &mut self.page, pages.len())];
        items.extend(rows.map(|(action, labels)| Item::Value(action.title(), labels)));
        items.extend([Item::Button("Reset all"), Item::Button("Back")]);

        match shell.menu(&mut self.menu, input, area, &mut items) {
            None | Some(0) => {}
            Some(row) if row <= actions.len() => return Next::push(Listen::new(actions[row - 1])),
            Some(row) if row == actions.len() + 1 => shell.set_bindings(Bindings::default()),
            Some(_) => return Next::Pop,
        }
        Next::pop_if(input.pressed(Action::Back))
    }
}

/// Every action, once, under the first context that it is in.
fn pages() -> Vec<(&'static str, Vec<Action>)> {
    let (mut left, mut pages) = (Action::ALL.to_vec(), Vec::new());
    for (context, name) in Context::ALL {
        let own: Vec<_> = left
            .extract_if(.., |action| action.is_in(context))
            .collect();
        pages.extend(own.chunks(ACTIONS_A_PAGE).map(|page| (name, page.to_vec())));
    }
    pages
}
