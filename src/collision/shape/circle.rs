//! Circles.

use glam::Vec2;

use super::Aabb;

/// A filled circle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// From the middle to the rim.
    pub radius: f32,
}

impl Circle {
    /// The circle of `radius` about `centre`.
    #[inline]
    pub const fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    /// The smallest box that holds it.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::new(self.centre - self.radius, self.centre + self.radius)
    }
}
