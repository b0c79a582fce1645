//! A separating axis test, which rules out most pairs without reading a mask. The axis is the
//! line between the two, and each body's support function says how far it extends along it.

use glam::Vec2;

use crate::collision::shape::{AXES, Support, axis_near, up_to};
use crate::collision::sift::sift;

/// Covers a turned pixel's overhang, and the lining up of masks to whole pixels.
pub const ROUNDING: f32 = 0.8;

/// Two bodies at one moment.
pub struct Moment<'a> {
    pub between: Vec2,
    pub angles: [f32; 2],
    pub supports: [&'a Support; 2],
}

/// Two bodies over a stretch of time.
pub struct Approach<'a> {
    /// Where they start, with the angles that they have half way.
    pub start: Moment<'a>,
    pub closing: Vec2,
    /// Half of each one's turn.
    pub swings: [f32; 2],
}

/// Two bodies that an axis may separate.
pub trait Separable {
    /// The way from the first body to the second.
    fn way(&self) -> Vec2;
    /// False only if the masks stay apart. `direction` is that of `axis`.
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool;

    /// The whole test, for one pair alone.
    #[inline(always)]
    fn is_close(&self) -> bool {
        let axis = axis_near(self.way());
        self.may_touch(axis, AXES[axis])
    }
}

/// Calls `visit` with the index of each pair that may touch. The axes get a loop of
/// their own, since the processor overlaps many short sums better than a few long ones.
#[inline(always)]
pub fn sift_close(pairs: &[impl Separable], axes: &mut Vec<u32>, visit: impl FnMut(usize)) {
    axes.clear();
    axes.extend(pairs.iter().map(|pair| axis_near(pair.way()) as u32));
    let (axes, directions) = (&axes[..pairs.len()], &*AXES);
    let may_touch = |index: usize| {
        let axis = axes[index] as usize % directions.len();
        pairs[index].may_touch(axis, directions[axis])
    };
    sift(pairs.len(), may_touch, visit);
}

impl Moment<'_> {
    /// How far each body reaches toward the other.
    #[inline(always)]
    fn supports_along(&self, axis: usize) -> (f32, f32) {
        let ([one, other], [angle, other_angle]) = (self.supports, self.angles);
        (one.along(axis, angle), other.against(axis, other_angle))
    }
}

impl Separable for Moment<'_> {
    #[inline(always)]
    fn way(&self) -> Vec2 {
        self.between
    }

    #[inline(always)]
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool {
        let (one, other) = self.supports_along(axis);
        self.between.dot(direction) - ROUNDING < one + other
    }
}

impl Separable for Approach<'_> {
    #[inline(always)]
    fn way(&self) -> Vec2 {
        self.start.between - self.closing / 2.0
    }

    #[inline(always)]
    fn may_touch(&self, axis: usize, direction: Vec2) -> bool {
        let Self { start, swings, .. } = self;
        let gap = start.between.dot(direction) - up_to(self.closing.dot(direction), f32::MAX);
        let (one, other) = start.supports_along(axis);
        let one = start.supports[0].swung(one, swings[0]);
        gap - ROUNDING < one + start.supports[1].swung(other, swings[1])
    }
}
