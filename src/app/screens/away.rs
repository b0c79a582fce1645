//! The pause while another window has the focus. The map stays in view, for a designer beside it.

use crate::app::dialog::draw_notice;
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Context, Device, Input, Scheme};

pub struct Away(pub SharedSession);

impl Screen for Away {
    fn name(&self) -> String {
        format!("{}: away", self.0.borrow().name())
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.0.borrow_mut();
        session.draw_world(shell);
        session.draw_display(shell, input);
        let notice = match input.device {
            Device::Keyboard => "Paused. Press any key to go on.",
            Device::Touch => "Paused. Tap to go on.",
            Device::Pad(_) => "Paused. Press any button to go on.",
        };
        draw_notice(&mut shell.painter, notice);
        let is_pressed = input.any_button.is_some() || input.actions().next().is_some();
        Next::pop_if((is_pressed || input.pointer.pressed) && !input.is_away)
    }

    fn scheme(&self) -> Scheme {
        Scheme::new(Context::Play)
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
