//! From pairs of close boxes to the times at which their masks touch.
//!
//! A crowd's bodies and masks do not fit in the nearest caches. So each step is a short loop of
//! its own, in which the processor can wait for many of them at once.

use super::flight::Flight;
use crate::collision::broad::Pair;
use crate::collision::sift::sifted;

/// A body that meets a wall is paired with itself.
#[derive(Clone, Copy)]
pub struct Touch {
    pub time: f32,
    pub pair: Pair,
}

/// So many pairs' masks stay in the nearest cache from one step to the next.
const BATCH: usize = 32;

/// Each pair's first touch. `flights` gives its two flights, and the times to look between.
#[inline(always)]
pub fn touches<'a>(
    pairs: &[Pair],
    flights: impl Fn(Pair) -> (Flight<'a>, Flight<'a>, f32, f32),
) -> Vec<Touch> {
    let close = sifted(pairs, |pair| {
        let (one, other, from, to) = flights(pair);
        one.may_meet(&other, from, to)
    });
    let first_call = |&pair: &Pair| {
        let (one, other, from, to) = flights(pair);
        let time = one.close_calls(&other, from, to).next()?;
        Some(Touch { time, pair })
    };
    let calls: Vec<Touch> = close.iter().filter_map(first_call).collect();

    let (mut found, mut masks) = (Vec::with_capacity(calls.len()), Vec::new());
    for calls in calls.chunks(BATCH) {
        masks.clear();
        masks.extend(calls.iter().map(|call| {
            let (one, other, ..) = flights(call.pair);
            (one.mask_at(call.time), other.mask_at(call.time))
        }));
        masks
            .iter()
            .for_each(|(one, other)| one.fetch_shared_rows(other));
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
