//! A uniform grid as it is first written. The game's has the same idea, tuned for speed.

use std::collections::HashMap;

use glam::{IVec2, Vec2, ivec2};

use crate::collision::Aabb;
use crate::collision::broad::Pair;

/// About twice the size of a meteor.
const CELL: f32 = 80.0;

// ANCHOR: plain_grid
/// Tests each box against those already in the cells that it reaches, then joins them.
pub fn plain_grid(boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
    let (mut cells, mut tests) = (HashMap::<IVec2, Vec<u32>>::new(), 0);
    for (aabb, id) in boxes.iter().zip(0..) {
        for cell in cells_under(*aabb) {
            let filed = cells.entry(cell).or_default();
            for &other_id in filed.iter() {
                let other = &boxes[other_id as usize];
                // Two boxes can share several cells. Only the one where they start to meet counts.
                if aabb.overlaps(other) && cell_at(aabb.min.max(other.min)) == cell {
                    pairs.push((other_id, id));
                }
            }
            tests += filed.len() as u64;
            filed.push(id);
        }
    }
    tests
}
// ANCHOR_END: plain_grid

/// The cells in `view`, for drawing them.
pub fn plain_cells(view: Aabb) -> impl Iterator<Item = Aabb> {
    cells_under(view).map(|cell| Aabb::from_corner(cell.as_vec2() * CELL, Vec2::splat(CELL)))
}

fn cells_under(aabb: Aabb) -> impl Iterator<Item = IVec2> {
    let (first, last) = (cell_at(aabb.min), cell_at(aabb.max));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

fn cell_at(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}
