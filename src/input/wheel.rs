//! Turns a wheel's clicks and a trackpad's stream of small steps alike into notches.

/// After this long with no movement, a new scroll has begun.
const REST_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that has not been counted yet.
    spare: f32,
    last_moved: Option<f64>,
}

impl Wheel {
    /// How many notches to count for this movement, at the time `now`.
    pub fn turn(&mut self, amount: f32, now: f64) -> i32 {
        if !amount.is_normal() {
            return 0;
        }
        let last = self.last_moved.replace(now);
        // Some wheels report less than a notch for a click, so a scroll's first step always counts.
        if last.is_none_or(|last| now - last > REST_SECONDS) {
            self.spare = 0.0;
            return amount.signum() as i32;
        }
        self.spare += amount.clamp(-1.0, 1.0);
        let notches = self.spare.trunc();
        self.spare -= notches;
        notches as i32
    }
}
