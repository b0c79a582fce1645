//! Rebinding the keys.

use macroquad::prelude::*;

use super::draw_dialog;
use crate::app::input::{Action, Bindings};
use crate::app::shell::Shell;
use crate::ui::{self, Item, Menu, Nav};

const RESET: usize = Action::ALL.len();
const BACK: usize = RESET + 1;

#[derive(Default)]
pub struct KeysMenu {
    menu: Menu,
    /// The action that the next key will be bound to.
    awaiting: Option<Action>,
}

impl KeysMenu {
    /// Returns whether it stays open.
    pub fn show(&mut self, shell: &mut Shell) -> bool {
        let body = draw_dialog(
            &mut shell.painter,
            "Keys",
            vec2(220.0, Menu::height(BACK + 1)),
        );
        let keys = Action::ALL.map(|action| match self.awaiting {
            Some(awaited) if awaited == action => "Press a key, or Esc".into(),
            _ => shell.controls.bindings.names(action).join(" or "),
        });
        let rows = Action::ALL
            .iter()
            .zip(&keys)
            .map(|(action, keys)| Item::Value(action.label(), keys));
        let mut items: Vec<Item> = rows
            .chain([Item::Button("Reset all"), Item::Button("Back")])
            .collect();

        if let Some(action) = self.awaiting {
            self.menu
                .show(&mut shell.painter, &ui::Input::default(), body, &mut items);
            self.listen(shell, action);
            return true;
        }
        match shell.menu(&mut self.menu, body, &mut items) {
            Some(BACK) => return false,
            Some(RESET) => rebind(shell, Bindings::default()),
            Some(row) => self.awaiting = Some(Action::ALL[row]),
            None => {}
        }
        !shell.input.key(Nav::Back)
    }

    fn listen(&mut self, shell: &mut Shell, action: Action) {
        let mut bindings = shell.controls.bindings.clone();
        match shell.controls.pressed.first() {
            None if !shell.input.released => return,
            None | Some(KeyCode::Escape) => {}
            Some(&key) if bindings.rebind(action, key) => rebind(shell, bindings),
            Some(_) => shell
                .toasts
                .add("That key has a job of its own. Choose another."),
        }
        self.awaiting = None;
        shell.forget_input();
    }
}

fn rebind(shell: &mut Shell, bindings: Bindings) {
    shell.settings.keys = bindings.to_settings();
    shell.controls.bindings = bindings;
    shell.audio.play("menu-select", 1.0, 1.0);
}
