//! Pairs that start a tick overlapping, and do not come apart by themselves.

use crate::collision::Body;
use crate::collision::broad::Pair;
use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::hit::Hit;
use crate::collision::swarm::pair_bounce;
use crate::collision::swarm::surroundings::Surroundings;

/// A push changes a pair's angular momentum. So an overlap no deeper than this is left alone...
const SLOP: f32 = 3.0;
/// ...if the two pass each other by this many pixels a tick, which will soon end it.
const PASSING: f32 = 0.25;

/// Whether the two overlap at the start of the tick, and still do at their first substep.
pub fn is_sunk(one: &Flight, other: &Flight) -> bool {
    let first = one.substeps_past(other, 0.0, 1.0).one_by_one().take(1);
    std::iter::once(0.0)
        .chain(first)
        .all(|time| one.mask_at(time).overlaps(&other.mask_at(time)))
}

/// At the end of the tick, bounces those that are still stuck and pushes them apart.
pub fn part(mut sunk: Vec<Pair>, bodies: &mut [Body], around: &Surroundings, hits: &mut Vec<Hit>) {
    let stage = &around.stage;
    sunk.retain(|&(a, b)| {
        let (a, b) = (&bodies[a as usize], &bodies[b as usize]);
        let is_passing = a.velocity.distance(b.velocity) * around.seconds > PASSING;
        let contact = stage.mask_of(a).contact(&stage.mask_of(b));
        contact.is_some_and(|contact| contact.depth > SLOP || !is_passing)
    });
    if !sunk.is_empty() {
        sunk.sort_unstable();
        let mut found = Vec::new();
        pair_bounce::respond(bodies, &sunk, stage, &mut found);
        hits.extend(found.into_iter().filter(|hit| hit.speed > 0.0));
    }
}
