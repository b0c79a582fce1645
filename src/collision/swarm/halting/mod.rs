//! The tick of [`Stepping::HaltAtHit`](super::stage::Stepping::HaltAtHit).
//!
//! A body that meets something stops there for the rest of the tick, and whatever passes near it
//! is tested again. Then all move, and those that met bounce and are pushed apart.

mod stops;
mod wall_bounce;

pub use self::stops::Stops;
use super::crowd::Crowd;
use super::hit::Hit;
use super::pair_bounce;
use super::sensors::sense;
use super::surroundings::Surroundings;
use crate::collision::Body;

pub fn step(
    stops: &mut Stops,
    crowd: &mut Crowd,
    bodies: &mut [Body],
    around: &Surroundings,
    hits: &mut Vec<Hit>,
) {
    stops.start(bodies, around, &mut crowd.swept);
    crowd.find_pairs(&around.stage);
    let collided = stops.settle(bodies, around, &crowd.pairs);

    for &index in stops.near_sensors() {
        let flight = stops.flight(index, bodies, around);
        hits.extend(sense(index as usize, &flight, around));
    }
    let mut at_walls = Vec::new();
    for index in collided.walls {
        let flight = stops.flight(index, bodies, around);
        let (body, hit) = wall_bounce::respond(index as usize, &flight, around);
        at_walls.push((index as usize, body));
        hits.extend(hit);
    }
    stops.advance(bodies, around.seconds);
    for (index, body) in at_walls {
        bodies[index] = body;
    }
    pair_bounce::respond(bodies, &collided.pairs, around, hits);
}
