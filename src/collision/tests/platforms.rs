//! Platforms that carry and push, and sensors.

use super::moves::{Runner, hero};
use super::*;
use crate::collision::{Collider, ColliderId, Colliders, Controller, Layers, SensorEvent, contact};

fn position(world: &Colliders, id: ColliderId) -> Vec2 {
    world.get(id).unwrap().position()
}

#[test]
fn a_floor_carries_its_rider_whichever_way_and_however_fast_it_goes() {
    let steps = [
        (0.0, -0.5),
        (0.0, 7.0),
        (1.3, 0.0),
        (-2.1, -0.7),
        (30.0, -40.0),
    ];
    for step in steps.map(Vec2::from) {
        for one_way in [None, Some(Vec2::NEG_Y)] {
            // Two tiles, so that a rider on both is not carried twice.
            let tiles = [-32.0, 0.0].map(|x| {
                let mut tile = Collider::new(rect(x, 0.0, 32.0, 4.0)).with_velocity(step);
                tile.one_way = one_way;
                tile
            });
            let mut runner = Runner::new(hero(Controller::platformer()), tiles);
            for tick in 1..=600 {
                assert!(runner.world.advance(1.0).iter().all(|it| !it.crushed));
                let moved = runner.tick(0.0);
                assert!(moved.floor.is_some(), "{step} {one_way:?} at {tick}");
                assert!(
                    moved.position.abs_diff_eq(step * tick as f32, 0.1),
                    "{step}: {moved:?}"
                );
            }
        }
    }
}

#[test]
fn a_floor_that_is_put_higher_each_tick_lifts_its_rider() {
    let mut runner = Runner::new(hero(Controller::platformer()), []);
    let floor = runner
        .world
        .insert(Collider::new(rect(-50.0, 0.0, 100.0, 4.0)), ());
    for height in (1..200).map(|tick| tick as f32 * -0.5) {
        runner
            .world
            .update(floor, |it| it.set_position(vec2(0.0, height)));
        assert_eq!(runner.tick(0.0).position.y, height);
    }
}

#[test]
fn a_fast_wall_pushes_a_queue_and_crushes_it_against_another() {
    let mut world = Colliders::new();
    let ram = world.insert(Collider::new(rect(-2.0, -50.0, 2.0, 99.0)), ());
    world.insert(Collider::new(rect(200.0, -50.0, 50.0, 99.0)), ());
    let queue =
        [20.0, 50.0].map(|x| world.insert(hero(Controller::top_down()).at(vec2(x, 0.0)), ()));
    let ghost = hero(Controller::top_down().hitting(Layers::NONE)).on(Layers::NONE);
    let ghost = world.insert(ghost.at(vec2(80.0, 0.0)), ());

    let pushed = world.move_platform(ram, vec2(100.0, 5.0));
    let expected = [(queue[0], ram, false), (queue[1], queue[0], false)];
    assert!(
        pushed
            .iter()
            .map(|it| (it.character, it.by, it.crushed))
            .eq(expected)
    );
    let ends = [queue[0], queue[1], ghost].map(|id| position(&world, id));
    for (end, x) in ends.into_iter().zip([108.0, 124.0, 80.0]) {
        assert!(end.abs_diff_eq(vec2(x, 0.0), 1e-3), "{end}");
    }

    let pushed = world.move_platform(ram, vec2(74.0, 0.0));
    assert!(
        pushed
            .iter()
            .any(|it| it.character == queue[1] && it.crushed)
    );
    assert_eq!(position(&world, queue[1]), vec2(192.0, 0.0));
}

#[test]
fn a_character_is_crushed_even_by_a_thin_wall_that_jumps_right_over_it() {
    let mut world = Colliders::bounded(rect(-99.0, -99.0, 120.0, 200.0));
    let ram = world.insert(Collider::new(rect(-22.0, -50.0, 2.0, 99.0)), ());
    let id = world.insert(hero(Controller::top_down()), ());
    assert!(world.move_platform(ram, vec2(60.0, 0.0))[0].crushed);
    assert_eq!(position(&world, id), vec2(13.0, 0.0));
}

#[test]
fn a_rider_is_scraped_off_by_a_wall_and_not_crushed() {
    let belt = Collider::new(rect(-99.0, 0.0, 120.0, 4.0)).with_velocity(Vec2::X);
    let wall = Collider::new(rect(20.0, -50.0, 9.0, 49.0));
    let mut runner = Runner::new(hero(Controller::platformer()), [belt, wall]);
    for _ in 0..40 {
        assert!(runner.world.advance(1.0).iter().all(|it| !it.crushed));
    }
    assert_eq!(runner.tick(0.0).position, vec2(12.0, 0.0));
}

#[test]
fn a_lift_carries_a_stack() {
    let mut world = Colliders::new();
    let lift = world.insert(Collider::new(rect(-50.0, 0.0, 100.0, 4.0)), ());
    let stack =
        [0.0, -24.0].map(|y| world.insert(hero(Controller::platformer()).at(vec2(0.0, y)), ()));
    for step in [vec2(3.0, -2.0), vec2(-1.0, 9.0)] {
        world.move_platform(lift, step);
    }
    assert_eq!(
        stack.map(|id| position(&world, id)),
        [vec2(2.0, 7.0), vec2(2.0, -17.0)]
    );
}

#[test]
fn a_seesaw_keeps_its_rider() {
    for one_way in [None, Some(Vec2::NEG_Y)] {
        let mut runner = Runner::new(hero(Controller::platformer()).at(vec2(60.0, 0.0)), []);
        let mut plank = Collider::new(rect(-100.0, 0.0, 200.0, 4.0));
        plank.one_way = one_way;
        let plank = runner.world.insert(plank, ());
        for tick in 0..400 {
            runner
                .world
                .update(plank, |it| it.spin = 0.02 * (tick as f32 / 20.0).cos());
            runner.world.advance(1.0);
            assert!(runner.tick(0.0).floor.is_some(), "{one_way:?} at {tick}");
        }
    }
}

#[test]
fn a_fast_blade_sweeps_a_character_before_it() {
    let mut world = Colliders::new();
    let blade = world.insert(
        Collider::new(rect(0.0, -1.0, 200.0, 2.0)).with_spin(1.0),
        (),
    );
    let id = world.insert(hero(Controller::top_down()).at(vec2(60.0, 40.0)), ());
    world.advance(1.0);
    assert!(position(&world, id).to_angle() > 1.0);
    let geometry = |id| world.get(id).unwrap().geometry();
    assert_eq!(contact(geometry(id), geometry(blade)), None);
}

#[test]
fn a_sensor_is_entered_and_left_once_however_that_comes_about() {
    let mut world = Colliders::new();
    let sensor = world.insert(Collider::new(rect(50.0, -50.0, 2.0, 99.0)).sensor(), ());
    world.insert(Collider::new(rect(0.0, 9.0, 99.0, 9.0)), ());
    let visitor = world.insert(hero(Controller::top_down()), ());
    let entered = SensorEvent::Entered { sensor, visitor };
    let left = SensorEvent::Left { sensor, visitor };
    for (step, events) in [
        (10.0, &[][..]),
        (40.0, &[entered]),
        (1.0, &[]),
        (49.0, &[left]),
        (-100.0, &[entered, left]),
    ] {
        world.move_by(visitor, vec2(step, 0.0));
        assert_eq!(world.sensor_events(), events, "{step}");
    }
    world.update(sensor, |it| it.set_position(vec2(-50.0, 0.0)));
    assert_eq!(world.sensor_events(), [entered]);
    world.remove(sensor);
    assert_eq!(
        (world.sensor_events(), world.sensor_events()),
        (vec![left], vec![])
    );
}
