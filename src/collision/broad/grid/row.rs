//! One row of a grid, sorted by column and searched many boxes at a time.

use multiversion::multiversion;

use super::{Entry, Layout};
use crate::collision::broad::{Pair, pair};
use crate::collision::shape::up_to;
use crate::collision::sift::sift;
use crate::collision::{Aabb, vec2};

/// Every box is tested against this many of those after it, in one pass with no branches.
/// Few reach farther.
const NEIGHBOURS: usize = 12;
const REACHES_FARTHER: u32 = 1 << NEIGHBOURS;
/// How many boxes fill the widest vector register.
const LANES: usize = 16;
/// How many columns share a list of added boxes.
const BLOCK: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Where each column's boxes end.
    ends: Vec<u32>,
    /// The column of each box's left edge, in the order that they came.
    columns: Vec<u32>,
    ids: Vec<u32>,
    /// The left, top, right and bottom edges, each in a list of its own for the vector unit.
    edges: [Vec<f32>; 4],
    /// For each box, a bit for each neighbour that it overlaps.
    hits: Vec<u32>,
    /// The boxes with hits still to report.
    waiting: Vec<usize>,
    /// The width of the widest box. Like the two lists below, it is ready only after a `find_and_add`.
    widest: f32,
    /// The boxes filed since the sort, each with the index of the one before it in its block.
    added: Vec<(Entry, u32)>,
    /// For each block of columns, the index of its last added box.
    last_added: Vec<u32>,
}

impl Row {
    /// A counting sort: count each column, then deal the boxes out.
    pub fn sort<'a>(&mut self, runs: impl Iterator<Item = &'a [Entry]> + Clone, layout: &Layout) {
        self.added.clear();
        self.columns.clear();
        for run in runs.clone() {
            self.columns.extend(
                run.iter()
                    .map(|(aabb, _)| layout.column_at(aabb.min.x) as u32),
            );
        }
        self.ends.clear();
        self.ends.resize(layout.columns, 0);
        let (ends, count) = (&mut self.ends[..], self.columns.len());
        self.columns
            .iter()
            .for_each(|&column| ends[column as usize] += 1);
        ends.iter_mut()
            .fold(0, |start, end| start + std::mem::replace(end, start));

        self.ids.resize(count, 0);
        self.hits.resize(count.next_multiple_of(LANES), 0);
        let ids = &mut self.ids[..count];
        let [left, top, right, bottom] = self.edges.each_mut().map(|edge| {
            // The last boxes need neighbours too, and nothing reaches a box at infinity.
            edge.resize(count + LANES + NEIGHBOURS + 1, f32::INFINITY);
            edge[count..].fill(f32::INFINITY);
            &mut edge[..count]
        });
        let mut columns = self.columns.iter();
        for run in runs {
            for (&(Aabb { min, max }, id), &column) in run.iter().zip(&mut columns) {
                let place = ends[column as usize] as usize;
                ends[column as usize] += 1;
                ids[place] = id;
                (left[place], top[place], right[place], bottom[place]) =
                    (min.x, min.y, max.x, max.y);
            }
        }
    }

    // ANCHOR: find_pairs
    /// Tests each box against those after it, as far as the cell of its right edge.
    pub fn find_pairs(&mut self, layout: &Layout, number: usize, pairs: &mut Vec<Pair>) {
        test_neighbours(&self.edges, &mut self.hits, layout);
        let (hits, waiting) = (&self.hits[..self.ids.len()], &mut self.waiting);
        sift(hits.len(), |one| hits[one] != 0, |one| waiting.push(one));
        while !self.waiting.is_empty() {
            self.report_a_hit_each(layout, number, pairs);
        }
    }
    // ANCHOR_END: find_pairs

    /// A round at a time, since a loop over one box's hits would be a branch to guess.
    fn report_a_hit_each(&mut self, layout: &Layout, number: usize, pairs: &mut Vec<Pair>) {
        let mut kept = 0;
        for place in 0..self.waiting.len() {
            let one = self.waiting[place];
            let hits = self.hits[one];
            if hits == REACHES_FARTHER {
                self.search_farther(one, layout, number, pairs);
            } else {
                let other = one + 1 + hits.trailing_zeros() as usize;
                self.report(one, other, layout, number, pairs);
            }
            let rest = hits & (hits - 1);
            (self.hits[one], self.waiting[kept]) = (rest, one);
            kept += usize::from(rest != 0);
        }
        self.waiting.truncate(kept);
    }

    #[cold]
    fn search_farther(&self, one: usize, layout: &Layout, number: usize, pairs: &mut Vec<Pair>) {
        let far = one + 1 + NEIGHBOURS..self.end_of_reach(one, layout);
        for other in far.filter(|&other| self.aabb(one).overlaps(&self.aabb(other))) {
            self.report(one, other, layout, number, pairs);
        }
    }

    /// Lists the boxes that overlap the entry's, and then keeps it with them.
    pub fn find_and_add(
        &mut self,
        layout: &Layout,
        entry @ (area, _): Entry,
        found: &mut Vec<u32>,
    ) {
        if self.added.is_empty() {
            let [left, _, right, _] = &self.edges;
            // Floats above zero are in the order of their bits, and whole numbers compare faster.
            let widths = left
                .iter()
                .zip(right)
                .map(|(left, right)| up_to(right - left, f32::MAX));
            self.widest = f32::from_bits(widths.map(f32::to_bits).fold(0, u32::max));
            self.last_added.clear();
            self.last_added.resize(layout.columns / BLOCK + 1, u32::MAX);
        }
        // A box is filed by its left edge. The extra pixel covers rounding.
        let first = layout.column_at(area.min.x - self.widest - 1.0);
        let last = layout.column_at(area.max.x);
        let start = first
            .checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize);
        let reached = start..(self.ends[last] as usize).max(start);
        let [left, top, right, bottom] = self.edges.each_ref().map(|edge| &edge[reached.clone()]);
        let overlaps = |at: usize| {
            (left[at] < area.max.x)
                & (area.min.x < right[at])
                & (top[at] < area.max.y)
                & (area.min.y < bottom[at])
        };
        sift(reached.len(), overlaps, |at| {
            found.push(self.ids[start + at])
        });
        for block in first / BLOCK..last / BLOCK + 1 {
            let mut next = self.last_added[block];
            while let Some(&((aabb, id), before)) = self.added.get(next as usize) {
                found.extend(aabb.overlaps(&area).then_some(id));
                next = before;
            }
        }
        let head = &mut self.last_added[layout.column_at(area.min.x) / BLOCK];
        let before = std::mem::replace(head, self.added.len() as u32);
        self.added.push((entry, before));
        self.widest = self.widest.max(area.size().x);
    }

    /// How many boxes lie in the cells that each box reaches.
    pub fn count_tests(&self, layout: &Layout) -> u64 {
        let reached = |one: usize| self.end_of_reach(one, layout).saturating_sub(one + 1) as u64;
        (0..self.ids.len()).map(reached).sum()
    }

    fn end_of_reach(&self, place: usize, layout: &Layout) -> usize {
        self.ends[layout.column_at(self.edges[2][place])] as usize
    }

    fn aabb(&self, place: usize) -> Aabb {
        let [left, top, right, bottom] = self.edges.each_ref().map(|edge| edge[place]);
        Aabb::new(vec2(left, top), vec2(right, bottom))
    }

    /// Boxes that share two rows are reported by the one where their overlap starts.
    #[inline(always)]
    fn report(
        &self,
        one: usize,
        other: usize,
        layout: &Layout,
        number: usize,
        pairs: &mut Vec<Pair>,
    ) {
        let tops = &self.edges[1];
        let elsewhere = layout.row_at(tops[one].max(tops[other])) != number;
        // Taking a pair back costs less than a branch guessed wrong.
        pairs.push(pair(self.ids[one], self.ids[other]));
        pairs.truncate(pairs.len() - usize::from(elsewhere));
    }
}

/// [`Aabb::overlaps`] between each box and its neighbours, and whether it reaches farther.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
fn test_neighbours(edges: &[Vec<f32>; 4], hits: &mut [u32], layout: &Layout) {
    // Indexed loops of fixed length, which is what the compiler turns into vector code.
    for (chunk, hits) in hits.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let window = |edge: usize| -> &[f32; LANES + NEIGHBOURS + 1] {
            edges[edge][chunk * LANES..]
                .first_chunk()
                .expect("the edges are padded")
        };
        let (left, top, right, bottom) = (window(0), window(1), window(2), window(3));
        let mut found = [0; LANES];
        for at in 0..LANES {
            let beyond = left[at + NEIGHBOURS + 1];
            found[at] =
                u32::from(layout.column_at(beyond) as u32 <= layout.column_at(right[at]) as u32)
                    * REACHES_FARTHER;
        }
        for neighbour in 0..NEIGHBOURS {
            for at in 0..LANES {
                let next = at + neighbour + 1;
                let across = (left[at] < right[next]) & (left[next] < right[at]);
                let down = (top[at] < bottom[next]) & (top[next] < bottom[at]);
                found[at] |= if across & down { 1 << neighbour } else { 0 };
            }
        }
        *hits = found;
    }
}
