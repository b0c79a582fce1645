//! New masks from old: flipped, scaled and inverted.

use crate::collision::{Axis, Mask};

impl Mask {
    /// Its mirror image. [`Axis::X`] swaps left and right, as for a sprite that turns round.
    #[must_use]
    pub fn flipped(&self, axis: Axis) -> Self {
        self.mapped(|x, y| match axis {
            Axis::X => self.get(self.width() - 1 - x, y),
            Axis::Y => self.get(x, self.height() - 1 - y),
        })
    }

    /// Stretched to a new size. Each new pixel takes the old one under its middle.
    #[must_use]
    #[doc(alias = "resize")]
    pub fn scaled(&self, width: u16, height: u16) -> Self {
        let source = |at: u16, new: u16, old: i32| {
            ((2 * i64::from(at) + 1) * i64::from(old) / (2 * i64::from(new))) as i32
        };
        Self::from_fn(width, height, |x, y| {
            self.get(
                source(x, width, self.width()),
                source(y, height, self.height()),
            )
        })
    }

    /// Opaque where it was clear, and clear where it was opaque.
    #[must_use]
    pub fn inverted(&self) -> Self {
        self.mapped(|x, y| !self.get(x, y))
    }

    fn mapped(&self, opaque: impl Fn(i32, i32) -> bool) -> Self {
        let (width, height) = (self.width() as u16, self.height() as u16);
        Self::from_fn(width, height, |x, y| opaque(x.into(), y.into()))
    }
}
