//! Starts the game on a private display, presses its keys and looks at its screen.
//!
//! Software rendering on a busy machine may draw one frame a second, so tests wait for a
//! condition with [`wait_for`] and never for a fixed time.

mod desktop;
mod game;
mod picture;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use game::Game;
pub use picture::Picture;

const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(150);

/// Tries `attempt` until it gives something. Panics, naming `what`, if it never does.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(POLL);
    }
}
