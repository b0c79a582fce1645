//! Quarter the crowded places, again and again.

use super::{Pair, pair};
use crate::collision::Aabb;

const MOST_IN_A_LEAF: usize = 8;
const DEEPEST: u32 = 12;

/// A tree that is fine where boxes crowd and coarse where they do not.
/// Each box sits in the smallest square that holds all of it.
#[derive(Clone, Debug)]
pub struct Quadtree {
    bounds: Aabb,
    held: Vec<(Aabb, u32)>,
    quarters: Vec<Quadtree>,
}

impl Quadtree {
    /// Builds the tree over `boxes`.
    pub fn new(boxes: &[Aabb]) -> Self {
        let bounds = boxes.iter().copied().reduce(|all, next| all.union(&next));
        Self::split(
            bounds.unwrap_or_default(),
            boxes.iter().copied().zip(0..).collect(),
            0,
        )
    }

    // ANCHOR: split
    fn split(bounds: Aabb, mut held: Vec<(Aabb, u32)>, depth: u32) -> Self {
        let mut quarters = Vec::new();
        if held.len() > MOST_IN_A_LEAF && depth < DEEPEST {
            for corner in bounds.corners() {
                let quarter = Aabb::new(corner.min(bounds.centre()), corner.max(bounds.centre()));
                let inside = held
                    .extract_if(.., |(aabb, _)| quarter.encloses(aabb))
                    .collect();
                quarters.push(Self::split(quarter, inside, depth + 1));
            }
        }
        Self {
            bounds,
            held,
            quarters,
        }
    }
    // ANCHOR_END: split

    /// Tests each box against those beside it in its square, and those below that it reaches.
    pub fn find_pairs(&self, pairs: &mut Vec<Pair>) -> u64 {
        let mut tests = 0;
        for (place, one) in self.held.iter().enumerate() {
            tests += self.test_from(place + 1, one, pairs);
        }
        tests
            + self
                .quarters
                .iter()
                .map(|quarter| quarter.find_pairs(pairs))
                .sum::<u64>()
    }

    fn test_from(
        &self,
        first: usize,
        one @ (aabb, id): &(Aabb, u32),
        pairs: &mut Vec<Pair>,
    ) -> u64 {
        let others = &self.held[first..];
        let hits = others.iter().filter(|(other, _)| aabb.overlaps(other));
        pairs.extend(hits.map(|(_, other_id)| pair(*id, *other_id)));
        let reached = self
            .quarters
            .iter()
            .filter(|quarter| quarter.bounds.overlaps(aabb));
        others.len() as u64
            + reached
                .map(|quarter| quarter.test_from(0, one, pairs))
                .sum::<u64>()
    }

    /// Every square of the tree, for drawing it.
    pub fn squares(&self) -> Vec<Aabb> {
        let below = self.quarters.iter().flat_map(Self::squares);
        std::iter::once(self.bounds).chain(below).collect()
    }
}
