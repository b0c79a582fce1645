//! Two fingers that zoom and pan.

use macroquad::math::Vec2;

/// Fingers nearer than this, in screen pixels, give no steady ratio.
const LEAST_SPAN: f32 = 8.0;

/// Where two fingers were as the frame began, and where they are. In the screen's real pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pinch {
    pub(super) fingers: [u64; 2],
    before: [Vec2; 2],
    now: [Vec2; 2],
}

impl Pinch {
    pub(super) fn new(fingers: [u64; 2], now: [Vec2; 2]) -> Self {
        Self {
            fingers,
            before: now,
            now,
        }
    }

    pub(super) fn next_frame(&mut self) {
        self.before = self.now;
    }

    pub(super) fn follow(&mut self, finger: u64, at: Vec2) {
        if let Some(index) = self.fingers.iter().position(|&own| own == finger) {
            self.now[index] = at;
        }
    }

    /// The point midway between them, before and now.
    pub fn middles(self) -> [Vec2; 2] {
        [self.before, self.now].map(|[first, second]| first.midpoint(second))
    }

    /// How many times further apart they are than they were.
    pub fn spread(self) -> f32 {
        let span = |[first, second]: [Vec2; 2]| first.distance(second).max(LEAST_SPAN);
        span(self.now) / span(self.before)
    }
}
