//! Waits for an action's new key or button.

use macroquad::prelude::*;

use crate::app::dialog::{LESSER, TEXT, draw_dialog};
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Bindings, Button, Input};

/// Every button of a pad can be bound, so a pad leaves by waiting.
const PATIENCE_SECONDS: f32 = 6.0;

pub struct Listen {
    action: Action,
    seconds_left: f32,
}

impl Listen {
    pub fn new(action: Action) -> Self {
        Self {
            action,
            seconds_left: PATIENCE_SECONDS,
        }
    }

    fn rebind(&self, shell: &mut Shell, input: &Input, button: Button) {
        let mut bindings = Bindings::clone(&input.bindings);
        if !bindings.rebind(self.action, button) {
            return shell.toasts.add("That key cannot be used. Try another.");
        }
        let mut after = input.idle();
        after.bindings = bindings.clone().into();
        for rival in input.bindings.rivals(self.action, button) {
            let (title, label) = (rival.title(), input.button_label(button));
            let now = after.label(rival).unwrap_or("nothing".into());
            shell
                .toasts
                .add(format!("{title} had {label}. It now has {now}."));
        }
        shell.set_bindings(bindings);
        shell.audio.play("menu-select", 1.0, 1.0);
    }
}

impl Screen for Listen {
    fn name(&self) -> String {
        format!("press a button for {}", self.action.title())
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        self.seconds_left -= shell.seconds;
        let painter = &mut shell.painter;
        let body = draw_dialog(painter, self.action.title(), vec2(200.0, 32.0));
        let top = vec2(body.center().x, body.y + 2.0);
        painter.text("Press its new key or button.", top, TEXT.centred());
        let wait = format!(
            "Or wait {} s to leave it as it is.",
            self.seconds_left.ceil().max(1.0)
        );
        painter.text(&wait, top + Vec2::Y * 14.0, LESSER.centred());
        match input.any_button {
            None => return Next::pop_if(input.pointer.released || self.seconds_left <= 0.0),
            Some(Button::Key(KeyCode::Escape)) => {}
            Some(button) => self.rebind(shell, input, button),
        }
        Next::Pop
    }
}
