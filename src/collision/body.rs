//! Something that moves, spins and has mass.

use glam::Vec2;

/// A rigid body. Speeds are per second and angles in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Body {
    /// The centre of mass.
    pub position: Vec2,
    /// How fast the centre moves.
    pub velocity: Vec2,
    /// How far it has turned.
    pub angle: f32,
    /// How fast it turns.
    pub spin: f32,
    /// Resistance to a push. Above zero, and finite: what never moves is a wall.
    pub mass: f32,
    /// Resistance to a twist. Above zero.
    pub inertia: f32,
    /// Its index among the masks of a [`Stage`](super::Stage).
    /// Only a [`Swarm`](super::Swarm) reads it.
    pub mask: usize,
}

impl Body {
    /// A body at rest, with mask 0.
    pub fn new(position: Vec2, mass: f32, inertia: f32) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            mass,
            inertia,
            mask: 0,
        }
    }

    /// How fast the part of the body at `point` moves, spin included.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).perp() * self.spin
    }

    /// `m v`.
    pub fn momentum(&self) -> Vec2 {
        self.velocity * self.mass
    }

    /// `m v²/2 + I w²/2`, precise enough to be summed over many bodies.
    pub fn energy(&self) -> f64 {
        let spin = f64::from(self.spin);
        let moving = f64::from(self.mass) * self.velocity.as_dvec2().length_squared();
        (moving + f64::from(self.inertia) * spin * spin) / 2.0
    }
}
