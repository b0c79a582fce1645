//! Meteors that drift through each other, so that there are overlaps to find.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::hand::wander;
use super::prop::Prop;
use crate::collision::{Aabb, Vec2, vec2};
use crate::meteorites::{COLOURS, Kind};

const SEED: u64 = 7;
/// Pixels a tick, on each axis.
const FASTEST: f32 = 0.6;
/// Radians turned for each pixel moved to the right.
const ROLL: f32 = 0.02;
/// Centres stay this far in from the field's edge.
const MARGIN: f32 = 32.0;

#[derive(Clone)]
pub struct Crowd {
    pub rocks: Vec<Prop>,
    steps: Vec<Vec2>,
    room: Aabb,
}

impl Crowd {
    /// The same crowd every time.
    pub fn new(count: usize, sizes: Range<u8>, field: Vec2) -> Self {
        let room = Aabb::new(Vec2::splat(MARGIN), field - MARGIN);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(SEED);
        let meteor = |index: usize| {
            let mut shares = || vec2(dice.random(), dice.random());
            let (at, step) = (
                room.min + shares() * room.size(),
                (shares() * 2.0 - 1.0) * FASTEST,
            );
            let (size, colour) = (
                dice.random_range(sizes.clone()),
                dice.random_range(0..COLOURS),
            );
            (Prop::meteor(Kind::ALL[index % 2], size, colour, at), step)
        };
        let (rocks, steps) = (0..count).map(meteor).unzip();
        Self { rocks, steps, room }
    }

    pub fn drift(&mut self) {
        for (rock, step) in self.rocks.iter_mut().zip(&mut self.steps) {
            wander(&mut rock.at, step, self.room);
        }
    }

    pub fn spin(&mut self) {
        for (rock, step) in self.rocks.iter_mut().zip(&self.steps) {
            rock.angle += step.x * ROLL;
        }
    }
}
