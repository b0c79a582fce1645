//! Exact stepping keeps what physics keeps.

use super::crowds::*;
use super::*;
use crate::collision::{Body, Collider, Stage, Struck, Swarm, TurnedMask};

const SPEEDS: [f32; 4] = [20.0, 200.0, 720.0, 3000.0];

/// Two rocks about to meet, and how many ticks it takes them to be well past each other.
fn glancing_pair(dice: &mut Dice, masks: &[TurnedMask], speed: f32) -> ([Body; 2], u32) {
    let heading = dice.heading();
    let mut rock = |at: Vec2, velocity: Vec2| {
        let size = dice.between(0.0, 30.0) as usize;
        Body {
            angle: dice.between(0.0, TAU),
            spin: dice.between(-2.0, 2.0),
            ..body(masks, size, 1.0 + (size * size) as f32 / 3.0, at, velocity)
        }
    };
    let mut pair = [
        rock(1000.0 - heading * 80.0, heading * speed),
        rock(Vec2::splat(1000.0), Vec2::ZERO),
    ];
    let width = masks[pair[0].mask].radius() + masks[pair[1].mask].radius();
    pair[1].position += heading.perp() * width * dice.between(0.1, 0.9);
    pair[0].position -= heading * dice.between(0.0, speed * TICK);
    (pair, (150.0 / speed / TICK) as u32 + 2)
}

#[test]
fn a_pair_keeps_its_centre_of_mass_on_its_line_and_its_angular_momentum() {
    let (masks, world, mut dice) = (rocks(), world(2000.0, []), Dice::new(40));
    let weighted = |[a, b]: &[Body; 2], part: fn(&Body) -> Vec2| {
        (part(a) * a.mass + part(b) * b.mass) / (a.mass + b.mass)
    };
    let angular_momentum = |[a, b]: &[Body; 2]| {
        let orbit = (a.position - b.position).perp_dot(a.velocity - b.velocity);
        let orbit = orbit * a.mass * b.mass / (a.mass + b.mass);
        (orbit + a.inertia * a.spin + b.inertia * b.spin, orbit)
    };
    for speed in SPEEDS {
        let mut bounced = 0;
        for _ in 0..200 {
            let (start, ticks) = glancing_pair(&mut dice, &masks, speed);
            let mut pair = start;
            bounced += play(&mut pair, &Stage::new(&masks, &world), ticks)
                .len()
                .min(1);
            let drift = weighted(&start, |it| it.velocity) * ticks as f32 * TICK;
            let expected = weighted(&start, |it| it.position) + drift;
            let off = weighted(&pair, |it| it.position).distance(expected);
            assert!(off < 0.1, "{off} px at {speed} px/s");
            // Spin can cancel the orbit's share, so the error is measured against the orbit's.
            let ((before, orbit), (after, _)) = (angular_momentum(&start), angular_momentum(&pair));
            assert!(
                (after - before).abs() < 0.02 * orbit.abs(),
                "{before} to {after} at {speed}"
            );
            assert!((energy(&pair) / energy(&start) - 1.0).abs() < 1e-5);
        }
        assert!(bounced > 120, "{bounced}");
    }
}

#[test]
fn a_rock_turns_at_the_same_point_whenever_in_the_tick_it_reaches_a_wall() {
    let (masks, mut dice) = (rocks(), Dice::new(41));
    let world = world(2000.0, [Collider::new(rect(1000.0, 0.0, 16.0, 2000.0))]);
    let stage = Stage::new(&masks, &world);
    for (speed, mask) in SPEEDS
        .into_iter()
        .flat_map(|speed| [0, 13, 28].map(|it| (speed, it)))
    {
        let angle = dice.between(0.0, TAU);
        let tip = masks[mask].at(Vec2::ZERO, angle);
        let tip = tip.corner.x + tip.mask.runs().map(|run| run.max.x).fold(0.0, f32::max);
        for share in (0..20).map(|step| (step as f32 + 0.5) / 20.0) {
            let start = vec2(1000.0 - tip - speed * TICK * share, 1000.0);
            let mut rock = [Body {
                angle,
                // It must not spin, or it would strike again with another part.
                inertia: f32::MAX,
                ..body(&masks, mask, 9.0, start, Vec2::X * speed)
            }];
            let hits = play(&mut rock, &stage, 1);
            assert_eq!((hits.len(), rock[0].velocity.x), (1, -speed));
            let turned_at = (start.x + rock[0].position.x + speed * TICK) / 2.0;
            assert!(
                (turned_at - (1000.0 - tip)).abs() < 0.25,
                "{turned_at} at {speed}"
            );
            assert!((hits[0].time - share).abs() * speed * TICK < 0.25);
        }
    }
}

#[test]
fn no_travel_is_lost_between_two_walls() {
    let (masks, world) = ([TurnedMask::new(disc(20))], world(220.0, []));
    for speed in [720.0, 3000.0, 20_000.0] {
        let mut ball = [body(&masks, 0, 1.0, vec2(10.0, 100.0), Vec2::X * speed)];
        let bounces = play(&mut ball, &Stage::new(&masks, &world), 601).len();
        let x = ball[0].position.x;
        let last_leg = if bounces.is_multiple_of(2) {
            x - 10.0
        } else {
            210.0 - x
        };
        let share = (bounces as f32 * 200.0 + last_leg) / (speed * 601.0 * TICK);
        assert!((share - 1.0).abs() < 0.001, "{share} at {speed}");
    }
}

#[test]
fn a_blow_passes_down_a_row_of_balls_within_one_tick() {
    let (masks, world) = ([TurnedMask::new(disc(20))], world(1000.0, []));
    let mut row =
        [100.0, 125.0, 150.0, 175.0].map(|x| body(&masks, 0, 1.0, vec2(x, 500.0), Vec2::ZERO));
    row[0].velocity.x = 3000.0;
    let hits = play(&mut row, &Stage::new(&masks, &world), 1);
    let met: Vec<_> = hits.iter().map(|hit| (hit.body, hit.struck)).collect();
    assert_eq!(met, [0, 1, 2].map(|index| (index, Struck::Body(index + 1))));
    assert!(hits.is_sorted_by(|a, b| a.time < b.time));
    assert_eq!(row.map(|ball| ball.velocity.x), [0.0, 0.0, 0.0, 3000.0]);
}

#[test]
fn a_rock_slides_down_a_corridor_that_just_fits() {
    let masks = rocks();
    for (mask, spare) in [2, 9, 24]
        .into_iter()
        .flat_map(|it| [0.0, 0.5, 2.0].map(|px| (it, px)))
    {
        let rock = body(&masks, mask, 9.0, vec2(100.0, 600.0), vec2(400.0, 30.0));
        let fit = masks[mask]
            .at(rock.position, 0.0)
            .bounds()
            .inflated(vec2(0.0, spare));
        let (top, foot) = (fit.min.y, fit.max.y);
        let boxes = [top - 64.0, foot].map(|y| Collider::new(rect(0.0, y, 2000.0, 64.0)));
        let u_shape = [
            (1900.0, top - 0.01),
            (0.0, top - 0.01),
            (0.0, foot),
            (1900.0, foot),
        ];
        let line = Collider::new(Shape::Polyline(u_shape.map(Vec2::from).to_vec()));
        for world in [world(2000.0, boxes), world(2000.0, [line])] {
            let (stage, mut bodies) = (Stage::new(&masks, &world), [rock]);
            for _ in 0..60 {
                play(&mut bodies, &stage, 1);
                assert!(!stage.blocks(&bodies[0]));
            }
            let gone = bodies[0].position.x - 100.0;
            assert!(
                gone > 0.95 * 400.0,
                "rock {mask} went {gone} px with {spare} to spare"
            );
            assert!((energy(&bodies) / rock.energy() - 1.0).abs() < 1e-5);
        }
    }
}

#[test]
fn a_pile_on_one_spot_makes_pairs_in_step_with_its_size_and_is_soon_apart() {
    let masks = rocks();
    for (count, side) in [(100, 4000.0), (1000, 4000.0), (300, 700.0)] {
        let world = world(side, []);
        let (stage, mut swarm) = (Stage::new(&masks, &world), Swarm::default());
        let mut pile = vec![body(&masks, 3, 2.0, Vec2::splat(side / 2.0), Vec2::ZERO); count];
        for _ in 0..30 {
            swarm.step_in(&mut pile, &stage, TICK);
            assert!(swarm.close_pairs() < 4 * count, "{}", swarm.close_pairs());
        }
        assert!(pile.iter().all(|rock| !stage.blocks(rock)) && energy(&pile) == 0.0);
        let overlaps =
            |a: usize, b: usize| stage.mask_of(&pile[a]).overlaps(&stage.mask_of(&pile[b]));
        let still = (0..count)
            .filter(|&a| (0..a).any(|b| overlaps(a, b)))
            .count();
        assert!(still <= count / 50, "{still} of {count}");
    }
}

#[test]
fn a_pile_with_no_room_to_spread_still_makes_few_pairs() {
    let (masks, world) = (rocks(), world(60.0, []));
    let (stage, mut swarm) = (Stage::new(&masks, &world), Swarm::default());
    let mut pile = vec![body(&masks, 3, 2.0, Vec2::splat(30.0), Vec2::X * 100.0); 1000];
    for _ in 0..4 {
        swarm.step_in(&mut pile, &stage, TICK);
        assert!(
            swarm.close_pairs() < 6 * pile.len(),
            "{}",
            swarm.close_pairs()
        );
        assert!(pile.iter().all(|rock| !stage.blocks(rock)));
    }
}

#[test]
fn a_fast_crowd_among_lines_and_posts_keeps_its_energy_and_stays_in() {
    let (masks, mut dice) = (rocks(), Dice::new(42));
    let pen = Shape::Box(rect(200.0, 200.0, 600.0, 600.0)).turned(0.3, vec2(500.0, 500.0));
    let Shape::Polygon(corners) = &pen else {
        unreachable!()
    };
    let world = world(
        1000.0,
        [
            Collider::new(Shape::Polyline([&corners[..], &corners[..1]].concat())),
            Collider::new(Shape::ellipse(rect(450.0, 450.0, 90.0, 50.0))),
            Collider::new(Circle::new(vec2(400.0, 600.0), 8.0)),
            Collider::new(dice.rock(50, true)).at(vec2(600.0, 380.0)),
        ],
    );
    let (stage, within) = (Stage::new(&masks, &world), rect(270.0, 270.0, 460.0, 460.0));
    for (fastest, ticks) in [(200.0, 400), (6000.0, 100)] {
        let mut bodies = crowd(
            &mut dice,
            &masks,
            |it| stage.blocks(it),
            within,
            50,
            fastest,
        );
        let before = energy(&bodies);
        for _ in 0..ticks {
            play(&mut bodies, &stage, 1);
            assert!((bodies.iter()).all(|it| pen.contains(it.position) && !stage.blocks(it)));
        }
        assert!((energy(&bodies) / before - 1.0).abs() < 1e-5);
    }
}

#[test]
fn nothing_passes_a_line_or_a_pebble_at_any_speed() {
    let (masks, mut dice, centre) = (rocks(), Dice::new(43), vec2(4500.0, 4500.0));
    let line = Shape::Polyline(vec![vec2(4500.0, 0.0), vec2(4500.0, 9000.0)]);
    let (fenced, open) = (world(9000.0, [Collider::new(line)]), world(9000.0, []));
    for speed in [300.0, 6000.0, 50_000.0, 1e9] {
        for _ in 0..30 {
            let heading = Vec2::from_angle(dice.between(-1.0, 1.0));
            let start = centre - heading * dice.between(50.0, 80.0);
            let shot = Body {
                angle: dice.between(0.0, TAU),
                ..body(&masks, 0, 1.0, start, heading * speed)
            };
            let (mut alone, mut two) = ([shot], [shot, body(&masks, 0, 1.0, centre, Vec2::ZERO)]);
            let ticks = if speed < 1000.0 { 20 } else { 1 };
            assert!(!play(&mut alone, &Stage::new(&masks, &fenced), ticks).is_empty());
            assert!(alone[0].position.x < centre.x);
            assert!(!play(&mut two, &Stage::new(&masks, &open), ticks).is_empty());
        }
    }
}

#[test]
fn a_broken_body_spoils_no_other_and_a_buried_one_comes_out() {
    let masks = [TurnedMask::new(disc(24))];
    let world = world(
        400.0,
        [Collider::new(Shape::ellipse(rect(
            200.0, 0.0, 150.0, 150.0,
        )))],
    );
    let stage = Stage::new(&masks, &world);
    let sound = body(&masks, 0, 4.0, vec2(100.0, 200.0), Vec2::X * 90.0);
    for (mass, velocity) in [(0.0, Vec2::ZERO), (4.0, Vec2::NAN), (4.0, Vec2::INFINITY)] {
        let mut bodies = vec![body(&masks, 0, mass, vec2(140.0, 200.0), velocity); 40];
        bodies[0] = sound;
        play(&mut bodies, &stage, 60);
        assert!(bodies[0].position.is_finite() && bodies[0].velocity.is_finite());
    }
    let mut buried =
        [vec2(275.0, 75.0), vec2(-9e5, 40.0)].map(|position| Body { position, ..sound });
    play(&mut buried, &stage, 1);
    assert!(!buried.iter().any(|body| stage.blocks(body)));
}
