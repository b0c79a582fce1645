//! Moving colliders through a world: characters that slide, and platforms that carry and push.

mod character;
mod mover;
mod neighbours;
mod platforms;
mod report;
mod slide;
mod stand;

pub use platforms::Pushed;
pub use report::{Collision, Moved, Response};
