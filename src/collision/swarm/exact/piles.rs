//! Bodies that were put on one spot. A pile of n has n² pairs, so it is burst, not bounced.

use glam::Vec2;

use crate::collision::Body;
use crate::collision::shape::{direction, nearest};
use crate::collision::swarm::pair_bounce::push;
use crate::collision::swarm::stage::Stage;
use crate::collision::swarm::substeps::STRIDE;

/// So many bodies on one spot bounce as usual. The rest are the pile.
const MOST_ON_A_SPOT: usize = 3;
/// Turning by this from each body to the next spreads them evenly, as a sunflower's seeds are.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// In radii. It leaves the burst about half covered.
const SPACING: f32 = 1.5;
const FARTHEST: f32 = 1024.0;

/// A body in a pile. For one tick it meets walls, but no other body.
#[derive(Clone, Copy, Debug)]
pub struct Piled {
    pub index: u32,
    /// How many are under it.
    rank: u32,
}

/// The bodies in piles, by index. `counts` is working memory.
pub fn find(bodies: &[Body], stage: &Stage, counts: &mut Vec<u8>) -> Vec<Piled> {
    if !stage.has_pairs || bodies.len() <= MOST_ON_A_SPOT {
        return Vec::new();
    }
    // Counting by hash shows cheaply that there is no pile, as there nearly always is not.
    let bits = (bodies.len() * 8).ilog2().min(u32::BITS);
    let bucket = |spot: u64| (spot.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize;
    counts.clear();
    counts.resize(1 << bits, 0);
    let mut fullest = 0;
    for body in bodies {
        let count = &mut counts[bucket(spot_of(body, stage))];
        *count = count.saturating_add(1);
        fullest = fullest.max(*count);
    }
    if usize::from(fullest) <= MOST_ON_A_SPOT {
        return Vec::new();
    }
    let spots = bodies.iter().map(|body| spot_of(body, stage)).zip(0..);
    let mut crowded: Vec<(u64, u32)> = spots
        .filter(|&(spot, _)| usize::from(counts[bucket(spot)]) > MOST_ON_A_SPOT)
        .collect();
    crowded.sort_unstable();
    let mask = |index: u32| stage.mask_of(&bodies[index as usize]);
    let mut piled = Vec::new();
    for spot in crowded.chunk_by(|a, b| a.0 == b.0) {
        let (bottom, rest) = spot.split_at(MOST_ON_A_SPOT.min(spot.len()));
        let on_top = (rest.iter().map(|&(_, index)| index)).filter(|&index| {
            bottom
                .iter()
                .any(|under| mask(under.1).overlaps(&mask(index)))
        });
        let ranks = MOST_ON_A_SPOT as u32..;
        piled.extend(on_top.zip(ranks).map(|(index, rank)| Piled { index, rank }));
    }
    piled.sort_unstable_by_key(|piled| piled.index);
    piled
}

/// Spreads the piles out, as far as the walls allow.
pub fn burst(piled: &[Piled], bodies: &mut [Body], stage: &Stage) {
    for &Piled { index, rank } in piled {
        let body = &mut bodies[index as usize];
        let distance = SPACING * stage.masks[body.mask].radius() * (rank as f32).sqrt();
        let way = direction(index as f32 * GOLDEN_ANGLE);
        push(body, way, distance.min(FARTHEST), STRIDE, stage);
    }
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
