//! When a body next runs into a wall.

use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::substeps::bisect;
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::wall::{Role, Wall};
use crate::collision::{Body, Vec2};

/// A time of impact is found to this many pixels.
pub const PRECISION: f32 = 0.125;

/// A time at which the body is clear, and one just after at which it is in a wall. Unless
/// `precise`, they are a whole substep apart.
pub fn find(flight: &Flight, around: &Surroundings, precise: bool) -> Option<(f32, f32)> {
    let body = flight.body;
    let (walls, wall_travel) = around.along(Role::Solid, flight, |wall| {
        is_facing(wall, body, body.velocity)
    });
    if walls.is_empty() {
        return None;
    }
    let is_stopped = |time: f32| {
        let (placed, rewind) = (flight.mask_at(time), around.rewind(time));
        walls.iter().any(|wall| wall.earlier(rewind).stops(&placed))
    };
    let mut clear = flight.start;
    for time in Surroundings::substeps(flight, wall_travel) {
        if is_stopped(time) {
            let parts = (flight.travel() + wall_travel) / PRECISION;
            return Some(bisect(
                clear,
                time,
                if precise { parts } else { 0.0 },
                is_stopped,
            ));
        }
        clear = time;
    }
    None
}

/// Whether the wall can stop a body that moves at `velocity`. A one-way wall may be moving too.
#[inline]
pub fn is_facing(wall: &Wall, body: &Body, velocity: Vec2) -> bool {
    wall.faces(velocity - wall.velocity_at(body.position))
}
