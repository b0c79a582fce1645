//! The parts of a swept move: going as far as is free, and getting out of an overlap.

use glam::Vec2;

use super::neighbours::{Candidate, Filter, Neighbour, Neighbours, slop_in};
use super::{Collision, Response};
use crate::collision::narrow::HELD_SLOPS;
use crate::collision::{Collider, Contact, Controller, Geometry, Query, Shape};

const MOST_PUSHES_OUT: u32 = 4;

/// A collider part of the way through a move. The world is not changed until it ends.
pub struct Mover<'a> {
    collider: &'a Collider,
    pub controller: Controller,
    pub near: Neighbours<'a>,
    pub position: Vec2,
    /// Its geometry at `position`.
    pub shape: Geometry,
    pub collisions: Vec<Collision>,
}

/// One straight part of a move.
pub struct Leg<'a> {
    /// The share of it that was free.
    pub share: f32,
    /// What ended it, the one to respond to first.
    pub blockers: Vec<Candidate<'a>>,
}

impl<'a> Mover<'a> {
    /// `query` must not see the collider itself.
    pub fn new(collider: &'a Collider, query: Query<'a>, filter: Filter<'a>) -> Self {
        Self {
            collider,
            controller: collider.controller.unwrap_or_default(),
            near: Neighbours::new(query, filter, slop_in(&collider.bounds())),
            position: collider.position(),
            shape: collider.geometry().clone(),
            collisions: Vec::new(),
        }
    }

    pub fn put(&mut self, position: Vec2) {
        if position != self.position {
            self.position = position;
            self.shape = self.collider.geometry_at(position, self.collider.angle());
        }
    }

    /// Goes along `step` as far as is free, and reports nothing.
    pub fn travel(&mut self, step: Vec2) -> Leg<'a> {
        let blockers = self.near.blockers(&self.shape, step, |_| true);
        self.travel_to(step, blockers)
    }

    /// Goes along `step` as far as `blockers` allow.
    pub fn travel_to(&mut self, step: Vec2, blockers: Vec<Candidate<'a>>) -> Leg<'a> {
        let shares = blockers.iter().map(|(other, toi)| {
            let skin = f64::from(self.skin(other, toi.normal.as_vec2()));
            (toi.time - skin / step.as_dvec2().dot(toi.normal)).max(0.0)
        });
        let share = shares.fold(1.0, f64::min);
        self.put((self.position.as_dvec2() + step.as_dvec2() * share).as_vec2());
        let share = share as f32;
        Leg { share, blockers }
    }

    /// Moves out of whatever solid it overlaps, by the shortest way, and gives what it left.
    /// If there is no way out it stays, and gives what it is stuck in as the error.
    ///
    /// A one-way collider counts only if it is no more than `sunk` into its solid side.
    pub fn depenetrate(&mut self, sunk: f32) -> Result<Overlaps<'a>, Overlaps<'a>> {
        let (start, held) = (self.position, self.near.slop * HELD_SLOPS);
        let first = self.overlaps(sunk.max(held));
        let mut left = first.clone();
        for _ in 0..MOST_PUSHES_OUT {
            let Some(&(other, contact)) = left.first() else {
                break;
            };
            // Less than the spacing of `f32` here would not move it at all.
            let bounds = self.shape.bounds();
            let extent = bounds
                .min
                .abs()
                .max(bounds.max.abs())
                .max(self.position.abs());
            let spacing = extent.dot(contact.normal.abs()) * f32::EPSILON;
            let depth = contact.depth.max(spacing) + self.skin(&other, contact.normal);
            self.travel(-contact.normal * depth);
            left = self.overlaps(sunk.max(held));
        }
        left.retain(|(other, contact)| other.collider.is_solid() && contact.depth > held);
        if left.is_empty() {
            return Ok(first);
        }
        self.put(start);
        Err(first)
    }

    /// A collision with `other`, where the mover now is.
    pub fn collision(&self, other: &Neighbour, normal: Vec2, point: Vec2, time: f32) -> Collision {
        let mut material = other.collider.material;
        material.restitution = material.restitution.or(self.collider.material.restitution);
        Collision {
            other: other.id,
            time,
            normal,
            point,
            position: self.position,
            side: self.controller.side(normal),
            response: other.response,
            material,
        }
    }

    /// The collision that a touch is.
    pub fn collision_of(&self, (other, toi): &Candidate, time: f32) -> Collision {
        self.collision(other, toi.normal.as_vec2(), toi.patch.point.as_vec2(), time)
    }

    /// Adds a collision to the report, unless it only repeats one.
    pub fn report(&mut self, new: Collision) {
        let repeats = |old: &Collision| {
            old.other == new.other
                && match new.response {
                    Response::Cross => true,
                    Response::Bounce => false,
                    _ => old.normal == new.normal,
                }
        };
        if !self.collisions.iter().any(repeats) {
            self.collisions.push(new);
        }
    }

    /// Reports what it crossed on its way here from `from`, between two times.
    pub fn report_crossings(&mut self, from: Vec2, (start, end): (f32, f32)) {
        let step = self.position - from;
        self.near.cover(self.shape.bounds().swept(-step));
        if step == Vec2::ZERO || !self.near.has_crossable() {
            return;
        }
        let shape = self.collider.geometry_at(from, self.collider.angle());
        for touch in self.near.crossings(&shape, step) {
            let share = touch.1.time as f32;
            let mut collision = self.collision_of(&touch, start + (end - start) * share);
            collision.position = from + step * share;
            self.report(collision);
        }
    }

    fn overlaps(&mut self, sunk: f32) -> Overlaps<'a> {
        let mut all = self.near.contacts(&self.shape, |other| other.blocks());
        all.retain(|(other, contact)| {
            other.collider.is_solid()
                || contact.depth <= sunk && other.collider.stops(contact.normal)
        });
        all
    }

    /// The gap to leave. Only a box or a circle can be kept flush, and only with an upright side.
    fn skin(&self, other: &Neighbour, normal: Vec2) -> f32 {
        let is_plain = matches!(
            self.shape,
            Geometry::Shape(Shape::Box(_)) | Geometry::Circle(_)
        );
        let is_upright = normal.x == 0.0 || normal.y == 0.0;
        if is_plain && is_upright && other.collider.geometry().as_mask().is_none() {
            0.0
        } else {
            self.near.slop
        }
    }
}

pub type Overlaps<'a> = Vec<(Neighbour<'a>, Contact)>;
