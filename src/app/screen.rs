//! What a screen is. Each file in `screens/` is one.

use super::launch::Launch;
use super::shell::Shell;
use crate::input::{Context, Input, Scheme};

pub trait Screen {
    /// For the web page's address bar, and for screen readers.
    fn name(&self) -> String;

    /// Reads the input and draws. Only the screen on top has this called.
    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next;

    /// What the buttons mean here.
    fn scheme(&self) -> Scheme {
        Scheme::new(Context::Menu)
    }

    /// A dialog leaves the screen below it in view. Any other screen fills the window.
    fn is_dialog(&self) -> bool {
        true
    }

    /// Draws what shows of this screen round a dialog.
    fn draw_backdrop(&mut self, _shell: &mut Shell) {}

    /// Keeps what would be lost if the program ended now.
    fn save(&mut self, _shell: &mut Shell) {}
}

/// How a screen ends its frame.
pub enum Next {
    Stay,
    /// Opens a screen on top of this one, which waits.
    Push(Box<dyn Screen>),
    /// Closes this screen, and opens another in its place.
    Swap(Box<dyn Screen>),
    /// Goes back to the screen below, or to the title if there is none.
    Pop,
    /// Closes every screen, and starts afresh.
    Open(Box<Launch>),
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn pop_if(is_done: bool) -> Self {
        if is_done { Self::Pop } else { Self::Stay }
    }
}

impl From<Launch> for Next {
    fn from(launch: Launch) -> Self {
        Self::Open(Box::new(launch))
    }
}
