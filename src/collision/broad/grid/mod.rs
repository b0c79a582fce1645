//! File each box under a cell, and look only in the cells that it reaches.

mod layout;
mod row;

use self::layout::Layout;
use self::row::Row;
use super::Pair;
use crate::collision::prefetch::{AHEAD, prefetch_line};
use crate::collision::sift::sift;
use crate::collision::{Aabb, threads};

/// A box, and its index in the caller's list.
type Entry = (Aabb, u32);

const BATCH: usize = 64;

/// A uniform grid, built afresh for each search. The quickest broad phase when boxes are of
/// a similar size.
///
/// A box is filed in every row that it reaches, under the column of its left edge. So each row
/// can be searched alone: in the processor's nearest cache, and on any thread.
/// Keep a grid from tick to tick, and it reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    layout: Layout,
    /// For each run of the caller's boxes, the entries of each row.
    filed: Vec<Vec<Vec<Entry>>>,
    /// Those entries, sorted by column.
    rows: Vec<Row>,
    /// For each band of rows, the pairs that it found.
    bands: Vec<Vec<Pair>>,
}

impl Grid {
    /// Files the boxes, then tests each against those in the cells that it reaches.
    pub fn find_pairs(&mut self, boxes: &[Aabb], pairs: &mut Vec<Pair>) -> u64 {
        self.for_each_row(boxes, pairs, |row, layout, number, pairs| {
            row.find_pairs(layout, number, pairs);
            row.count_tests(layout)
        })
    }

    /// The same, for a caller with no use for the count.
    pub(super) fn find_uncounted(&mut self, boxes: &[Aabb], pairs: &mut Vec<Pair>) {
        self.for_each_row(boxes, pairs, |row, layout, number, pairs| {
            row.find_pairs(layout, number, pairs);
            0
        });
    }

    /// The cells of the last search, for drawing them. The outer ones reach out for ever.
    pub fn cells(&self) -> impl Iterator<Item = Aabb> {
        self.layout.cells()
    }

    /// Files the boxes and no more: the least that any tick must pay.
    pub(crate) fn build(&mut self, boxes: &[Aabb]) {
        self.for_each_row(boxes, &mut Vec::new(), |_, _, _, _| 0);
    }

    /// Lists the filed boxes that overlap `area`, some more than once. Then files `area` too.
    pub(in crate::collision) fn find_and_add(&mut self, area: Aabb, id: u32, found: &mut Vec<u32>) {
        let layout = &self.layout;
        for number in layout.row_at(area.min.y)..=layout.row_at(area.max.y) {
            self.rows[number].find_and_add(layout, (area, id), found);
        }
    }

    fn for_each_row(
        &mut self,
        boxes: &[Aabb],
        pairs: &mut Vec<Pair>,
        visit: fn(&mut Row, &Layout, usize, &mut Vec<Pair>) -> u64,
    ) -> u64 {
        let pieces = threads::pieces_for(boxes.len());
        self.file(boxes, pieces);
        self.bands.resize_with(pieces, Default::default);
        self.rows.resize_with(self.layout.rows, Default::default);
        let (layout, filed) = (&self.layout, &self.filed);
        let band_height = threads::run_length(layout.rows, pieces);
        let bands = (self.rows.chunks_mut(band_height).zip(&mut self.bands))
            .zip((0..).step_by(band_height));
        let counts = threads::map(bands, |((rows, found), top)| {
            let each = rows.iter_mut().zip(top..).map(|(row, number): (_, usize)| {
                row.sort(filed.iter().map(|rows| rows[number].as_slice()), layout);
                visit(row, layout, number, found)
            });
            each.sum::<u64>()
        });
        for found in &mut self.bands {
            pairs.append(found);
        }
        counts.iter().sum()
    }

    fn file(&mut self, boxes: &[Aabb], pieces: usize) {
        let layout = Layout::fitting(boxes);
        let length = threads::run_length(boxes.len(), pieces);
        self.filed
            .resize_with(boxes.len().div_ceil(length), Vec::new);
        let runs = boxes.chunks(length).zip((0..).step_by(length));
        threads::map(runs.zip(&mut self.filed), |((boxes, first), rows)| {
            rows.resize_with(layout.rows, Vec::new);
            rows.iter_mut().for_each(Vec::clear);
            for (boxes, first) in boxes.chunks(BATCH).zip((first..).step_by(BATCH)) {
                file_batch(boxes, first, &layout, rows);
            }
        });
        self.layout = layout;
    }
}

/// Works out all the rows before filing any box, so that the arithmetic runs on the vector unit.
fn file_batch(boxes: &[Aabb], first: u32, layout: &Layout, rows: &mut [Vec<Entry>]) {
    let (mut tops, mut bottoms) = ([0; BATCH], [0; BATCH]);
    for ((aabb, top), bottom) in boxes.iter().zip(&mut tops).zip(&mut bottoms) {
        (*top, *bottom) = (
            layout.row_at(aabb.min.y) as u32,
            layout.row_at(aabb.max.y) as u32,
        );
    }
    for ((aabb, id), top) in boxes.iter().zip(first..).zip(tops) {
        let row = &mut rows[top as usize];
        // There are too many rows for the processor to see that each is written in order.
        prefetch_line(row.as_ptr().wrapping_add(row.len() + AHEAD / 2));
        row.push((*aabb, id));
    }
    sift(
        BATCH,
        |place| tops[place] < bottoms[place],
        |place| {
            for row in tops[place]..bottoms[place] {
                rows[row as usize + 1].push((boxes[place], first + place as u32));
            }
        },
    );
}
