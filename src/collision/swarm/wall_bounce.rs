//! A body meets a wall: it bounces, and is left just clear.

use glam::Vec2;

use super::flight::Flight;
use super::{Arena, Hit, Struck};
use crate::collision::free_spot::spots_around;
use crate::collision::{Body, Ray, bounce_off_wall};

/// Halvings of the last stride. Three find the moment of touching to half a pixel.
const HALVINGS: u32 = 3;
/// The gap left after a bounce, so that turning by one step does not touch again.
const STAND_OFF: f32 = 0.75;
const DIG_OUT_REACH: f32 = 4096.0;
const DIG_OUT_DIRECTIONS: u16 = 16;

/// The body at the end of the tick, and what it hit.
pub fn respond(index: usize, flight: &Flight, arena: &Arena) -> (Body, Option<Hit>) {
    let Some((mut clear, mut touching)) = flight.meets_wall(arena) else {
        return (flight.landed(), None);
    };
    if clear == 0.0 && arena.blocks(&flight.at(0.0)) {
        return dig_out(index, flight.at(0.0), arena);
    }
    for _ in 0..HALVINGS {
        let between = (clear + touching) / 2.0;
        if arena.blocks(&flight.at(between)) {
            touching = between
        } else {
            clear = between
        }
    }
    let (mut body, mut bounced) = (flight.at(clear), flight.at(touching));
    let Some(hit) = bounce(index, &mut bounced, arena) else {
        return (body, None);
    };
    (body.velocity, body.spin) = (bounced.velocity, bounced.spin);

    let stood_off = Body {
        position: body.position - hit.contact.normal * STAND_OFF,
        ..body
    };
    if !arena.blocks(&stood_off) {
        body = stood_off;
    } else if hit.speed == 0.0 {
        // Wedged, with no bounce to free it. The way that it came is clear, and costs no energy.
        (body.velocity, body.spin) = (-body.velocity, -body.spin);
    }
    (body, Some(hit))
}

/// Bounces a body that overlaps the walls.
fn bounce(index: usize, body: &mut Body, arena: &Arena) -> Option<Hit> {
    let (struck, contact) = arena.wall_contact(body)?;
    let wall_velocity = match struck {
        Struck::Paddle(place) => arena.paddles[place].velocity,
        _ => Vec2::ZERO,
    };
    let speed = bounce_off_wall(body, wall_velocity, &contact, arena.restitution);
    Some(Hit {
        body: index,
        struck,
        contact,
        speed,
    })
}

/// Moves a body that was put inside a wall, or had a paddle put on it, to the nearest room.
fn dig_out(index: usize, mut body: Body, arena: &Arena) -> (Body, Option<Hit>) {
    let only_a_paddle = !arena.with_paddles(&[]).blocks(&body);
    let hit = only_a_paddle
        .then(|| bounce(index, &mut body, arena))
        .flatten();
    let centre = arena.solids.bounds().closest_point(body.position);
    // A paddle must not squeeze it through a fence.
    let crosses = |spot| only_a_paddle && arena.solids.cast(&Ray::new(centre, spot)).is_some();
    let spots = spots_around(centre, DIG_OUT_REACH, DIG_OUT_DIRECTIONS);
    let mut moved = spots.map(|position| Body { position, ..body });
    let free = moved.find(|moved| !arena.blocks(moved) && !crosses(moved.position));
    (free.unwrap_or(body), hit)
}
