//! Pairs that start a tick overlapping, and do not come apart by themselves.

use crate::collision::broad::Pair;
use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::hit::Hit;
use crate::collision::swarm::pair_bounce;
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::{Body, Vec2};

/// A pair that will be apart within so many ticks is left to it.
const PATIENCE: f32 = 5.0;

/// Whether the two overlap at the start of the tick, and still do at their first substep.
pub fn is_sunk(one: &Flight, other: &Flight) -> bool {
    let first = one.substeps_past(other, 0.0, 1.0).one_by_one().take(1);
    std::iter::once(0.0)
        .chain(first)
        .all(|time| one.mask_at(time).overlaps(&other.mask_at(time)))
}

/// At the end of the tick, bounces those that are still stuck and pushes them apart.
pub fn part(mut sunk: Vec<Pair>, bodies: &mut [Body], around: &Surroundings, hits: &mut Vec<Hit>) {
    sunk.retain(|&(a, b)| {
        let [one, other] =
            [a, b].map(|index| around.flight(&bodies[index as usize], 0.0, PATIENCE));
        [PATIENCE, 0.0]
            .into_iter()
            .all(|time| one.mask_at(time).overlaps(&other.mask_at(time)))
    });
    if sunk.is_empty() {
        return;
    }
    sunk.sort_unstable();
    let between =
        |bodies: &[Body], (a, b): Pair| bodies[b as usize].position - bodies[a as usize].position;
    let before: Vec<Vec2> = sunk.iter().map(|&pair| between(bodies, pair)).collect();
    let mut found = Vec::new();
    pair_bounce::respond(bodies, &sunk, around, &mut found);
    hits.extend(found.into_iter().filter(|hit| hit.speed > 0.0));
    for (&pair, before) in sunk.iter().zip(before) {
        let after = between(bodies, pair);
        keep_angular_momentum(pair_bounce::both(pair, bodies), before, after);
    }
}

/// Pushing a pair apart would add angular momentum. So some of the speed at which they pass each
/// other is turned into parting, which changes neither their energy nor their momentum.
fn keep_angular_momentum([a, b]: [&mut Body; 2], before: Vec2, after: Vec2) {
    let (before, after) = (before.as_dvec2(), after.as_dvec2());
    let relative = b.velocity.as_dvec2() - a.velocity.as_dvec2();
    let passing = before.perp_dot(relative) / after.length();
    let parting = (relative.length_squared() - passing * passing).sqrt();
    let turned =
        (after.perp() * passing + after * parting.copysign(after.dot(relative))) / after.length();
    let change = (turned - relative) / (f64::from(a.mass) + f64::from(b.mass));
    if after.length() > before.length() && change.is_finite() {
        a.velocity = (a.velocity.as_dvec2() - change * f64::from(b.mass)).as_vec2();
        b.velocity = (b.velocity.as_dvec2() + change * f64::from(a.mass)).as_vec2();
    }
}
