//! Works out how much of the tick each body gets before it meets something.

use super::Arena;
use super::flight::Flight;
use crate::collision::broad::Pair;
use crate::collision::{Aabb, Body, threads};

/// The farthest that a body goes along an axis in one tick. It bounds the work that one can cause.
const MOST_TRAVEL: f32 = 1024.0;

#[derive(Clone, Debug, Default)]
pub struct Stops {
    seconds: f32,
    times: Vec<f32>,
    /// Whose time was cut in the last round.
    cut: Vec<bool>,
}

/// Who met what, sorted, so that nothing depends on the order of the broad phase's pairs.
#[derive(Default)]
pub struct Met {
    pub pairs: Vec<Pair>,
    pub walls: Vec<u32>,
}

/// A body that meets a wall is paired with itself.
#[derive(Clone, Copy)]
struct Touch {
    time: f32,
    pair: Pair,
}

impl Stops {
    pub fn reset(&mut self, bodies: &[Body], seconds: f32) {
        self.seconds = seconds;
        let allowed = |body: &Body| MOST_TRAVEL / (body.velocity.abs().max_element() * seconds);
        self.times.clear();
        self.times
            .extend(bodies.iter().map(|body| allowed(body).min(1.0)));
        self.cut.clear();
        self.cut.resize(bodies.len(), false);
    }

    #[inline(always)]
    pub fn flight<'a>(&self, index: usize, bodies: &'a [Body], arena: &Arena<'a>) -> Flight<'a> {
        let body = &bodies[index];
        Flight {
            body,
            mask: &arena.masks[body.mask],
            seconds: self.seconds,
            stop: self.times[index],
        }
    }

    /// Halts each body at its first touch. A halted body may be in the way of another,
    /// so this goes round until no time is cut.
    pub fn settle(
        &mut self,
        bodies: &[Body],
        arena: &Arena,
        swept: &[Aabb],
        pairs: &[Pair],
    ) -> Met {
        let near_walls: Vec<u32> = (0..)
            .zip(swept)
            .filter(|(_, aabb)| arena.may_block(aabb))
            .map(|(index, _)| index)
            .collect();
        let mut met = Met::default();
        let mut first_round = true;
        loop {
            let due = |index: u32| first_round || self.cut[index as usize];
            let flight = |index: u32| self.flight(index as usize, bodies, arena);
            let mut touches = threads::collect(pairs, |_, pairs, touches| {
                for &(a, b) in pairs.iter().filter(|&&(a, b)| due(a) || due(b)) {
                    let (one, other) = (flight(a), flight(b));
                    let (first, last) = (one.stop.min(other.stop), one.stop.max(other.stop));
                    let together = first_round.then(|| one.meets(&other, 0.0, first)).flatten();
                    let time = together
                        .or_else(|| (first < last).then(|| one.meets(&other, first, last))?);
                    touches.extend(time.map(|time| Touch { time, pair: (a, b) }));
                }
            });
            for &index in near_walls.iter().filter(|&&index| due(index)) {
                let meeting = flight(index).meets_wall(arena);
                touches.extend(meeting.map(|(_, time)| Touch {
                    time,
                    pair: (index, index),
                }));
            }
            first_round = false;
            if !self.halt(&mut touches, &mut met) {
                break;
            }
        }
        met.pairs.sort_unstable();
        met.pairs.dedup();
        met.walls.sort_unstable();
        met.walls.dedup();
        met
    }

    /// Applies the touches, earliest first. Returns whether any time was cut.
    fn halt(&mut self, touches: &mut [Touch], met: &mut Met) -> bool {
        touches.sort_unstable_by_key(|touch| (touch.time.to_bits(), touch.pair));
        self.cut.fill(false);
        let mut any_cut = false;
        for &Touch { time, pair } in &*touches {
            let both = [pair.0 as usize, pair.1 as usize];
            // A body that has just been halted never gets as far as this touch.
            if both
                .iter()
                .any(|&index| self.cut[index] && self.times[index] < time)
            {
                continue;
            }
            if pair.0 == pair.1 {
                met.walls.push(pair.0)
            } else {
                met.pairs.push(pair)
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
