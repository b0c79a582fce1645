//! The game itself: [`World::step`] takes an [`Input`] and returns [`Event`]s.
//!
//! It is deterministic: no clock, no files, no hash-map order, trigonometry from `libm`, and seeded
//! generators. It holds no numbers to tune, which are in `rules`, and no words, which are in `words`.
//!
//! Start at `step`, which lists what a tick does. `parts` own the state, and `play` holds the rules
//! that involve more than one part.

mod autoplay;
mod event;
mod forecast;
mod grid;
mod input;
mod parts;
mod play;
mod queries;
mod setting;
mod stars;
mod state;
mod step;
mod terrain;
mod tonight;
mod tutorial;
mod world;

#[cfg(test)]
pub mod tests;

pub use autoplay::Autoplayer;
pub use event::{Chore, Event, Gain, Off, Outcome, Phase, Refusal};
pub use forecast::{Band, End, Forecast, Path};
pub use grid::{Cell, Turn};
pub use input::{Aim, Command, Deal, Input, Item};
pub use parts::*;
pub use play::{Lane, Mended, SWING_TICKS};
pub use setting::{Options, Setting};
pub use stars::{Standing, Star};
pub use state::{Dialog, State};
pub use terrain::{Fixture, Part};
pub use tutorial::Prompt;
pub use world::World;
