//! The state of the keys and buttons. A press is kept until a tick has used it, so that none is
//! lost to a frame with no tick in it, or to one so slow that the key is up again by its end.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::*;

use super::{Action, Bindings};
use crate::sim::Input;

/// More presses of one key than this in one frame are not played out.
const MOST_WAITING: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

#[derive(Default)]
pub struct Controls {
    pub bindings: Bindings,
    /// The keys that went down since the last frame, in order; and the same with their repeats.
    pub pressed: Vec<KeyCode>,
    pub typed: Vec<KeyCode>,
    /// Another window has the keyboard. With no window manager, nothing ever says so.
    pub unfocused: bool,
    held: Vec<Button>,
    /// Held since a menu used them, and so dead until they come up.
    spent: Vec<Button>,
    /// For each action, the presses that no tick has used, and whether the last tick had it down.
    waiting: [u8; Action::ALL.len()],
    was_down: [bool; Action::ALL.len()],
    clicked: bool,
    subscriber: Option<usize>,
}

impl Controls {
    /// Reads the window's events. Call it once every frame.
    pub fn update(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        let subscriber = *self
            .subscriber
            .get_or_insert_with(register_input_subscriber);
        repeat_all_miniquad_input(self, subscriber);
    }

    /// The input for one tick, and whether a mouse button has a part in it.
    pub fn take_tick(&mut self) -> (Input, bool) {
        let is_mouse = |button: &Button| matches!(button, Button::Mouse(_));
        let by_mouse =
            std::mem::take(&mut self.clicked) || self.live().any(|button| is_mouse(&button));
        let input = Input {
            up: self.take(Action::Up),
            down: self.take(Action::Down),
            left: self.take(Action::Left),
            right: self.take(Action::Right),
            work: self.take(Action::Use),
            dash: self.take(Action::Dash),
            shield: self.take(Action::Shield),
            sling: self.take(Action::Sling),
            ..Input::default()
        };
        (input, by_mouse)
    }

    fn take(&mut self, action: Action) -> bool {
        let index = action as usize;
        let down = match self.waiting[index] {
            0 => self
                .live()
                .any(|button| self.action(button) == Some(action)),
            // A tick with the key up comes first, or two presses would read as one.
            _ if self.was_down[index] && !Action::WALKS.contains(&action) => false,
            _ => {
                self.waiting[index] -= 1;
                true
            }
        };
        self.was_down[index] = down;
        down
    }

    /// Keeps what a menu has used from the game. A walking key that is still down walks on.
    pub fn spend_all(&mut self) {
        let walks = |button| {
            self.action(button)
                .is_some_and(|action| Action::WALKS.contains(&action))
        };
        self.spent = self
            .held
            .iter()
            .copied()
            .filter(|&button| !walks(button))
            .collect();
        self.waiting.fill(0);
    }

    /// Keeps a click on something on screen from also slinging a pebble.
    pub fn spend_click(&mut self) {
        let click = Button::Mouse(MouseButton::Left);
        if self.held.contains(&click) && !self.spent.contains(&click) {
            self.spent.push(click);
        }
        self.waiting[Action::Sling as usize] = 0;
    }

    fn live(&self) -> impl Iterator<Item = Button> {
        self.held
            .iter()
            .copied()
            .filter(|button| !self.spent.contains(button))
    }

    fn action(&self, button: Button) -> Option<Action> {
        match button {
            Button::Key(key) => self.bindings.action(key),
            Button::Mouse(MouseButton::Left) => Some(Action::Sling),
            Button::Mouse(MouseButton::Right) => Some(Action::Shield),
            Button::Mouse(_) => None,
        }
    }

    /// Returns false for a repeat. The window's own flag is wrong after a release that it missed.
    fn press(&mut self, button: Button) -> bool {
        self.unfocused = false;
        if self.held.contains(&button) {
            return false;
        }
        self.held.push(button);
        if let Some(action) = self.action(button) {
            let waiting = &mut self.waiting[action as usize];
            *waiting = (*waiting + 1).min(MOST_WAITING);
        }
        true
    }

    fn release(&mut self, button: Button) {
        self.held.retain(|&other| other != button);
        self.spent.retain(|&other| other != button);
    }
}

impl EventHandler for Controls {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        self.typed.push(key);
        if self.press(Button::Key(key)) {
            self.pressed.push(key);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.release(Button::Key(key));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.clicked |= self.press(Button::Mouse(button));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.release(Button::Mouse(button));
    }

    // macroquad has already reported the touch as the mouse.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    /// This is how miniquad says that focus is lost. Releases will now go to another window.
    fn window_minimized_event(&mut self) {
        self.unfocused = true;
        self.held.clear();
        self.spend_all();
    }

    fn window_restored_event(&mut self) {
        self.unfocused = false;
    }
}
