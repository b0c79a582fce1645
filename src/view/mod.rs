//! Draws a world.

pub mod camera;
pub mod map;
pub mod overlay;
