//! Shows a world and sounds its events. Nothing here changes what happens.

pub mod camera;
mod effects;
pub mod hud;
pub mod inspector;
mod light;
pub mod map;
mod moment;
pub mod overlay;
mod scene;
mod signs;
pub mod sounds;
mod weather;
mod world;

pub use moment::Moment;
pub use scene::Scene;
