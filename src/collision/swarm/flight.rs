//! One body's way through one tick, and when it first touches something.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Arena;
use crate::collision::{Aabb, Body, Circle, TurnedMask};

/// The farthest that a body goes between two looks: half the thinnest mask, so nothing is skipped.
pub const STRIDE: f32 = 4.0;
/// Spin adds at most this many pixels to a way. It can only swing a body into things, not past them.
const MOST_SWING: f32 = 8.0 * STRIDE;

/// Times are shares of the tick, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub body: &'a Body,
    pub mask: &'a TurnedMask,
    pub seconds: f32,
    /// When it halts.
    pub stop: f32,
}

impl Flight<'_> {
    #[inline(always)]
    pub fn at(&self, time: f32) -> Body {
        let elapsed = time.min(self.stop) * self.seconds;
        let angle = self.body.angle + self.body.spin * elapsed;
        Body {
            position: self.body.position + self.body.velocity * elapsed,
            angle: if angle.abs() > TAU {
                angle % TAU
            } else {
                angle
            },
            ..*self.body
        }
    }

    #[inline(always)]
    pub fn landed(&self) -> Body {
        self.at(self.stop)
    }

    #[inline(always)]
    pub fn swept_box(&self) -> Aabb {
        let (from, to) = (self.body.position, self.landed().position);
        Aabb::new(
            from.min(to) - self.mask.radius(),
            from.max(to) + self.mask.radius(),
        )
    }

    /// The times of the last look that found the body clear of the walls, and the first that did not.
    pub fn meets_wall(&self, arena: &Arena) -> Option<(f32, f32)> {
        let (step, swing) = self.motion_after(0.0);
        let mut clear = 0.0;
        for time in looks(step.length() + swing, 0.0, self.stop) {
            if arena.blocks(&self.at(time)) {
                return Some((clear, time));
            }
            clear = time;
        }
        None
    }

    /// When the masks first overlap, after `from`. Neither body may halt in between.
    #[inline]
    pub fn meets(&self, other: &Self, from: f32, to: f32) -> Option<f32> {
        let ((step, swing), (other_step, other_swing)) =
            (self.motion_after(from), other.motion_after(from));
        let (closing, between) = (
            step - other_step,
            other.at(from).position - self.at(from).position,
        );
        let closest = (between.dot(closing) / closing.length_squared())
            .max(0.0)
            .min(to - from);
        let reach = Circle::new(between, self.mask.radius() + other.mask.radius());
        if !reach.contains(closing * closest) {
            return None;
        }
        looks(closing.length() + swing + other_swing, from, to).find(|&time| {
            let (a, b) = (self.at(time), other.at(time));
            reach.contains(closing * (time - from))
                && self
                    .mask
                    .at(a.position, a.angle)
                    .overlaps(&other.mask.at(b.position, b.angle))
        })
    }

    /// How far the centre and the outline move in a whole tick, at the rate they have after `time`.
    #[inline(always)]
    fn motion_after(&self, time: f32) -> (Vec2, f32) {
        let seconds = if time < self.stop { self.seconds } else { 0.0 };
        // Half of a tip's speed: the rest of it runs along the outline.
        let swing = self.body.spin.abs() * seconds * self.mask.radius() / 2.0;
        (self.body.velocity * seconds, swing.min(MOST_SWING))
    }
}

/// The times after `from` at which to look, a stride apart on a way of `pixels` a tick.
/// The last is `to`.
#[inline(always)]
fn looks(pixels: f32, from: f32, to: f32) -> impl Iterator<Item = f32> {
    let count = (pixels / STRIDE).min(MOST_LOOKS) as u32 + 1;
    let (mut look, mut time) = ((from * count as f32) as u32, from);
    std::iter::from_fn(move || {
        (time < to).then(|| {
            look += 1;
            time = (look as f32 / count as f32).min(to);
            time
        })
    })
}

/// Enough for a billion pixels a second.
const MOST_LOOKS: f32 = 4e6;
