//! A grid of the colliders, for a crowd. A body reads one cell and, nearly always, one box. The
//! world's own index answers any query, and so costs many times more.
//!
//! It is kept from tick to tick, and only a collider that has left its place is listed again.

mod cells;

use glam::{Vec4, Vec4Swizzles};

use self::cells::Cells;
use super::wall::Role;
use crate::collision::{Aabb, Layers};

const CELLS_A_COLLIDER: usize = 8;
/// Colliders so large that they would need more get larger cells.
const ENTRIES_A_CELL: usize = 16;
/// A collider that has moved is listed with this much room to move on in.
const SLACK: f32 = 16.0;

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
    entries: Vec<Entry>,
    /// Listing again leaves dead entries behind. At this many the grid is built afresh.
    most_entries: usize,
    has_sensors: bool,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Holds this entry's box and those of all after it, as left, top, -right and -bottom.
    rest: [f32; 4],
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
        let mut cells = [0; u64::BITS as usize];
        for (cell, &area) in cells.iter_mut().zip(areas) {
            *cell = self.cells.of(area);
        }
        let mut bits = 0;
        for (&cell, &area) in cells.iter().zip(areas).rev() {
            bits = bits << 1 | u64::from(self.may_overlap_in(role, cell, area));
        }
        bits
    }

    /// The same for one area.
    #[inline(always)]
    pub fn may_overlap(&self, role: Role, area: Aabb) -> bool {
        self.may_overlap_in(role, self.cells.of(area), area)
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
        let head = *self.heads[role as usize].get(self.cells.of(area) as usize)?;
        let mut entry = &self.entries[head as usize];
        while entry.may_overlap(area) {
            let filed = &self.filed[entry.slot as usize];
            if filed.swept.overlaps(&area) && test(entry.slot, filed) {
                return Some(true);
            }
            entry = &self.entries[entry.next as usize];
        }
        Some(false)
    }

    #[inline(always)]
    fn may_overlap_in(&self, role: Role, cell: u32, area: Aabb) -> bool {
        let head = self.heads[role as usize].get(cell as usize);
        head.is_none_or(|&head| self.entries[head as usize].may_overlap(area))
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
        self.entries.clear();
        self.entries.push(Entry {
            rest: [f32::INFINITY; 4],
            slot: 0,
            next: 0,
        });
        (0..self.filed.len() as u32).for_each(|slot| self.list(slot));
    }

    fn list(&mut self, slot: u32) {
        let (cells, role) = (self.cells, self.filed[slot as usize].role);
        cells.for_listing(self.listed[slot as usize], |cell| {
            self.link(role, cell, slot)
        });
    }

    /// Makes each list that has the collider anew, without it.
    fn unlist(&mut self, slot: u32, role: Role) {
        let cells = self.cells;
        cells.for_listing(self.listed[slot as usize], |cell| {
            let mut next = std::mem::take(&mut self.heads[role as usize][cell]);
            while next != 0 {
                let entry = self.entries[next as usize];
                if entry.slot != slot {
                    self.link(role, cell, entry.slot);
                }
                next = entry.next;
            }
        });
    }

    #[inline]
    fn link(&mut self, role: Role, cell: usize, slot: u32) {
        let Aabb { min, max } = self.listed[slot as usize];
        let head = &mut self.heads[role as usize][cell];
        let next = std::mem::replace(head, self.entries.len() as u32);
        let (own, others) = (
            Vec4::from((min, -max)),
            Vec4::from(self.entries[next as usize].rest),
        );
        // Not `min`, which may let a side that is not a number hide the others.
        let rest = Vec4::select(own.cmplt(others), own, others).into();
        self.entries.push(Entry { rest, slot, next });
    }
}

impl Entry {
    #[inline(always)]
    fn may_overlap(&self, area: Aabb) -> bool {
        let sides = Vec4::from((area.min, area.max)).zwxy() * Vec4::new(1.0, 1.0, -1.0, -1.0);
        Vec4::from(self.rest).cmplt(sides).all()
    }
}
