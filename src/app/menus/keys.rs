//! Rebinding the keys.

use macroquad::prelude::*;

use super::{LESSER, draw_dialog};
use crate::app::input::{Action, Bindings};
use crate::app::shell::Shell;
use crate::ui::{Item, Menu, Nav};

const RESET: usize = Action::ALL.len();
const BACK: usize = RESET + 1;
const NOTE_HEIGHT: f32 = 16.0;

#[derive(Default)]
pub struct KeysMenu {
    menu: Menu,
    /// The action that the next key will be bound to.
    awaiting: Option<Action>,
    /// What came of the last key, if that needs saying.
    note: Option<String>,
}

impl KeysMenu {
    /// Returns whether it stays open.
    pub fn show(&mut self, shell: &mut Shell) -> bool {
        let size = vec2(220.0, Menu::height(BACK + 1) + NOTE_HEIGHT);
        let mut body = draw_dialog(&mut shell.painter, "Keys", size);
        body.h -= NOTE_HEIGHT;
        let note = self
            .note
            .as_deref()
            .unwrap_or("Choose a row, then press its new key.");
        let at = vec2(body.center().x, body.bottom() + 6.0);
        shell.painter.text(note, at, LESSER.centred());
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
            shell.idle_menu(&mut self.menu, body, &mut items);
            self.listen(shell, action);
            return true;
        }
        let used = shell.menu(&mut self.menu, body, &mut items);
        self.note.take_if(|_| used.is_some());
        match used {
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
            Some(&key) if bindings.rebind(action, key) => {
                let former = shell.controls.bindings.action(key);
                self.note = former.filter(|&former| former != action).map(|former| {
                    let keys = bindings.names(former).join(" or ");
                    format!("{} had that key. It now has {keys}.", former.label())
                });
                rebind(shell, bindings);
            }
            Some(_) => self.note = Some("That key has a job of its own.".into()),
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
