//! The pointer, as widgets need it: in the units that they are drawn in.

use macroquad::prelude::*;

use super::space::Space;
use crate::input::{Device, Input};

impl Input {
    pub fn pointer(&self, space: Space) -> Vec2 {
        space.under(self.pointer.at)
    }

    /// Where the present drag began, if there is one.
    pub fn grip(&self, space: Space) -> Option<Vec2> {
        self.pointer.grip.map(|grip| space.under(grip))
    }

    /// A finger that has been lifted is over nothing.
    pub fn hovers(&self, space: Space, area: Rect) -> bool {
        let is_there = self.device != Device::Touch || self.pointer.grip.is_some();
        is_there && area.contains(self.pointer(space))
    }

    /// Whether the present drag began in `area`.
    pub fn holds(&self, space: Space, area: Rect) -> bool {
        self.grip(space).is_some_and(|grip| area.contains(grip))
    }

    /// Whether the pointer came up in `area`, having gone down in it.
    pub fn clicked(&self, space: Space, area: Rect) -> bool {
        self.pointer.released && self.holds(space, area) && self.hovers(space, area)
    }
}
