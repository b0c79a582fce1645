//! The screens, and the loop that gives each frame to the one on top.

mod building;
mod clock;
mod dialog;
mod inspection;
mod launch;
mod map;
mod screen;
mod screens;
mod session;
mod shell;
mod stack;
mod stage;
mod toasts;

use macroquad::prelude::*;

use crate::platform::page;
use crate::platform::window::Failure;
pub use launch::{Game, Launch, Playback};
pub use map::Map;
use screen::Next;
use shell::Shell;
use stack::Stack;

/// The window's title.
pub const NAME: &str = "Starfall Farm";

/// Runs the game in a window that is already open, until the player leaves.
pub async fn run(launch: Launch) -> Result<(), Failure> {
    run_with(launch, || None).await
}

/// The same, asking `outside` after each frame for something else to show, such as a link.
pub async fn run_with(
    launch: Launch,
    mut outside: impl FnMut() -> Option<Launch>,
) -> Result<(), Failure> {
    // Closing the window only asks us to quit, so that there is time to save.
    prevent_quit();
    let mut shell = Shell::open();
    let mut stack = Stack::open(&mut shell, launch)?;
    loop {
        let scheme = stack.scheme();
        let input = shell.begin_frame(&scheme);
        let next = stack.frame(&mut shell, &input);
        shell.end_frame(&scheme, &input);
        if page::is_leaving() {
            stack.save(&mut shell);
        }
        if is_quit_requested() || matches!(next, Next::Quit) {
            return stack.close(&mut shell);
        }
        stack.follow(&mut shell, outside().map_or(next, Next::from))?;
        shell.announce(stack.name());
        next_frame().await;
    }
}
