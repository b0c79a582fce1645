//! From pairs of close boxes to the times at which their masks touch.
//!
//! A crowd's bodies and masks do not fit in the nearest caches. So pairs go through in batches,
//! and each step asks for the memory that the next will read.

use super::flight::Flight;
use crate::collision::Body;
use crate::collision::broad::Pair;
use crate::collision::prefetch::{AHEAD, prefetch};
use crate::collision::sift::sift;

/// A body that meets a wall is paired with itself.
#[derive(Clone, Copy)]
pub struct Touch {
    pub time: f32,
    pub pair: Pair,
}

/// So many pairs stay in the nearest cache from one step to the next.
const BATCH: usize = 128;

/// Asks for the bodies of the pair that comes a little after `place`.
#[inline(always)]
pub fn prefetch_bodies(pairs: &[Pair], place: usize, bodies: &[Body]) {
    if let Some(&(a, b)) = pairs.get(place + AHEAD) {
        prefetch(&bodies[a as usize]);
        prefetch(&bodies[b as usize]);
    }
}

/// Each pair's first touch. `flights` gives its two flights, and the times to look between.
#[inline(always)]
pub fn touches<'a>(
    pairs: &[Pair],
    bodies: &[Body],
    flights: impl Fn(Pair) -> (Flight<'a>, Flight<'a>, f32, f32),
) -> Vec<Touch> {
    let (mut found, mut calls, mut masks) = (Vec::new(), Vec::new(), Vec::new());
    for (start, batch) in (0..).step_by(BATCH).zip(pairs.chunks(BATCH)) {
        let may_meet = |place: usize| {
            prefetch_bodies(pairs, start + place, bodies);
            let (one, other, from, to) = flights(batch[place]);
            one.may_meet(&other, from, to)
        };
        calls.clear();
        sift(batch.len(), may_meet, |place| {
            let (pair, (one, other, from, to)) = (batch[place], flights(batch[place]));
            if let Some(time) = one.close_calls(&other, from, to).next() {
                one.prefetch_mask(time);
                other.prefetch_mask(time);
                calls.push(Touch { time, pair });
            }
        });
        masks.clear();
        masks.extend(calls.iter().map(|call| {
            let (one, other, ..) = flights(call.pair);
            let (one, other) = (one.mask_at(call.time), other.mask_at(call.time));
            one.prefetch_shared_rows(&other);
            (one, other)
        }));
        for (&call, (one, other)) in calls.iter().zip(&masks) {
            if one.overlaps(other) {
                found.push(call);
                continue;
            }
            let (one, other, _, to) = flights(call.pair);
            let mut later = one.close_calls(&other, call.time, to);
            let time = later.find(|&time| one.mask_at(time).overlaps(&other.mask_at(time)));
            found.extend(time.map(|time| Touch { time, ..call }));
        }
    }
    found
}
