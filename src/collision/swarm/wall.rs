//! A wall or sensor as a step sees it, whatever it came from.

use std::borrow::Cow;
use std::cmp::Ordering;

use glam::Vec2;

use super::hit::Struck;
use super::outline::Outline;
use crate::collision::{
    Aabb, Body, Collider, ColliderId, Contact, Material, PlacedMask, Shape, bounce_off_wall,
};

/// A one-way wall stops a body that is no deeper than this in its solid side. That is more than
/// one substep, so none gets deeper from that side; a deeper one came from behind.
const ONE_WAY_SKIN: f32 = 8.0;

/// Whether a collider stops bodies, or only notices them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Solid,
    Sensor,
}

impl Role {
    #[inline]
    pub fn of(is_sensor: bool) -> Self {
        if is_sensor { Self::Sensor } else { Self::Solid }
    }
}

#[derive(Clone, Debug)]
pub struct Wall<'a> {
    pub struck: Struck,
    pub outline: Outline<'a>,
    pub bounds: Aabb,
    pub is_paddle: bool,
    collider: Option<&'a Collider>,
    pivot: Vec2,
    velocity: Vec2,
}

impl<'a> Wall<'a> {
    #[inline]
    pub fn rim(side: Aabb) -> Self {
        Self::still(Struck::Bounds, side.into(), side)
    }

    #[inline]
    pub fn solid(id: usize, shape: &'a Shape) -> Self {
        let outline = Outline::Shape(Cow::Borrowed(shape));
        Self::still(Struck::Solid(id), outline, shape.bounds())
    }

    #[inline]
    pub fn paddle(struck: Struck, bounds: Aabb, velocity: Vec2) -> Self {
        Self {
            is_paddle: true,
            velocity,
            ..Self::still(struck, bounds.into(), bounds)
        }
    }

    #[inline]
    pub fn collider(id: ColliderId, collider: &'a Collider, is_paddle: bool) -> Self {
        Self {
            struck: if collider.sensor {
                Struck::Sensor(id)
            } else {
                Struck::Collider(id)
            },
            outline: collider.geometry().into(),
            bounds: collider.bounds(),
            is_paddle,
            collider: Some(collider),
            pivot: collider.position(),
            velocity: collider.velocity,
        }
    }

    /// The wall as it stood `seconds` before the end of the tick.
    #[inline]
    pub fn earlier(&self, seconds: f32) -> Cow<'_, Self> {
        let Some(collider) = self.collider.filter(|_| seconds > 0.0 && self.is_moving()) else {
            return Cow::Borrowed(self);
        };
        let pivot = collider.position() - collider.velocity * seconds;
        let geometry = collider.geometry_at(pivot, collider.angle() - collider.spin * seconds);
        Cow::Owned(Self {
            bounds: geometry.bounds(),
            outline: geometry.into(),
            pivot,
            ..*self
        })
    }

    #[inline]
    pub fn is_moving(&self) -> bool {
        is_in_motion(self.velocity, self.spin())
    }

    #[inline]
    pub fn is_sensor(&self) -> bool {
        matches!(self.struck, Struck::Sensor(_))
    }

    /// Whether it can stop what comes toward `heading`.
    #[inline]
    pub fn faces(&self, heading: Vec2) -> bool {
        !self.is_sensor() && self.passage().is_none_or(|way| way.dot(heading) < 0.0)
    }

    #[inline]
    pub fn overlaps(&self, placed: &PlacedMask) -> bool {
        self.bounds.overlaps(&placed.bounds()) && self.outline.overlaps(placed)
    }

    /// Whether it overlaps the mask, other than as a one-way wall that is being passed.
    #[inline]
    pub fn stops(&self, placed: &PlacedMask) -> bool {
        let backed_out = |way: Vec2| placed.mask.at(placed.corner + way * ONE_WAY_SKIN);
        self.overlaps(placed) && (self.passage()).is_none_or(|way| !self.overlaps(&backed_out(way)))
    }

    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        if self.is_moving() {
            self.velocity + (point - self.pivot).perp() * self.spin()
        } else {
            Vec2::ZERO
        }
    }

    /// Bounces the body, and returns how fast it was closing. `restitution` is for a surface
    /// that has none of its own.
    pub fn bounce(&self, body: &mut Body, contact: &Contact, restitution: f32) -> f32 {
        let material = self.material();
        let restitution = material.restitution.unwrap_or(restitution);
        let speed = bounce_off_wall(body, self.velocity_at(contact.point), contact, restitution);
        if speed > 0.0 && material.kick > 0.0 && material.kick.is_finite() {
            body.velocity -= contact.normal * material.kick;
        }
        speed
    }

    /// Whether a bounce off it can add energy.
    pub fn is_lively(&self) -> bool {
        let material = self.material();
        self.is_moving() || material.kick > 0.0 || material.restitution > Some(1.0)
    }

    /// An order by geometry. Ids would not do: they depend on how the world was built.
    pub fn tie_break(&self, other: &Self) -> Ordering {
        let key = |wall: &Self| {
            let Aabb { min, max } = wall.bounds;
            let corners = [min.x, min.y, max.x, max.y].map(f32::to_bits);
            (corners, !wall.is_paddle)
        };
        key(self)
            .cmp(&key(other))
            .then_with(|| match (self.collider, other.collider) {
                (Some(one), Some(other)) => one.tie_break(other),
                _ => Ordering::Equal,
            })
    }

    #[inline]
    fn still(struck: Struck, outline: Outline<'a>, bounds: Aabb) -> Self {
        Self {
            struck,
            outline,
            bounds,
            is_paddle: false,
            collider: None,
            pivot: Vec2::ZERO,
            velocity: Vec2::ZERO,
        }
    }

    #[inline]
    fn spin(&self) -> f32 {
        self.collider.map_or(0.0, |collider| collider.spin)
    }

    #[inline]
    fn passage(&self) -> Option<Vec2> {
        self.collider?.passage()
    }

    fn material(&self) -> Material {
        (self.collider).map_or_else(Material::default, |collider| collider.material)
    }
}

/// A speed that is not a number counts as standing still.
#[inline]
pub fn is_in_motion(velocity: Vec2, spin: f32) -> bool {
    let speed = velocity.abs().element_sum() + spin.abs();
    speed > 0.0 && speed.is_finite()
}
