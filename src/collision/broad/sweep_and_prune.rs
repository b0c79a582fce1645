//! Sort along x, and look only as far as each box reaches.

use super::{Pair, pair};
use crate::collision::Aabb;

// ANCHOR: sweep_and_prune
/// Sorts the boxes by their left edges. Each is then tested only against those that start
/// before it ends. Good when things are spread along x.
pub fn sweep_and_prune(boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
    let mut sorted: Vec<(Aabb, u32)> = boxes.iter().copied().zip(0..).collect();
    sorted.sort_unstable_by(|(a, _), (b, _)| a.min.x.total_cmp(&b.min.x));
    let mut tests = 0;
    for (place, (aabb, id)) in sorted.iter().enumerate() {
        let later = sorted[place + 1..].iter();
        for (other, other_id) in later.take_while(|(other, _)| other.min.x < aabb.max.x) {
            tests += 1;
            if aabb.overlaps(other) {
                pairs.push(pair(*id, *other_id));
            }
        }
    }
    tests
}
// ANCHOR_END: sweep_and_prune
