//! Box against box, and point in box.

use glam::Vec2;

use crate::collision::Aabb;

/// How two boxes lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// There is a gap between them.
    Apart,
    /// They share an edge or a corner, and no area.
    Touching,
    /// They share some area.
    Overlapping,
}

/// What a shared edge counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SharedEdge {
    /// No collision, so things slide along walls and across seams. Games want this.
    #[default]
    Misses,
    /// A collision, as some textbooks have it.
    Collides,
}

impl Aabb {
    // ANCHOR: overlaps
    /// Whether the boxes share some area: each must start before the other ends, on both axes.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
    // ANCHOR_END: overlaps

    // ANCHOR: relation
    /// Whether the boxes are apart, touching or overlapping.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Relation, SharedEdge, vec2};
    ///
    /// let tile = Aabb::from_corner(vec2(0.0, 0.0), vec2(64.0, 64.0));
    /// let next = tile.moved(vec2(64.0, 0.0));
    /// assert_eq!(tile.relation(&next), Relation::Touching);
    /// assert!(!tile.collides(&next, SharedEdge::Misses));
    /// assert!(tile.collides(&next, SharedEdge::Collides));
    /// ```
    pub fn relation(&self, other: &Self) -> Relation {
        if self.overlaps(other) {
            Relation::Overlapping
        } else if self.min.cmple(other.max).all() && other.min.cmple(self.max).all() {
            Relation::Touching
        } else {
            Relation::Apart
        }
    }
    // ANCHOR_END: relation

    // ANCHOR: collides
    /// Whether the boxes collide, by either rule for a shared edge.
    pub fn collides(&self, other: &Self, shared_edge: SharedEdge) -> bool {
        match self.relation(other) {
            Relation::Apart => false,
            Relation::Touching => shared_edge == SharedEdge::Collides,
            Relation::Overlapping => true,
        }
    }
    // ANCHOR_END: collides

    // ANCHOR: contains
    /// Whether `point` is in the box. The top and left edges count and the others do not,
    /// so that a point is in exactly one tile of a grid.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }
    // ANCHOR_END: contains

    /// Whether all of `other` is in the box.
    #[inline]
    pub fn encloses(&self, other: &Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    /// What the boxes share, if they overlap. With a box of no size, that has no size either.
    #[doc(alias = "clip")]
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        self.overlaps(other).then(|| Self::new(min, max))
    }

    // ANCHOR: first_hit
    /// The index in `boxes` of the first one that this box overlaps.
    pub fn first_hit(&self, boxes: &[Self]) -> Option<usize> {
        boxes.iter().position(|other| self.overlaps(other))
    }
    // ANCHOR_END: first_hit
}
