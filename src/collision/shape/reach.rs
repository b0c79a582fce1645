//! How far a turning shape sticks out in each direction. Two shapes are apart if, along some
//! axis, their reaches do not span the distance between them. That settles most near misses
//! without reading a mask.

use std::sync::LazyLock;

use glam::Vec2;

use super::{TurnedMask, direction, nearest};

const ANGLES: usize = TurnedMask::ANGLES;

/// One axis for each angle that a mask can be turned to.
pub static AXES: LazyLock<[Vec2; ANGLES]> =
    LazyLock::new(|| std::array::from_fn(|axis| direction(axis as f32 * TurnedMask::STEP)));

#[derive(Clone, Debug)]
pub struct Reach {
    /// The most that it differs between neighbouring axes.
    steepest: f32,
    farthest: f32,
    along: [f32; ANGLES],
}

impl Reach {
    /// `points` are measured from the pivot.
    pub fn of(points: &[Vec2]) -> Self {
        let along = AXES.map(|axis| {
            points
                .iter()
                .map(|point| point.dot(axis))
                .fold(0.0, f32::max)
        });
        let steps = (0..ANGLES).map(|axis| (along[axis] - along[(axis + 1) % ANGLES]).abs());
        Self {
            steepest: steps.fold(0.0, f32::max),
            farthest: along.into_iter().fold(0.0, f32::max),
            along,
        }
    }

    /// How far it reaches along `axis` when turned by `angle`.
    #[inline(always)]
    pub fn along(&self, axis: usize, angle: f32) -> f32 {
        self.along[axis.wrapping_sub(TurnedMask::turn_at(angle)) % ANGLES]
    }

    /// The same, the other way.
    #[inline(always)]
    pub fn against(&self, axis: usize, angle: f32) -> f32 {
        self.along(axis + ANGLES / 2, angle)
    }

    /// The most that a `reach` can become in a turn of `swing` either way.
    #[inline(always)]
    pub fn swung(&self, reach: f32, swing: f32) -> f32 {
        let turns = swing.abs() * (1.0 / TurnedMask::STEP) + 1.0;
        let most = reach + self.steepest * turns;
        if most < self.farthest {
            most
        } else {
            self.farthest
        }
    }
}

/// The place in [`AXES`] of one within about 6 degrees of `way`, found with no `atan2` or branch.
#[inline(always)]
pub fn axis_near(way: Vec2) -> usize {
    let quarter_turns = 1.0 - way.x / (way.x.abs() + way.y.abs() + f32::MIN_POSITIVE);
    nearest((quarter_turns * (ANGLES / 4) as f32).copysign(way.y)) as usize % ANGLES
}
