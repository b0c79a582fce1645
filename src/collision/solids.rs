//! A level's walls, indexed once.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::collision::cell_index::CellIndex;
use crate::collision::response::{face_of_room, nearest_face, nearest_free, swept_along};
use crate::collision::{Aabb, Axis, Impact, Obstacle, Ray, Shape};

const CELL: f32 = 128.0;

/// Walls that stay put, in a grid that finds the near ones quickly. The bounds are a wall too.
/// [`Colliders`](super::Colliders) does the same and more.
///
/// ```
/// use starfall::collision::{Aabb, Shape, Solids, vec2};
///
/// let mut solids = Solids::new(Aabb::from_corner(vec2(0.0, 0.0), vec2(640.0, 480.0)));
/// let crate_box = Aabb::from_corner(vec2(100.0, 100.0), vec2(64.0, 64.0));
/// let id = solids.insert(Shape::Box(crate_box));
/// assert!(solids.blocks(&crate_box.moved(vec2(30.0, 0.0))));
/// solids.remove(id);
/// assert!(!solids.blocks(&crate_box));
/// ```
#[doc(alias("spatial_hash", "static_colliders"))]
#[derive(Clone, Debug)]
pub struct Solids {
    bounds: Aabb,
    /// Each wall with its id. The slots of removed walls are in `vacant`.
    slots: Vec<Option<(usize, Shape)>>,
    vacant: Vec<u32>,
    /// The slot of each wall whose id is not its slot.
    slot_by_id: BTreeMap<usize, u32>,
    next_id: usize,
    index: CellIndex,
}

impl Solids {
    /// An empty room.
    pub fn new(bounds: Aabb) -> Self {
        Self {
            bounds,
            slots: Vec::new(),
            vacant: Vec::new(),
            slot_by_id: BTreeMap::new(),
            next_id: 0,
            index: CellIndex::new(Some(bounds), CELL),
        }
    }

    /// The room that everything stays inside.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Adds a wall, and returns its id. Ids count up from 0, and none is given twice.
    pub fn insert(&mut self, shape: Shape) -> usize {
        let id = self.next_id;
        self.next_id += 1;
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        if slot as usize != id {
            self.slot_by_id.insert(id, slot);
        }
        self.index.set(slot, Some(shape.bounds()));
        self.slots[slot as usize] = Some((id, shape));
        id
    }

    /// Takes a wall away. An id that was removed before does nothing.
    pub fn remove(&mut self, id: usize) -> Option<Shape> {
        let slot = self.slot_of(id)?;
        self.index.set(slot as u32, None);
        self.slot_by_id.remove(&id);
        self.vacant.push(slot as u32);
        self.slots[slot].take().map(|(_, shape)| shape)
    }

    /// The wall with this id.
    pub fn get(&self, id: usize) -> Option<&Shape> {
        let (_, shape) = self.slots[self.slot_of(id)?].as_ref()?;
        Some(shape)
    }

    /// The walls whose bounds overlap `area`, each once, with their ids.
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = (usize, &Shape)> {
        let walls = (self.index.near(area)).filter_map(|slot| self.slots[slot as usize].as_ref());
        walls.map(|(id, shape)| (*id, shape))
    }

    /// Whether `hitbox` overlaps a wall or pokes out of the bounds.
    pub fn blocks(&self, hitbox: &Aabb) -> bool {
        !self.bounds.encloses(hitbox)
            || self
                .near(*hitbox)
                .any(|(_, shape)| shape.overlaps_box(hitbox))
    }

    /// The first wall on `ray`, with its id. The bounds do not count.
    #[doc(alias = "raycast")]
    pub fn cast(&self, ray: &Ray) -> Option<(usize, Impact)> {
        let near = self.near(ray.reach());
        let impacts = near.filter_map(|(id, shape)| Some((id, ray.hits_shape(shape)?)));
        impacts.min_by(|(_, a), (_, b)| a.time.total_cmp(&b.time))
    }

    /// The centre nearest to `centre` at which a box of `size` is free. A gap is found if
    /// it leaves about a twentieth of its distance to spare.
    pub fn nearest_free(&self, centre: Vec2, size: Vec2) -> Option<Vec2> {
        nearest_free(Some(self.bounds), centre, size, self)
    }

    /// Whether the bounds are the only wall that it has ever had.
    #[inline]
    pub(super) fn is_bare(&self) -> bool {
        self.slots.is_empty()
    }

    fn slot_of(&self, id: usize) -> Option<usize> {
        let slot = self.slot_by_id.get(&id).map_or(id, |&slot| slot as usize);
        let (owner, _) = self.slots.get(slot)?.as_ref()?;
        (*owner == id).then_some(slot)
    }
}

impl Obstacle for Solids {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let near = self.near(swept_along(hitbox, axis, distance));
        let faces = near.filter_map(|(_, shape)| shape.face_ahead(hitbox, axis, distance));
        let rim = face_of_room(&self.bounds, axis, distance);
        nearest_face(faces.chain([rim]), distance)
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        Solids::blocks(self, hitbox)
    }
}

impl Extend<Shape> for Solids {
    fn extend<T: IntoIterator<Item = Shape>>(&mut self, shapes: T) {
        for shape in shapes {
            self.insert(shape);
        }
    }
}
