//! Every broad phase against brute force.

use super::*;
use crate::collision::broad::{BroadPhase, Grid, Quadtree, brute_force, sweep_and_prune};

fn assert_all_agree(boxes: &[Aabb]) -> usize {
    let expected = BroadPhase::BruteForce.pairs(boxes);
    for broad_phase in BroadPhase::ALL {
        assert_eq!(broad_phase.pairs(boxes), expected, "{broad_phase:?}");
    }
    expected.len()
}

#[test]
fn all_find_the_same_pairs_in_sparse_and_crowded_rooms() {
    let (mut dice, mut found) = (Dice::new(6), 0);
    for count in (0..40).chain([200, 1500]) {
        for (room, largest) in [(50.0, 40.0), (2000.0, 70.0), (2000.0, 900.0), (1e6, 70.0)] {
            let boxes: Vec<_> = (0..count)
                .map(|_| dice.aabb(room, largest).moved(vec2(-700.0, 30.0)))
                .collect();
            found += assert_all_agree(&boxes);
        }
    }
    assert!(found > 10_000);
}

#[test]
fn all_cope_with_tiles_lines_heaps_and_giants() {
    let tiles: Vec<_> = (0..400)
        .map(|n| rect((n % 20 * 64) as f32, (n / 20 * 64) as f32, 64.0, 64.0))
        .collect();
    assert_eq!(assert_all_agree(&tiles), 0);
    for step in [vec2(9.0, 0.0), vec2(0.0, 9.0)] {
        let line: Vec<_> = (0..100)
            .map(|n| rect(0.0, 0.0, 10.0, 10.0).moved(step * n as f32))
            .collect();
        assert_eq!(assert_all_agree(&line), 99);
    }
    assert_eq!(
        assert_all_agree(&[rect(5.0, 5.0, 10.0, 10.0); 50]),
        50 * 49 / 2
    );
    let with_giant = [tiles, vec![rect(-1e7, -1e7, 2e7, 2e7)]].concat();
    assert_eq!(assert_all_agree(&with_giant), 400);
}

#[test]
fn the_clever_ones_test_far_fewer_pairs() {
    let mut dice = Dice::new(7);
    let boxes: Vec<_> = (0..2000).map(|_| dice.aabb(4000.0, 60.0)).collect();
    let all = brute_force(&boxes, &mut Vec::new());
    assert_eq!(all, 2000 * 1999 / 2);
    assert!(sweep_and_prune(&boxes, &mut Vec::new()) < all / 20);
    assert!(Quadtree::new(&boxes).find_pairs(&mut Vec::new()) < all / 20);
    assert!(Grid::default().find_pairs(&boxes, &mut Vec::new()) < all / 100);
}
