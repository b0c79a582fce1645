//! Which colliders a query or a move can see.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// A set of up to 32 layers, one bit each. Two sets meet if they share a layer.
///
/// ```
/// use starfall::collision::Layers;
///
/// const WALLS: Layers = Layers::DEFAULT;
/// const WATER: Layers = Layers::bit(1);
/// assert!((WALLS | WATER).meets(WATER));
/// assert!(!WALLS.meets(WATER));
/// ```
#[doc(alias("filter", "category", "groups", "collision_mask"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layers(pub u32);

impl Layers {
    /// No layer: meets nothing.
    pub const NONE: Self = Self(0);
    /// Layer 0, which a collider is on unless you say otherwise.
    pub const DEFAULT: Self = Self(1);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// Layer `index` alone.
    ///
    /// # Panics
    /// If `index` is over 31. In a `const`, that is an error at compile time.
    pub const fn bit(index: u32) -> Self {
        assert!(index < u32::BITS, "layers are numbered from 0 to 31");
        Self(1 << index)
    }

    /// The layers of both: `|`, for use in a `const`.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    // ANCHOR: meets
    /// Whether they share a layer.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
    // ANCHOR_END: meets
}

impl Default for Layers {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for Layers {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

impl BitAnd for Layers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
