//! The swarm among materials, layers, one-way sides, sensors and moving walls.

use super::crowds::*;
use super::*;
use crate::collision::{Body, Collider, Layers, Material, Stage, Stepping, Struck, TurnedMask};

const STEPPINGS: [Stepping; 2] = [Stepping::Exact, Stepping::HaltAtHit];

fn ball(masks: &[TurnedMask], x: f32, speed: f32) -> Body {
    body(masks, 0, 1.0, vec2(x, 500.0), Vec2::X * speed)
}

fn post() -> Collider {
    Collider::new(rect(500.0, 400.0, 8.0, 200.0))
}

#[test]
fn each_surface_has_its_own_restitution_and_kick() {
    let (masks, plain) = ([TurnedMask::new(disc(20))], Material::default());
    let materials = [
        (plain, -100.0),
        (plain.with_restitution(0.0), 0.0),
        (plain.with_restitution(1.0).with_kick(300.0), -500.0),
    ];
    for (stepping, (material, leaves_at)) in
        STEPPINGS.iter().flat_map(|&s| materials.map(|m| (s, m)))
    {
        let mut world = world(1000.0, []);
        let id = world.insert(post().with_material(material), ());
        let stage = Stage::new(&masks, &world)
            .with_stepping(stepping)
            .with_restitution(0.5);
        let mut bodies = [ball(&masks, 480.0, 200.0)];
        let hits = play(&mut bodies, &stage, 10);
        assert_eq!(
            (hits.len(), hits[0].struck, hits[0].speed),
            (1, Struck::Collider(id), 200.0)
        );
        assert_eq!(bodies[0].velocity, Vec2::X * leaves_at);
    }
}

#[test]
fn bumpers_never_kick_a_body_past_the_top_speed() {
    let masks = [TurnedMask::new(disc(20))];
    let bumper = post().with_material(Material::default().with_kick(300.0));
    let world = world(1000.0, [bumper.clone(), bumper.at(vec2(-60.0, 0.0))]);
    let mut bodies = [ball(&masks, 470.0, 200.0)];
    play(
        &mut bodies,
        &Stage::new(&masks, &world).with_top_speed(2000.0),
        100,
    );
    assert!((bodies[0].velocity.length() - 2000.0).abs() < 1.0);
}

#[test]
fn a_body_meets_only_the_colliders_on_its_layers() {
    let masks = [disc(20), disc(20)].map(TurnedMask::new);
    let world = world(1000.0, [post().on(Layers::bit(3))]);
    for stepping in STEPPINGS {
        let layers = [Layers::DEFAULT, Layers::DEFAULT | Layers::bit(3)];
        let stage = Stage::new(&masks, &world)
            .with_stepping(stepping)
            .with_layers(&layers);
        let spark = ball(&masks, 450.0, 300.0);
        let mut bodies = [spark, Body { mask: 1, ..spark }];
        let hits = play(&mut bodies, &stage.without_pairs(), 30);
        assert_eq!(bodies.map(|body| body.velocity.x), [300.0, -300.0]);
        assert_eq!(hits.len(), 1);
    }
}

#[test]
fn a_one_way_gate_passes_every_rock_one_way_and_none_back() {
    let (masks, mut dice, centre) = (rocks(), Dice::new(50), vec2(4500.0, 4500.0));
    for stepping in STEPPINGS {
        for round in 0..120 {
            let (angle, speed) = (dice.between(0.0, TAU), [200.0, 3000.0, 30_000.0][round % 3]);
            let gate = Collider::new(rect(-4.0, -2000.0, 8.0, 4000.0)).one_way(Vec2::X);
            let world = world(9000.0, [gate.at(centre).with_angle(angle)]);
            let (stage, way) = (Stage::new(&masks, &world), Vec2::from_angle(angle));
            for side in [-1.0, 1.0] {
                let heading = way.rotate(Vec2::from_angle(dice.between(-1.0, 1.0))) * -side;
                let mut rock = [Body {
                    spin: dice.between(-5.0, 5.0),
                    ..body(
                        &masks,
                        round % 30,
                        5.0,
                        centre + way * side * 50.0,
                        heading * speed,
                    )
                }];
                let ticks = (250.0 / speed / TICK) as u32 + 1;
                let hits = play(&mut rock, &stage.with_stepping(stepping), ticks);
                assert_eq!(hits.is_empty(), side < 0.0);
                assert!(
                    (rock[0].position - centre).dot(way) > 0.0,
                    "{round} {stepping:?}"
                );
            }
        }
    }
}

#[test]
fn a_sensor_reports_a_body_once_a_tick_at_any_speed_and_in_order_with_its_bounces() {
    let (masks, mut world) = ([TurnedMask::new(disc(16))], world(1000.0, []));
    let well = world.insert(
        Collider::new(Circle::new(vec2(450.0, 500.0), 2.0)).sensor(),
        (),
    );
    let wall = world.insert(post(), ());
    let mud = world.insert(Collider::new(rect(300.0, 0.0, 1.0, 999.0)).sensor(), ());
    let (well, wall, mud) = (
        Struck::Sensor(well),
        Struck::Collider(wall),
        Struck::Sensor(mud),
    );
    let struck = |mut bodies: [Body; 1], stepping, ticks| -> Vec<_> {
        let hits = play(
            &mut bodies,
            &Stage::new(&masks, &world).with_stepping(stepping),
            ticks,
        );
        hits.iter().map(|hit| hit.struck).collect()
    };
    let shot = [ball(&masks, 400.0, 24_000.0)];
    assert_eq!(struck(shot, Stepping::Exact, 1), [well, wall, mud]);
    assert_eq!(struck(shot, Stepping::HaltAtHit, 1), [well, wall]);
    for stepping in STEPPINGS {
        assert_eq!(struck([ball(&masks, 455.0, 0.0)], stepping, 3), [well; 3]);
        assert_eq!(struck([ball(&masks, 461.0, 0.0)], stepping, 3), []);
    }
}

#[test]
fn a_circle_sends_a_ball_off_along_its_radius() {
    let masks = [TurnedMask::new(disc(24))];
    let world = world(
        1000.0,
        [Collider::new(Circle::new(vec2(500.0, 500.0), 28.0))],
    );
    for offset in -35..=35 {
        let start = vec2(440.0, 500.0 + offset as f32);
        let mut bodies = [body(&masks, 0, 1.0, start, Vec2::X * 600.0)];
        let hits = play(&mut bodies, &Stage::new(&masks, &world), 10);
        let error = hits[0].contact.normal.to_angle() + (offset as f32 / 40.0).asin();
        assert!(
            error.abs().to_degrees() < 6.0,
            "{offset}: {}",
            error.to_degrees()
        );
    }
}

#[test]
fn a_shallow_hit_on_tiles_is_not_turned_by_a_seam() {
    let masks = rocks();
    let tile = |n: u16| Collider::new(rect(f32::from(n) * 64.0 + 0.4, 600.0, 64.0, 16.0));
    let world = world(4000.0, (0..60).map(tile));
    for start in 0..128 {
        let position = vec2(100.0 + start as f32, 555.0);
        let mut rock = [body(&masks, start % 30, 9.0, position, vec2(400.0, 30.0))];
        assert!(!play(&mut rock, &Stage::new(&masks, &world), 90).is_empty());
        assert_eq!(rock[0].velocity.x, 400.0);
    }
}

#[test]
fn a_flipper_strikes_with_its_speed_at_the_contact_and_nothing_tunnels() {
    let (masks, mut dice, pivot) = (
        [TurnedMask::new(disc(16))],
        Dice::new(51),
        vec2(500.0, 500.0),
    );
    for round in 0..300 {
        let (angle, spin) = (dice.between(0.0, TAU), [20.0, -20.0, 60.0][round % 3]);
        let arm = Collider::new(rect(0.0, -3.0, 96.0, 6.0)).at(pivot);
        let mut world = world(1000.0, [arm.with_angle(angle).with_spin(spin)]);
        let (radius, is_still) = (dice.between(45.0, 88.0), round % 2 == 0);
        let ahead = Vec2::from_angle(angle + dice.between(0.3, 0.6) * spin.signum());
        let oncoming = if is_still { 0.0 } else { 3000.0 };
        let velocity = -ahead.perp() * spin.signum() * oncoming;
        let mut bodies = [body(&masks, 0, 1.0, pivot + ahead * radius, velocity)];
        let first = (0..3).find_map(|_| {
            world.advance(TICK);
            let stage = Stage::new(&masks, &world);
            let hits = play(&mut bodies, &stage, 1);
            assert!(!stage.blocks(&bodies[0]));
            hits.first().copied()
        });
        let hit = first.expect("the arm swept over the ball");
        let from_pivot = hit.contact.point - pivot;
        assert!(
            hit.contact.normal.dot(from_pivot.perp() * spin) < 0.0,
            "struck from behind"
        );
        if is_still {
            let arm_speed = from_pivot.length() * spin.abs();
            assert!(
                (hit.speed / arm_speed - 1.0).abs() < 0.02,
                "{} {arm_speed}",
                hit.speed
            );
            // It leaves at twice that, less what went into spin or past the top speed.
            let leaves_at = -bodies[0].velocity.dot(hit.contact.normal);
            assert!(leaves_at > arm_speed && leaves_at < 2.1 * arm_speed);
        }
    }
}

#[test]
fn a_dead_wall_that_slides_carries_a_body_ahead_of_it() {
    let masks = rocks();
    for speed in [30.0, 600.0, 6000.0] {
        let plough = post().with_material(Material::default().with_restitution(0.0));
        let mut world = world(9000.0, [plough.with_velocity(Vec2::X * speed)]);
        let mut rock = [body(&masks, 9, 5.0, vec2(530.0, 500.0), Vec2::ZERO)];
        for tick in 1..=40 {
            world.advance(TICK);
            play(&mut rock, &Stage::new(&masks, &world), 1);
            assert!(rock[0].position.x > 508.0 + speed * tick as f32 * TICK);
        }
        assert!(rock[0].velocity.x < 1.5 * speed);
    }
}

#[test]
fn a_pinched_rock_never_ends_in_a_wall_or_past_a_still_one_or_too_fast() {
    let (masks, mut dice) = (rocks(), Dice::new(52));
    for round in 0..60 {
        let piston = Collider::new(rect(380.0, 350.0, 20.0, 300.0));
        let arm = Collider::new(rect(-6.0, -200.0, 12.0, 200.0)).at(vec2(490.0, 620.0));
        let mover = match round % 3 {
            0 => piston.with_velocity(Vec2::X * 120.0),
            1 => piston.with_velocity(Vec2::X * 1500.0),
            _ => arm.with_angle(-1.2).with_spin(20.0),
        };
        // The still wall is the bounds, or a line.
        let line = Collider::new(Shape::Polyline(vec![vec2(500.0, 0.0), vec2(500.0, 999.0)]));
        let mut world = match round % 2 {
            0 => world(999.0, [line]),
            _ => crate::collision::Colliders::bounded(rect(0.0, 0.0, 500.0, 999.0)),
        };
        world.insert(mover, ());
        let position = vec2(450.0, 500.0) + dice.point(-9.0, 9.0);
        let mut rock = [body(
            &masks,
            round / 2,
            5.0,
            position,
            dice.point(-50.0, 50.0),
        )];
        for _ in 0..if round % 3 == 0 { 70 } else { 6 } {
            world.advance(TICK);
            let stage = Stage::new(&masks, &world);
            play(&mut rock, &stage, 1);
            assert!(
                !stage.blocks(&rock[0]) && rock[0].position.x < 500.0,
                "{round}: {rock:?}"
            );
            assert!(rock[0].velocity.length() <= 6001.0);
        }
    }
}
