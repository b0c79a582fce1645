//! The two axes.

use glam::Vec2;

/// Across or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Left and right.
    X,
    /// Up and down.
    Y,
}

impl Axis {
    /// The axis across this one.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    /// Its index in a vector: `position[axis.index()]`.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The vector of length 1 along it.
    pub const fn unit(self) -> Vec2 {
        Vec2::AXES[self.index()]
    }
}
