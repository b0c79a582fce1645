//! Works out how much of the tick each body gets before it meets something.

use super::wall_bounce::meets_wall;
use crate::collision::broad::Pair;
use crate::collision::sift::sifted;
use crate::collision::swarm::flight::{Flight, advance_all};
use crate::collision::swarm::overlaps::{Overlap, first_overlaps};
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::sweep::{Notable, allowed_share, sweep, unwind};
use crate::collision::{Aabb, Body, threads};

#[derive(Clone, Debug, Default)]
pub struct Stops {
    /// When each body halts.
    times: Vec<f32>,
    /// Whose time was cut in the last round.
    cut: Vec<bool>,
    notable: Notable,
    /// Whether any body starts with less than the whole tick.
    any_held_back: bool,
}

/// Who met what, sorted, so that nothing depends on the order of the broad phase's pairs.
#[derive(Default)]
pub struct Collided {
    pub pairs: Vec<Pair>,
    pub walls: Vec<u32>,
}

impl Stops {
    /// Gives each body the whole tick, and writes down the box that it would sweep.
    pub fn start(&mut self, bodies: &mut [Body], around: &Surroundings, swept: &mut Vec<Aabb>) {
        self.times.clear();
        self.times.resize(bodies.len(), 1.0);
        self.cut.resize(bodies.len(), false);
        sweep(bodies, around, swept, &mut self.notable);
        self.any_held_back = false;
        for &index in &self.notable.near_limits {
            let body = &mut bodies[index as usize];
            unwind(body);
            if let Some(share) = allowed_share(body, around.seconds) {
                (self.times[index as usize], self.any_held_back) = (share, true);
            }
            swept[index as usize] = self.flight(index, bodies, around).swept_box();
        }
    }

    pub fn near_sensors(&self) -> &[u32] {
        &self.notable.near_sensors
    }

    #[inline(always)]
    pub fn flight<'a>(
        &self,
        index: u32,
        bodies: &'a [Body],
        around: &Surroundings<'a>,
    ) -> Flight<'a> {
        around.flight(&bodies[index as usize], 0.0, self.times[index as usize])
    }

    /// Halts each body at its first overlap. A halted body may be in the way of another,
    /// so this goes round until no time is cut.
    pub fn settle(&mut self, bodies: &[Body], around: &Surroundings, pairs: &[Pair]) -> Collided {
        let pieces = threads::pieces_for(bodies.len());
        let mut collided = Collided::default();
        let mut overlaps = threads::gather(pairs, pieces, |pairs| {
            self.early_overlaps(pairs, bodies, around)
        });
        overlaps.extend(
            self.notable
                .near_walls
                .iter()
                .filter_map(|&index| self.wall_overlap(index, bodies, around)),
        );
        while self.halt(&mut overlaps, &mut collided) {
            let cut = |index: u32| self.cut[index as usize];
            overlaps = threads::gather(pairs, pieces, |pairs| {
                self.late_overlaps(&sifted(pairs, |(a, b)| cut(a) | cut(b)), bodies, around)
            });
            let changed = self.notable.near_walls.iter().filter(|&&index| cut(index));
            overlaps.extend(changed.filter_map(|&index| self.wall_overlap(index, bodies, around)));
        }
        collided
            .pairs
            .sort_unstable_by_key(|&(a, b)| u64::from(a) << 32 | u64::from(b));
        collided.pairs.dedup();
        collided.walls.sort_unstable();
        collided.walls.dedup();
        collided
    }

    /// Moves each body as far as its time allows.
    pub fn advance(&self, bodies: &mut [Body], seconds: f32) {
        let times = &self.times[..];
        advance_all(bodies, move |index| times[index] * seconds);
    }

    /// The overlaps of pairs while both bodies are on their way.
    fn early_overlaps(
        &self,
        pairs: &[Pair],
        bodies: &[Body],
        around: &Surroundings,
    ) -> Vec<Overlap> {
        if !self.any_held_back {
            // The same as below, with the times known to the compiler.
            let flight = |index: u32| around.flight(&bodies[index as usize], 0.0, 1.0);
            return first_overlaps(pairs, bodies, |(a, b)| (flight(a), flight(b), 0.0, 1.0));
        }
        let mut found = first_overlaps(pairs, bodies, |(a, b)| {
            let (one, other) = (
                self.flight(a, bodies, around),
                self.flight(b, bodies, around),
            );
            (one, other, 0.0, one.stop.min(other.stop))
        });
        found.extend(self.late_overlaps(pairs, bodies, around));
        found
    }

    /// The overlaps of pairs after one body has halted.
    fn late_overlaps(
        &self,
        pairs: &[Pair],
        bodies: &[Body],
        around: &Surroundings,
    ) -> Vec<Overlap> {
        let uneven = sifted(pairs, |(a, b)| {
            self.times[a as usize] != self.times[b as usize]
        });
        first_overlaps(&uneven, bodies, |(a, b)| {
            let (one, other) = (
                self.flight(a, bodies, around),
                self.flight(b, bodies, around),
            );
            (
                one,
                other,
                one.stop.min(other.stop),
                one.stop.max(other.stop),
            )
        })
    }

    fn wall_overlap(&self, index: u32, bodies: &[Body], around: &Surroundings) -> Option<Overlap> {
        let (_, time) = meets_wall(&self.flight(index, bodies, around), around)?;
        Some(Overlap {
            time,
            pair: (index, index),
        })
    }

    /// Applies the overlaps, earliest first. Returns whether any time was cut.
    fn halt(&mut self, overlaps: &mut [Overlap], collided: &mut Collided) -> bool {
        // Overlaps at one time cannot spoil each other, so their order does not matter.
        overlaps.sort_unstable_by_key(|overlap| overlap.time.to_bits());
        self.cut.fill(false);
        let mut any_cut = false;
        for &Overlap { time, pair } in &*overlaps {
            let both = [pair.0 as usize, pair.1 as usize];
            // A body that has just been halted never gets as far as this overlap.
            if both
                .iter()
                .any(|&index| self.cut[index] && self.times[index] < time)
            {
                continue;
            }
            if pair.0 == pair.1 {
                collided.walls.push(pair.0)
            } else {
                collided.pairs.push(pair)
            }
            for index in both {
                if time < self.times[index] {
                    (self.times[index], self.cut[index], any_cut) = (time, true, true);
                }
            }
        }
        any_cut
    }
}
