//! The angles that a turning mask is kept at.

use std::f32::consts::TAU;

use super::nearest;

pub const ANGLES: usize = 128;
/// From one angle to the next.
pub const STEP: f32 = TAU / ANGLES as f32;

/// The index of the kept angle nearest to `angle`.
#[inline]
pub fn turn_at(angle: f32) -> usize {
    nearest(angle * (1.0 / STEP)) as usize % ANGLES
}
