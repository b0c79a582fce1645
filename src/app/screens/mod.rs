//! One file for each screen.

mod away;
mod choice;
mod classic;
mod dawn;
mod earlier;
mod ending;
mod farms;
mod keys;
mod lab;
mod listen;
mod own_maps;
mod pause;
mod play;
mod puzzles;
mod settings;
mod shop;
mod start_over;
mod tiers;
mod title;
mod unsaved;
mod viewer;

use super::launch::Launch;
use super::screen::Screen;
use super::shell::Shell;
use crate::platform::window::Failure;

/// The screen at the bottom of the stack.
pub fn open(shell: &mut Shell, launch: Launch) -> Result<Box<dyn Screen>, Failure> {
    Ok(match launch {
        Launch::Title => Box::new(title::Title::open(shell)?),
        Launch::Play(game) => Box::new(play::Play::start(shell, game)),
        #[cfg(target_arch = "wasm32")]
        Launch::Continue(game) => {
            let is_season = game.rules.switches.clock == crate::rules::Clock::Season;
            let saved = shell.toasts.note(shell.store.load_game(&game.id()));
            let game = game.resuming(saved.filter(|_| is_season));
            Box::new(play::Play::start(shell, game))
        }
        Launch::Replay(playback) => Box::new(viewer::Viewer::new(playback)),
        Launch::Lab(lesson) => Box::new(crate::lab::Lab::new(lesson)),
    })
}
