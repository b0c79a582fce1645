//! Rules out pairs that are apart along the line between them, without reading a mask.

use glam::Vec2;

use crate::collision::shape::{AXES, Reach, axis_near, up_to};
use crate::collision::sift::sift;

/// Covers a turned pixel's overhang, and the lining up of masks to whole pixels.
pub const ROUNDING: f32 = 0.8;

/// Two bodies at one moment.
pub struct Moment<'a> {
    pub between: Vec2,
    pub angles: [f32; 2],
    pub reaches: [&'a Reach; 2],
}

/// Two bodies over a stretch of time.
pub struct Approach<'a> {
    /// Where they start, with the angles that they have half way.
    pub start: Moment<'a>,
    pub closing: Vec2,
    /// Half of each one's turn.
    pub swings: [f32; 2],
}

pub trait Meeting {
    /// The way from the first body to the second.
    fn way(&self) -> Vec2;
    /// False only if the masks stay apart. `direction` is that of `axis`.
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool;
}

/// Calls `visit` with the place of each meeting that may be a touch. The axes get a loop of
/// their own, since the processor overlaps many short sums better than a few long ones.
#[inline(always)]
pub fn sift_meetings(meetings: &[impl Meeting], axes: &mut Vec<u32>, visit: impl FnMut(usize)) {
    axes.clear();
    axes.extend(
        meetings
            .iter()
            .map(|meeting| axis_near(meeting.way()) as u32),
    );
    let (axes, directions) = (&axes[..meetings.len()], &*AXES);
    let may_touch = |place: usize| {
        let axis = axes[place] as usize % directions.len();
        meetings[place].may_touch(axis, directions[axis])
    };
    sift(meetings.len(), may_touch, visit);
}

impl Moment<'_> {
    /// How far each body reaches toward the other.
    #[inline(always)]
    fn reaches_along(&self, axis: usize) -> (f32, f32) {
        let ([one, other], [angle, other_angle]) = (self.reaches, self.angles);
        (one.along(axis, angle), other.against(axis, other_angle))
    }
}

impl Meeting for Moment<'_> {
    #[inline(always)]
    fn way(&self) -> Vec2 {
        self.between
    }

    #[inline(always)]
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool {
        let (one, other) = self.reaches_along(axis);
        self.between.dot(direction) - ROUNDING < one + other
    }
}

impl Meeting for Approach<'_> {
    #[inline(always)]
    fn way(&self) -> Vec2 {
        self.start.between - self.closing / 2.0
    }

    #[inline(always)]
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool {
        let Self { start, swings, .. } = self;
        let gap = start.between.dot(direction) - up_to(self.closing.dot(direction), f32::MAX);
        let (one, other) = start.reaches_along(axis);
        let one = start.reaches[0].swung(one, swings[0]);
        gap - ROUNDING < one + start.reaches[1].swung(other, swings[1])
    }
}
