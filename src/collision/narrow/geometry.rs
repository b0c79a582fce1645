//! Any geometry against a point or a box.

use glam::Vec2;

use crate::collision::{Aabb, Geometry};

impl Geometry {
    /// Whether `point` is inside. Nothing is inside a polyline.
    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Shape(shape) => shape.contains(point),
            Self::Circle(circle) => circle.contains(point),
            Self::Mask { mask, corner } => {
                let pixel = (point - *corner).floor();
                pixel.is_finite() && mask.get(pixel.x as i32, pixel.y as i32)
            }
        }
    }

    /// Whether it reaches into `aabb`.
    pub fn overlaps_box(&self, aabb: &Aabb) -> bool {
        match self {
            Self::Shape(shape) => shape.overlaps_box(aabb),
            Self::Circle(circle) => circle.overlaps_box(aabb),
            Self::Mask { mask, corner } => mask.at(*corner).overlaps_box(aabb),
        }
    }
}
