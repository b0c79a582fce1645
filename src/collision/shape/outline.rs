//! The shapes that a level's walls are drawn with.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Aabb, Edge, direction};

/// How far an ellipse's polygon may stray from the true curve, in pixels.
const ELLIPSE_ERROR: f32 = 0.1;
const MOST_ELLIPSE_SIDES: f32 = 512.0;

/// A wall: an upright box, or any outline.
///
/// ```
/// use starfall::collision::{Aabb, Shape, vec2};
///
/// let pond = Shape::ellipse(Aabb::from_corner(vec2(0.0, 0.0), vec2(200.0, 100.0)));
/// assert!(pond.contains(vec2(100.0, 50.0)));
/// assert!(!pond.contains(vec2(5.0, 5.0)), "in its box, but not in the pond");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// An upright box.
    Box(Aabb),
    /// A closed, filled outline. It may be concave.
    Polygon(Vec<Vec2>),
    /// An open line with no thickness.
    Polyline(Vec<Vec2>),
}

impl Shape {
    /// The ellipse that fills `bounds`, as a polygon within a tenth of a pixel of it.
    pub fn ellipse(bounds: Aabb) -> Self {
        let radii = bounds.size() / 2.0;
        let needed = TAU * (radii.max_element() / (8.0 * ELLIPSE_ERROR)).sqrt();
        // A multiple of four puts a corner on each side of the bounds.
        let sides = (needed.clamp(8.0, MOST_ELLIPSE_SIDES) as u32).next_multiple_of(4);
        let corner = |n| bounds.centre() + radii * direction(TAU * n as f32 / sides as f32);
        Self::Polygon((0..sides).map(corner).collect())
    }

    /// The shape with every corner put through `transform`, which may move, flip, scale or turn.
    /// A box that stays upright stays a box.
    pub fn transformed(&self, transform: impl Fn(Vec2) -> Vec2) -> Self {
        let all = |points: &[Vec2]| points.iter().map(|&point| transform(point)).collect();
        match self {
            Self::Polygon(points) => Self::Polygon(all(points)),
            Self::Polyline(points) => Self::Polyline(all(points)),
            Self::Box(aabb) => {
                let corners @ [a, b, c, _] = aabb.corners().map(&transform);
                let upright = |side: Vec2| side.abs().min_element() <= side.length() * 1e-5;
                if upright(b - a) && upright(c - b) {
                    Self::Box(Aabb::new(a.min(c), a.max(c)))
                } else {
                    Self::Polygon(corners.to_vec())
                }
            }
        }
    }

    /// The shape turned by `angle` about `pivot`.
    #[doc(alias = "rotated")]
    pub fn turned(&self, angle: f32, pivot: Vec2) -> Self {
        let turn = direction(angle);
        self.transformed(|point| pivot + turn.rotate(point - pivot))
    }

    /// The smallest box that holds it.
    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Box(aabb) => *aabb,
            Self::Polygon(points) | Self::Polyline(points) => {
                Aabb::around(points.iter().copied()).unwrap_or_default()
            }
        }
    }

    /// The pieces of an outline. A box has none: it has quicker tests of its own.
    #[inline]
    pub(in crate::collision) fn edges(&self) -> impl Iterator<Item = Edge> {
        let (points, count): (&[Vec2], _) = match self {
            Self::Box(_) => (&[], 0),
            Self::Polygon(points) => (points, points.len()),
            Self::Polyline(points) => (points, points.len().saturating_sub(1)),
        };
        (0..count).map(|index| Edge {
            from: points[index],
            to: *points.get(index + 1).unwrap_or(&points[0]),
        })
    }
}
