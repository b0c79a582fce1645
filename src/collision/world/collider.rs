//! One thing in the world: a shape, where it is, and how it treats what meets it.

use std::cmp::Ordering;
use std::sync::Arc;

use glam::Vec2;

use super::{Controller, Layers, Material};
use crate::collision::shape::direction;
use crate::collision::{Aabb, Geometry, TurnedMask};

/// A shape in a [`Colliders`](super::Colliders) world, and how it treats what meets it.
///
/// The geometry is given in the collider's own frame. It turns about (0, 0), which is then put
/// at the [position](Self::position). So a wall that never moves can be given in world
/// coordinates, and keeps them exactly.
///
/// ```
/// use starfall::collision::{Aabb, Collider, vec2};
///
/// let ledge = Collider::new(Aabb::from_centre(vec2(0.0, 0.0), vec2(64.0, 8.0)))
///     .at(vec2(100.0, 50.0))
///     .one_way(vec2(0.0, -1.0));
/// assert_eq!(ledge.bounds().min, vec2(68.0, 46.0));
/// ```
#[doc(alias("fixture", "hitbox"))]
#[derive(Clone, Debug)]
pub struct Collider {
    /// The layers that it is on.
    pub layers: Layers,
    /// How things bounce off it.
    pub material: Material,
    /// The way in which things may pass through it, in its own frame: up, for a ledge.
    pub one_way: Option<Vec2>,
    /// Whether it only notices things, and stops none.
    #[doc(alias = "trigger")]
    pub sensor: bool,
    /// How it moves, if it is a character.
    pub controller: Option<Controller>,
    /// How fast it slides, in pixels a second: see [`Colliders::advance`](super::Colliders::advance).
    pub velocity: Vec2,
    /// How fast it turns about its position, in radians a second.
    #[doc(alias = "angular_velocity")]
    pub spin: f32,
    position: Vec2,
    angle: f32,
    placed: Geometry,
    bounds: Aabb,
    local: Geometry,
    turns: Option<Arc<TurnedMask>>,
}

impl Collider {
    /// A solid, still collider on [`Layers::DEFAULT`].
    pub fn new(geometry: impl Into<Geometry>) -> Self {
        let local = geometry.into();
        Self {
            layers: Layers::DEFAULT,
            material: Material::default(),
            one_way: None,
            sensor: false,
            controller: None,
            velocity: Vec2::ZERO,
            spin: 0.0,
            position: Vec2::ZERO,
            angle: 0.0,
            placed: local.clone(),
            bounds: local.bounds(),
            local,
            turns: None,
        }
    }

    /// A mask that turns often, with its pivot at the position. Each angle is drawn only once,
    /// for all the colliders that share `mask`.
    pub fn turning(mask: Arc<TurnedMask>) -> Self {
        let mut collider = Self::new(mask.at(Vec2::ZERO, 0.0));
        collider.turns = Some(mask);
        collider
    }

    /// The same collider at `position`.
    #[must_use]
    pub fn at(mut self, position: Vec2) -> Self {
        self.set_position(position);
        self
    }

    /// The same collider at `angle`.
    #[must_use]
    pub fn with_angle(mut self, angle: f32) -> Self {
        self.set_pose(self.position, angle);
        self
    }

    /// The same collider on `layers`, and no others.
    #[must_use]
    pub fn on(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// The same collider with another material.
    #[must_use]
    pub fn with_material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// The same collider with a velocity.
    #[must_use]
    pub fn with_velocity(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// The same collider with a spin.
    #[must_use]
    pub fn with_spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// Lets things through toward `direction`, and stops them coming back.
    #[must_use]
    pub fn one_way(mut self, direction: Vec2) -> Self {
        self.one_way = Some(direction);
        self
    }

    /// Makes it a sensor, which notices things and stops none.
    #[must_use]
    pub fn sensor(mut self) -> Self {
        self.sensor = true;
        self
    }

    /// Makes it a character, which sensors notice and platforms push.
    #[must_use]
    pub fn character(mut self, controller: Controller) -> Self {
        self.controller = Some(controller);
        self
    }

    /// Where (0, 0) of its own frame is.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// How far it has turned about its position.
    #[inline]
    pub fn angle(&self) -> f32 {
        self.angle
    }

    /// Its geometry, where it stands in the world.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.placed
    }

    /// Its geometry in its own frame, as it was given.
    pub fn local_geometry(&self) -> &Geometry {
        &self.local
    }

    /// The box that holds it, where it stands.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Puts it at `position`, whatever is in the way.
    #[inline]
    pub fn set_position(&mut self, position: Vec2) {
        self.set_pose(position, self.angle);
    }

    /// Puts it at `position` and `angle`. Numbers that are not finite are ignored.
    pub fn set_pose(&mut self, position: Vec2, angle: f32) {
        if position.is_finite() && angle.is_finite() {
            (self.position, self.angle) = (position, angle);
            self.placed = self.geometry_at(position, angle);
            self.bounds = self.placed.bounds();
        }
    }

    /// Gives it another geometry, in its own frame.
    pub fn set_geometry(&mut self, geometry: impl Into<Geometry>) {
        (self.local, self.turns) = (geometry.into(), None);
        self.set_pose(self.position, self.angle);
    }

    /// Clears the pixels of its mask that `shape`, given in the world, covers. It does nothing to
    /// other geometry. A [`turning`](Self::turning) mask becomes a plain one.
    #[doc(alias("dig", "carve"))]
    pub fn erase(&mut self, shape: impl Into<Geometry>) {
        self.paint(&shape.into(), false);
    }

    /// Sets the pixels that [`erase`](Self::erase) would clear.
    pub fn draw(&mut self, shape: impl Into<Geometry>) {
        self.paint(&shape.into(), true);
    }

    // ANCHOR: velocity_at
    /// How fast its part at `point` moves, spin included.
    #[inline]
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).perp() * self.spin
    }
    // ANCHOR_END: velocity_at

    /// The way in which things may pass through it, turned as it is, and of length 1.
    pub fn passage(&self) -> Option<Vec2> {
        let way = self.one_way?.try_normalize()?;
        Some(direction(self.angle).rotate(way))
    }

    fn paint(&mut self, shape: &Geometry, opaque: bool) {
        if let Geometry::Mask { mask, corner } = &mut self.local {
            let on_mask = shape.moved(-self.position).placed(-*corner, -self.angle);
            mask.paint(&on_mask, opaque);
            self.turns = None;
            self.set_pose(self.position, self.angle);
        }
    }

    /// Its geometry as it would be at another pose.
    #[inline]
    pub(in crate::collision) fn geometry_at(&self, position: Vec2, angle: f32) -> Geometry {
        match &self.turns {
            Some(turns) => turns.at(position, angle).into(),
            None => self.local.placed(position, angle),
        }
    }

    // ANCHOR: stops
    /// Whether it stops what arrives from outside, along a `normal` that points into it.
    #[inline]
    pub(in crate::collision) fn stops(&self, normal: Vec2) -> bool {
        // A side that lies along the passage must not count because of rounding.
        const SIDEWAYS: f32 = 1e-3;
        !self.sensor && self.passage().is_none_or(|way| way.dot(normal) < -SIDEWAYS)
    }
    // ANCHOR_END: stops

    /// Whether nothing may be inside it.
    #[inline]
    pub(in crate::collision) fn is_solid(&self) -> bool {
        !self.sensor && self.passage().is_none()
    }

    #[inline]
    pub(in crate::collision) fn is_moving(&self) -> bool {
        self.velocity != Vec2::ZERO || self.spin != 0.0
    }

    /// An order for breaking ties: left to right, then top to bottom. It does not use ids, which
    /// depend on what was inserted and removed before.
    pub(in crate::collision) fn tie_break(&self, other: &Self) -> Ordering {
        let key = |collider: &Self| {
            let (Aabb { min, max }, material) = (collider.bounds, collider.material);
            let (velocity, way) = (collider.velocity, collider.one_way.unwrap_or_default());
            let restitution = material.restitution.unwrap_or(-1.0);
            let place = [min.x, min.y, max.x, max.y, collider.angle];
            let motion = [velocity.x, velocity.y, collider.spin];
            let surface = [restitution, material.kick, way.x, way.y];
            (place, motion, surface, collider.sensor, collider.layers)
        };
        // Only bounds that are not numbers have no order, and no query finds those.
        (key(self).partial_cmp(&key(other))).unwrap_or(Ordering::Equal)
    }
}
