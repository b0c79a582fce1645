//! A wall of any shape against a point or a box.

use glam::Vec2;

use crate::collision::{Aabb, Axis, Shape};

impl Shape {
    /// Whether `point` is inside. Nothing is inside a polyline.
    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Box(aabb) => aabb.contains(point),
            Self::Polyline(_) => false,
            // From inside, a line to the right crosses the outline an odd number of times.
            Self::Polygon(_) => {
                let crossings = self.edges().filter_map(|edge| edge.x_at(point.y));
                crossings.filter(|&x| point.x < x).count() % 2 == 1
            }
        }
    }

    /// Whether the shape reaches into `aabb`.
    pub fn overlaps_box(&self, aabb: &Aabb) -> bool {
        if let Self::Box(own) = self {
            return own.overlaps(aabb);
        }
        let mut spans = self
            .edges()
            .filter_map(|edge| edge.span_in_lane(Axis::X, aabb.min.y..aabb.max.y));
        spans.any(|span| span.start < aabb.max.x && aabb.min.x < span.end)
            || self.contains(aabb.centre())
    }

    /// How far `point` is from the shape: 0 inside it.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        match self {
            Self::Box(aabb) => aabb.closest_point(point).distance(point),
            _ if self.contains(point) => 0.0,
            _ => {
                let distances = self
                    .edges()
                    .map(|edge| edge.closest_point(point).distance(point));
                distances.fold(f32::INFINITY, f32::min)
            }
        }
    }
}
