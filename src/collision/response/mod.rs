//! How things part: stopping, sliding and bouncing.

mod bounce;
mod impulse;
mod nearest_free;
mod obstacle;
mod separate;
mod walk;

pub use bounce::bounce;
pub use impulse::{bounce_off_wall, impulse};
pub(super) use nearest_free::nearest_free;
pub use obstacle::Obstacle;
pub(super) use obstacle::{face_of_room, nearest_face, swept_along};
pub use separate::{move_along, move_and_slide};
pub use walk::walk;
