//! A grid of the colliders, made for one tick of a crowd. A body reads one cell and, nearly
//! always, one box. The world's own index answers any query, and so costs many times more.

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::collision::shape::{nearest, up_to};
use crate::collision::{Aabb, Collider, ColliderId};

/// The widest and tallest area that can be looked up.
const LARGEST_AREA: f32 = 96.0;
const SMALLEST_CELL: f32 = 64.0;
/// More of either would cost more than the grid saves.
const CELLS_A_BODY: f32 = 1.0;
const ENTRIES_A_BODY: usize = 32;

/// A collider, and the box that it sweeps in the tick.
pub type Filed<'a> = (Aabb, ColliderId, &'a Collider);

/// Each cell lists the colliders that an area can overlap if its top left corner is in that cell.
pub struct WallGrid<'a> {
    origin: Vec2,
    cells_per_pixel: f32,
    columns: u32,
    last_cell: Vec2,
    /// Each cell's first entry. Entry 0 ends every list.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    filed: Vec<Filed<'a>>,
}

#[derive(Clone, Copy)]
struct Entry {
    /// Holds this entry's box and those of all after it, as left, top, -right and -bottom.
    rest: [f32; 4],
    filed: u32,
    next: u32,
}

impl<'a> WallGrid<'a> {
    /// `None` if the colliders are too large for a grid to pay, with so few `bodies`.
    pub fn new(room: Aabb, filed: Vec<Filed<'a>>, bodies: usize) -> Option<Self> {
        let size = room.size().max(Vec2::ONE);
        let cells = CELLS_A_BODY * bodies as f32;
        let cell = (size.element_product() / cells)
            .sqrt()
            .max(size.max_element() / cells);
        let cells_per_pixel = 1.0 / cell.max(SMALLEST_CELL);
        let last_cell = (size * cells_per_pixel).as_uvec2();
        let (columns, rows) = (last_cell.x + 1, last_cell.y + 1);
        let mut grid = Self {
            origin: room.min,
            cells_per_pixel,
            columns,
            last_cell: last_cell.as_vec2(),
            heads: vec![0; (columns * rows) as usize],
            entries: Vec::with_capacity(8 * filed.len() + 1),
            filed: Vec::new(),
        };
        grid.entries.push(Entry {
            rest: [f32::INFINITY; 4],
            filed: 0,
            next: 0,
        });
        for (&(bounds, ..), index) in filed.iter().zip(0..) {
            grid.file(bounds, index);
            if grid.entries.len() > ENTRIES_A_BODY * bodies {
                return None;
            }
        }
        Some(Self { filed, ..grid })
    }

    /// A bit for each of the `areas`, which is clear only if no collider overlaps it.
    #[inline(always)]
    pub fn may_overlap(&self, areas: &[Aabb]) -> u64 {
        // The cells get a loop of their own, which the compiler turns into vector code.
        let mut cells = [0; u64::BITS as usize];
        for (cell, &area) in cells.iter_mut().zip(areas) {
            *cell = if fits(area) {
                self.cell_of(area)
            } else {
                u32::MAX
            };
        }
        let each = cells.iter().zip(areas).rev().map(|(&cell, area)| {
            self.heads.get(cell as usize).is_none_or(|&head| {
                let rest = Vec4::from(self.entries[head as usize].rest);
                let sides = Vec4::from((area.min, area.max)).zwxy();
                rest.cmplt(sides * Vec4::new(1.0, 1.0, -1.0, -1.0)).all()
            })
        });
        each.fold(0, |bits, overlaps| bits << 1 | u64::from(overlaps))
    }

    /// The colliders that overlap `area`, or `None` if it is too large to look up.
    #[inline]
    pub fn near(&self, area: Aabb) -> Option<impl Iterator<Item = &Filed<'a>>> {
        let mut next = self.heads[self.cell_of(area) as usize];
        let listed = std::iter::from_fn(move || {
            let entry = (next != 0).then(|| &self.entries[next as usize])?;
            next = entry.next;
            Some(&self.filed[entry.filed as usize])
        });
        fits(area).then(|| listed.filter(move |(bounds, ..)| bounds.overlaps(&area)))
    }

    fn file(&mut self, bounds: Aabb, filed: u32) {
        // The extra pixel covers rounding.
        let (left, top) = self.cell_at(bounds.min - (LARGEST_AREA + 1.0));
        let (right, bottom) = self.cell_at(bounds.max);
        let sides = Vec4::from((bounds.min, -bounds.max));
        for row in top..bottom + 1 {
            for column in left..right + 1 {
                let head = &mut self.heads[(row * self.columns + column) as usize];
                let next = std::mem::replace(head, self.entries.len() as u32);
                let rest = sides.min(self.entries[next as usize].rest.into()).into();
                self.entries.push(Entry { rest, filed, next });
            }
        }
    }

    #[inline(always)]
    fn cell_of(&self, area: Aabb) -> u32 {
        let (column, row) = self.cell_at(area.min);
        row * self.columns + column
    }

    #[inline(always)]
    fn cell_at(&self, point: Vec2) -> (u32, u32) {
        let at = (point - self.origin) * self.cells_per_pixel;
        let cell = |at: f32, last: f32| nearest(up_to(at, last)) as u32;
        (cell(at.x, self.last_cell.x), cell(at.y, self.last_cell.y))
    }
}

#[inline(always)]
fn fits(area: Aabb) -> bool {
    let size = area.size();
    (size.x <= LARGEST_AREA) & (size.y <= LARGEST_AREA)
}
