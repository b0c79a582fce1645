//! Where a grid's lines go.

use glam::{Vec2, vec2};

use crate::collision::Aabb;
use crate::collision::shape::{nearest, up_to};

/// The layout is judged from this many boxes. A poor guess costs time, and never a pair.
const SAMPLES: usize = 128;
const SPARE: f32 = 1.08;
/// In spaces between neighbours. Tall rows file few boxes twice; narrow columns keep
/// the boxes to test few.
const CELL: Vec2 = vec2(0.35, 4.0);
/// In heights of a box.
const LOWEST_ROW: f32 = 2.0;
const MOST_CELLS_A_SIDE: f32 = 65536.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub rows: usize,
    pub columns: usize,
    origin: Vec2,
    cells_per_pixel: Vec2,
}

impl Layout {
    pub fn fitting(boxes: &[Aabb]) -> Self {
        let sample = boxes.iter().step_by(boxes.len() / SAMPLES + 1).copied();
        let bounds = sample
            .clone()
            .reduce(|all, next| all.union(&next))
            .unwrap_or_default();
        // Boxes that the sample missed would otherwise pile up in the outer cells.
        let bounds = bounds.scaled(Vec2::splat(if boxes.len() > SAMPLES { SPARE } else { 1.0 }));
        let height = sample.clone().map(|aabb| aabb.size().y).sum::<f32>() / sample.len() as f32;
        let (room, count) = (bounds.size().max(Vec2::ONE), boxes.len().max(1) as f32);
        let spacing = (room.element_product() / count).sqrt();
        let cell = (CELL * spacing).max(vec2(0.0, height * LOWEST_ROW));
        let size = (room / cell)
            .ceil()
            .max(Vec2::ONE)
            .min(Vec2::splat(count.min(MOST_CELLS_A_SIDE)));
        Self {
            rows: size.y as usize,
            columns: size.x as usize,
            origin: bounds.min,
            cells_per_pixel: size / room,
        }
    }

    #[inline(always)]
    pub fn column_at(&self, x: f32) -> usize {
        cell((x - self.origin.x) * self.cells_per_pixel.x, self.columns)
    }

    #[inline(always)]
    pub fn row_at(&self, y: f32) -> usize {
        cell((y - self.origin.y) * self.cells_per_pixel.y, self.rows)
    }

    pub fn cells(&self) -> impl Iterator<Item = Aabb> {
        let size = self.cells_per_pixel.recip();
        (0..self.rows * self.columns).map(move |index| {
            let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            Aabb::from_corner(self.origin + place * size, size)
        })
    }
}

#[inline(always)]
fn cell(place: f32, count: usize) -> usize {
    nearest(up_to(place - 0.5, (count as i32 - 1) as f32)) as usize
}
