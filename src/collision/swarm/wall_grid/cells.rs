//! Where the lines of the colliders' grid go.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::small_box::SmallBox;
use crate::collision::Aabb;
use crate::collision::shape::{nearest, up_to};

/// The widest and tallest area that can be looked up.
const LARGEST_AREA: f32 = 96.0;
const SMALLEST_CELL: f32 = 32.0;
const MOST_CELLS_A_SIDE: u32 = 1 << 15;
/// Places are rounded to so many steps a cell.
const STEPS: u32 = 32;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    pub room: Aabb,
    /// How many the crowd and the colliders called for.
    pub wanted: usize,
    steps_per_pixel: f32,
    size: UVec2,
}

impl Cells {
    /// About `count` squares.
    pub fn new(room: Aabb, wanted: usize, count: usize) -> Self {
        let (size, count) = (room.size().max(Vec2::ONE), count.max(1) as f32);
        let side = (size.element_product() / count)
            .sqrt()
            .max(size.max_element() / count);
        let per_pixel = 1.0 / side.max(SMALLEST_CELL);
        Self {
            room,
            wanted,
            steps_per_pixel: per_pixel * STEPS as f32,
            size: ((size * per_pixel).as_uvec2() + 1).min(UVec2::splat(MOST_CELLS_A_SIDE)),
        }
    }

    pub fn count(&self) -> usize {
        self.size.element_product() as usize
    }

    /// The cell that lists all that `area` can overlap, and the area as seen from there.
    /// The cell is `u32::MAX` if the area is too large to have one.
    #[inline(always)]
    pub fn of(&self, area: Aabb) -> (u32, SmallBox) {
        let (min, max, size) = (self.steps(area.min), self.steps(area.max), area.size());
        let (cell, fits) = (
            min / STEPS,
            (size.x <= LARGEST_AREA) & (size.y <= LARGEST_AREA),
        );
        let index = if fits {
            cell.y * self.size.x + cell.x
        } else {
            u32::MAX
        };
        (index, SmallBox::new(min, max, cell * STEPS))
    }

    /// Visits the cells that must list a collider with these bounds, with those as seen from each.
    #[inline]
    pub fn for_listing(&self, bounds: Aabb, mut visit: impl FnMut(usize, SmallBox)) {
        let (columns, rows) = self.listing(bounds);
        let (min, max) = (self.steps(bounds.min), self.steps(bounds.max));
        for row in rows {
            for column in columns.clone() {
                let seen = SmallBox::new(min, max, UVec2::new(column, row) * STEPS);
                visit((row * self.size.x + column) as usize, seen);
            }
        }
    }

    pub fn count_listing(&self, bounds: Aabb) -> usize {
        let (columns, rows) = self.listing(bounds);
        columns.len() * rows.len()
    }

    fn listing(&self, bounds: Aabb) -> (Range<u32>, Range<u32>) {
        // The extra pixel covers rounding.
        let first = self.steps(bounds.min - (LARGEST_AREA + 1.0)) / STEPS;
        let last = self.steps(bounds.max) / STEPS;
        (first.x..last.x + 1, first.y..last.y + 1)
    }

    #[inline(always)]
    fn steps(&self, point: Vec2) -> UVec2 {
        let at = (point - self.room.min) * self.steps_per_pixel;
        let step =
            |at: f32, cells: u32| nearest(up_to(at, (cells * STEPS - 1) as i32 as f32)) as u32;
        UVec2::new(step(at.x, self.size.x), step(at.y, self.size.y))
    }
}
