//! The tiles that things are built on, and the steps in which they turn.

use std::f32::consts::TAU;

use crate::collision::{Aabb, Vec2, vec2};
use crate::level::Level;

/// The part of a crop that a stone can hit.
const CROP_SIZE: Vec2 = vec2(34.0, 34.0);

/// A tile of the map, by column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

    pub fn at(level: &Level, point: Vec2) -> Self {
        let tile = (point / level.tile_size).floor();
        Self {
            x: tile.x as i32,
            y: tile.y as i32,
        }
    }

    /// Every cell where the hoe works.
    pub fn farmable(level: &Level) -> impl Iterator<Item = Self> + Clone {
        level.farmable.iter().map(|&(x, y)| Self { x, y })
    }

    pub fn is_farmable(self, level: &Level) -> bool {
        level.farmable.binary_search(&(self.x, self.y)).is_ok()
    }

    pub fn offset(self, (x, y): (i32, i32)) -> Self {
        Self {
            x: self.x.saturating_add(x),
            y: self.y.saturating_add(y),
        }
    }

    pub fn bounds(self, level: &Level) -> Aabb {
        level.cell_box((self.x, self.y))
    }

    pub fn centre(self, level: &Level) -> Vec2 {
        self.bounds(level).centre()
    }

    /// Its middle, where a crop or a piece stands.
    pub fn core(self, level: &Level) -> Aabb {
        Aabb::from_centre(self.centre(level), CROP_SIZE)
    }
}

/// How far a piece is turned clockwise, in steps of 15 degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    pub const STEPS: i32 = 24;
    pub const DEGREES_A_STEP: i32 = 360 / Self::STEPS;

    /// Any number of steps, either way round.
    pub fn new(steps: i32) -> Self {
        Self(steps.rem_euclid(Self::STEPS) as u8)
    }

    /// The step nearest to an angle in radians.
    pub fn nearest(angle: f32) -> Self {
        Self::new(libm::roundf(angle / TAU * Self::STEPS as f32) as i32)
    }

    pub fn by(self, steps: i32) -> Self {
        Self::new(i32::from(self.0) + steps)
    }

    pub fn degrees(self) -> i32 {
        i32::from(self.0) * Self::DEGREES_A_STEP
    }

    pub fn angle(self) -> f32 {
        f32::from(self.0) * (TAU / Self::STEPS as f32)
    }
}

/// The unit vector at `angle`, the same to the last bit on every platform.
pub fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin)
}
