//! A body has run into a wall: it bounces, and is put just clear.

use glam::Vec2;

use super::wall_impact::{PRECISION, is_facing};
use crate::collision::swarm::dig_out::{DIG_OUT_REACH, nearest_room};
use crate::collision::swarm::hit::Struck;
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::wall::{Role, Wall};
use crate::collision::{Aabb, Body, Contact, PlacedMask, Ray, Shape};

/// How far a body is pushed out along the normal, tried in turn. The last is less than the
/// thinnest mask, so that none is pushed through another wall.
const PUSHES: [f32; 8] = [0.0, PRECISION, 0.25, 0.5, 1.0, 2.0, 4.0, 6.0];
/// Walls this close to a mask can shape its contact normal.
const FELT_WITHIN: f32 = 4.0;
/// A pinched body looks this many of its radii away for a way out that crosses no wall at all.
const SQUEEZE_REACH: f32 = 4.0;

pub struct Outcome {
    pub met: Option<(Struck, Contact)>,
    /// How fast it was closing: 0 if it needed no bounce.
    pub speed: f32,
    pub freed: Freed,
}

/// How the body got clear of the walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Freed {
    PushedOut,
    /// There was no room for it as it was, so it went back to how it stood a moment before.
    BackedUp,
    DugOut,
    /// There is no room for it anywhere near.
    No,
}

/// `before` is the body a moment earlier, and `heading` the velocity with which it arrived.
pub fn respond(
    body: &mut Body,
    before: &Body,
    heading: Vec2,
    time: f32,
    around: &Surroundings,
) -> Outcome {
    let walls = WallsAt {
        around,
        rewind: around.rewind(time),
        arriving: Body {
            velocity: heading,
            ..*body
        },
    };
    let (met, speed) = walls.bounce(body);
    let away = met.map_or(Vec2::ZERO, |(_, contact)| -contact.normal);
    let pushed_out = |from: &Body| {
        let mut pushed = PUSHES.iter().map(|&distance| Body {
            position: from.position + away * distance,
            angle: from.angle,
            ..*body
        });
        pushed.find(|pushed| !walls.stop(pushed))
    };
    let (clear, freed) = (pushed_out(body).map(|body| (body, Freed::PushedOut)))
        .or_else(|| Some((pushed_out(before)?, Freed::BackedUp)))
        .or_else(|| Some((walls.dig_out(body)?, Freed::DugOut)))
        .unwrap_or((*body, Freed::No));
    *body = clear;
    Outcome { met, speed, freed }
}

/// The walls that face one body, as they stand at one moment.
struct WallsAt<'a> {
    around: &'a Surroundings<'a>,
    rewind: f32,
    arriving: Body,
}

impl<'a> WallsAt<'a> {
    fn any_near(&self, area: Aabb, mut test: impl FnMut(&Wall<'a>) -> bool) -> bool {
        let body = &self.arriving;
        self.around.any_near(Role::Solid, body, area, |wall, _| {
            is_facing(&wall, body, body.velocity) && test(&wall.earlier(self.rewind))
        })
    }

    fn stop(&self, body: &Body) -> bool {
        let placed = self.around.stage.mask_of(body);
        self.any_near(placed.bounds(), |wall| wall.stops(&placed))
    }

    /// Bounces off the first of the touched walls that the body is closing on.
    fn bounce(&self, body: &mut Body) -> (Option<(Struck, Contact)>, f32) {
        let stage = &self.around.stage;
        let (placed, mut walls) = (stage.mask_of(body), Vec::new());
        let area = placed.bounds().inflated(Vec2::splat(2.0 * FELT_WITHIN));
        self.any_near(area, |wall| {
            walls.push(wall.clone());
            false
        });
        walls.sort_by(Wall::tie_break);
        let (mut brushed, arrived) = (None, *body);
        for wall in walls.iter().filter(|wall| wall.stops(&placed)) {
            let Some(contact) = contact(&placed, body.position, wall, &walls) else {
                continue;
            };
            let speed = wall.bounce(body, &contact, stage.restitution);
            if speed > 0.0 {
                if wall.is_lively() {
                    limit_speed(body, &arrived, stage.top_speed);
                }
                return (Some((wall.struck, contact)), speed);
            }
            brushed = brushed.or(Some((wall.struck, contact)));
        }
        (brushed, 0.0)
    }

    /// The nearest room: if possible on the same side of every wall, or else of the still ones.
    fn dig_out(&self, body: &Body) -> Option<Body> {
        let stage = &self.around.stage;
        let search = |reach: f32, bars_the_way: fn(&Wall) -> bool| {
            nearest_room(body, reach, stage, |moved, way: &Ray| {
                // A wall that the centre is already in has no near side.
                let is_crossed = |wall: &Wall| wall.outline.time_of_impact(way) > Some(0.0);
                !self.stop(moved)
                    && !self.any_near(way.reach(), |wall| bars_the_way(wall) && is_crossed(wall))
            })
        };
        search(SQUEEZE_REACH * stage.masks[body.mask].radius(), |_| true)
            .or_else(|| search(DIG_OUT_REACH, |wall| !wall.is_moving()))
            .or_else(|| search(DIG_OUT_REACH, |_| false))
    }
}

/// Where the mask meets `wall`. Walls on the same side of the body count as one with it, so that
/// a seam between tiles is not felt. The far side of a corridor does not.
fn contact(placed: &PlacedMask, centre: Vec2, wall: &Wall, walls: &[Wall]) -> Option<Contact> {
    let alone = wall.outline.contact(placed)?;
    let Some(shape) = wall.outline.shape() else {
        return Some(alone);
    };
    // One outline that is touched on both sides of the body gives a point between them.
    if shape.distance_to(alone.point) > FELT_WITHIN / 2.0 {
        return None;
    }
    let shapes = walls.iter().filter_map(|wall| wall.outline.shape());
    let far_side = alone.point - 2.0 * (alone.point - centre).project_onto_normalized(alone.normal);
    let beside = shapes.filter(|&other| {
        std::ptr::eq(other, shape)
            || other.distance_to(alone.point) + 1.0 < other.distance_to(far_side)
    });
    let mut contact = match beside.clone().nth(1) {
        Some(_) => placed.wall_contact(beside)?,
        None => alone,
    };
    // Its far side can also outweigh the near one, and turn the normal round.
    if !matches!(shape, Shape::Box(_)) && contact.normal.dot(contact.point - centre) < 0.0 {
        contact.normal = -contact.normal;
    }
    Some(contact)
}

/// Takes back the energy that a bounce added beyond that of `top_speed`.
fn limit_speed(body: &mut Body, arrived: &Body, top_speed: f32) {
    let top_speed = f64::from(top_speed);
    let most = (f64::from(body.mass) * top_speed * top_speed / 2.0).max(arrived.energy());
    if body.energy() > most {
        let share = (most / body.energy()).sqrt() as f32;
        (body.velocity, body.spin) = (body.velocity * share, body.spin * share);
    }
}
