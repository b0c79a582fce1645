//! Times the game's own meteor tick on a large scene.

mod audit;
mod scene;
mod stopwatch;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::audit::Audit;
pub use self::scene::{Plan, Scene};
pub use self::stopwatch::{Pace, Stopwatch, prepare_masks};
use crate::collision::broad::Grid;
use crate::collision::{Body, Circle, Swarm};
use crate::meteorites;
use crate::tick::TICK;

/// Ticks left untimed, while the meteors begin to share out their energy.
pub const WARM_UP: u32 = 60;

#[derive(Serialize)]
pub struct Timing {
    #[serde(flatten)]
    pub pace: Pace,
    /// Only moving the meteors and filing them in the grid.
    pub floor_ms_per_tick: f64,
    /// The growth of the process's resident memory, with the shared masks already made.
    pub bytes_per_meteor: Option<usize>,
    /// Of the meteors after the timed ticks.
    pub hash: String,
}

/// Builds the scene, and times `ticks` of it.
pub fn time(plan: Plan, ticks: u32) -> Timing {
    prepare_masks();
    let resident = || memory_stats::memory_stats().map(|stats| stats.physical_mem);
    let before = resident();
    let (mut scene, mut swarm) = (Scene::new(plan), Swarm::default());
    (0..WARM_UP).for_each(|_| scene.step(&mut swarm));
    let pace = pace_of(ticks, || scene.step(&mut swarm));
    let grown = resident()
        .zip(before)
        .map(|(now, before)| now.saturating_sub(before));
    Timing {
        pace,
        bytes_per_meteor: grown.map(|bytes| bytes / plan.meteors),
        hash: format!("{:016x}", scene.hash()),
        floor_ms_per_tick: floor(scene.bodies, ticks.min(WARM_UP)),
    }
}

fn floor(mut bodies: Vec<Body>, ticks: u32) -> f64 {
    let (mut grid, mut boxes, masks) = (Grid::default(), Vec::new(), meteorites::masks());
    let mut tick = || {
        boxes.clear();
        boxes.extend(bodies.iter_mut().map(|body| {
            body.position += body.velocity * TICK;
            body.angle += body.spin * TICK;
            Circle::new(body.position, masks[body.mask].radius()).bounds()
        }));
        grid.build(&boxes);
    };
    tick();
    pace_of(ticks, tick).ms_per_tick
}

fn pace_of(ticks: u32, mut tick: impl FnMut()) -> Pace {
    let stopwatch = Stopwatch::start();
    (0..ticks).for_each(|_| tick());
    stopwatch.pace(ticks.into())
}
