//! When a moving geometry first touches another.

use std::cmp::Ordering;

use glam::{DVec2, Vec2};

use super::convex::{Convex, Patch};
use super::interval::{Interval, for_close_pieces};
use crate::collision::Geometry;

/// What is sunk into a surface by up to this many times the slop is still held by it.
pub const HELD_SLOPS: f32 = 3.0;

/// The first touch of a sweep.
#[derive(Clone, Copy, Debug)]
pub struct TimeOfImpact {
    /// The share of the step made by then.
    pub time: f64,
    /// Into what is met.
    pub normal: DVec2,
    pub patch: Patch,
    /// When it would have been deeper than the slop.
    sinks_at: f64,
}

impl TimeOfImpact {
    /// The first touch, with a normal that passes `accept`, as `a` moves by `step`. The two must
    /// not overlap at the start.
    ///
    /// A graze that would never be deeper than `slop` is no touch. That lets a box slide over
    /// the seam between two tiles, though rounding has made one of them higher.
    #[inline]
    pub fn first(
        a: &Geometry,
        step: Vec2,
        b: &Geometry,
        slop: f32,
        accept: impl Fn(DVec2) -> bool,
    ) -> Option<Self> {
        let mut first: Option<Self> = None;
        for_close_pieces(a, step, b, |own, other| {
            if let Some(found) = Self::of_pieces(own, step.as_dvec2(), other, slop.into())
                && accept(found.normal)
                && first.is_none_or(|first| found.order(&first).is_lt())
            {
                first = Some(found);
            }
        });
        first
    }

    /// Earliest first. Of touches at one time, a side comes before the corner of the next tile.
    pub fn order(&self, other: &Self) -> Ordering {
        let key = |it: &Self| [it.time, it.sinks_at, -it.patch.length];
        (key(self).partial_cmp(&key(other))).unwrap_or(Ordering::Equal)
    }

    #[inline]
    fn of_pieces(a: &Convex, step: DVec2, b: &Convex, slop: f64) -> Option<Self> {
        // Slop would open cracks at the joints of a wall, for a piece with no thickness to slip through.
        let is_side_on_solid = || matches!(a, Convex::Segment(_)) && is_thick(b, slop);
        let depth = if is_thick(a, slop) || is_side_on_solid() {
            slop
        } else {
            0.0
        };
        let deep = Interval::of(a, step, b, depth).filter(|deep| deep.leave > 0.0)?;
        let is_round = a.radius() + b.radius() > 0.0;
        let (time, normal) = match is_round.then(|| Interval::of(a, step, b, 0.0)) {
            Some(Some(touching)) if touching.enter >= 0.0 => (touching.enter, touching.normal),
            Some(Some(touching)) => (touching.enter, deep.normal),
            _ => (deep.enter - depth / step.dot(deep.normal), deep.normal),
        };
        let sunk = -time * step.dot(normal);
        (time < 1.0 && sunk <= slop * f64::from(HELD_SLOPS) + ROUNDING).then(|| Self {
            time: time.max(0.0),
            normal,
            patch: a.patch(step * time.max(0.0), b, normal),
            sinks_at: deep.enter,
        })
    }
}

/// Shapes that `f32` finds apart may be this far into each other in `f64`.
const ROUNDING: f64 = 0.01;

#[inline]
fn is_thick(piece: &Convex, slop: f64) -> bool {
    !matches!(piece, Convex::Segment(_))
        && f64::from(piece.bounds().size().min_element()) > 4.0 * slop
}
