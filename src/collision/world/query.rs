//! Questions about some layers of a world.

use std::cmp::Ordering;

use glam::Vec2;

use super::store::Store;
use super::{Collider, ColliderId, Layers};
use crate::collision::response::{face_of_room, nearest_face, nearest_free, swept_along};
use crate::collision::{Aabb, Axis, Impact, Obstacle, Ray};

/// Some layers of a world, to ask questions of. Made by [`Colliders::on`](super::Colliders::on)
/// and [`Colliders::all`](super::Colliders::all).
///
/// It is also an [`Obstacle`], for [`walk`](crate::collision::walk) and
/// [`move_and_slide`](crate::collision::move_and_slide).
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    store: &'a Store,
    layers: Layers,
    except: Option<ColliderId>,
}

impl<'a> Query<'a> {
    pub(super) fn new(store: &'a Store, layers: Layers) -> Self {
        Self {
            store,
            layers,
            except: None,
        }
    }

    /// The same, blind to one collider, such as whoever is asking. It replaces any earlier one.
    #[must_use]
    pub fn except(self, id: ColliderId) -> Self {
        let except = Some(id);
        Self { except, ..self }
    }

    /// The world's room, if it has one.
    #[inline]
    pub fn bounds(self) -> Option<Aabb> {
        self.store.bounds
    }

    /// The collider with this id, on whatever layer.
    #[inline]
    pub fn get(self, id: ColliderId) -> Option<&'a Collider> {
        self.store.get(id)
    }

    /// The colliders whose bounds overlap `area`, each once, in no set order. It is the quickest
    /// query, and the only one that does not test their shapes.
    #[inline]
    pub fn near(self, area: Aabb) -> impl Iterator<Item = (ColliderId, &'a Collider)> {
        self.store.near(area).filter(move |found| self.sees(found))
    }

    /// Whether `hitbox` overlaps something solid or pokes out of the bounds.
    /// Sensors and one-way colliders may be stood in, and do not count.
    pub fn blocks(self, hitbox: &Aabb) -> bool {
        let overlaps = |other: &Collider| other.is_solid() && other.geometry().overlaps_box(hitbox);
        self.bounds().is_some_and(|room| !room.encloses(hitbox))
            || self.near(*hitbox).any(|(_, other)| overlaps(other))
    }

    /// The centre nearest to `centre` at which a box of `size` is free. A gap is found if
    /// it leaves about a twentieth of its distance to spare.
    pub fn nearest_free(self, centre: Vec2, size: Vec2) -> Option<Vec2> {
        nearest_free(self.bounds(), centre, size, &self)
    }

    /// The first collider that stops `ray`. Sensors, the open sides of one-way colliders and
    /// the bounds do not.
    #[doc(alias = "raycast")]
    pub fn cast_ray(self, ray: &Ray) -> Option<(ColliderId, Impact)> {
        let near = self.near(ray.reach());
        let hits = near.filter_map(|(id, other)| Some((id, other, ray.hits(other.geometry())?)));
        let first = hits.filter(is_stopped).min_by(earlier);
        first.map(|(id, _, impact)| (id, impact))
    }

    /// Every collider, in no set order.
    pub(in crate::collision) fn iter(self) -> impl Iterator<Item = (ColliderId, &'a Collider)> {
        self.store.iter().filter(move |found| self.sees(found))
    }

    /// How many colliders the world has, on any layer.
    #[inline]
    pub(in crate::collision) fn world_len(self) -> usize {
        self.store.len()
    }

    /// The colliders with a velocity or a spin, in no set order.
    pub(in crate::collision) fn moving(self) -> impl Iterator<Item = (ColliderId, &'a Collider)> {
        self.store.moving().filter(move |found| self.sees(found))
    }

    #[inline]
    fn sees(&self, (id, collider): &(ColliderId, &Collider)) -> bool {
        collider.layers.meets(self.layers) && Some(*id) != self.except
    }
}

impl Obstacle for Query<'_> {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let heading = axis.unit() * distance.signum();
        let near = self.near(swept_along(hitbox, axis, distance));
        let faces = near
            .filter(|(_, other)| other.stops(heading))
            .filter_map(|(_, other)| other.geometry().face_ahead(hitbox, axis, distance));
        let rim = (self.bounds()).map(|room| face_of_room(&room, axis, distance));
        nearest_face(faces.chain(rim), distance)
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        Query::blocks(*self, hitbox)
    }
}

type CastHit<'a> = (ColliderId, &'a Collider, Impact);

/// What starts inside a one-way collider is on its way through.
fn is_stopped((_, collider, impact): &CastHit) -> bool {
    collider.is_solid() || impact.time > 0.0 && collider.stops(impact.normal)
}

fn earlier((a_id, a, a_impact): &CastHit, (b_id, b, b_impact): &CastHit) -> Ordering {
    // Adding 0 turns -0 into 0, which `total_cmp` would tell apart.
    let by = |key: fn(&Impact) -> f32| (key(a_impact) + 0.0).total_cmp(&(key(b_impact) + 0.0));
    (by(|impact| impact.time))
        .then_with(|| a.tie_break(b))
        .then_with(|| by(|impact| impact.normal.x).then(by(|impact| impact.normal.y)))
        .then(a_id.cmp(b_id))
}
