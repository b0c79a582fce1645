//! Data that can be read from anywhere, and changed only in `parts`.

use std::ops::Deref;

use crate::collision::Vec2;

/// Counts from a save are cut to this: far above real play, and far below where sums overflow.
pub const MOST: u32 = 1_000_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owned<T>(pub(super) T);

impl<T> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
impl<T> Owned<T> {
    /// Lets a test set up what play would take long to reach.
    pub fn rig(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> From<T> for Owned<T> {
    fn from(data: T) -> Self {
        Self(data)
    }
}

/// Adds to a count, which stops at [`MOST`].
pub fn raise(count: &mut u32, more: u32) {
    *count = count.saturating_add(more).min(MOST);
}

/// Whether a position or a velocity from a save can be worked with.
pub fn is_sane(vector: Vec2) -> bool {
    vector.length() < MOST as f32
}
