//! One body's way through one tick.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::near_miss::{Approach, Moment, ROUNDING};
use super::substeps::Substeps;
use crate::collision::prefetch::prefetch_onward;
use crate::collision::shape::{AXES, OUTWARD, axis_near, up_to};
use crate::collision::{Aabb, Body, PlacedMask, TurnedMask, threads};

/// Times are shares of the tick, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub body: &'a Body,
    pub mask: &'a TurnedMask,
    pub seconds: f32,
    /// When the body is as written.
    pub start: f32,
    /// When it halts.
    pub stop: f32,
}

/// A part of a flight.
struct Stretch {
    start: Vec2,
    step: Vec2,
    start_angle: f32,
    /// Half of its turn.
    swing: f32,
}

impl<'a> Flight<'a> {
    /// From the start of the tick to its end.
    #[inline(always)]
    pub fn whole(body: &'a Body, masks: &'a [TurnedMask], seconds: f32) -> Self {
        Self {
            body,
            mask: &masks[body.mask],
            seconds,
            start: 0.0,
            stop: 1.0,
        }
    }

    #[inline(always)]
    pub fn at(&self, time: f32) -> Body {
        moved_on(self.body, self.seconds_until(time))
    }

    #[inline(always)]
    pub fn swept_box(&self) -> Aabb {
        // Both corners at once, in one vector register.
        let twice = |point: Vec2| Vec4::new(point.x, point.y, point.x, point.y);
        let half_time = (self.stop - self.start) * self.seconds / 2.0;
        let (half_way, swing) = (
            twice(self.body.velocity) * half_time,
            self.body.spin * half_time,
        );
        let way = twice(self.body.position) + half_way + (half_way.abs() + ROUNDING) * OUTWARD;
        let corners = way + self.mask.support().sides(self.body.angle + swing, swing);
        Aabb::new(corners.xy(), corners.zw())
    }

    /// False only if the body stays out of `area`: a separating axis test toward its nearest point.
    #[inline]
    pub fn may_enter(&self, area: &Aabb) -> bool {
        let (way, support) = (self.stretch(self.start, self.stop), self.mask.support());
        let middle = way.start + way.step / 2.0;
        let axis = axis_near(area.closest_point(middle) - middle);
        let direction = AXES[axis];
        let nearest_corner = Vec2::select(direction.cmpge(Vec2::ZERO), area.min, area.max);
        let gap = (nearest_corner - way.start).dot(direction) - way.step.dot(direction).max(0.0);
        let extent = support.swung(support.along(axis, way.start_angle + way.swing), way.swing);
        // A box too large to measure gives a gap that is not finite.
        !(gap.is_finite() && gap - ROUNDING > extent)
    }

    /// False only if the body stays clear of a convex shape. `nearest` gives the shape's nearest
    /// point to any other, and `margin` is how far the shape reaches beyond that.
    #[inline]
    pub fn may_reach(&self, nearest: impl Fn(Vec2) -> Vec2, margin: f32) -> bool {
        let (way, support) = (self.stretch(self.start, self.stop), self.mask.support());
        let middle = way.start + way.step / 2.0;
        let toward = nearest(middle) - middle;
        let distance = toward.length();
        let gap = distance - way.step.dot(toward).abs() / (2.0 * distance) - margin;
        let extent = support.toward(toward, way.start_angle + way.swing, way.swing);
        !(gap.is_finite() && gap - ROUNDING > extent)
    }

    /// How far its outline would move in a whole tick.
    #[inline(always)]
    pub fn travel(&self) -> f32 {
        let (step, swing) = self.motion_after(self.start);
        step.length() + swing
    }

    /// The same, as seen from `other`, at the rates that they have after `time`.
    #[inline(always)]
    pub fn travel_past(&self, other: &Self, time: f32) -> f32 {
        let ((step, swing), (other_step, other_swing)) =
            (self.motion_after(time), other.motion_after(time));
        step.distance(other_step) + swing + other_swing
    }

    /// Neither body may halt between the two times.
    #[inline(always)]
    pub fn approach(&self, other: &Self, from: f32, to: f32) -> Approach<'a> {
        let (own, others) = (self.stretch(from, to), other.stretch(from, to));
        let start = Moment {
            angles: [
                own.start_angle + own.swing,
                others.start_angle + others.swing,
            ],
            ..self.moment(other, from)
        };
        Approach {
            start,
            closing: own.step - others.step,
            swings: [own.swing, others.swing],
        }
    }

    /// The times after `from` at which to test the masks. Neither body may halt before `to`.
    #[inline(always)]
    pub fn substeps_past(&self, other: &Self, from: f32, to: f32) -> Substeps {
        Substeps::new(self.travel_past(other, from), from, to)
    }

    #[inline(always)]
    pub fn moment(&self, other: &Self, time: f32) -> Moment<'a> {
        let (own, others) = (self.stretch(time, time), other.stretch(time, time));
        Moment {
            between: others.start - own.start,
            angles: [own.start_angle, others.start_angle],
            supports: [self.mask.support(), other.mask.support()],
        }
    }

    #[inline(always)]
    pub fn prefetch_mask(&self, time: f32) {
        self.mask.prefetch(self.stretch(time, time).start_angle);
    }

    /// Asks for the rows that a test of the two masks will read. It reads what `prefetch_mask` asks for.
    #[inline(always)]
    pub fn prefetch_rows(&self, other: &Self, time: f32) {
        self.mask_at(time)
            .prefetch_shared_rows(&other.mask_at(time));
    }

    #[inline(always)]
    pub fn mask_at(&self, time: f32) -> PlacedMask<'a> {
        let body = self.at(time);
        self.mask.at(body.position, body.angle)
    }

    #[inline(always)]
    fn seconds_until(&self, time: f32) -> f32 {
        (up_to(time, self.stop) - self.start) * self.seconds
    }

    #[inline(always)]
    fn stretch(&self, from: f32, to: f32) -> Stretch {
        let [from, to] = [from, to].map(|time| self.seconds_until(time));
        Stretch {
            start: self.body.position + self.body.velocity * from,
            step: self.body.velocity * (to - from),
            start_angle: self.body.angle + self.body.spin * from,
            swing: self.body.spin * ((to - from) / 2.0),
        }
    }

    /// How far the centre and the outline move in a whole tick, at the rate they have after `time`.
    #[inline(always)]
    fn motion_after(&self, time: f32) -> (Vec2, f32) {
        let seconds = if time < self.stop { self.seconds } else { 0.0 };
        // A tip moves mostly along the outline, so half of its speed is enough. A full turn
        // visits every mask, so more substeps find nothing new.
        let swing = up_to(self.body.spin.abs() * seconds, TAU) * self.mask.radius() / 2.0;
        (self.body.velocity * seconds, swing)
    }
}

/// Moves each body on by the `seconds` given for its index.
#[inline(never)]
pub fn advance_all(bodies: &mut [Body], seconds: impl Fn(usize) -> f32 + Copy + Sync + Send) {
    let length = threads::run_length(bodies.len(), threads::pieces_for(bodies.len()));
    let runs = bodies.chunks_mut(length).zip((0..).step_by(length));
    threads::map(runs, move |(bodies, first): (_, usize)| {
        for (body, index) in bodies.iter_mut().zip(first..) {
            prefetch_onward(body);
            let landed = moved_on(body, seconds(index));
            (body.position, body.angle) = (landed.position, landed.angle);
        }
    });
}

/// The body after `seconds` of free flight.
#[inline(always)]
fn moved_on(body: &Body, seconds: f32) -> Body {
    let angle = body.angle + body.spin * seconds;
    Body {
        position: body.position + body.velocity * seconds,
        angle: if angle.abs() > TAU {
            wrapped(angle)
        } else {
            angle
        },
        ..*body
    }
}

/// Out of line, or the compiler works out every body's remainder in case it is needed.
#[cold]
#[inline(never)]
pub fn wrapped(angle: f32) -> f32 {
    angle % TAU
}
