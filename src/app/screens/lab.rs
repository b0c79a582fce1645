//! The collision lab, as a screen.

use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Context, Input, Scheme};
use crate::lab::Lab;

impl Screen for Lab {
    fn name(&self) -> String {
        format!("lab/{}", self.lesson().name())
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        shell.audio.set_music(None);
        shell.audio.set_ambience(None);
        Next::pop_if(!Lab::frame(self, &mut shell.painter, input, shell.seconds))
    }

    fn scheme(&self) -> Scheme {
        Scheme {
            has_pad_pointer: true,
            ..Scheme::new(Context::Lab)
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}
