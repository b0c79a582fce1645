//! The rules of the game: [`World::step`] takes an [`Input`] and returns [`Event`]s.
//!
//! It is deterministic: no clock, no files, no hash-map order, trigonometry from `libm`, and one
//! seeded generator. `collision` says what touches and how it parts; this module says what that
//! costs. Start at `world`, whose `step` lists the rules in order; each is a file of its own.

mod autoplay;
mod chores;
mod event;
mod fences;
mod field;
mod goods;
mod impacts;
mod input;
mod market;
mod meteors;
mod orchard;
mod player;
mod restore;
mod script;
mod season;
mod showers;
mod sky;
mod sling;
mod stardust;
mod state;
mod terrain;
pub mod tuning;
mod tutorial;
mod world;

#[cfg(test)]
mod tests;

pub use autoplay::Autoplayer;
pub use chores::{Chore, Target};
pub use event::{Event, Gain, Refusal, Surface};
pub use goods::{Crop, CropFacts, Deal, Item, PerCrop, Pocket};
pub use input::{Aim, Command, Input};
pub use market::Offer;
pub use script::Script;
pub use sky::Lane;
pub use state::*;
pub use tutorial::Deed;
pub use world::World;

/// Raise this whenever the same inputs would give another game, so that old replays say so.
pub const RULES_VERSION: u32 = 1;
