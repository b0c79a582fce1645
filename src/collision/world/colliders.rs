//! The world: colliders, each with the caller's data.

use std::ops::{Index, IndexMut};

use super::sensors::Visits;
use super::store::Store;
use super::{Collider, ColliderId, Layers, Query, SensorEvent};
use crate::collision::Aabb;

const DEFAULT_CELL: f32 = 64.0;

/// A world of [`Collider`]s, each with a [`ColliderId`] and a `T` of your own.
///
/// Ask it questions through [`all`](Self::all) or [`on`](Self::on). Answers depend on what is in
/// it, and not on the order it was built in, so a world rebuilt from a save goes on the same.
///
/// ```
/// use starfall::collision::{Aabb, Circle, Collider, Colliders, Ray, vec2};
///
/// let mut world = Colliders::new();
/// let rock = world.insert(Collider::new(Circle::new(vec2(50.0, 0.0), 10.0)), "rock");
/// let (struck, impact) = world.all().cast_ray(&Ray::new(vec2(0.0, 0.0), vec2(80.0, 0.0))).unwrap();
/// assert_eq!((world[struck], impact.time), ("rock", 0.5));
///
/// world.remove(rock);
/// world.insert(Collider::new(Aabb::default()), "dust");
/// assert_eq!(world.data(rock), None);
/// ```
#[doc(alias("World", "Space", "ColliderSet"))]
#[derive(Clone, Debug)]
pub struct Colliders<T = ()> {
    store: Store,
    visits: Visits,
    /// By slot.
    data: Vec<Option<T>>,
}

impl<T> Colliders<T> {
    /// An empty world with no edge.
    pub fn new() -> Self {
        Self::with_store(Store::new(None, DEFAULT_CELL))
    }

    /// An empty room. Its bounds are a wall on every layer, which moves and swarms stay inside.
    pub fn bounded(bounds: Aabb) -> Self {
        Self::with_store(Store::new(Some(bounds), DEFAULT_CELL))
    }

    /// The same world, indexed in cells of another size than 64 px. About twice the size of
    /// the commonest collider is fastest. It changes no result.
    #[must_use]
    pub fn with_cell_size(mut self, pixels: f32) -> Self {
        self.store.set_cell_size(pixels);
        self
    }

    /// The room, if it has one.
    pub fn bounds(&self) -> Option<Aabb> {
        self.store.bounds
    }

    /// Adds a collider, with your `data` for it.
    #[doc(alias = "add")]
    pub fn insert(&mut self, collider: Collider, data: T) -> ColliderId {
        let id = self.store.insert(collider);
        if id.slot() == self.data.len() {
            self.data.push(None);
        }
        self.data[id.slot()] = Some(data);
        id
    }

    /// Takes a collider out. An id that was removed before does nothing.
    pub fn remove(&mut self, id: ColliderId) -> Option<(Collider, T)> {
        let collider = self.store.remove(id)?;
        if collider.sensor || collider.controller.is_some() {
            self.visits.forget_crossings_of(id);
        }
        Some((collider, self.data[id.slot()].take()?))
    }

    /// The collider with this id.
    pub fn get(&self, id: ColliderId) -> Option<&Collider> {
        self.store.get(id)
    }

    /// Changes a collider in any way. One that is put elsewhere meets nothing on the way.
    #[doc(alias("teleport", "get_mut"))]
    pub fn update<R>(
        &mut self,
        id: ColliderId,
        change: impl FnOnce(&mut Collider) -> R,
    ) -> Option<R> {
        self.store.update(id, change)
    }

    /// Your data for a collider. `world[id]` is the same, and panics if it was removed.
    #[doc(alias = "user_data")]
    pub fn data(&self, id: ColliderId) -> Option<&T> {
        self.get(id)?;
        self.data[id.slot()].as_ref()
    }

    /// Your data for a collider, to change.
    pub fn data_mut(&mut self, id: ColliderId) -> Option<&mut T> {
        self.get(id)?;
        self.data[id.slot()].as_mut()
    }

    /// How many colliders there are.
    pub fn len(&self) -> usize {
        self.store.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every collider, in no set order.
    pub fn iter(&self) -> impl Iterator<Item = (ColliderId, &Collider, &T)> {
        (self.store.iter()).map(|(id, collider)| (id, collider, &self[id]))
    }

    /// Asks about every collider that is on some layer.
    pub fn all(&self) -> Query<'_> {
        self.on(Layers::ALL)
    }

    /// Asks about the colliders on any of `layers`.
    pub fn on(&self, layers: Layers) -> Query<'_> {
        Query::new(&self.store, layers)
    }

    /// Which characters have entered and left which sensors since it was last asked. Ask once a
    /// tick, after moving. One that went right through a sensor both enters and leaves.
    ///
    /// In a world just built, as from a save, each character enters the sensors that it is in.
    ///
    /// ```
    /// use starfall::collision::{Circle, Collider, Colliders, Controller, SensorEvent, vec2};
    ///
    /// let mut world = Colliders::new();
    /// let disc = Collider::new(Circle::new(vec2(0.0, 0.0), 5.0));
    /// let sensor = world.insert(disc.clone().at(vec2(50.0, 0.0)).sensor(), ());
    /// let visitor = world.insert(disc.character(Controller::top_down()), ());
    /// world.move_by(visitor, vec2(50.0, 0.0));
    /// assert_eq!(world.sensor_events(), [SensorEvent::Entered { sensor, visitor }]);
    /// ```
    pub fn sensor_events(&mut self) -> Vec<SensorEvent> {
        self.visits.events(&self.store)
    }

    /// Remembers that a move touched `other`, if that is a sensor's business.
    pub(in crate::collision) fn note_crossing(&mut self, other: ColliderId, mover: ColliderId) {
        let is_character = self.get(mover).is_some_and(|it| it.controller.is_some());
        if is_character && self.get(other).is_some_and(|it| it.sensor) {
            self.visits.cross((other, mover));
        }
    }

    pub(in crate::collision) fn store(&self) -> &Store {
        &self.store
    }

    fn with_store(store: Store) -> Self {
        Self {
            store,
            visits: Visits::default(),
            data: Vec::new(),
        }
    }
}

impl<T> Default for Colliders<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Index<ColliderId> for Colliders<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, id: ColliderId) -> &T {
        self.data(id).expect("the collider has been removed")
    }
}

impl<T> IndexMut<ColliderId> for Colliders<T> {
    #[track_caller]
    fn index_mut(&mut self, id: ColliderId) -> &mut T {
        self.data_mut(id).expect("the collider has been removed")
    }
}
