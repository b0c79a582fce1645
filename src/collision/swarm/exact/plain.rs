//! The exact tick, written to be read: find the earliest bounce, make it, and look again.
//!
//! It tests every pair after every bounce, so it is slow. The tuned tick in `tuned.rs` skips work
//! and nothing else: a test checks that the two agree to the last bit.

use super::event::Event;
use super::tick::{Progress, Tick};
use super::{piles, sunk};
use crate::collision::Body;
use crate::collision::broad::Pair;
use crate::collision::swarm::hit::Hit;
use crate::collision::swarm::stage::Stage;
use crate::collision::swarm::surroundings::Surroundings;

pub fn plain_step(bodies: &mut [Body], stage: &Stage, seconds: f32) -> Vec<Hit> {
    let around = Surroundings::new(*stage, seconds);
    let everyone = 0..bodies.len() as u32;

    // Any two bodies may meet, except those that were piled on one spot.
    let piled = piles::find(bodies, stage, &mut Vec::new());
    let is_loose = |index: u32| stage.has_pairs && !piled.contains(&index);
    let pairs: Vec<Pair> = (everyone.clone())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .filter(|&(a, b)| is_loose(a) && is_loose(b))
        .collect();

    let (mut progress, mut hits) = (vec![Progress::default(); bodies.len()], Vec::new());
    let mut tick = Tick::new(bodies, &mut progress, &around, &mut hits);
    everyone.clone().for_each(|index| tick.launch(index));
    let is_sunk = |&(a, b): &Pair| sunk::is_sunk(&tick.flight(a), &tick.flight(b));
    let sunk = pairs.iter().copied().filter(is_sunk).collect();

    // One bounce at a time, earliest first, until nothing more will meet in this tick.
    loop {
        let walls = everyone.clone().filter_map(|index| tick.wall_event(index));
        let pairs = pairs.iter().filter_map(|&pair| tick.pair_event(pair, None));
        match walls.chain(pairs).min_by_key(Event::order) {
            Some(earliest) => tick.apply(&earliest),
            None => break,
        }
    }
    everyone.for_each(|index| tick.advance(index, 1.0));

    // Bounces keep bodies apart, but cannot part those that began overlapping.
    sunk::part(sunk, bodies, &around, &mut hits);
    piles::burst(&piled, bodies, &around);
    hits.sort_by(|one, other| one.time.total_cmp(&other.time));
    hits
}
