//! The three questions about any two shapes: whether, where and when they meet.

use glam::Vec2;

use crate::collision::narrow::TimeOfImpact;
use crate::collision::{Contact, Geometry, Impact};

/// Whether two shapes of any kind overlap. Sharing an edge is not overlapping.
#[doc(alias("intersects", "intersection_test"))]
pub fn overlaps(a: impl Into<Geometry>, b: impl Into<Geometry>) -> bool {
    a.into().overlaps(&b.into())
}

/// Where two shapes of any kind meet, if they overlap, and the shortest way to part them.
///
/// It is exact for convex shapes. For the others, the normal is the best of the near sides'
/// normals and 16 compass points, and the depth is exact along it. Two masks go by
/// [`PlacedMask::contact`](crate::collision::PlacedMask::contact).
///
/// ```
/// use starfall::collision::{Circle, Shape, contact, vec2};
///
/// let floor = Shape::Polyline(vec![vec2(-50.0, 8.0), vec2(50.0, 8.0)]);
/// let found = contact(Circle::new(vec2(0.0, 0.0), 10.0), floor).unwrap();
/// assert_eq!((found.normal, found.depth), (vec2(0.0, 1.0), 2.0));
/// ```
#[doc(alias("manifold", "penetration", "mtv"))]
pub fn contact(a: impl Into<Geometry>, b: impl Into<Geometry>) -> Option<Contact> {
    a.into().contact(&b.into())
}

/// When `a` first touches `b` as it moves by `step`, however long the step or thin the shapes.
///
/// Shapes that overlap already meet at time 0, with their [`contact`]'s normal. If both move,
/// give the difference of their steps. A mask counts as its pixels' squares.
///
/// ```
/// use starfall::collision::{Aabb, Circle, cast, vec2};
///
/// let post = Aabb::new(vec2(60.0, -5.0), vec2(61.0, 5.0));
/// let impact = cast(Circle::new(vec2(0.0, 0.0), 10.0), vec2(200.0, 0.0), post).unwrap();
/// assert_eq!((impact.time, impact.normal), (0.25, vec2(1.0, 0.0)));
/// ```
#[doc(alias("sweep", "shape_cast", "time_of_impact", "toi"))]
pub fn cast(a: impl Into<Geometry>, step: Vec2, b: impl Into<Geometry>) -> Option<Impact> {
    a.into().cast(step, &b.into())
}

impl Geometry {
    /// See [`cast`].
    pub(super) fn cast(&self, step: Vec2, other: &Self) -> Option<Impact> {
        if !step.is_finite() {
            return None;
        }
        if let Some(Contact { normal, .. }) = self.contact(other) {
            return Some(Impact { time: 0.0, normal });
        }
        let first = TimeOfImpact::first(self, step, other, 0.0, |_| true)?;
        Some(Impact {
            time: first.time as f32,
            normal: first.normal.as_vec2(),
        })
    }
}
