//! The shapes, and how to make them.

mod aabb;
mod circle;
mod edge;
mod mask;
mod outline;
mod turned_mask;

pub use aabb::Aabb;
pub use circle::Circle;
pub(super) use edge::Edge;
pub(super) use mask::ROWS_AT_ONCE;
pub use mask::{Mask, PlacedMask};
pub use outline::Shape;
pub use turned_mask::TurnedMask;

use glam::Vec2;

/// The unit vector at `angle`. `libm` gives the same bits everywhere; `f32::sin` does not.
pub(super) fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The nearest whole number. Unlike `f32::round`, this is no library call on plain x86-64.
#[inline(always)]
pub(super) fn nearest(value: f32) -> i32 {
    (value + 0.5_f32.copysign(value)) as i32
}
