//! Different ways to the same tick give the same bits.

use super::crowds::*;
use super::*;
use crate::collision::broad::BroadPhase;
use crate::collision::swarm::plain_step;
use crate::collision::{
    Arena, Body, Collider, Colliders, Hit, Layers, Material, Paddle, Stage, Stepping, Struck, Swarm,
};

/// One of everything, in a room of this `side`.
fn furniture(dice: &mut Dice, side: f32) -> Vec<Collider> {
    let mut all: Vec<_> = (0..6)
        .map(|_| Collider::new(dice.shape(side, 80.0)))
        .collect();
    let bar = Collider::new(rect(-48.0, -4.0, 96.0, 8.0));
    let bumper = Material::default().with_restitution(0.8).with_kick(200.0);
    all.extend([
        Collider::new(dice.circle(side)).with_material(bumper),
        Collider::new(dice.circle(side)).sensor(),
        Collider::new(dice.aabb(side, 200.0)).sensor(),
        Collider::new(dice.aabb(side, 90.0)).on(Layers::bit(1)),
        Collider::new(dice.rock(40, false)).at(dice.point(0.0, side)),
        bar.clone().one_way(Vec2::Y).at(dice.point(0.0, side)),
        bar.clone().with_spin(9.0).at(dice.point(0.0, side)),
        bar.with_velocity(dice.point(-200.0, 200.0))
            .at(dice.point(0.0, side)),
    ]);
    all
}

fn scene(seed: u64, side: f32, count: usize, fastest: f32) -> (Vec<Collider>, Vec<Body>) {
    let mut dice = Dice::new(seed);
    let colliders = furniture(&mut dice, side);
    let (masks, world) = (rocks(), world(side, colliders.clone()));
    let (stage, within) = (Stage::new(&masks, &world), rect(0.0, 0.0, side, side));
    let bodies = crowd(
        &mut dice,
        &masks,
        |it| stage.blocks(it),
        within,
        count,
        fastest,
    );
    (colliders, bodies)
}

#[test]
fn the_tuned_tick_agrees_with_the_plain_one() {
    let (masks, layers, mut total) = (rocks(), [Layers::DEFAULT; 10], 0);
    for (seed, fastest) in (0..8).zip([300.0, 1500.0].into_iter().cycle()) {
        let (colliders, mut tuned) = scene(seed, 520.0, 24 + 4 * seed as usize, fastest);
        tuned.extend(vec![tuned[20]; if seed == 0 { 48 } else { 2 }]);
        tuned[21].velocity *= if seed == 1 { 300.0 } else { 1.0 };
        let (mut world, mut swarm) = (world(520.0, colliders), Swarm::default());
        for _ in 0..if seed < 2 { 1 } else { 8 } {
            world.advance(TICK);
            let stage = Stage::new(&masks, &world)
                .with_layers(&layers)
                .with_restitution(0.9);
            let mut plain = tuned.clone();
            let hits = plain_step(&mut plain, &stage, TICK);
            assert_eq!(swarm.step_in(&mut tuned, &stage, TICK), hits);
            assert_eq!(tuned, plain);
            total += hits.len();
        }
    }
    assert!(total > 300, "{total}");
}

#[test]
fn no_broad_phase_slot_order_or_fresh_swarm_changes_a_result() {
    let (masks, (colliders, start)) = (rocks(), scene(7, 1000.0, 120, 900.0));
    let ends = BroadPhase::ALL.map(|broad_phase| {
        let (mut colliders, mut bodies) = (colliders.clone(), start.clone());
        colliders.rotate_left(3 * broad_phase as usize);
        bodies.extend([bodies[100]; 48]);
        let (mut world, mut swarm) = (world(1000.0, colliders), Swarm::new(broad_phase));
        let mut hits = Vec::new();
        for _ in 0..80 {
            world.advance(TICK);
            if broad_phase == BroadPhase::Quadtree {
                swarm = Swarm::new(broad_phase);
            }
            let found = swarm.step_in(&mut bodies, &Stage::new(&masks, &world), TICK);
            hits.extend(found.iter().map(without_id));
        }
        (bodies, hits)
    });
    assert!(ends[0].1.len() > 1000 && ends.iter().all(|end| *end == ends[0]));
}

fn without_id(hit: &Hit) -> Hit {
    let struck = Struck::Bounds;
    Hit { struck, ..*hit }
}

#[test]
fn halting_among_colliders_equals_halting_among_solids_and_paddles() {
    let (masks, mut batted) = (rocks(), 0);
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let mut shapes: Vec<_> = (0..12).map(|_| dice.shape(600.0, 90.0)).collect();
        shapes.extend((0..8).map(|n| Shape::Box(rect(n as f32 * 64.0, 320.0, 64.0, 16.0))));
        let solids = room(600.0, shapes.clone());
        // The colliders go in backward, and into slots that others have left.
        let mut world = Colliders::bounded(solids.bounds());
        let mut add = |shape, was| world.insert(Collider::new(shape), was);
        let gone: Vec<_> = (0..seed)
            .map(|_| add(shapes[0].clone(), Struck::Bounds))
            .collect();
        let ids = [1, 0].map(|index| add(shapes[0].clone(), Struck::Paddle(index)));
        gone.into_iter().for_each(|id| _ = world.remove(id));
        for (id, shape) in shapes.into_iter().enumerate().rev() {
            world.insert(Collider::new(shape), Struck::Solid(id));
        }
        let arena = Arena::new(&masks, &solids).with_restitution(0.9);
        let mut old = crowd(
            &mut dice,
            &masks,
            |it| arena.blocks(it),
            solids.bounds(),
            30,
            1500.0,
        );
        let (mut new, mut swarm) = (old.clone(), Swarm::default());
        for tick in 0..100 {
            let farmer = Aabb::from_centre(dice.point(50.0, 550.0), vec2(46.0, 54.0));
            let velocity = dice.point(-300.0, 300.0) * (tick % 3) as f32;
            let paddles =
                [farmer, farmer.moved(vec2(40.0, 3.0))].map(|bounds| Paddle { bounds, velocity });
            for (id, paddle) in ids.iter().rev().zip(paddles) {
                world.update(*id, |it| {
                    *it = Collider::new(paddle.bounds).with_velocity(velocity)
                });
            }
            let expected = swarm
                .step(&mut old, &arena.with_paddles(&paddles), TICK)
                .to_vec();
            let stage = Stage::new(&masks, &world).with_stepping(Stepping::HaltAtHit);
            let stage = stage.with_restitution(0.9).with_paddles(&ids);
            let mut hits = swarm.step_in(&mut new, &stage, TICK).to_vec();
            for hit in &mut hits {
                if let Struck::Collider(id) = hit.struck {
                    hit.struck = world[id];
                }
            }
            assert_eq!((&new, &hits), (&old, &expected));
            batted += hits
                .iter()
                .filter(|hit| matches!(hit.struck, Struck::Paddle(_)))
                .count();
        }
    }
    assert!(batted > 200, "{batted}");
}

#[test]
fn a_time_that_is_not_a_number_leaves_the_bodies_unharmed() {
    let (masks, (colliders, start)) = (rocks(), scene(9, 600.0, 10, 300.0));
    let (world, solids) = (world(600.0, colliders), room(600.0, []));
    for seconds in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let (mut swarm, mut bodies) = (Swarm::default(), start.clone());
        assert_eq!(
            swarm.step(&mut bodies, &Arena::new(&masks, &solids), seconds),
            []
        );
        assert_eq!(
            swarm.step_in(&mut bodies, &Stage::new(&masks, &world), seconds),
            []
        );
        assert_eq!(bodies, start);
    }
}
