//! How things part: stopping, sliding and bouncing.

mod bounce;
mod impulse;
mod obstacle;
mod separate;
mod walk;

pub use bounce::bounce;
pub use impulse::{bounce_off_wall, impulse};
pub use obstacle::Obstacle;
pub use separate::{Axis, move_along, move_and_slide};
pub use walk::walk;
