//! Where two shapes meet.

use glam::Vec2;

/// Where two overlapping shapes meet, and the way to part them.
#[doc(alias("manifold", "penetration"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// A point in the overlap.
    pub point: Vec2,
    /// Of length 1, from the first shape to the second.
    pub normal: Vec2,
    /// How far the second shape must move along the normal to come clear.
    pub depth: f32,
}
