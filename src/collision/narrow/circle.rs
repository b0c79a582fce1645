//! Circle against circle.

use glam::Vec2;

use crate::collision::{Circle, Contact};

impl Circle {
    // ANCHOR: overlaps
    /// Whether the centres are closer than the sum of the radii. Squaring both sides saves
    /// the square root.
    ///
    /// ```
    /// use starfall::collision::{Circle, vec2};
    ///
    /// let ball = Circle::new(vec2(0.0, 0.0), 3.0);
    /// assert!(ball.overlaps(&Circle::new(vec2(3.0, 4.0), 2.1)));
    /// assert!(!ball.overlaps(&Circle::new(vec2(3.0, 4.0), 2.0)), "only touching");
    /// ```
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) < reach * reach
    }
    // ANCHOR_END: overlaps

    /// Whether `point` is inside the rim.
    pub fn contains(&self, point: Vec2) -> bool {
        self.overlaps(&Self::new(point, 0.0))
    }

    // ANCHOR: contact
    /// Where the circles meet, if they overlap.
    pub fn contact(&self, other: &Self) -> Option<Contact> {
        self.overlaps(other).then(|| {
            let between = other.centre - self.centre;
            // Circles with one centre have no direction between them, and any will do.
            let normal = between.try_normalize().unwrap_or(Vec2::X);
            let depth = self.radius + other.radius - between.length();
            let point = self.centre + normal * (self.radius - depth / 2.0);
            Contact {
                point,
                normal,
                depth,
            }
        })
    }
    // ANCHOR_END: contact
}
