//! Any geometry against a point, a box or another.

use glam::Vec2;

use super::interval::for_close_pieces;
use crate::collision::{Aabb, Geometry, Shape};

/// How far to either side of an outline to look for an inside.
const BESIDE: f32 = 0.01;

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

    /// See [`overlaps`](crate::collision::overlaps).
    #[inline]
    pub(in crate::collision) fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            _ if !self.bounds().overlaps(&other.bounds()) => false,
            (Self::Shape(Shape::Box(aabb)), any) | (any, Self::Shape(Shape::Box(aabb))) => {
                any.overlaps_box(aabb)
            }
            (Self::Circle(a), Self::Circle(b)) => a.overlaps(b),
            (Self::Circle(circle), Self::Shape(shape))
            | (Self::Shape(shape), Self::Circle(circle)) => {
                shape.distance_to(circle.centre) < circle.radius
            }
            (Self::Mask { mask, corner }, any) | (any, Self::Mask { mask, corner }) => {
                let own = mask.at(*corner);
                match any {
                    Self::Mask { mask, corner } => own.overlaps(&mask.at(*corner)),
                    Self::Shape(shape) => own.overlaps_shape(shape),
                    Self::Circle(circle) => {
                        (own.runs_near(&circle.bounds())).any(|run| circle.overlaps_box(&run))
                    }
                }
            }
            (Self::Shape(a), Self::Shape(b)) => {
                let mut cross = false;
                for_close_pieces(self, Vec2::ZERO, other, |a, b| cross |= a.overlaps(b));
                cross || runs_inside(a, b) || runs_inside(b, a)
            }
        }
    }
}

/// Whether a side of `shape` runs inside `other`, or along its outline with the same side filled.
fn runs_inside(shape: &Shape, other: &Shape) -> bool {
    let bounds = other.bounds();
    let in_other = |point| bounds.contains(point) && other.contains(point);
    shape.edges().any(|edge| {
        let aside = (edge.to - edge.from).perp().normalize_or_zero() * BESIDE;
        let points = [aside, -aside].map(|aside| edge.from.midpoint(edge.to) + aside);
        match shape {
            Shape::Polyline(_) => points.into_iter().all(in_other),
            _ => (points.into_iter()).any(|point| in_other(point) && shape.contains(point)),
        }
    })
}
