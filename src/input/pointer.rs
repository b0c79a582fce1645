//! The pointer: the mouse with its left button, a finger, or a gamepad's right stick.

use macroquad::math::Vec2;

/// Positions are in the screen's real pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Vec2,
    /// Where it went down, from that frame to the one in which it comes up.
    pub grip: Option<Vec2>,
    pub moved: bool,
    pub pressed: bool,
    pub released: bool,
}

impl Pointer {
    pub(super) fn next_frame(&mut self) {
        *self = Self {
            at: self.at,
            grip: self.grip.filter(|_| !self.released),
            ..Self::default()
        };
    }

    pub(super) fn move_to(&mut self, at: Vec2) {
        self.moved |= at != self.at;
        self.at = at;
    }

    pub(super) fn press(&mut self) {
        (self.grip, self.pressed) = (Some(self.at), true);
    }

    pub(super) fn release(&mut self) {
        self.released = self.grip.is_some();
    }

    /// Ends a drag with no click.
    pub(super) fn cancel(&mut self) {
        (self.grip, self.pressed, self.released) = (None, false, false);
    }

    pub fn is_down(&self) -> bool {
        self.grip.is_some() && !self.released
    }
}
