//! The start of every tick: the box that each body sweeps, and who needs more than a straight line.

use glam::Vec4;

use super::flight::wrapped;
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

/// Writes down each body's swept box. Returns, in order, the bodies that pass close to a wall
/// or sensor, and those that may be too fast or need [`unwind`].
pub fn sweep(bodies: &[Body], around: &Surroundings, swept: &mut Vec<Aabb>) -> Vec<u32> {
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
    notable.concat()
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

fn sweep_run(bodies: &[Body], swept: &mut [Aabb], first: u32, around: &Surroundings) -> Vec<u32> {
    let sides = |aabb: Aabb| Vec4::from((aabb.min, aabb.max));
    let open_ground = match around.grid {
        Some(_) => around.stage.bounds().unwrap_or_default(),
        None => around.stage.open_ground(),
    };
    let (mut notable, open_ground) = (Vec::with_capacity(bodies.len() / 8), sides(open_ground));
    let slow = MOST_TRAVEL / 2.0 / around.seconds.abs();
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
            *swept = around.flight(body, 0.0, 1.0).swept_box();
            doubtful |= u64::from(!is_clear(body, *swept)) << index;
        }
        if let Some(grid) = &around.grid {
            for (index, &aabb) in swept.iter().enumerate() {
                doubtful |= u64::from(grid.may_overlap(aabb)) << index;
            }
        }
        let is_notable = |&index: &usize| {
            let (body, aabb) = (&bodies[index], swept[index]);
            !is_tame(body) || is_near_a_wall(body, aabb, around)
        };
        let found = set_bits(doubtful).filter(is_notable);
        notable.extend(found.map(|index| first + index as u32));
    }
    notable
}

/// Out of line, to keep the loop above short.
#[inline(never)]
fn is_near_a_wall(body: &Body, swept: Aabb, around: &Surroundings) -> bool {
    around.any_near(body, swept, |_, _| true)
}
