//! File each box under a cell, and look only in the cells that it reaches.

use glam::{UVec2, Vec2};

use super::{Pair, pair};
use crate::collision::Aabb;

/// A uniform grid, built afresh for each search. Each box is filed under the cell of its top left
/// corner. The quickest broad phase when boxes are of a similar size.
///
/// Keep one from tick to tick, and it reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    origin: Vec2,
    cell: Vec2,
    size: UVec2,
    /// Where each cell's boxes start in `sorted`, row by row.
    starts: Vec<u32>,
    sorted: Vec<(Aabb, u32)>,
}

impl Grid {
    /// Files the boxes, then tests each against those in the cells that it reaches.
    pub fn find_pairs(&mut self, boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
        let widest = boxes.iter().map(|aabb| aabb.size().x).fold(0.0, f32::max) + 1.0;
        self.file(boxes);
        let mut tests = 0;
        for (place, (aabb, id)) in self.sorted.iter().enumerate() {
            let (first, last) = (
                self.cell_at(aabb.min - Vec2::X * widest),
                self.cell_at(aabb.max),
            );
            for row in first.y..=last.y {
                let start = |column| self.starts[(row * self.size.x + column) as usize] as usize;
                let others = &self.sorted[start(first.x).max(place + 1)..start(last.x + 1)];
                tests += others.len() as u64;
                let hits = others.iter().filter(|(other, _)| aabb.overlaps(other));
                pairs.extend(hits.map(|(_, other_id)| pair(*id, *other_id)));
            }
        }
        tests
    }

    /// The cells of the last search, for drawing them.
    pub fn cells(&self) -> impl Iterator<Item = Aabb> {
        (0..self.size.x * self.size.y).map(|index| {
            let cell = UVec2::new(index % self.size.x, index / self.size.x);
            Aabb::from_corner(self.origin + cell.as_vec2() * self.cell, self.cell)
        })
    }

    fn file(&mut self, boxes: &[Aabb]) {
        let bounds = Aabb::around(boxes.iter().map(|aabb| aabb.min)).unwrap_or_default();
        self.origin = bounds.min;
        self.size = UVec2::splat((boxes.len() as f32).sqrt() as u32 + 1);
        self.cell = bounds.size().max(Vec2::ONE) / self.size.as_vec2();
        let mut starts = vec![0; self.size.element_product() as usize + 2];
        let index = |aabb: &Aabb| self.cell_at(aabb.min).dot(UVec2::new(1, self.size.x)) as usize;
        boxes.iter().for_each(|aabb| starts[index(aabb) + 2] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut sorted = vec![Default::default(); boxes.len()];
        for (aabb, id) in boxes.iter().zip(0..) {
            sorted[starts[index(aabb) + 1] as usize] = (*aabb, id);
            starts[index(aabb) + 1] += 1;
        }
        (self.starts, self.sorted) = (starts, sorted);
    }

    fn cell_at(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) / self.cell)
            .as_uvec2()
            .min(self.size - 1)
    }
}
