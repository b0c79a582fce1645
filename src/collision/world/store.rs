//! The colliders by id and by place. The caller's data is kept elsewhere, so that queries and
//! the swarm need not be generic over it.

use std::cmp::Ordering;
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
    /// The walls outside the bounds.
    pub rim: Vec<Collider>,
    slots: Vec<Slot>,
    vacant: Vec<u32>,
    len: usize,
    index: CellIndex,
    moving: BTreeSet<u32>,
    characters: BTreeSet<u32>,
}

impl Store {
    pub fn new(bounds: Option<Aabb>, cell: f32) -> Self {
        Self {
            bounds,
            rim: bounds
                .iter()
                .flat_map(Aabb::rim)
                .map(Collider::new)
                .collect(),
            slots: Vec::new(),
            vacant: Vec::new(),
            len: 0,
            index: CellIndex::new(bounds, cell),
            moving: BTreeSet::new(),
            characters: BTreeSet::new(),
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
        self.list(slot, Roles::default(), Roles::of(&collider));
        self.len += 1;
        let entry = &mut self.slots[slot as usize];
        entry.collider = Some(collider);
        let generation = entry.generation;
        ColliderId { slot, generation }
    }

    pub fn remove(&mut self, id: ColliderId) -> Option<Collider> {
        self.list(id.slot, Roles::of(self.get(id)?), Roles::default());
        let entry = &mut self.slots[id.slot()];
        // A slot that has run out of generations is never used again.
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.vacant.push(id.slot);
        }
        self.index.set(id.slot, None);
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
        let before = Roles::of(self.get(id)?);
        let collider = self.slots[id.slot()].collider.as_mut()?;
        let result = change(collider);
        self.index.set(id.slot, Some(collider.bounds()));
        let after = Roles::of(collider);
        self.list(id.slot, before, after);
        Some(result)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        (0..self.slots.len() as u32).filter_map(|slot| self.in_slot(slot))
    }

    /// What is in each slot.
    #[inline]
    pub fn slots(&self) -> impl ExactSizeIterator<Item = Option<(ColliderId, &Collider)>> {
        (0..self.slots.len() as u32).map(|slot| self.in_slot(slot))
    }

    pub fn moving(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.moving.iter().filter_map(|&slot| self.in_slot(slot))
    }

    pub fn characters(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.characters
            .iter()
            .filter_map(|&slot| self.in_slot(slot))
    }

    pub fn has_characters(&self) -> bool {
        !self.characters.is_empty()
    }

    /// By geometry, and only then by id.
    pub fn order(&self, a: ColliderId, b: ColliderId) -> Ordering {
        let by_geometry = self.get(a).zip(self.get(b)).map(|(a, b)| a.tie_break(b));
        by_geometry.unwrap_or(Ordering::Equal).then(a.cmp(&b))
    }

    #[inline]
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.index.near(area).filter_map(|slot| self.in_slot(slot))
    }

    #[inline]
    fn list(&mut self, slot: u32, before: Roles, after: Roles) {
        for (list, was, is) in [
            (&mut self.moving, before.moving, after.moving),
            (&mut self.characters, before.character, after.character),
        ] {
            match (was, is) {
                (false, true) => _ = list.insert(slot),
                (true, false) => _ = list.remove(&slot),
                _ => {}
            }
        }
    }

    #[inline]
    pub fn in_slot(&self, slot: u32) -> Option<(ColliderId, &Collider)> {
        let entry = &self.slots[slot as usize];
        let generation = entry.generation;
        Some((ColliderId { slot, generation }, entry.collider.as_ref()?))
    }
}

/// The lists that a collider is on, so that a tick need not look at every wall.
#[derive(Clone, Copy, Default)]
struct Roles {
    moving: bool,
    character: bool,
}

impl Roles {
    fn of(collider: &Collider) -> Self {
        Self {
            moving: collider.is_moving(),
            character: collider.controller.is_some(),
        }
    }
}
