//! The fixed timestep, which the game, the lab and the benchmark share.

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
