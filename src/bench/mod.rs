//! Times the game's own meteor tick on a large scene.

mod audit;
mod scene;
#[cfg(test)]
mod tests;

use std::f32::consts::TAU;
use std::time::Instant;

use cpu_time::ProcessTime;
use serde::Serialize;

pub use self::audit::Audit;
pub use self::scene::{Plan, Scene};
use crate::collision::broad::Grid;
use crate::collision::{Body, Circle, Swarm, TurnedMask, Vec2};
use crate::meteorites;
use crate::tick::TICK;

/// Ticks left untimed, while the meteors begin to share out their energy.
const WARM_UP: u32 = 60;

#[derive(Serialize)]
pub struct Timing {
    pub ms_per_tick: f64,
    /// Processor time, of all threads. Other programs disturb it less than they do the clock.
    pub cpu_ms_per_tick: f64,
    /// Only moving the meteors and filing them in the grid.
    pub floor_ms_per_tick: f64,
    /// The growth of the process's resident memory, with the shared masks already made.
    pub bytes_per_meteor: Option<usize>,
    /// Of the meteors after the timed ticks.
    pub hash: String,
}

/// Builds the scene, and times `ticks` of it.
pub fn time(plan: Plan, ticks: u32) -> Timing {
    // Turned masks are made on first use, once for good, which is no part of a tick.
    for mask in meteorites::masks() {
        for turn in 0..TurnedMask::ANGLES {
            mask.at(Vec2::ZERO, turn as f32 * TAU / TurnedMask::ANGLES as f32);
        }
    }
    let resident = || memory_stats::memory_stats().map(|stats| stats.physical_mem);
    let before = resident();
    let (mut scene, mut swarm) = (Scene::new(plan), Swarm::default());
    (0..WARM_UP).for_each(|_| scene.step(&mut swarm));
    let processor = ProcessTime::now();
    let ms_per_tick = ms_each(ticks, || scene.step(&mut swarm));
    let cpu_ms_per_tick = processor.elapsed().as_secs_f64() * 1e3 / f64::from(ticks);
    let grown = resident()
        .zip(before)
        .map(|(now, before)| now.saturating_sub(before));
    Timing {
        ms_per_tick,
        cpu_ms_per_tick,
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
    ms_each(ticks, tick)
}

fn ms_each(ticks: u32, mut tick: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..ticks).for_each(|_| tick());
    start.elapsed().as_secs_f64() * 1e3 / f64::from(ticks)
}
