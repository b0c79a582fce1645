//! The start of every tick: the box that each body sweeps, and who needs more than a straight line.

use glam::Vec4;
use multiversion::multiversion;

use super::flight::{Flight, wrapped};
use super::surroundings::Surroundings;
use super::wall::Role;
use crate::collision::prefetch::prefetch_onward;
use crate::collision::sift::set_bits;
use crate::collision::{Aabb, Body, threads};

/// The farthest that a body goes in one tick, across plus down. It bounds the work that one can cause.
const MOST_TRAVEL: f32 = 1024.0;
/// An angle past this is too coarse to pick a mask by, so its whole turns are taken off first.
const MOST_ANGLE: f32 = 1024.0;
/// One bit of a `u64` each.
const BATCH: usize = 64;

/// The bodies that may need more than a straight line, each list in order.
#[derive(Clone, Debug, Default)]
pub struct Notable {
    pub near_walls: Vec<u32>,
    pub near_sensors: Vec<u32>,
    /// These need [`unwind`] and [`allowed_share`], and count as near the walls and any sensors.
    pub near_limits: Vec<u32>,
}

impl Notable {
    fn lists(&mut self) -> [&mut Vec<u32>; 3] {
        [
            &mut self.near_walls,
            &mut self.near_sensors,
            &mut self.near_limits,
        ]
    }
}

/// Writes down each body's swept box, and who is notable.
pub fn sweep(bodies: &[Body], around: &Surroundings, swept: &mut Vec<Aabb>, notable: &mut Notable) {
    swept.resize(bodies.len(), Aabb::default());
    notable.lists().into_iter().for_each(Vec::clear);
    let pieces = threads::pieces_for(bodies.len());
    if pieces == 1 {
        return sweep_run(bodies, swept, 0, around, notable);
    }
    let length = threads::run_length(bodies.len(), pieces);
    let runs = bodies.chunks(length).zip(swept.chunks_mut(length));
    let parts = threads::map(
        runs.zip((0..).step_by(length)),
        |((bodies, swept), first)| {
            let mut part = Notable::default();
            sweep_run(bodies, swept, first, around, &mut part);
            part
        },
    );
    for mut part in parts {
        for (whole, part) in notable.lists().into_iter().zip(part.lists()) {
            whole.append(part);
        }
    }
}

/// Takes the whole turns off a huge angle.
pub fn unwind(body: &mut Body) {
    if body.angle.abs() >= MOST_ANGLE {
        body.angle = wrapped(body.angle);
    }
}

/// For a body that is too fast, the share of its way that it may go.
pub fn allowed_share(body: &Body, seconds: f32) -> Option<f32> {
    let travel = body.velocity.abs().element_sum() * seconds.abs();
    (travel > MOST_TRAVEL).then(|| MOST_TRAVEL / travel)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn sweep_run(
    bodies: &[Body],
    swept: &mut [Aabb],
    first: u32,
    around: &Surroundings,
    notable: &mut Notable,
) {
    let sides = |aabb: Aabb| Vec4::from((aabb.min, aabb.max));
    let open_ground = match around.grid {
        Some(_) => around.stage.bounds().unwrap_or_default(),
        None => around.stage.open_ground(),
    };
    let open_ground = sides(open_ground);
    let (masks, seconds) = (around.stage.masks, around.seconds);
    let slow = MOST_TRAVEL / 2.0 / seconds.abs();
    let limits = Vec4::new(slow, slow, MOST_ANGLE, MOST_ANGLE);
    let is_tame = |body: &Body| {
        Vec4::from((body.velocity, body.angle, body.angle))
            .abs()
            .cmplt(limits)
            .all()
    };
    let is_clear = |body: &Body, aabb: Aabb| {
        // One comparison for all four sides: the last two, right and bottom, are the lesser.
        is_tame(body) & (sides(aabb).cmple(open_ground).bitmask() == 0b1100)
    };
    let batches = bodies.chunks(BATCH).zip(swept.chunks_mut(BATCH));
    for ((bodies, swept), first) in batches.zip((first..).step_by(BATCH)) {
        let mut doubtful = 0_u64;
        for (index, (body, swept)) in bodies.iter().zip(&mut *swept).enumerate() {
            prefetch_onward(body);
            prefetch_onward(swept);
            let aabb = Flight::whole(body, masks, seconds).swept_box();
            doubtful |= u64::from(!is_clear(body, aabb)) << index;
            *swept = aabb;
        }
        let (mut by_walls, mut by_sensors) = (doubtful, doubtful);
        if let Some(grid) = around.grid {
            by_walls |= grid.may_overlap_each(Role::Solid, swept);
            if around.may_have_sensors {
                by_sensors |= grid.may_overlap_each(Role::Sensor, swept);
            }
        }
        for index in set_bits(by_walls) {
            let (body, id) = (&bodies[index], first + index as u32);
            if !is_tame(body) {
                notable.near_limits.push(id);
            }
            if !is_tame(body) || is_near_a_wall(body, swept[index], around) {
                notable.near_walls.push(id);
            }
        }
        if around.may_have_sensors {
            (notable.near_sensors).extend(set_bits(by_sensors).map(|index| first + index as u32));
        }
    }
}

/// Out of line, to keep the loop above short.
#[inline(never)]
fn is_near_a_wall(body: &Body, swept: Aabb, around: &Surroundings) -> bool {
    // This reads no collider and no mask, either of which may be far away in memory.
    let flight = around.flight(body, 0.0, 1.0);
    let by_grid = around.grid.and_then(|grid| {
        grid.any_near(Role::Solid, swept, |_, filed| {
            flight.may_enter(&filed.swept)
        })
    });
    match by_grid {
        Some(is_near) => is_near || around.stage.any_side(swept, |_| true),
        None => around.any_near(Role::Solid, body, swept, |_, _| true),
    }
}
