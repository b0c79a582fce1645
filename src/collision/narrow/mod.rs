//! Exact tests between two shapes: one file a pair.

mod aabb;
mod circle;
mod circle_aabb;
mod geometry;
mod mask;
mod mask_shape;
mod shape;

pub use aabb::{Relation, SharedEdge};
pub use circle_aabb::BoxPart;
