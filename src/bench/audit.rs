//! Watches a scene for the ways that a simulation goes wrong.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Scene;
use crate::collision::broad::{BroadPhase, Pair};
use crate::collision::{Body, Swarm};

/// A pair that overlaps for more ticks than this is stuck.
const STUCK_AFTER: u32 = 10;

#[derive(Debug, Serialize)]
pub struct Audit {
    /// The energy gained, as a share of what there was.
    pub energy_drift: f64,
    /// Meteors that ever ended a tick with a pixel in or past a wall.
    pub escapes: usize,
    pub stuck_pairs: usize,
    /// In ticks.
    pub longest_overlap: u32,
}

impl Audit {
    pub fn of(mut scene: Scene, ticks: u32) -> Self {
        let energy = |scene: &Scene| scene.bodies.iter().map(Body::energy).sum::<f64>();
        let (first_energy, mut swarm) = (energy(&scene), Swarm::default());
        let (mut escaped, mut stuck, mut longest_overlap) = (BTreeSet::new(), BTreeSet::new(), 0);
        let mut overlapped: BTreeMap<Pair, u32> = BTreeMap::new();
        for _ in 0..ticks {
            scene.step(&mut swarm);
            let stage = scene.stage();
            escaped.extend(
                (0..scene.bodies.len()).filter(|&index| stage.blocks(&scene.bodies[index])),
            );
            let longer = |pair| (pair, overlapped.get(&pair).unwrap_or(&0) + 1);
            overlapped = overlapping(&scene).map(longer).collect();
            for (&pair, &length) in &overlapped {
                longest_overlap = longest_overlap.max(length);
                stuck.extend((length > STUCK_AFTER).then_some(pair));
            }
        }
        Self {
            energy_drift: energy(&scene) / first_energy - 1.0,
            escapes: escaped.len(),
            stuck_pairs: stuck.len(),
            longest_overlap,
        }
    }
}

fn overlapping(scene: &Scene) -> impl Iterator<Item = Pair> {
    let masks: Vec<_> = scene
        .bodies
        .iter()
        .map(|body| scene.stage().mask_of(body))
        .collect();
    let boxes: Vec<_> = masks.iter().map(|mask| mask.bounds()).collect();
    let close = BroadPhase::Grid.pairs(&boxes).into_iter();
    close.filter(move |&(a, b)| masks[a as usize].overlaps(&masks[b as usize]))
}
