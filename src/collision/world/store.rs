//! The colliders by id and by place. The caller's data is kept elsewhere, so that queries and
//! the swarm need not be generic over it.

use std::collections::BTreeSet;

use super::Collider;
use crate::collision::Aabb;
use crate::collision::cell_index::CellIndex;

/// Names one collider of one world. Once that collider is removed the id finds nothing, whatever
/// is inserted later.
#[doc(alias = "handle")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColliderId {
    slot: u32,
    generation: u32,
}

impl ColliderId {
    pub(super) fn slot(self) -> usize {
        self.slot as usize
    }
}

#[derive(Clone, Debug)]
struct Slot {
    generation: u32,
    collider: Option<Collider>,
}

#[derive(Clone, Debug)]
pub struct Store {
    pub bounds: Option<Aabb>,
    slots: Vec<Slot>,
    vacant: Vec<u32>,
    len: usize,
    index: CellIndex,
    moving: BTreeSet<u32>,
}

impl Store {
    pub fn new(bounds: Option<Aabb>, cell: f32) -> Self {
        Self {
            bounds,
            slots: Vec::new(),
            vacant: Vec::new(),
            len: 0,
            index: CellIndex::new(bounds, cell),
            moving: BTreeSet::new(),
        }
    }

    pub fn set_cell_size(&mut self, cell: f32) {
        let mut index = CellIndex::new(self.bounds, cell);
        for (id, collider) in self.iter() {
            index.set(id.slot, Some(collider.bounds()));
        }
        self.index = index;
    }

    pub fn insert(&mut self, collider: Collider) -> ColliderId {
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(Slot {
                generation: 0,
                collider: None,
            });
            self.slots.len() as u32 - 1
        });
        self.index.set(slot, Some(collider.bounds()));
        if collider.is_moving() {
            self.moving.insert(slot);
        }
        self.len += 1;
        let entry = &mut self.slots[slot as usize];
        entry.collider = Some(collider);
        let generation = entry.generation;
        ColliderId { slot, generation }
    }

    pub fn remove(&mut self, id: ColliderId) -> Option<Collider> {
        self.get(id)?;
        let entry = &mut self.slots[id.slot()];
        // A slot that has run out of generations is never used again.
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.vacant.push(id.slot);
        }
        self.index.set(id.slot, None);
        self.moving.remove(&id.slot);
        self.len -= 1;
        entry.collider.take()
    }

    #[inline]
    pub fn get(&self, id: ColliderId) -> Option<&Collider> {
        let entry = self.slots.get(id.slot())?;
        (entry.collider.as_ref()).filter(|_| entry.generation == id.generation)
    }

    pub fn update<R>(
        &mut self,
        id: ColliderId,
        change: impl FnOnce(&mut Collider) -> R,
    ) -> Option<R> {
        let was_moving = self.get(id)?.is_moving();
        let collider = self.slots[id.slot()].collider.as_mut()?;
        let result = change(collider);
        self.index.set(id.slot, Some(collider.bounds()));
        match (was_moving, collider.is_moving()) {
            (false, true) => _ = self.moving.insert(id.slot),
            (true, false) => _ = self.moving.remove(&id.slot),
            _ => {}
        }
        Some(result)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        (0..self.slots.len() as u32).filter_map(|slot| self.in_slot(slot))
    }

    pub fn moving(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.moving.iter().filter_map(|&slot| self.in_slot(slot))
    }

    #[inline]
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.index.near(area).filter_map(|slot| self.in_slot(slot))
    }

    #[inline]
    fn in_slot(&self, slot: u32) -> Option<(ColliderId, &Collider)> {
        let entry = &self.slots[slot as usize];
        let generation = entry.generation;
        Some((ColliderId { slot, generation }, entry.collider.as_ref()?))
    }
}
