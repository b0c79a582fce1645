//! From pairs of close boxes to the times at which their masks touch.
//!
//! A crowd's bodies and masks do not fit in the nearest caches. So pairs go through in batches,
//! and each step asks for the memory that the next will read.

use super::flight::Flight;
use super::near_miss::sift_meetings;
use crate::collision::Body;
use crate::collision::broad::Pair;
use crate::collision::prefetch::{AHEAD, prefetch};

/// A body that meets a wall is paired with itself.
#[derive(Clone, Copy)]
pub struct Touch {
    pub time: f32,
    pub pair: Pair,
}

/// So many pairs stay in the nearest cache from one step to the next.
const BATCH: usize = 64;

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
    if pairs.is_empty() {
        return found;
    }
    let (mut approaches, mut close, mut plans) = (list(), list(), list());
    let (mut looks, mut moments, mut axes) = (list(), list(), list());
    let (mut calls, mut masks) = (list(), list());
    for (start, batch) in (0..).step_by(BATCH).zip(pairs.chunks(BATCH)) {
        // The pairs that come close at all.
        approaches.extend(batch.iter().enumerate().map(|(place, &pair)| {
            prefetch_bodies(pairs, start + place, bodies);
            let (one, other, from, to) = flights(pair);
            one.approach(&other, from, to)
        }));
        sift_meetings(&approaches, &mut axes, |place| close.push(batch[place]));
        approaches.clear();

        // The moments at which to look at each.
        plans.extend(close.iter().map(|&pair| {
            let (one, other, from, to) = flights(pair);
            one.looks_at(&other, from, to)
        }));
        for (pair, plan) in close.drain(..).zip(plans.drain(..)) {
            plan.in_fours(|times, count| {
                looks.extend(times.map(|time| Touch { time, pair }));
                looks.truncate(looks.len() - times.len() + count);
            });
        }

        // Those at which it is close.
        moments.extend(looks.iter().map(|look: &Touch| {
            let (one, other, ..) = flights(look.pair);
            one.moment(&other, look.time)
        }));
        sift_meetings(&moments, &mut axes, |place| {
            let (call, (one, other, ..)) = (looks[place], flights(looks[place].pair));
            one.prefetch_mask(call.time);
            other.prefetch_mask(call.time);
            calls.push(call);
        });
        looks.clear();
        moments.clear();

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

/// With room for an ordinary batch.
fn list<T>() -> Vec<T> {
    Vec::with_capacity(2 * BATCH)
}
