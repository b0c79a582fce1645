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
    let mut found: Vec<Touch> = Vec::new();
    let (mut close, mut looks, mut calls, mut masks) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (start, batch) in (0..).step_by(BATCH).zip(pairs.chunks(BATCH)) {
        // The pairs that come close at all.
        let may_meet = |place: usize| {
            prefetch_bodies(pairs, start + place, bodies);
            let (one, other, from, to) = flights(batch[place]);
            one.may_meet(&other, from, to)
        };
        sift(batch.len(), may_meet, |place| close.push(batch[place]));

        // The moments at which to look at each, and those at which it is close.
        for pair in close.drain(..) {
            let (one, other, from, to) = flights(pair);
            one.looks_at(&other, from, to).in_fours(|times, count| {
                looks.extend(times.map(|time| Touch { time, pair }));
                looks.truncate(looks.len() - 4 + count);
            });
        }
        let may_touch = |place: usize| {
            let (one, other, ..) = flights(looks[place].pair);
            one.may_touch(&other, looks[place].time)
        };
        sift(looks.len(), may_touch, |place| {
            let (call, (one, other, ..)) = (looks[place], flights(looks[place].pair));
            one.prefetch_mask(call.time);
            other.prefetch_mask(call.time);
            calls.push(call);
        });
        looks.clear();

        // The first of those at which the masks overlap.
        masks.extend(calls.iter().map(|call| {
            let (one, other, ..) = flights(call.pair);
            let (one, other) = (one.mask_at(call.time), other.mask_at(call.time));
            one.prefetch_shared_rows(&other);
            (one, other)
        }));
        for (call, (one, other)) in calls.drain(..).zip(masks.drain(..)) {
            if found.last().is_none_or(|last| last.pair != call.pair) && one.overlaps(&other) {
                found.push(call);
            }
        }
    }
    found
}
