//! Collision geometry.

pub use glam::{Vec2, vec2};
