//! Bodies and worlds for the swarm's tests.

use super::*;
use crate::collision::{Body, Collider, Colliders, Hit, Stage, Swarm, TurnedMask};

pub const TICK: f32 = 1.0 / 60.0;

pub fn body(masks: &[TurnedMask], mask: usize, mass: f32, position: Vec2, velocity: Vec2) -> Body {
    Body {
        velocity,
        mask,
        ..Body::new(position, mass, masks[mask].inertia(mass))
    }
}

/// Round and long rocks, from 16 to 74 px.
pub fn rocks() -> Vec<TurnedMask> {
    let mut dice = Dice::new(16);
    (0..30)
        .map(|size| TurnedMask::new(dice.rock(16 + 2 * size, size % 2 == 0)))
        .collect()
}

/// Bodies that weigh from 1 to 290, apart and clear of the walls.
pub fn crowd(
    dice: &mut Dice,
    masks: &[TurnedMask],
    blocks: impl Fn(&Body) -> bool,
    within: Aabb,
    count: usize,
    fastest: f32,
) -> Vec<Body> {
    let mut bodies: Vec<Body> = Vec::new();
    while bodies.len() < count {
        let size = 29 - bodies.len() * 30 / count;
        let (position, velocity) = (
            within.min + dice.point(0.0, 1.0) * within.size(),
            dice.heading() * dice.between(50.0, fastest),
        );
        let mut next = body(
            masks,
            size,
            ((size * size) as f32 / 2.9).max(1.0),
            position,
            velocity,
        );
        (next.angle, next.spin) = (dice.between(0.0, TAU), dice.between(-2.0, 2.0));
        let mask_of = |body: &Body| masks[body.mask].at(body.position, body.angle);
        let mask = mask_of(&next);
        if !blocks(&next) && bodies.iter().all(|other| !mask_of(other).overlaps(&mask)) {
            bodies.push(next);
        }
    }
    bodies
}

pub fn world(side: f32, colliders: impl IntoIterator<Item = Collider>) -> Colliders {
    let mut world = Colliders::bounded(rect(0.0, 0.0, side, side));
    for collider in colliders {
        world.insert(collider, ());
    }
    world
}

pub fn play(bodies: &mut [Body], stage: &Stage, ticks: u32) -> Vec<Hit> {
    let mut swarm = Swarm::default();
    (0..ticks)
        .flat_map(|_| swarm.step_in(bodies, stage, TICK).to_vec())
        .collect()
}

pub fn energy(bodies: &[Body]) -> f64 {
    bodies.iter().map(Body::energy).sum()
}
