//! When two bodies next bounce off each other.

use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::substeps::bisect;
use crate::collision::{Contact, impulse};

/// Masks line up to whole pixels, so a finer search for the time of impact would find nothing.
const PRECISION: f32 = 1.0;
/// Bodies that close more slowly, in pixels a second, are resting on each other.
const RESTING_SPEED: f32 = 0.01;

/// The first time at which the masks overlap and are closing, and their contact then.
/// If `first_overlap` is known, the substeps up to it need no test.
pub fn find(one: &Flight, other: &Flight, first_overlap: Option<f32>) -> Option<(f32, Contact)> {
    let from = one.start.max(other.start);
    if from >= 1.0 {
        return None;
    }
    let overlaps = |time: f32| one.mask_at(time).overlaps(&other.mask_at(time));
    let bounce_at = |time: f32| {
        let contact = one.mask_at(time).contact(&other.mask_at(time))?;
        let closing = impulse(&mut one.at(time), &mut other.at(time), &contact, 0.0);
        (closing > RESTING_SPEED).then_some((time, contact))
    };
    let travel = one.travel_past(other, from);
    let mut clear = Some(from);
    for time in one.substeps_past(other, from, 1.0).one_by_one() {
        let is_clear = match first_overlap {
            Some(first) if time <= first => time < first,
            _ => !overlaps(time),
        };
        if is_clear {
            clear = Some(time);
            continue;
        }
        // A pair that was already overlapping has no first touch to look for.
        let touching = (clear.take())
            .filter(|&clear| clear > from || !overlaps(from))
            .map(|clear| bisect(clear, time, travel / PRECISION, overlaps).1)
            .filter(|&touching| touching < time);
        let bounce = touching.and_then(bounce_at).or_else(|| bounce_at(time));
        if bounce.is_some() {
            return bounce;
        }
    }
    None
}
