//! The tick of [`Stepping::Exact`](super::stage::Stepping::Exact): event-driven simulation.
//!
//! Bounces are made in order of their time of impact, and each sets its bodies on a new way for
//! the rest of the tick. Read `plain.rs` first. `tuned.rs` gives the same result, quickly.

mod event;
mod pair_impact;
mod piles;
#[cfg(test)]
mod plain;
mod sunk;
mod tick;
mod tuned;
mod wall_bounce;
mod wall_impact;

#[cfg(test)]
pub use plain::plain_step;
pub use tuned::{Memory, step};
