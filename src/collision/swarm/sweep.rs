//! The start of every tick: the box that each body sweeps, and who needs more than a straight line.

use glam::Vec4;
use multiversion::multiversion;

use super::flight::{Flight, wrapped};
use super::surroundings::Surroundings;
use crate::collision::prefetch::prefetch_onward;
use crate::collision::sift::set_bits;
use crate::collision::{Aabb, Body, threads};

/// The farthest that a body goes in one tick, across plus down. It bounds the work that one can cause.
const MOST_TRAVEL: f32 = 1024.0;
/// An angle past this is too coarse to pick a mask by, so its whole turns are taken off first.
const MOST_ANGLE: f32 = 1024.0;
/// One bit of a `u64` each.
const BATCH: usize = 64;

/// Writes down each body's swept box. Returns, in order, the bodies that may need more than a
/// straight line: for a wall, a sensor or a limit. Then those of them that are near a limit, and
/// need [`unwind`] and [`allowed_share`].
pub fn sweep(
    bodies: &[Body],
    around: &Surroundings,
    swept: &mut Vec<Aabb>,
) -> (Vec<u32>, Vec<u32>) {
    swept.resize(bodies.len(), Aabb::default());
    let pieces = threads::pieces_for(bodies.len());
    if pieces == 1 {
        return sweep_run(bodies, swept, 0, around);
    }
    let length = threads::run_length(bodies.len(), pieces);
    let runs = bodies.chunks(length).zip(swept.chunks_mut(length));
    let notable = threads::map(
        runs.zip((0..).step_by(length)),
        |((bodies, swept), first)| sweep_run(bodies, swept, first, around),
    );
    let (notable, near_limits): (Vec<_>, Vec<_>) = notable.into_iter().unzip();
    (notable.concat(), near_limits.concat())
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
) -> (Vec<u32>, Vec<u32>) {
    let sides = |aabb: Aabb| Vec4::from((aabb.min, aabb.max));
    let open_ground = match around.grid {
        Some(_) => around.stage.bounds().unwrap_or_default(),
        None => around.stage.open_ground(),
    };
    let (mut notable, open_ground) = (Vec::with_capacity(bodies.len() / 8), sides(open_ground));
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
    let mut near_limits = Vec::new();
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
        if let Some(grid) = &around.grid {
            doubtful |= grid.may_overlap(swept);
        }
        for index in set_bits(doubtful) {
            let (body, id) = (&bodies[index], first + index as u32);
            if !is_tame(body) {
                near_limits.push(id);
            }
            if !is_tame(body) || is_near_a_wall(body, swept[index], around) {
                notable.push(id);
            }
        }
    }
    (notable, near_limits)
}

/// Out of line, to keep the loop above short.
#[inline(never)]
fn is_near_a_wall(body: &Body, swept: Aabb, around: &Surroundings) -> bool {
    let Some(mut filed) = around.grid.as_ref().and_then(|grid| grid.near(swept)) else {
        return around.any_near(body, swept, |_, _| true);
    };
    // This reads no collider and no mask, either of which may be far away in memory.
    let flight = around.flight(body, 0.0, 1.0);
    filed.any(|(bounds, ..)| flight.may_enter(bounds)) || around.stage.any_side(swept, |_| true)
}
