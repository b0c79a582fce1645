//! A grid of the colliders, for a crowd. A body reads one cell and, nearly always, one box. The
//! world's own index answers any query, and so costs many times more.
//!
//! It is kept from tick to tick, and only a collider that has left its place is listed again.

mod cells;
mod small_box;

use self::cells::Cells;
use self::small_box::SmallBox;
use super::wall::Role;
use crate::collision::{Aabb, Layers};

const CELLS_A_COLLIDER: usize = 8;
/// Colliders so large that they would need more get larger cells.
const ENTRIES_A_CELL: usize = 16;
/// A collider that has moved is listed with this much room to move on in.
const SLACK: f32 = 16.0;
/// One bit of a `u64` each.
const BATCH: usize = 64;

/// What the grid knows of a collider.
#[derive(Clone, Copy, Debug)]
pub struct Filed {
    /// The box that it sweeps in the tick.
    pub swept: Aabb,
    /// How far its fastest part goes.
    pub travel: f32,
    pub layers: Layers,
    pub role: Role,
}

impl Filed {
    /// For a slot with no collider in it.
    pub const VACANT: Self = Self {
        swept: Aabb::NOWHERE,
        travel: 0.0,
        layers: Layers::NONE,
        role: Role::Solid,
    };
}

/// Each cell lists the colliders that an area can overlap if its top left corner is in that cell.
#[derive(Clone, Debug, Default)]
pub struct WallGrid {
    cells: Cells,
    /// By the collider's slot in its world.
    filed: Vec<Filed>,
    /// By slot too: the box that it is listed under, which holds the one that it sweeps.
    listed: Vec<Aabb>,
    /// For each role, each cell's first entry. Entry 0 ends every list.
    heads: [Vec<u32>; 2],
    /// For each role, the box that holds all that each cell lists.
    unions: [Vec<SmallBox>; 2],
    entries: Vec<Entry>,
    /// Listing again leaves dead entries behind. At this many the grid is built afresh.
    most_entries: usize,
    has_sensors: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    bounds: SmallBox,
    slot: u32,
    next: u32,
}

impl WallGrid {
    /// Brings the grid up to date with the colliders in `slots`, for a crowd of so many `bodies`.
    pub fn update(
        &mut self,
        room: Aabb,
        bodies: usize,
        slots: impl ExactSizeIterator<Item = Filed>,
    ) {
        let wanted = (CELLS_A_COLLIDER * slots.len()).max(bodies).max(1);
        let mut is_sound = room == self.cells.room
            && wanted < 2 * self.cells.wanted
            && slots.len() >= self.filed.len();
        self.filed.resize(slots.len(), Filed::VACANT);
        self.listed.resize(slots.len(), Aabb::NOWHERE);
        self.has_sensors = false;
        for (slot, now) in slots.enumerate() {
            let before = std::mem::replace(&mut self.filed[slot], now);
            self.has_sensors |= now.role == Role::Sensor;
            if is_sound && !(self.listed[slot].encloses(&now.swept) && before.role == now.role) {
                self.unlist(slot as u32, before.role);
                self.listed[slot] = Aabb::new(now.swept.min - SLACK, now.swept.max + SLACK);
                self.list(slot as u32);
                is_sound = self.entries.len() < self.most_entries;
            }
        }
        if !is_sound {
            self.rebuild(room, wanted);
        }
    }

    pub fn has_sensors(&self) -> bool {
        self.has_sensors
    }

    /// A bit for each of the `areas`, which is clear only if no collider of the role overlaps it.
    #[inline(always)]
    pub fn may_overlap_each(&self, role: Role, areas: &[Aabb]) -> u64 {
        // The cells get a loop of their own, which the compiler turns into vector code.
        let (mut cells, mut boxes) = ([0; BATCH], [SmallBox::EMPTY; BATCH]);
        for ((cell, small), &area) in cells.iter_mut().zip(&mut boxes).zip(areas) {
            (*cell, *small) = self.cells.of(area);
        }
        let mut bits = 0;
        for index in (0..areas.len().min(BATCH)).rev() {
            bits = bits << 1 | u64::from(self.may_overlap_in(role, cells[index], boxes[index]));
        }
        bits
    }

    /// The same for one area.
    #[inline(always)]
    pub fn may_overlap(&self, role: Role, area: Aabb) -> bool {
        let (cell, small) = self.cells.of(area);
        self.may_overlap_in(role, cell, small)
    }

    /// Whether `test` holds for any collider of the role that overlaps `area`. It is also told the
    /// collider's slot. `None` if the area is too large to look up.
    #[inline(always)]
    pub fn any_near(
        &self,
        role: Role,
        area: Aabb,
        mut test: impl FnMut(u32, &Filed) -> bool,
    ) -> Option<bool> {
        let (cell, small) = self.cells.of(area);
        let mut next = *self.heads[role as usize].get(cell as usize)?;
        while next != 0 {
            let entry = &self.entries[next as usize];
            if entry.bounds.touches(small) {
                let filed = &self.filed[entry.slot as usize];
                if filed.swept.overlaps(&area) && test(entry.slot, filed) {
                    return Some(true);
                }
            }
            next = entry.next;
        }
        Some(false)
    }

    #[inline(always)]
    fn may_overlap_in(&self, role: Role, cell: u32, area: SmallBox) -> bool {
        (self.unions[role as usize].get(cell as usize)).is_none_or(|union| union.touches(area))
    }

    fn rebuild(&mut self, room: Aabb, wanted: usize) {
        for (listed, filed) in self.listed.iter_mut().zip(&self.filed) {
            *listed = filed.swept;
        }
        let needed = |cells: &Cells| -> usize {
            let each = self
                .listed
                .iter()
                .map(|&bounds| cells.count_listing(bounds));
            each.sum()
        };
        let mut cells = Cells::new(room, wanted, wanted);
        while needed(&cells) > ENTRIES_A_CELL * wanted {
            cells = Cells::new(room, wanted, cells.count() / 8);
        }
        self.most_entries = 2 * needed(&cells) + ENTRIES_A_CELL * cells.count();
        self.cells = cells;
        self.heads = [(); 2].map(|()| vec![0; cells.count()]);
        self.unions = [(); 2].map(|()| vec![SmallBox::EMPTY; cells.count()]);
        self.entries.clear();
        self.entries.push(Entry::default());
        (0..self.filed.len() as u32).for_each(|slot| self.list(slot));
    }

    fn list(&mut self, slot: u32) {
        let (cells, role) = (self.cells, self.filed[slot as usize].role);
        cells.for_listing(self.listed[slot as usize], |cell, bounds| {
            self.link(role, cell, slot, bounds)
        });
    }

    /// Makes each list that has the collider anew, without it.
    fn unlist(&mut self, slot: u32, role: Role) {
        let cells = self.cells;
        cells.for_listing(self.listed[slot as usize], |cell, _| {
            self.unions[role as usize][cell] = SmallBox::EMPTY;
            let mut next = std::mem::take(&mut self.heads[role as usize][cell]);
            while next != 0 {
                let entry = self.entries[next as usize];
                if entry.slot != slot {
                    self.link(role, cell, entry.slot, entry.bounds);
                }
                next = entry.next;
            }
        });
    }

    #[inline]
    fn link(&mut self, role: Role, cell: usize, slot: u32, bounds: SmallBox) {
        let union = &mut self.unions[role as usize][cell];
        *union = union.union(bounds);
        let head = &mut self.heads[role as usize][cell];
        let next = std::mem::replace(head, self.entries.len() as u32);
        self.entries.push(Entry { bounds, slot, next });
    }
}
