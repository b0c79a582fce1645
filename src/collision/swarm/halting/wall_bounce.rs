//! A body meets a wall: it bounces, and is left just clear.

use glam::Vec2;

use crate::collision::swarm::dig_out::{DIG_OUT_REACH, nearest_room};
use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::hit::{Hit, Struck};
use crate::collision::swarm::stage::Stage;
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::wall::Wall;
use crate::collision::{Body, Contact, Ray};

/// Halvings of the last substep. Three find the time of impact to half a pixel.
const HALVINGS: u32 = 3;
/// The gap left after a bounce, so that turning by one step does not touch again.
const STAND_OFF: f32 = 0.75;
/// Walls this close to a mask shape its contact normal.
const FELT_WITHIN: f32 = 4.0;

/// The times of the last substep that is clear of the walls, and of the first that is not.
pub fn meets_wall(flight: &Flight, around: &Surroundings) -> Option<(f32, f32)> {
    let mut clear = 0.0;
    for time in Surroundings::substeps(flight, 0.0) {
        if around.stops(&flight.at(time), flight.body.velocity) {
            return Some((clear, time));
        }
        clear = time;
    }
    None
}

/// The body at the end of the tick, and what it hit.
pub fn respond(index: usize, flight: &Flight, around: &Surroundings) -> (Body, Option<Hit>) {
    let stage = &around.stage;
    let Some((mut clear, mut touching)) = meets_wall(flight, around) else {
        return (flight.at(flight.stop), None);
    };
    if clear == 0.0 && stage.blocks(&flight.at(0.0)) {
        return dig_out(index, flight.at(0.0), flight.stop, stage);
    }
    for _ in 0..HALVINGS {
        let between = (clear + touching) / 2.0;
        if around.stops(&flight.at(between), flight.body.velocity) {
            touching = between
        } else {
            clear = between
        }
    }
    let (mut body, mut bounced) = (flight.at(clear), flight.at(touching));
    let Some(hit) = bounce(index, &mut bounced, flight.stop, stage) else {
        return (body, None);
    };
    (body.velocity, body.spin) = (bounced.velocity, bounced.spin);

    let stood_off = Body {
        position: body.position - hit.contact.normal * STAND_OFF,
        ..body
    };
    if !stage.blocks(&stood_off) {
        body = stood_off;
    } else if hit.speed == 0.0 {
        // Wedged, with no bounce to free it. The way that it came is clear, and costs no energy.
        (body.velocity, body.spin) = (-body.velocity, -body.spin);
    }
    (body, Some(hit))
}

/// Bounces a body that overlaps the walls.
fn bounce(index: usize, body: &mut Body, time: f32, stage: &Stage) -> Option<Hit> {
    let (wall, contact) = wall_contact(body, stage)?;
    Some(Hit {
        body: index,
        struck: wall.struck,
        contact,
        speed: wall.bounce(body, &contact, stage.restitution),
        time,
    })
}

/// Where the body meets the walls, taken as one, and which of them is nearest that point.
fn wall_contact<'a>(body: &Body, stage: &Stage<'a>) -> Option<(Wall<'a>, Contact)> {
    let (placed, mut walls) = (stage.mask_of(body), Vec::new());
    let area = placed.bounds().inflated(Vec2::splat(2.0 * FELT_WITHIN));
    stage.any_near(body, area, |wall| {
        walls.extend(wall.faces(body.velocity).then_some(wall));
        false
    });
    walls.sort_by(Wall::tie_break);
    let touched = || walls.iter().filter(|wall| wall.outline.overlaps(&placed));
    let contact = placed
        .wall_contact(walls.iter().filter_map(|wall| wall.outline.shape()))
        .or_else(|| touched().find_map(|wall| wall.outline.contact(&placed)))?;
    let nearest = touched().min_by_key(|wall| wall.outline.distance_to(contact.point).to_bits())?;
    Some((nearest.clone(), contact))
}

/// Moves a body that was put inside a wall, or had a paddle put on it, to the nearest room.
fn dig_out(index: usize, mut body: Body, time: f32, stage: &Stage) -> (Body, Option<Hit>) {
    let is_fixed = |wall: &Wall| !wall.is_paddle && wall.faces(Vec2::ZERO);
    let placed = stage.mask_of(&body);
    let only_a_paddle = !stage.any_near(&body, placed.bounds(), |wall| {
        is_fixed(&wall) && wall.overlaps(&placed)
    });
    let hit = only_a_paddle
        .then(|| bounce(index, &mut body, time, stage))
        .flatten();
    // A paddle must not squeeze it through a fence.
    let crosses = |ray: &Ray| {
        stage.any_near(&body, ray.reach(), |wall| {
            is_fixed(&wall)
                && wall.struck != Struck::Bounds
                && wall.outline.time_of_impact(ray).is_some()
        })
    };
    let free = nearest_room(&body, DIG_OUT_REACH, stage, |moved, way| {
        !(stage.blocks(moved) || only_a_paddle && crosses(way))
    });
    (free.unwrap_or(body), hit)
}
