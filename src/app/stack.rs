//! The open screens. Only the one on top gets input.

use super::launch::Launch;
use super::screen::{Next, Screen};
use super::screens;
use super::shell::Shell;
use super::toasts::Toasts;
use crate::input::{Input, Scheme};
use crate::platform::window::Failure;

pub struct Stack {
    below: Vec<Box<dyn Screen>>,
    top: Box<dyn Screen>,
}

impl Stack {
    pub fn open(shell: &mut Shell, launch: Launch) -> Result<Self, Failure> {
        Ok(Self {
            below: Vec::new(),
            top: screens::open(shell, launch)?,
        })
    }

    pub fn scheme(&self) -> Scheme {
        self.top.scheme()
    }

    pub fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        if let Some(index) = self.backdrop() {
            self.below[index].draw_backdrop(shell);
        }
        self.top.frame(shell, input)
    }

    /// The screen that shows round the top one, if that is a dialog.
    fn backdrop(&self) -> Option<usize> {
        let whole = self.below.iter().rposition(|screen| !screen.is_dialog());
        whole.filter(|_| self.top.is_dialog())
    }

    pub fn follow(&mut self, shell: &mut Shell, next: Next) -> Result<(), Failure> {
        match next {
            Next::Stay | Next::Quit => return Ok(()),
            Next::Push(screen) => self.below.push(std::mem::replace(&mut self.top, screen)),
            Next::Swap(screen) => self.top = screen,
            Next::Pop => match self.below.pop() {
                Some(screen) => self.top = screen,
                None => return self.follow(shell, Launch::Title.into()),
            },
            Next::Open(launch) => {
                self.save(shell);
                *self = Self::open(shell, *launch)?;
            }
        }
        shell.controls.change_screen();
        Ok(())
    }

    pub fn save(&mut self, shell: &mut Shell) {
        for screen in self.below.iter_mut().chain([&mut self.top]) {
            screen.save(shell);
        }
        shell.save_settings();
    }

    /// Nobody will see a toast now, so what cannot be saved is an error.
    pub fn close(mut self, shell: &mut Shell) -> Result<(), Failure> {
        shell.toasts = Toasts::default();
        self.save(shell);
        let trouble = shell.toasts.first();
        trouble.map_or(Ok(()), |trouble| Err(trouble.into()))
    }

    /// Such as `farm day 2`, or with a dialog open, `farm day 2: shop`.
    pub fn name(&self) -> String {
        match self.backdrop() {
            Some(index) => format!("{}: {}", self.below[index].name(), self.top.name()),
            None => self.top.name(),
        }
    }
}
