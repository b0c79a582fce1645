//! Exact tests between two shapes: one file a pair, and for any other pair, by convex pieces.

mod aabb;
mod circle;
mod circle_aabb;
mod convex;
mod geometry;
mod interval;
mod mask;
mod mask_shape;
mod penetration;
mod shape;
mod time_of_impact;

pub use aabb::{Relation, SharedEdge};
pub use circle_aabb::BoxPart;
pub(super) use time_of_impact::{HELD_SLOPS, TimeOfImpact};
