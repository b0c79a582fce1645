//! The uniform grid that finds the colliders near an area. Unlike a broad phase, which is
//! rebuilt every tick, it is kept up to date one box at a time.

use glam::{IVec2, Vec2, ivec2};

use crate::collision::Aabb;

const MOST_CELLS_A_SIDE: f32 = 512.0;
/// A box over more cells than this is kept aside, so that memory follows the number of boxes.
const MOST_CELLS_A_BOX: i64 = 256;
/// Far enough for any cell that `f32` can tell from the next, and near enough not to overflow.
const FARTHEST_CELL: i32 = 1 << 24;
const FIRST_WRAPPING_SIDE: i32 = 32;

/// Boxes by slot, a small number that the owner chooses.
#[derive(Clone, Debug)]
pub struct CellIndex {
    origin: Vec2,
    cells_per_pixel: f32,
    size: IVec2,
    /// Whether far cells share lists, as in a spatial hash. If not, they count as the edge cells.
    wraps: bool,
    /// Row by row, then one more list for the boxes kept aside.
    lists: Vec<Vec<u32>>,
    boxes: Vec<Option<Aabb>>,
}

impl CellIndex {
    /// An index of `area`, or of the whole plane.
    pub fn new(area: Option<Aabb>, cell: f32) -> Self {
        let cell = cell.max(1.0);
        let Some(area) = area else {
            return Self::empty(Vec2::ZERO, cell, IVec2::splat(FIRST_WRAPPING_SIDE), true);
        };
        let cell = cell.max(area.size().max_element() / MOST_CELLS_A_SIDE);
        let size = (area.size() / cell).as_uvec2().as_ivec2() + 1;
        Self::empty(area.min, cell, size, false)
    }

    /// Adds the box of `slot`, moves it, or with `None` removes it.
    pub fn set(&mut self, slot: u32, bounds: Option<Aabb>) {
        if self.boxes.len() <= slot as usize {
            self.boxes.resize(slot as usize + 1, None);
            self.grow_if_crowded();
        }
        let old = std::mem::replace(&mut self.boxes[slot as usize], bounds);
        let [old, new] = [old, bounds].map(|bounds| bounds.map(|it| self.cells_of(&it)));
        if old == new {
            return;
        }
        if let Some(cells) = old {
            self.for_lists(cells, |list| list.retain(|&kept| kept != slot));
        }
        if let Some(cells) = new {
            self.for_lists(cells, |list| list.push(slot));
        }
    }

    /// The slots whose boxes overlap `area`, each once.
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = u32> {
        let (first, last) = self.cells_of(&area);
        // An area that wraps right round would visit lists again and again.
        let scan_all = (last - first).cmpge(self.size).any();
        let last = if scan_all { first - 1 } else { last };
        let overlapping =
            move |slot: u32| self.boxes[slot as usize].filter(|bounds| bounds.overlaps(&area));
        let in_cells = cells_between(first, last).flat_map(move |cell| {
            // A box in several of the cells is reported by the first of them.
            let is_first = move |bounds: Aabb| self.cell_at(bounds.min).max(first) == cell;
            let listed = self.lists[self.list_of(cell)].iter().copied();
            listed.filter(move |&slot| overlapping(slot).is_some_and(is_first))
        });
        let (aside, all) = if scan_all {
            (&[][..], 0..self.boxes.len() as u32)
        } else {
            (&self.lists[self.lists.len() - 1][..], 0..0)
        };
        let others = aside.iter().copied().chain(all);
        in_cells.chain(others.filter(move |&slot| overlapping(slot).is_some()))
    }

    fn empty(origin: Vec2, cell: f32, size: IVec2, wraps: bool) -> Self {
        Self {
            origin,
            cells_per_pixel: 1.0 / cell,
            size,
            wraps,
            lists: vec![Vec::new(); size.element_product() as usize + 1],
            boxes: Vec::new(),
        }
    }

    fn grow_if_crowded(&mut self) {
        if !self.wraps || self.boxes.len() < self.lists.len() {
            return;
        }
        self.size *= 2;
        self.lists = vec![Vec::new(); self.size.element_product() as usize + 1];
        for slot in 0..self.boxes.len() {
            if let Some(bounds) = self.boxes[slot] {
                self.for_lists(self.cells_of(&bounds), |list| list.push(slot as u32));
            }
        }
    }

    fn for_lists(&mut self, (first, last): (IVec2, IVec2), mut visit: impl FnMut(&mut Vec<u32>)) {
        let span = last.max(first) - first + 1;
        if span.as_i64vec2().element_product() > MOST_CELLS_A_BOX || span.cmpgt(self.size).any() {
            let aside = self.lists.len() - 1;
            return visit(&mut self.lists[aside]);
        }
        for cell in cells_between(first, last) {
            let list = self.list_of(cell);
            visit(&mut self.lists[list]);
        }
    }

    #[inline]
    fn cells_of(&self, bounds: &Aabb) -> (IVec2, IVec2) {
        (self.cell_at(bounds.min), self.cell_at(bounds.max))
    }

    #[inline]
    fn cell_at(&self, point: Vec2) -> IVec2 {
        // The cast rounds toward zero, so the cells on the axes are twice as wide. That is harmless.
        let cell = ((point - self.origin) * self.cells_per_pixel).as_ivec2();
        if self.wraps {
            cell.clamp(IVec2::splat(-FARTHEST_CELL), IVec2::splat(FARTHEST_CELL))
        } else {
            cell.clamp(IVec2::ZERO, self.size - 1)
        }
    }

    #[inline]
    fn list_of(&self, cell: IVec2) -> usize {
        let cell = if self.wraps {
            cell & (self.size - 1)
        } else {
            cell
        };
        (cell.y * self.size.x + cell.x) as usize
    }
}

#[inline]
fn cells_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| ivec2(x, y)))
}
