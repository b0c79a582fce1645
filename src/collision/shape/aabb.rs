//! Upright boxes.

use glam::Vec2;

/// An axis-aligned bounding box: a rectangle that never turns.
///
/// ```
/// use starfall::collision::{Aabb, vec2};
///
/// let frame = Aabb::from_centre(vec2(0.0, 0.0), vec2(172.0, 124.0));
/// let hitbox = frame.inflated(vec2(-126.0, -70.0));
/// assert_eq!(hitbox.size(), vec2(46.0, 54.0));
/// assert_eq!(hitbox.centre(), frame.centre());
/// ```
#[doc(alias("Rect", "rectangle", "bounding_box"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Aabb {
    /// A box that overlaps no other, and that every other encloses.
    pub(in crate::collision) const NOWHERE: Self = Self::new(Vec2::INFINITY, Vec2::NEG_INFINITY);

    /// The box from `min` to `max`.
    #[inline]
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    /// The box of `size` with its top left at `corner`.
    #[inline]
    pub fn from_corner(corner: Vec2, size: Vec2) -> Self {
        Self::new(corner, corner + size)
    }

    /// The box of `size` about `centre`.
    #[inline]
    pub fn from_centre(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, centre + size / 2.0)
    }

    /// The smallest box that holds all the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let boxes = points.into_iter().map(|point| Self::new(point, point));
        boxes.reduce(|all, next| all.union(&next))
    }

    /// Width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The corners, clockwise from the top left.
    pub fn corners(&self) -> [Vec2; 4] {
        let Self { min, max } = *self;
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    /// The same box, `offset` away.
    #[inline]
    pub fn moved(&self, offset: Vec2) -> Self {
        Self::new(self.min + offset, self.max + offset)
    }

    // ANCHOR: inflated
    /// Grown about its centre by `change` in all, half on each side.
    /// A negative change shrinks it, down to nothing and never inside out.
    #[inline]
    pub fn inflated(&self, change: Vec2) -> Self {
        let each_side = change.max(-self.size()) / 2.0;
        let min = self.min - each_side;
        Self::new(min, min.max(self.max + each_side))
    }
    // ANCHOR_END: inflated

    // ANCHOR: scaled
    /// Scaled about its centre: a ratio of 0.5 halves that side.
    pub fn scaled(&self, ratio: Vec2) -> Self {
        self.inflated(self.size() * (ratio - 1.0))
    }
    // ANCHOR_END: scaled

    /// The smallest box that holds both.
    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// The box that it covers as it moves by `step`.
    #[inline]
    pub(in crate::collision) fn swept(&self, step: Vec2) -> Self {
        self.union(&self.moved(step))
    }

    /// The point of the box that is closest to `point`.
    #[inline]
    pub fn closest_point(&self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// The four walls that fill everything outside it: left, top, right and bottom.
    pub(in crate::collision) fn rim(&self) -> [Self; 4] {
        let (Self { min, max }, far) = (*self, Vec2::MAX);
        [
            Self::new(-far, Vec2::new(min.x, far.y)),
            Self::new(-far, Vec2::new(far.x, min.y)),
            Self::new(Vec2::new(max.x, -far.y), far),
            Self::new(Vec2::new(-far.x, max.y), far),
        ]
    }
}
