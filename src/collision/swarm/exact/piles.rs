//! Bodies that were put on one spot. A pile of n has n² pairs, so it is burst, not bounced.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::collision::Body;
use crate::collision::shape::{direction, nearest};
use crate::collision::swarm::pair_bounce::push;
use crate::collision::swarm::stage::Stage;
use crate::collision::swarm::substeps::STRIDE;
use crate::collision::swarm::surroundings::Surroundings;

/// So many bodies on one spot bounce as usual. The rest are the pile.
const MOST_ON_A_SPOT: usize = 3;
/// Turning by this from each body to the next spreads them evenly, as a sunflower's seeds are.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// In radii. It leaves the burst about half covered.
const SPACING: f32 = 1.5;
const FARTHEST: f32 = 8192.0;
/// Piled bodies in one square of this side share a spiral.
const PILE_WIDTH: f32 = 64.0;
const SAMPLE_ONE_IN: usize = 8;

/// The bodies in piles, in order. For one tick they meet walls, but no other body.
/// `counts` is working memory.
pub fn find(bodies: &[Body], stage: &Stage, counts: &mut Vec<u8>) -> Vec<u32> {
    if !stage.has_pairs || !is_suspected(bodies, stage, counts) {
        return Vec::new();
    }
    let mut spots: Vec<(u64, u32)> = bodies
        .iter()
        .map(|body| spot_of(body, stage))
        .zip(0..)
        .collect();
    spots.sort_unstable();
    let mask = |index: u32| stage.mask_of(&bodies[index as usize]);
    let mut piled = Vec::new();
    for spot in spots.chunk_by(|a, b| a.0 == b.0) {
        let (bottom, rest) = spot.split_at(MOST_ON_A_SPOT.min(spot.len()));
        let on_top = (rest.iter().map(|&(_, index)| index)).filter(|&index| {
            bottom
                .iter()
                .any(|under| mask(under.1).overlaps(&mask(index)))
        });
        piled.extend(on_top);
    }
    piled.sort_unstable();
    piled
}

/// Spreads each pile out in a spiral, as far as the walls allow.
pub fn burst(piled: &[u32], bodies: &mut [Body], around: &Surroundings) {
    // For each pile, how many have left it, and the sum of their squared radii.
    let mut spirals: BTreeMap<[i32; 2], (f32, f32)> = BTreeMap::new();
    for &index in piled {
        let body = &mut bodies[index as usize];
        let pile = (body.position / PILE_WIDTH).as_ivec2().to_array();
        let (radius, (count, area)) = (
            around.stage.masks[body.mask].radius(),
            spirals.entry(pile).or_default(),
        );
        (*count, *area) = (*count + 1.0, *area + radius * radius);
        let distance = (radius + SPACING * area.sqrt()).min(FARTHEST);
        push(
            body,
            direction(*count * GOLDEN_ANGLE),
            distance,
            STRIDE,
            around,
        );
    }
}

/// Whether a sample of the bodies has too many on one spot. Nearly always there is no pile, and
/// this shows it cheaply. A pile that it misses is small, and comes apart as pairs do.
fn is_suspected(bodies: &[Body], stage: &Stage, counts: &mut Vec<u8>) -> bool {
    let (groups, _) = bodies.as_chunks::<SAMPLE_ONE_IN>();
    if groups.len() <= MOST_ON_A_SPOT {
        return false;
    }
    let hash =
        |value: u64, bits: u32| (value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize;
    let bits = (groups.len() * 32).ilog2();
    counts.clear();
    counts.resize(1 << bits, 0);
    groups.iter().zip(0..).any(|(group, number)| {
        let body = &group[hash(number, SAMPLE_ONE_IN.ilog2())];
        let count = &mut counts[hash(spot_of(body, stage), bits)];
        *count += 1;
        usize::from(*count) > MOST_ON_A_SPOT
    })
}

/// Names the square that the body's centre is in. Its side is the body's radius, rounded down
/// to a power of two.
#[inline(always)]
fn spot_of(body: &Body, stage: &Stage) -> u64 {
    let exponent = stage.masks[body.mask].radius().to_bits() >> 23;
    let per_pixel = f32::from_bits((254 - exponent) << 23);
    let Vec2 { x, y } = body.position * per_pixel;
    let low_bits = |value: f32| u64::from(nearest(value) as u32 & 0xfff_ffff);
    u64::from(exponent) << 56 | low_bits(x) << 28 | low_bits(y)
}
