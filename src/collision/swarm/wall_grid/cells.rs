//! Where the lines of the colliders' grid go.

use std::ops::Range;

use glam::Vec2;

use crate::collision::Aabb;
use crate::collision::shape::{nearest, up_to};

/// The widest and tallest area that can be looked up.
const LARGEST_AREA: f32 = 96.0;
const SMALLEST_CELL: f32 = 32.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    pub room: Aabb,
    /// How many the crowd and the colliders called for.
    pub wanted: usize,
    per_pixel: f32,
    columns: u32,
    last: Vec2,
}

impl Cells {
    /// About `count` squares.
    pub fn new(room: Aabb, wanted: usize, count: usize) -> Self {
        let (size, count) = (room.size().max(Vec2::ONE), count.max(1) as f32);
        let side = (size.element_product() / count)
            .sqrt()
            .max(size.max_element() / count);
        let per_pixel = 1.0 / side.max(SMALLEST_CELL);
        let last = (size * per_pixel).as_uvec2();
        Self {
            room,
            wanted,
            per_pixel,
            columns: last.x + 1,
            last: last.as_vec2(),
        }
    }

    pub fn count(&self) -> usize {
        self.columns as usize * (self.last.y as usize + 1)
    }

    /// The cell that lists all that `area` can overlap, or `u32::MAX` if it is too large to have one.
    #[inline(always)]
    pub fn of(&self, area: Aabb) -> u32 {
        let ((column, row), size) = (self.at(area.min), area.size());
        let fits = (size.x <= LARGEST_AREA) & (size.y <= LARGEST_AREA);
        if fits {
            row * self.columns + column
        } else {
            u32::MAX
        }
    }

    /// Visits the cells that must list a collider with these bounds.
    #[inline]
    pub fn for_listing(&self, bounds: Aabb, mut visit: impl FnMut(usize)) {
        let (columns, rows) = self.listing(bounds);
        for row in rows {
            for column in columns.clone() {
                visit((row * self.columns + column) as usize);
            }
        }
    }

    pub fn count_listing(&self, bounds: Aabb) -> usize {
        let (columns, rows) = self.listing(bounds);
        columns.len() * rows.len()
    }

    fn listing(&self, bounds: Aabb) -> (Range<u32>, Range<u32>) {
        // The extra pixel covers rounding.
        let (left, top) = self.at(bounds.min - (LARGEST_AREA + 1.0));
        let (right, bottom) = self.at(bounds.max);
        (left..right + 1, top..bottom + 1)
    }

    #[inline(always)]
    fn at(&self, point: Vec2) -> (u32, u32) {
        let at = (point - self.room.min) * self.per_pixel;
        let cell = |at: f32, last: f32| nearest(up_to(at, last)) as u32;
        (cell(at.x, self.last.x), cell(at.y, self.last.y))
    }
}
