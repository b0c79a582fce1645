//! Questions about some layers of a world.

use std::cmp::Ordering;

use glam::Vec2;

use super::store::Store;
use super::{Collider, ColliderId, Layers};
use crate::collision::response::{face_of_room, nearest_face, nearest_free, swept_along};
use crate::collision::{Aabb, Axis, Geometry, Impact, Obstacle, Ray};

/// How much of a ray is searched first, in pixels.
const FIRST_STRETCH: f32 = 128.0;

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

    /// The colliders that `point` is inside, from left to right.
    #[doc(alias = "queryPoint")]
    pub fn at_point(self, point: Vec2) -> Vec<ColliderId> {
        let area = Aabb::from_centre(point, Vec2::ONE);
        self.passing(area, |geometry| geometry.contains(point))
    }

    /// The colliders that a box, or any other shape, overlaps, from left to right.
    #[doc(alias("queryRect", "spritecollide", "overlap_shape"))]
    pub fn overlapping(self, shape: impl Into<Geometry>) -> Vec<ColliderId> {
        let shape = shape.into();
        self.passing(shape.bounds(), |geometry| shape.overlaps(geometry))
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
        let length = ray.step()?.length();
        let (mut first, mut searched) = (None::<CastHit>, 0.0);
        // A stretch at a time, so that a long ray costs no more than the way to its first hit.
        loop {
            let next = (searched + (FIRST_STRETCH / length).max(searched / 4.0)).min(1.0);
            let area = Ray::new(ray.at(searched), ray.at(next)).reach();
            let hits = self.hits(area, |geometry| ray.hits(geometry));
            first = hits.filter(is_stopped).chain(first).min_by(earlier);
            if next == 1.0 || first.is_some_and(|(_, _, impact)| impact.time < next) {
                return first.map(without_collider);
            }
            searched = next;
        }
    }

    /// Every collider on `ray`, sensors and one-way ones included, in the order that it meets them.
    #[doc(alias("querySegment", "raycast_all"))]
    pub fn cast_ray_all(self, ray: &Ray) -> Vec<(ColliderId, Impact)> {
        in_order(self.hits(ray.reach(), |geometry| ray.hits(geometry)))
    }

    /// The first collider that stops `shape` as it moves by `step`, as for [`cast_ray`](Self::cast_ray).
    #[doc(alias("sweep", "shape_cast"))]
    pub fn cast_shape(
        self,
        shape: impl Into<Geometry>,
        step: Vec2,
    ) -> Option<(ColliderId, Impact)> {
        let shape = shape.into();
        let hits = self.hits(shape.bounds().swept(step), |it| shape.cast(step, it));
        // What only rests on a one-way collider, at time 0 too, is stopped by it.
        let is_stopped = |(_, other, impact): &CastHit| {
            other.is_solid() || other.stops(impact.normal) && !shape.overlaps(other.geometry())
        };
        hits.filter(is_stopped)
            .min_by(earlier)
            .map(without_collider)
    }

    /// Every collider that `shape` meets as it moves by `step`, in that order.
    pub fn cast_shape_all(
        self,
        shape: impl Into<Geometry>,
        step: Vec2,
    ) -> Vec<(ColliderId, Impact)> {
        let shape = shape.into();
        in_order(self.hits(shape.bounds().swept(step), |it| shape.cast(step, it)))
    }

    /// The walls outside the bounds.
    pub(in crate::collision) fn rim(self) -> &'a [Collider] {
        &self.store.rim
    }

    /// What is in each of the world's slots. A collider stays in its slot until it is removed.
    #[inline]
    pub(in crate::collision) fn slots(self) -> impl ExactSizeIterator<Item = Option<&'a Collider>> {
        let seen = move |slot: Option<_>| slot.filter(|found| self.sees(found)).map(|(_, it)| it);
        self.store.slots().map(seen)
    }

    /// The collider in one of those slots.
    #[inline]
    pub(in crate::collision) fn in_slot(self, slot: u32) -> Option<(ColliderId, &'a Collider)> {
        self.store.in_slot(slot)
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

    fn passing(self, area: Aabb, test: impl Fn(&Geometry) -> bool) -> Vec<ColliderId> {
        let near = self.near(area);
        let mut ids = Vec::from_iter(near.filter(|(_, it)| test(it.geometry())).map(|(id, _)| id));
        ids.sort_by(|&a, &b| self.store.order(a, b));
        ids
    }

    fn hits(
        self,
        area: Aabb,
        cast: impl Fn(&Geometry) -> Option<Impact>,
    ) -> impl Iterator<Item = CastHit<'a>> {
        (self.near(area)).filter_map(move |(id, other)| Some((id, other, cast(other.geometry())?)))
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

fn without_collider((id, _, impact): CastHit) -> (ColliderId, Impact) {
    (id, impact)
}

fn in_order<'a>(hits: impl Iterator<Item = CastHit<'a>>) -> Vec<(ColliderId, Impact)> {
    let mut hits = Vec::from_iter(hits);
    hits.sort_by(earlier);
    hits.into_iter().map(without_collider).collect()
}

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
