//! Shows a world and sounds its events. Nothing here changes what happens.

mod bidi;
pub mod camera;
mod charge;
mod effects;
mod forecast;
mod framing;
pub mod hud;
pub mod inspector;
mod labels;
mod light;
pub mod map;
mod moment;
pub mod overlay;
mod pictures;
pub mod plan;
mod plate;
mod scene;
mod signs;
pub mod sounds;
mod weather;
mod world;

pub use moment::Moment;
pub use scene::{Comfort, Scene};
