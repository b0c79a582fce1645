//! What a step reports.

use crate::collision::{ColliderId, Contact};

/// What a body struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Struck {
    /// Another body, by its index.
    Body(usize),
    /// One of [`Arena::solids`](super::Arena::solids), by its id.
    Solid(usize),
    /// The bounds of the room.
    Bounds,
    /// One of [`Arena::paddles`](super::Arena::paddles), by its index.
    Paddle(usize),
    /// A collider of a [`Stage`](super::Stage)'s world.
    Collider(ColliderId),
    /// A sensor that the body was in, or crossed. It is reported once in each such tick. The
    /// contact is at the body's centre, and its normal is the way that the body was going.
    Sensor(ColliderId),
}

/// One collision event in a tick.
#[doc(alias("event", "CollisionEvent"))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body's index. Of two bodies, the lower.
    pub body: usize,
    /// What it met.
    pub struck: Struck,
    /// Where, with the normal from the body to what it met.
    pub contact: Contact,
    /// How fast they were closing: 0 for a sensor, or a brush that needed no bounce.
    pub speed: f32,
    /// When, as a share of the tick, from 0 to 1.
    #[doc(alias("toi", "time_of_impact"))]
    pub time: f32,
}
