//! The shapes, and how to make them.

mod aabb;
mod angles;
mod axis;
mod circle;
mod edge;
mod geometry;
mod mask;
mod outline;
mod support;
mod turned_mask;
mod turning;

pub use aabb::Aabb;
pub use axis::Axis;
pub use circle::Circle;
pub(super) use edge::Edge;
pub use geometry::Geometry;
pub(super) use mask::ROWS_AT_ONCE;
pub use mask::{Mask, PlacedMask};
pub use outline::Shape;
pub(super) use support::{AXES, OUTWARD, Support, axis_near};
pub use turned_mask::TurnedMask;

use glam::Vec2;

/// The unit vector at `angle`. `libm` gives the same bits everywhere; `f32::sin` does not.
pub(super) fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The nearest whole number, for values up to four million. A float this large has no bits left
/// for a fraction, so adding it rounds in one instruction; `f32::round` is a library call.
#[inline(always)]
pub(super) fn nearest(value: f32) -> i32 {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (value + NO_FRACTION)
        .to_bits()
        .wrapping_sub(NO_FRACTION.to_bits()) as i32
}

/// `value`, held from 0 to `most`, and 0 for a NaN. Two instructions, where `f32::clamp` would
/// let a NaN through.
#[inline(always)]
pub(super) fn up_to(value: f32, most: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < most { value } else { most }
}

/// `value.floor() as i32`, which on many processors is a library call.
#[inline(always)]
pub(super) fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub((whole as f32 > value).into())
}

/// The same for `ceil`.
#[inline(always)]
pub(super) fn ceiling(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_add(((whole as f32) < value).into())
}
