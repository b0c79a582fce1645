//! Every box against every other.

use super::Pair;
use crate::collision::Aabb;

/// Tests all n (n - 1) / 2 pairs. The reference for the others, and the quickest for a few dozen.
pub fn brute_force(boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
    (0..boxes.len())
        .map(|first| brute_force_from(first, boxes, pairs))
        .sum()
}

// ANCHOR: brute_force_from
/// One box's share of [`brute_force`]: tests it against all that come after it.
pub fn brute_force_from(first: usize, boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
    let later = first + 1..boxes.len();
    for second in later.clone() {
        if boxes[first].overlaps(&boxes[second]) {
            pairs.push((first as u32, second as u32));
        }
    }
    later.len() as u64
}
// ANCHOR_END: brute_force_from
