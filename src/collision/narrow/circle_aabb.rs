//! Circle against box.

use glam::Vec2;

use crate::collision::{Aabb, Circle, Contact};

/// The part of a box that a circle meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxPart {
    /// The side with the least x.
    Left,
    /// The side with the most x.
    Right,
    /// The side with the least y.
    Top,
    /// The side with the most y.
    Bottom,
    /// A corner, which is the contact's point.
    Corner,
}

impl Circle {
    /// Whether the box's closest point is inside the circle.
    pub fn overlaps_box(&self, aabb: &Aabb) -> bool {
        self.contains(aabb.closest_point(self.centre))
    }

    // ANCHOR: box_contact
    /// Where the circle meets the box, if they overlap. The normal points into the box.
    ///
    /// ```
    /// use starfall::collision::{Aabb, BoxPart, Circle, vec2};
    ///
    /// let paddle = Aabb::from_corner(vec2(0.0, 0.0), vec2(100.0, 20.0));
    /// let (contact, part) = Circle::new(vec2(-3.0, -4.0), 8.0).box_contact(&paddle).unwrap();
    /// assert_eq!(part, BoxPart::Corner);
    /// assert!(contact.normal.abs_diff_eq(vec2(0.6, 0.8), 1e-6));
    /// ```
    pub fn box_contact(&self, aabb: &Aabb) -> Option<(Contact, BoxPart)> {
        let point = aabb.closest_point(self.centre);
        if !self.contains(point) {
            return None;
        }
        let (normal, distance) = match (point - self.centre).try_normalize() {
            Some(normal) => (normal, point.distance(self.centre)),
            None => nearest_way_in(aabb, self.centre),
        };
        let depth = self.radius - distance;
        Some((
            Contact {
                point,
                normal,
                depth,
            },
            part_met_along(normal),
        ))
    }
    // ANCHOR_END: box_contact
}

/// For a point inside: the nearest side's inward normal, and the distance to it, negated.
fn nearest_way_in(aabb: &Aabb, point: Vec2) -> (Vec2, f32) {
    let (before, after) = (aabb.min - point, point - aabb.max);
    let others = [
        (Vec2::NEG_X, after.x),
        (Vec2::Y, before.y),
        (Vec2::NEG_Y, after.y),
    ];
    let nearer = |best: (Vec2, f32), side: (Vec2, f32)| if side.1 > best.1 { side } else { best };
    others.into_iter().fold((Vec2::X, before.x), nearer)
}

fn part_met_along(normal: Vec2) -> BoxPart {
    match (normal.x, normal.y) {
        (x, 0.0) if x > 0.0 => BoxPart::Left,
        (_, 0.0) => BoxPart::Right,
        (0.0, y) if y > 0.0 => BoxPart::Top,
        (0.0, _) => BoxPart::Bottom,
        _ => BoxPart::Corner,
    }
}
