//! The support function of a turning mask: how far it sticks out in each direction. Two shapes
//! are apart if, along some axis, the two together stick out less than the distance between
//! them. That settles most near misses without reading a mask.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use glam::{Vec2, Vec4};

use super::angles::{ANGLES, STEP, turn_at};
use super::{direction, nearest};

/// A sector of the turn has this many angles.
const SECTOR: usize = 8;
const SECTORS: usize = ANGLES / SECTOR;

/// The signs of left, up, right and down.
pub const OUTWARD: Vec4 = Vec4::new(-1.0, -1.0, 1.0, 1.0);

/// One axis for each angle that a mask can be turned to.
pub static AXES: LazyLock<[Vec2; ANGLES]> =
    LazyLock::new(|| std::array::from_fn(|axis| direction(axis as f32 * STEP)));

#[derive(Clone, Debug)]
pub struct Support {
    /// The most that it differs between neighbouring axes.
    steepest: f32,
    farthest: f32,
    along: [f32; ANGLES],
    /// [`Self::sides`], within a sector either side of each sector's middle.
    /// The last is for any angle.
    sides: [Vec4; SECTORS + 1],
}

impl Support {
    /// `points` are measured from the pivot.
    pub fn of(points: &[Vec2]) -> Self {
        let along = AXES.map(|axis| {
            points
                .iter()
                .map(|point| point.dot(axis))
                .fold(0.0, f32::max)
        });
        let steps = (0..ANGLES).map(|axis| (along[axis] - along[(axis + 1) % ANGLES]).abs());
        let farthest = along.into_iter().fold(0.0, f32::max);
        let sides_at = |turn: usize| {
            let axes = [2, 3, 0, 1].map(|quarters| quarters * ANGLES / 4);
            Vec4::from(axes.map(|axis| along[axis.wrapping_sub(turn) % ANGLES]))
        };
        let sides = std::array::from_fn(|sector| {
            let middle = ANGLES + sector * SECTOR;
            OUTWARD
                * match sector {
                    SECTORS => Vec4::splat(farthest),
                    _ => (middle - SECTOR..=middle + SECTOR)
                        .map(sides_at)
                        .fold(Vec4::ZERO, Vec4::max),
                }
        });
        Self {
            steepest: steps.fold(0.0, f32::max),
            farthest,
            along,
            sides,
        }
    }

    /// How far it reaches along `axis` when turned by `angle`.
    #[inline(always)]
    pub fn along(&self, axis: usize, angle: f32) -> f32 {
        self.along[axis.wrapping_sub(turn_at(angle)) % ANGLES]
    }

    /// The same, the other way.
    #[inline(always)]
    pub fn against(&self, axis: usize, angle: f32) -> f32 {
        self.along(axis + ANGLES / 2, angle)
    }

    /// The most that it reaches along `way`, in a turn of `swing` either side of `angle`.
    #[inline(always)]
    pub fn toward(&self, way: Vec2, angle: f32, swing: f32) -> f32 {
        // The axis found is up to two steps off, and between two axes a corner sticks out a little more.
        self.swung(self.along(axis_near(way), angle), swing.abs() + 2.0 * STEP) * 1.001
    }

    /// The corners, from the pivot, of a box that holds it in a turn of `swing` either side of `angle`.
    #[inline(always)]
    pub fn sides(&self, angle: f32, swing: f32) -> Vec4 {
        const SECTOR_ANGLE: f32 = SECTOR as f32 * STEP;
        let sector = nearest(angle * (1.0 / SECTOR_ANGLE)) as usize % SECTORS;
        self.sides[select_unpredictable(swing.abs() < SECTOR_ANGLE / 2.0, sector, SECTORS)]
    }

    /// The most that a `reach` can become in a turn of `swing` either way.
    #[inline(always)]
    pub fn swung(&self, reach: f32, swing: f32) -> f32 {
        let turns = swing.abs() * (1.0 / STEP) + 1.0;
        let most = reach + self.steepest * turns;
        if most < self.farthest {
            most
        } else {
            self.farthest
        }
    }
}

/// The index in [`AXES`] of an axis within about 6 degrees of `way`, found with no `atan2` or branch.
#[inline(always)]
pub fn axis_near(way: Vec2) -> usize {
    let quarter_turns = 1.0 - way.x / (way.x.abs() + way.y.abs() + f32::MIN_POSITIVE);
    nearest((quarter_turns * (ANGLES / 4) as f32).copysign(way.y)) as usize % ANGLES
}
