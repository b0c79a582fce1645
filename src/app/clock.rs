//! Turns frames of any length into ticks of one length.

use crate::tick::TICKS_PER_SECOND;

/// Time beyond this in one frame is dropped: catching up would only make the next frame slower.
pub const LONGEST_FRAME: f32 = 0.25;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed but has not been played.
    spare: f64,
}

impl Clock {
    /// How many ticks to play for a frame of this length.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.spare += f64::from(seconds.min(LONGEST_FRAME)) * f64::from(TICKS_PER_SECOND);
        let ticks = self.spare.floor();
        self.spare -= ticks;
        ticks as u32
    }

    /// How far the present is between two ticks, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.spare as f32
    }
}
