//! Connected components, by a flood fill over runs of pixels.

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2};

use crate::collision::Mask;

/// A row, and some columns of it.
type Run = (i32, Range<i32>);

impl Mask {
    /// Each group of pixels that touch by a side or a corner, cropped, with where its top left
    /// is in this mask. They come in the order of their first pixels, as a page is read.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Mask, vec2};
    ///
    /// let mut plank = Mask::filled(30, 4);
    /// plank.erase(Aabb::new(vec2(10.0, 0.0), vec2(12.0, 4.0)));
    /// let (right, corner) = &plank.parts()[1];
    /// assert_eq!((right.width(), *corner), (18, vec2(12.0, 0.0)));
    /// ```
    #[doc(alias("connected_components", "islands"))]
    pub fn parts(&self) -> Vec<(Mask, Vec2)> {
        // Each run, and whether the fill has reached it.
        let row = |y| Vec::from_iter(self.runs_in_row(y).map(|run| (run, false)));
        let mut rows = Vec::from_iter((0..self.height()).map(row));
        let mut parts = Vec::new();
        for y in 0..rows.len() {
            for index in 0..rows[y].len() {
                let (run, reached) = &mut rows[y][index];
                if !std::mem::replace(reached, true) {
                    let seed = (y as i32, run.clone());
                    parts.push(cropped(&flood(&mut rows, seed)));
                }
            }
        }
        parts
    }
}

fn flood(rows: &mut [Vec<(Range<i32>, bool)>], seed: Run) -> Vec<Run> {
    let (mut found, mut next) = (vec![seed], 0);
    while let Some((y, run)) = found.get(next).cloned() {
        next += 1;
        for y in [y - 1, y + 1] {
            let Some(row) = rows.get_mut(y as usize) else {
                continue;
            };
            let first = row.partition_point(|(other, _)| other.end < run.start);
            let touching = (row[first..].iter_mut()).take_while(|(it, _)| it.start <= run.end);
            for (other, reached) in touching {
                if !std::mem::replace(reached, true) {
                    found.push((y, other.clone()));
                }
            }
        }
    }
    found
}

fn cropped(runs: &[Run]) -> (Mask, Vec2) {
    let (mut min, mut max) = (IVec2::MAX, IVec2::MIN);
    for (y, run) in runs {
        (min, max) = (
            min.min(ivec2(run.start, *y)),
            max.max(ivec2(run.end, y + 1)),
        );
    }
    let mut mask = Mask::empty(max - min);
    for (y, run) in runs {
        mask.set_run(y - min.y, run.start - min.x..run.end - min.x, true);
    }
    (mask, min.as_vec2())
}
