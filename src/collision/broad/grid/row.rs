//! One row of a grid, sorted by column and searched many boxes at a time.

use multiversion::multiversion;

use super::{Entry, Layout};
use crate::collision::broad::{Pair, pair};
use crate::collision::sift::{set_bits, sift};
use crate::collision::{Aabb, vec2};

/// Every box is tested against this many of those after it, in one pass with no branches.
/// Few reach farther.
const NEIGHBOURS: usize = 8;
const REACHES_FARTHER: u32 = 1 << NEIGHBOURS;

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
}

impl Row {
    /// A counting sort: count each column, then deal the boxes out.
    pub fn sort<'a>(&mut self, runs: impl Iterator<Item = &'a [Entry]> + Clone, layout: &Layout) {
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
        self.hits.resize(count, 0);
        let ids = &mut self.ids[..count];
        let [left, top, right, bottom] = self.edges.each_mut().map(|edge| {
            // The last boxes need neighbours too, and nothing overlaps a box that is not a number.
            edge.resize(count + NEIGHBOURS + 1, f32::NAN);
            edge[count..].fill(f32::NAN);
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

    /// Tests each box against those after it, as far as the cell of its right edge.
    pub fn find_pairs(&mut self, layout: &Layout, number: usize, pairs: &mut Vec<Pair>) {
        test_neighbours(&self.edges, &mut self.hits, layout);
        let hits = &self.hits[..];
        sift(
            hits.len(),
            |one| hits[one] != 0,
            |one| {
                for neighbour in set_bits((hits[one] & !REACHES_FARTHER).into()) {
                    self.report(one, one + 1 + neighbour, layout, number, pairs);
                }
                if hits[one] & REACHES_FARTHER != 0 {
                    let far = one + 1 + NEIGHBOURS..self.end_of_reach(one, layout);
                    for other in far.filter(|&other| self.aabb(one).overlaps(&self.aabb(other))) {
                        self.report(one, other, layout, number, pairs);
                    }
                }
            },
        );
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
        if layout.row_at(tops[one].max(tops[other])) == number {
            pairs.push(pair(self.ids[one], self.ids[other]));
        }
    }
}

/// [`Aabb::overlaps`] between each box and its neighbours, and whether it reaches farther.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
fn test_neighbours(edges: &[Vec<f32>; 4], hits: &mut [u32], layout: &Layout) {
    let count = hits.len();
    let from = |start: usize| edges.each_ref().map(|edge| &edge[start..][..count]);
    let [left, top, right, bottom] = from(0);
    let [beyond, ..] = from(NEIGHBOURS + 1);
    for (at, hit) in hits.iter_mut().enumerate() {
        let reached = layout.column_at(beyond[at]) as u32 <= layout.column_at(right[at]) as u32;
        *hit = u32::from(reached) * REACHES_FARTHER;
    }
    for neighbour in 0..NEIGHBOURS {
        let [next_left, next_top, next_right, next_bottom] = from(neighbour + 1);
        for (at, hit) in hits.iter_mut().enumerate() {
            let across = (left[at] < next_right[at]) & (next_left[at] < right[at]);
            let down = (top[at] < next_bottom[at]) & (next_top[at] < bottom[at]);
            *hit |= u32::from(across & down) << neighbour;
        }
    }
}
