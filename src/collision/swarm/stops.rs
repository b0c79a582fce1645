//! Works out how much of the tick each body gets before it meets something.

use glam::Vec4;

use super::Arena;
use super::flight::{Flight, moved_on, wrapped};
use super::touches::{Touch, touches};
use crate::collision::broad::Pair;
use crate::collision::prefetch::prefetch_onward;
use crate::collision::sift::sifted;
use crate::collision::{Aabb, Body, threads};

/// The farthest that a body goes in one tick, across plus down. It bounds the work that one can cause.
const MOST_TRAVEL: f32 = 1024.0;
/// An angle past this is too coarse to pick a mask by, so its whole turns are taken off first.
const MOST_ANGLE: f32 = 1024.0;

#[derive(Clone, Debug, Default)]
pub struct Stops {
    seconds: f32,
    /// When each body halts.
    times: Vec<f32>,
    /// Whose time was cut in the last round.
    cut: Vec<bool>,
    /// The bodies whose way passes close to a wall, and those near a limit.
    near_walls: Vec<u32>,
    /// Whether any body starts with less than the whole tick.
    any_held_back: bool,
}

/// Who met what, sorted, so that nothing depends on the order of the broad phase's pairs.
#[derive(Default)]
pub struct Met {
    pub pairs: Vec<Pair>,
    pub walls: Vec<u32>,
}

impl Stops {
    /// Gives each body the whole tick, and writes down the box that it would sweep.
    pub fn start(
        &mut self,
        bodies: &mut [Body],
        arena: &Arena,
        seconds: f32,
        swept: &mut Vec<Aabb>,
    ) {
        self.seconds = seconds;
        self.times.clear();
        self.times.resize(bodies.len(), 1.0);
        self.cut.resize(bodies.len(), false);
        swept.resize(bodies.len(), Aabb::default());
        let length = threads::run_length(bodies.len(), threads::pieces_for(bodies.len()));
        let runs = bodies.chunks(length).zip(swept.chunks_mut(length));
        let notable = threads::map(
            runs.zip((0..).step_by(length)),
            |((bodies, swept), first)| sweep(bodies, swept, first, *arena, seconds),
        );
        self.near_walls = notable.concat();
        self.any_held_back = false;
        for &index in &self.near_walls {
            let body = &mut bodies[index as usize];
            let travel = body.velocity.abs().element_sum() * seconds.abs();
            let (too_wound, too_fast) = (body.angle.abs() >= MOST_ANGLE, travel > MOST_TRAVEL);
            if too_wound {
                body.angle = wrapped(body.angle);
            }
            if too_fast {
                (self.times[index as usize], self.any_held_back) = (MOST_TRAVEL / travel, true);
            }
            if too_wound || too_fast {
                swept[index as usize] = self.flight(index, bodies, arena).swept_box();
            }
        }
    }

    #[inline(always)]
    pub fn flight<'a>(&self, index: u32, bodies: &'a [Body], arena: &Arena<'a>) -> Flight<'a> {
        Flight::new(
            &bodies[index as usize],
            arena,
            self.seconds,
            self.times[index as usize],
        )
    }

    /// Halts each body at its first touch. A halted body may be in the way of another,
    /// so this goes round until no time is cut.
    pub fn settle(&mut self, bodies: &[Body], arena: &Arena, pairs: &[Pair]) -> Met {
        let pieces = threads::pieces_for(bodies.len());
        let mut met = Met::default();
        let mut touches = threads::gather(pairs, pieces, |pairs| {
            self.early_touches(pairs, bodies, arena)
        });
        touches.extend(
            self.near_walls
                .iter()
                .filter_map(|&index| self.wall_touch(index, bodies, arena)),
        );
        while self.halt(&mut touches, &mut met) {
            let cut = |index: u32| self.cut[index as usize];
            touches = threads::gather(pairs, pieces, |pairs| {
                self.late_touches(&sifted(pairs, |(a, b)| cut(a) | cut(b)), bodies, arena)
            });
            let changed = self.near_walls.iter().filter(|&&index| cut(index));
            touches.extend(changed.filter_map(|&index| self.wall_touch(index, bodies, arena)));
        }
        met.pairs
            .sort_unstable_by_key(|&(a, b)| u64::from(a) << 32 | u64::from(b));
        met.pairs.dedup();
        met.walls.sort_unstable();
        met.walls.dedup();
        met
    }

    /// Moves each body as far as its time allows.
    pub fn advance(&self, bodies: &mut [Body]) {
        let seconds = self.seconds;
        let length = threads::run_length(bodies.len(), threads::pieces_for(bodies.len()));
        threads::map(
            bodies.chunks_mut(length).zip(self.times.chunks(length)),
            move |(bodies, times)| {
                for (body, &time) in bodies.iter_mut().zip(times) {
                    prefetch_onward(body);
                    let landed = moved_on(body, time * seconds);
                    (body.position, body.angle) = (landed.position, landed.angle);
                }
            },
        );
    }

    /// The touches of pairs while both bodies are on their way.
    fn early_touches(&self, pairs: &[Pair], bodies: &[Body], arena: &Arena) -> Vec<Touch> {
        if !self.any_held_back {
            // The same as below, with the times known to the compiler.
            let flight =
                |index: u32| Flight::new(&bodies[index as usize], arena, self.seconds, 1.0);
            return touches(pairs, bodies, |(a, b)| (flight(a), flight(b), 0.0, 1.0));
        }
        let mut found = touches(pairs, bodies, |(a, b)| {
            let (one, other) = (self.flight(a, bodies, arena), self.flight(b, bodies, arena));
            (one, other, 0.0, one.stop.min(other.stop))
        });
        found.extend(self.late_touches(pairs, bodies, arena));
        found
    }

    /// The touches of pairs after one body has halted.
    fn late_touches(&self, pairs: &[Pair], bodies: &[Body], arena: &Arena) -> Vec<Touch> {
        let uneven = sifted(pairs, |(a, b)| {
            self.times[a as usize] != self.times[b as usize]
        });
        touches(&uneven, bodies, |(a, b)| {
            let (one, other) = (self.flight(a, bodies, arena), self.flight(b, bodies, arena));
            (
                one,
                other,
                one.stop.min(other.stop),
                one.stop.max(other.stop),
            )
        })
    }

    fn wall_touch(&self, index: u32, bodies: &[Body], arena: &Arena) -> Option<Touch> {
        let (_, time) = self.flight(index, bodies, arena).meets_wall(arena)?;
        Some(Touch {
            time,
            pair: (index, index),
        })
    }

    /// Applies the touches, earliest first. Returns whether any time was cut.
    fn halt(&mut self, touches: &mut [Touch], met: &mut Met) -> bool {
        // Touches at one time cannot spoil each other, so their order does not matter.
        touches.sort_unstable_by_key(|touch| touch.time.to_bits());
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

/// Writes down each body's box, and returns those that pass close to a wall or near a limit.
fn sweep(bodies: &[Body], swept: &mut [Aabb], first: u32, arena: Arena, seconds: f32) -> Vec<u32> {
    let sides = |aabb: Aabb| Vec4::from((aabb.min, aabb.max));
    let (mut notable, open_ground) = (Vec::new(), sides(arena.open_ground()));
    let slow = MOST_TRAVEL / 2.0 / seconds.abs();
    let limits = Vec4::new(slow, slow, MOST_ANGLE, MOST_ANGLE);
    for ((body, swept), index) in bodies.iter().zip(swept).zip(first..) {
        prefetch_onward(body);
        prefetch_onward(swept);
        let aabb = Flight::new(body, &arena, seconds, 1.0).swept_box();
        *swept = aabb;
        let tame = Vec4::from((body.velocity, body.angle, body.angle))
            .abs()
            .cmplt(limits)
            .all();
        // One comparison for all four sides: the last two, right and bottom, are the lesser.
        let in_the_open = sides(aabb).cmple(open_ground).bitmask() == 0b1100;
        if !tame || !in_the_open && is_near_a_wall(swept, &arena) {
            notable.push(index);
        }
    }
    notable
}

/// Out of line, to keep the loop above short.
#[inline(never)]
fn is_near_a_wall(swept: &Aabb, arena: &Arena) -> bool {
    arena.may_block(*swept)
}
