//! The moments of a tick at which a moving mask is tested.

use glam::Vec4;

use crate::collision::shape::up_to;

/// The farthest that a body goes between two substeps: half the thinnest mask, so nothing is skipped.
pub const STRIDE: f32 = 4.0;
/// Enough for a billion pixels a second.
const MOST_SUBSTEPS: f32 = 4e6;
/// A stride, halved so often, is an eighth of a pixel.
const MOST_HALVINGS: u32 = 5;

pub struct Substeps {
    /// How many the whole tick has, and how many of those are past.
    count: f32,
    past: f32,
    last: f32,
}

impl Substeps {
    /// The times after `from`, a stride apart for something that moves `pixels` a tick.
    /// The last is `to`.
    #[inline(always)]
    pub fn new(pixels: f32, from: f32, to: f32) -> Self {
        let count = (up_to(pixels / STRIDE, MOST_SUBSTEPS) as i32 + 1) as f32;
        Self {
            count,
            // Slightly more, so that rounding cannot give `from` itself again.
            past: (from * count + 0.01) as i32 as f32,
            last: to,
        }
    }

    /// Gives `visit` four times at once, and how many of them are real. Few bodies need more than
    /// four, so this loop's branch is seldom mispredicted.
    #[inline(always)]
    pub fn in_fours(mut self, mut visit: impl FnMut([f32; 4], usize)) {
        let last = Vec4::splat(self.last);
        loop {
            let times = ((self.past + Vec4::new(1.0, 2.0, 3.0, 4.0)) / self.count).min(last);
            let early = times.cmplt(last).bitmask().trailing_ones() as usize;
            visit(times.to_array(), (early + 1).min(4));
            if early < 4 {
                return;
            }
            self.past += 4.0;
        }
    }

    pub fn one_by_one(mut self) -> impl Iterator<Item = f32> {
        let mut time = 0.0;
        std::iter::from_fn(move || {
            (time < self.last).then(|| {
                self.past += 1.0;
                time = up_to(self.past / self.count, self.last);
                time
            })
        })
    }
}

/// Narrows down a time of impact between a time that is `clear` and one that is `touching`,
/// until the two are no farther apart than one in so many `parts` of the tick.
#[inline]
pub fn bisect(
    mut clear: f32,
    mut touching: f32,
    parts: f32,
    touches: impl Fn(f32) -> bool,
) -> (f32, f32) {
    for _ in 0..MOST_HALVINGS {
        if (touching - clear) * parts <= 1.0 {
            break;
        }
        let between = (clear + touching) / 2.0;
        *(if touches(between) {
            &mut touching
        } else {
            &mut clear
        }) = between;
    }
    (clear, touching)
}
