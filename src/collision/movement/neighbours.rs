//! The colliders near a move. They are looked up once, and tested many times.

use std::cmp::Ordering;

use glam::{DVec2, Vec2};

use super::Response;
use crate::collision::narrow::{HELD_SLOPS, TimeOfImpact};
use crate::collision::{Aabb, Collider, ColliderId, Contact, Geometry, Query};

pub type Filter<'a> = &'a dyn Fn(ColliderId) -> Response;

#[derive(Clone, Copy)]
pub struct Neighbour<'a> {
    /// `None` for a side of the bounds.
    pub id: Option<ColliderId>,
    pub collider: &'a Collider,
    pub response: Response,
}

/// Something that a move would meet, and when.
pub type Candidate<'a> = (Neighbour<'a>, TimeOfImpact);

pub struct Neighbours<'a> {
    query: Query<'a>,
    filter: Filter<'a>,
    /// How far shapes may be out through rounding.
    pub slop: f32,
    /// All that touch this area are in `found`.
    covered: Option<Aabb>,
    found: Vec<Neighbour<'a>>,
}

impl<'a> Neighbours<'a> {
    pub fn new(query: Query<'a>, filter: Filter<'a>, slop: f32) -> Self {
        Self {
            query,
            filter,
            slop,
            covered: None,
            found: Vec::new(),
        }
    }

    /// Makes sure that it knows everything in `area`.
    pub fn cover(&mut self, area: Aabb) {
        if self.covered.is_some_and(|covered| covered.encloses(&area)) {
            return;
        }
        let area = area.inflated(Vec2::ONE);
        self.covered = Some(area);
        self.found.clear();
        self.query.near(area).for_each(|(id, collider)| {
            let response = match (self.filter)(id) {
                Response::Ignore => return,
                _ if collider.sensor => Response::Cross,
                response => response,
            };
            let id = Some(id);
            self.found.push(Neighbour {
                id,
                collider,
                response,
            });
        });
        let rim = (self.query.rim().iter()).filter(|side| side.bounds().overlaps(&area));
        self.found.extend(rim.map(|collider| Neighbour {
            id: None,
            collider,
            response: Response::Slide,
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub fn has_crossable(&self) -> bool {
        self.found.iter().any(|other| !other.blocks())
    }

    /// What stops `shape` on its way, if its normal passes `accept`: the first, and any others
    /// that are met at that moment on the same level.
    pub fn blockers(
        &mut self,
        shape: &Geometry,
        step: Vec2,
        accept: impl Fn(Vec2) -> bool,
    ) -> Vec<Candidate<'a>> {
        let slop = self.slop;
        let near = self.touching(shape.bounds().swept(step));
        let touches = near.filter(Neighbour::blocks).filter_map(|other| {
            let accept = |normal: DVec2| accept(normal.as_vec2());
            Some((
                other,
                blocked_by(shape, step, other.collider, slop, accept)?,
            ))
        });
        let mut touches = Vec::from_iter(touches);
        touches.sort_by(|(a, a_toi), (b, b_toi)| a_toi.order(b_toi).then_with(|| a.order(b)));
        if let Some(&(_, first)) = touches.first() {
            let speed = step.as_dvec2().dot(first.normal);
            let is_level = |it: &TimeOfImpact| (it.time - first.time) * speed <= f64::from(slop);
            touches.retain(|(_, it)| it.normal == first.normal && is_level(it));
            touches.sort_by_key(|(other, _)| other.response);
        }
        touches
    }

    /// What `shape` enters on its way, of the colliders to be crossed, in order.
    pub fn crossings(&mut self, shape: &Geometry, step: Vec2) -> Vec<Candidate<'a>> {
        let near = self.touching(shape.bounds().swept(step));
        let touches = near.filter(|it| !it.blocks()).filter_map(|other| {
            let toi = TimeOfImpact::first(shape, step, other.collider.geometry(), 0.0, |_| true)?;
            Some((other, toi))
        });
        let mut touches = Vec::from_iter(touches);
        touches.sort_by(|(a, a_toi), (b, b_toi)| a_toi.order(b_toi).then_with(|| a.order(b)));
        touches
    }

    /// What `shape` overlaps, of those that are `wanted`, deepest first.
    pub fn contacts(
        &mut self,
        shape: &Geometry,
        wanted: impl Fn(&Neighbour) -> bool,
    ) -> Vec<(Neighbour<'a>, Contact)> {
        let near = self.touching(shape.bounds()).filter(wanted);
        let contacts = near.filter_map(|it| Some((it, shape.contact(it.collider.geometry())?)));
        let mut contacts = Vec::from_iter(contacts);
        contacts.sort_by(|(a, a_contact), (b, b_contact)| {
            (b_contact.depth.total_cmp(&a_contact.depth)).then_with(|| a.order(b))
        });
        contacts
    }

    fn touching(&mut self, area: Aabb) -> impl Iterator<Item = Neighbour<'a>> {
        let area = area.inflated(Vec2::splat(self.slop));
        self.cover(area);
        let all = self.found.iter().copied();
        all.filter(move |other| other.collider.bounds().overlaps(&area))
    }
}

impl Neighbour<'_> {
    pub fn blocks(&self) -> bool {
        self.response != Response::Cross
    }

    fn order(&self, other: &Self) -> Ordering {
        (self.collider.tie_break(other.collider))
            .then((self.response, self.id).cmp(&(other.response, other.id)))
    }
}

/// When `collider` stops `shape`, if it does.
pub fn blocked_by(
    shape: &Geometry,
    step: Vec2,
    collider: &Collider,
    slop: f32,
    accept: impl Fn(DVec2) -> bool,
) -> Option<TimeOfImpact> {
    let geometry = collider.geometry();
    // Whatever is well inside a one-way collider is on its way through.
    let is_deep = |contact: Contact| contact.depth > slop * HELD_SLOPS;
    let toi = TimeOfImpact::first(shape, step, geometry, slop, accept)?;
    let passes =
        || !collider.stops(toi.normal.as_vec2()) || shape.contact(geometry).is_some_and(is_deep);
    (collider.is_solid() || !passes()).then_some(toi)
}

/// How far shapes in `area` may be out through rounding: a hundredth of a pixel, or more far out.
pub fn slop_in(area: &Aabb) -> f32 {
    let farthest = area.min.abs().max(area.max.abs()).max_element();
    (farthest * 2.0 * f32::EPSILON).max(0.01)
}
