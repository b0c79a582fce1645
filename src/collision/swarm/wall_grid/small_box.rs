//! A box in four bytes. A grid of these stays in the processor's cache, where one of floats does not.

use glam::UVec2;

/// The farthest that a side can be from the origin. It leaves the top bit of its byte free.
const FAR: u32 = 127;
const TOP_BITS: u32 = 0x8080_8080;

/// The bytes are left, top, `FAR` - right and `FAR` - bottom, so the less each is, the larger the box.
#[derive(Clone, Copy, Debug, Default)]
pub struct SmallBox(u32);

impl SmallBox {
    pub const EMPTY: Self = Self(!TOP_BITS);

    /// The box as seen from `origin`. Sides beyond what a byte can hold are drawn in.
    #[inline(always)]
    pub fn new(min: UVec2, max: UVec2, origin: UVec2) -> Self {
        let side = |at: u32, origin: u32| at.saturating_sub(origin).min(FAR);
        let (left, top) = (side(min.x, origin.x), side(min.y, origin.y));
        let (right, bottom) = (side(max.x, origin.x), side(max.y, origin.y));
        Self(left | top << 8 | (FAR - right) << 16 | (FAR - bottom) << 24)
    }

    pub fn union(self, other: Self) -> Self {
        let (one, other) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        Self(u32::from_le_bytes(std::array::from_fn(|side| {
            one[side].min(other[side])
        })))
    }

    /// Whether they overlap or share an edge. One subtraction compares all four sides: a byte
    /// keeps its top bit unless it had to borrow.
    #[inline(always)]
    pub fn touches(self, other: Self) -> bool {
        // Right, bottom, `FAR` - left and `FAR` - top, each with its top bit set.
        let opposite = !other.0.rotate_left(16);
        (opposite - self.0) & TOP_BITS == TOP_BITS
    }
}
