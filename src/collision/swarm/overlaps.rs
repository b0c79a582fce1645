//! From pairs of close boxes to the times at which their masks first overlap.
//!
//! A crowd's bodies and masks do not fit in the nearest caches. So pairs go through in batches,
//! and each step asks for the memory that the next will read.

use super::flight::Flight;
use super::near_miss::{Separable, sift_close};
use crate::collision::Body;
use crate::collision::broad::Pair;
use crate::collision::prefetch::{AHEAD, prefetch};

/// The first substep at which a pair overlaps. A body that meets a wall is paired with itself.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub time: f32,
    pub pair: Pair,
}

/// So many pairs stay in the nearest cache from one step to the next.
const BATCH: usize = 64;

/// Asks for the bodies of the pair that comes a little after `index`.
#[inline(always)]
pub fn prefetch_bodies(pairs: &[Pair], index: usize, bodies: &[Body]) {
    if let Some(&(a, b)) = pairs.get(index + AHEAD) {
        prefetch(&bodies[a as usize]);
        prefetch(&bodies[b as usize]);
    }
}

/// Each pair's first overlap. `flights` gives its two flights, and the times to search between.
#[inline(always)]
pub fn first_overlaps<'a>(
    pairs: &[Pair],
    bodies: &[Body],
    flights: impl Fn(Pair) -> (Flight<'a>, Flight<'a>, f32, f32),
) -> Vec<Overlap> {
    let mut found: Vec<Overlap> = Vec::new();
    if pairs.is_empty() {
        return found;
    }
    let (mut approaches, mut close, mut plans) = (list(), list(), list());
    let (mut substeps, mut moments, mut axes) = (list(), list(), list());
    let (mut tests, mut masks) = (list(), list());
    for (start, batch) in (0..).step_by(BATCH).zip(pairs.chunks(BATCH)) {
        // The pairs that come close at all.
        approaches.extend(batch.iter().enumerate().map(|(index, &pair)| {
            prefetch_bodies(pairs, start + index, bodies);
            let (one, other, from, to) = flights(pair);
            one.approach(&other, from, to)
        }));
        sift_close(&approaches, &mut axes, |index| close.push(batch[index]));
        approaches.clear();

        // The substeps of each.
        plans.extend(close.iter().map(|&pair| {
            let (one, other, from, to) = flights(pair);
            one.substeps_past(&other, from, to)
        }));
        for (pair, plan) in close.drain(..).zip(plans.drain(..)) {
            plan.in_fours(|times, count| {
                substeps.extend(times.map(|time| Overlap { time, pair }));
                substeps.truncate(substeps.len() - times.len() + count);
            });
        }

        // The substeps at which the pair is close enough to need a mask test.
        moments.extend(substeps.iter().map(|substep: &Overlap| {
            let (one, other, ..) = flights(substep.pair);
            one.moment(&other, substep.time)
        }));
        sift_close(&moments, &mut axes, |index| {
            let (test, (one, other, ..)) = (substeps[index], flights(substeps[index].pair));
            one.prefetch_mask(test.time);
            other.prefetch_mask(test.time);
            tests.push(test);
        });
        substeps.clear();
        moments.clear();

        // The first of those at which the masks overlap.
        masks.extend(tests.iter().map(|test| {
            let (one, other, ..) = flights(test.pair);
            let (one, other) = (one.mask_at(test.time), other.mask_at(test.time));
            one.prefetch_shared_rows(&other);
            (one, other)
        }));
        for (test, (one, other)) in tests.drain(..).zip(masks.drain(..)) {
            if found.last().is_none_or(|last| last.pair != test.pair) && one.overlaps(&other) {
                found.push(test);
            }
        }
    }
    found
}

/// The same for one pair, from when both are on their way to the end of the tick.
#[inline]
pub fn first_overlap(one: &Flight, other: &Flight) -> Option<f32> {
    let from = one.start.max(other.start);
    if from >= 1.0 || !one.approach(other, from, 1.0).is_close() {
        return None;
    }
    let mut times = one.substeps_past(other, from, 1.0).one_by_one();
    times.find(|&time| {
        one.moment(other, time).is_close() && one.mask_at(time).overlaps(&other.mask_at(time))
    })
}

/// With room for an ordinary batch.
fn list<T>() -> Vec<T> {
    Vec::with_capacity(2 * BATCH)
}
