//! Whole ticks.

use super::crowds::*;
use super::*;
use crate::collision::broad::BroadPhase;
use crate::collision::swarm::Flight;
use crate::collision::{Arena, Body, Hit, Paddle, Struck, Swarm, TurnedMask};

fn run(bodies: &mut [Body], arena: &Arena, ticks: u32) -> Vec<Hit> {
    let mut swarm = Swarm::default();
    (0..ticks)
        .flat_map(|_| swarm.step(bodies, arena, TICK).to_vec())
        .collect()
}

#[test]
fn discs_that_meet_head_on_follow_the_formula_and_not_before_they_touch() {
    let (masks, solids) = (
        [TurnedMask::new(disc(40)), TurnedMask::new(disc(20))],
        room(2000.0, []),
    );
    let mut bodies = [
        body(&masks, 0, 36.0, vec2(900.0, 500.0), Vec2::X * 90.0),
        body(&masks, 1, 4.0, vec2(1000.0, 500.0), Vec2::X * -30.0),
    ];
    let arena = Arena::new(&masks, &solids);
    assert_eq!(run(&mut bodies, &arena, 34), []);
    assert_eq!(run(&mut bodies, &arena, 20).len(), 1);
    assert!(
        bodies[0].velocity.abs_diff_eq(Vec2::X * 66.0, 1e-3),
        "{bodies:?}"
    );
    assert!(
        bodies[1].velocity.abs_diff_eq(Vec2::X * 186.0, 1e-3),
        "{bodies:?}"
    );
}

#[test]
fn swapping_two_rocks_in_the_list_changes_nothing() {
    let (masks, solids, mut dice) = (rocks(), room(4000.0, []), Dice::new(17));
    let arena = Arena::new(&masks, &solids);
    for _ in 0..100 {
        let heading = dice.heading();
        let a = body(
            &masks,
            20,
            60.0,
            vec2(2000.0, 2000.0) + dice.point(-9.0, 9.0),
            Vec2::ZERO,
        );
        let b = body(&masks, 7, 7.0, 2000.0 - heading * 80.0, heading * 400.0);
        let (mut one, mut other) = ([a, b], [b, a]);
        assert!(!run(&mut one, &arena, 14).is_empty());
        run(&mut other, &arena, 14);
        assert!(
            one[0].velocity.abs_diff_eq(other[1].velocity, 0.01),
            "{one:?} {other:?}"
        );
        assert!(
            one[1].position.abs_diff_eq(other[0].position, 0.01),
            "{one:?} {other:?}"
        );
    }
}

#[test]
fn bodies_on_one_spot_stay_finite_and_part() {
    let (masks, solids) = (rocks(), room(1000.0, []));
    let arena = Arena::new(&masks, &solids);
    for (first, second) in [(0, 0), (29, 29), (28, 28), (29, 0)] {
        let mut bodies =
            [first, second].map(|mask| body(&masks, mask, 1.0, vec2(500.0, 500.0), Vec2::ZERO));
        run(&mut bodies, &arena, 8);
        assert!(
            bodies
                .iter()
                .all(|body| body.position.is_finite() && body.energy() == 0.0)
        );
        assert!(
            !arena
                .mask_of(&bodies[0])
                .overlaps(&arena.mask_of(&bodies[1]))
        );
    }
}

#[test]
fn a_body_put_in_a_wall_or_outside_the_room_comes_out() {
    let (masks, solids) = (
        rocks(),
        room(1000.0, [Shape::ellipse(rect(300.0, 300.0, 400.0, 300.0))]),
    );
    let arena = Arena::new(&masks, &solids);
    let mut bodies =
        [vec2(500.0, 450.0), vec2(-9e5, 40.0)].map(|at| body(&masks, 12, 9.0, at, Vec2::X));
    run(&mut bodies, &arena, 1);
    assert!(!bodies.iter().any(|body| arena.blocks(body)));
}

#[test]
fn a_shallow_hit_on_tiles_reflects_as_off_one_wall() {
    let masks = rocks();
    let tiles = room(
        4000.0,
        (0..60).map(|n| Shape::Box(rect(n as f32 * 64.0 + 0.4, 600.0, 64.0, 16.0))),
    );
    let wall = room(4000.0, [Shape::Box(rect(0.0, 600.0, 4000.0, 16.0))]);
    for start in 0..64 {
        let ends = [&tiles, &wall].map(|solids| {
            let mut bodies = [body(
                &masks,
                9,
                9.0,
                vec2(100.0 + start as f32, 570.0),
                vec2(400.0, 30.0),
            )];
            assert!(!run(&mut bodies, &Arena::new(&masks, solids), 90).is_empty());
            bodies[0]
        });
        assert_eq!((ends[0], ends[0].velocity.x), (ends[1], 400.0));
    }
}

#[test]
fn a_disc_leaves_slopes_and_corners_along_their_normals() {
    let masks = [TurnedMask::new(disc(40))];
    let slope = Shape::Polyline(vec![vec2(300.0, 300.0), vec2(700.0, 700.0)]);
    let corner = Shape::Box(rect(300.0, 500.0, 186.0, 100.0));
    for (wall, error) in [(slope, 0.01), (corner, 8.0)] {
        let solids = room(1000.0, [wall]);
        let mut bodies = [body(&masks, 0, 5.0, vec2(500.0, 400.0), vec2(0.0, 200.0))];
        assert_eq!(
            run(&mut bodies, &Arena::new(&masks, &solids), 50)[0].struck,
            Struck::Solid(0)
        );
        let push = bodies[0].velocity - vec2(0.0, 200.0);
        assert!(
            push.normalize()
                .perp_dot(vec2(1.0, -1.0).normalize())
                .abs()
                .to_degrees()
                < error,
            "{push}"
        );
        assert!(push.x > 180.0, "{push}");
    }
}

#[test]
fn nothing_passes_a_thin_wall_a_paddle_or_a_pebble_at_any_speed() {
    let (masks, mut dice) = (rocks(), Dice::new(18));
    let line = room(
        9000.0,
        [Shape::Polyline(vec![
            vec2(4500.0, 0.0),
            vec2(4500.0, 9000.0),
        ])],
    );
    let (open, centre) = (room(9000.0, []), vec2(4500.0, 4500.0));
    let paddles = [Paddle {
        bounds: Aabb::from_centre(centre, vec2(46.0, 54.0)),
        velocity: Vec2::ZERO,
    }];
    for speed in [300.0, 6000.0, 50_000.0, 1e9] {
        for _ in 0..60 {
            let (heading, distance) = (
                Vec2::from_angle(dice.between(-1.0, 1.0)),
                dice.between(50.0, 150.0),
            );
            let shot = Body {
                angle: dice.between(0.0, TAU),
                ..body(&masks, 0, 1.0, centre - heading * distance, heading * speed)
            };
            let first = |bodies: &mut [Body], arena: &Arena| {
                run(bodies, arena, 35).first().map(|hit| hit.struck)
            };
            let mut alone = [shot];
            assert_eq!(
                first(&mut alone, &Arena::new(&masks, &line)),
                Some(Struck::Solid(0))
            );
            assert!(alone[0].position.x < centre.x);
            assert_eq!(
                first(
                    &mut [shot],
                    &Arena::new(&masks, &open).with_paddles(&paddles)
                ),
                Some(Struck::Paddle(0))
            );
            for target in [
                body(&masks, 0, 1.0, centre, Vec2::ZERO),
                body(&masks, 0, 1.0, centre + heading * distance, -shot.velocity),
            ] {
                assert_eq!(
                    first(&mut [shot, target], &Arena::new(&masks, &open)),
                    Some(Struck::Body(1)),
                    "{speed}"
                );
            }
        }
    }
}

#[test]
fn a_body_halted_by_a_wall_is_still_in_the_way() {
    let (masks, solids) = (
        [TurnedMask::new(disc(16))],
        room(1000.0, [Shape::Box(rect(510.0, 0.0, 1.0, 1000.0))]),
    );
    let mut bodies = [
        body(&masks, 0, 1.0, vec2(495.0, 500.0), Vec2::X * 6000.0),
        body(&masks, 0, 1.0, vec2(498.0, 430.0), Vec2::Y * 6000.0),
    ];
    let struck: Vec<_> = run(&mut bodies, &Arena::new(&masks, &solids), 1)
        .iter()
        .map(|hit| hit.struck)
        .collect();
    assert_eq!(struck, [Struck::Solid(0), Struck::Body(1)]);
}

#[test]
fn a_fast_crowd_in_a_pen_of_lines_keeps_its_energy_and_stays_in() {
    let (masks, mut dice) = (rocks(), Dice::new(19));
    let pen = Shape::Box(rect(200.0, 200.0, 600.0, 600.0)).turned(0.3, vec2(500.0, 500.0));
    let Shape::Polygon(corners) = &pen else {
        unreachable!()
    };
    let fence = Shape::Polyline([&corners[..], &corners[..1]].concat());
    let solids = room(
        1000.0,
        [fence, Shape::ellipse(rect(450.0, 450.0, 90.0, 50.0))],
    );
    let arena = Arena::new(&masks, &solids);
    for fastest in [200.0, 6000.0] {
        let mut bodies = crowd(
            &mut dice,
            &masks,
            |body| arena.blocks(body),
            rect(270.0, 270.0, 460.0, 460.0),
            50,
            fastest,
        );
        let before = energy(&bodies);
        for _ in 0..600 {
            run(&mut bodies, &arena, 1);
            assert!(
                bodies
                    .iter()
                    .all(|body| pen.contains(body.position) && !arena.blocks(body))
            );
        }
        assert!((energy(&bodies) / before - 1.0).abs() < 1e-5);
    }
}

#[test]
fn every_broad_phase_gives_the_same_bodies_and_hits() {
    let (masks, solids) = (
        rocks(),
        room(1200.0, [Shape::Box(rect(500.0, 500.0, 90.0, 16.0))]),
    );
    let arena = Arena::new(&masks, &solids);
    let start = crowd(
        &mut Dice::new(20),
        &masks,
        |body| arena.blocks(body),
        solids.bounds(),
        150,
        900.0,
    );
    let ends = BroadPhase::ALL.map(|broad_phase| {
        let (mut swarm, mut bodies) = (Swarm::new(broad_phase), start.clone());
        let hits: Vec<_> = (0..200)
            .flat_map(|_| swarm.step(&mut bodies, &arena, TICK).to_vec())
            .collect();
        (bodies, hits)
    });
    assert!(ends[0].1.len() > 1000 && ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_paddle_put_on_a_body_bats_it_and_never_through_a_fence() {
    let masks = [TurnedMask::new(disc(24))];
    let solids = room(400.0, [Shape::Box(rect(200.0, 0.0, 4.0, 400.0))]);
    let paddles = [Paddle {
        bounds: rect(131.0, 173.0, 46.0, 54.0),
        velocity: Vec2::X * 100.0,
    }];
    let arena = Arena::new(&masks, &solids).with_paddles(&paddles);
    let mut bodies = [body(&masks, 0, 4.0, vec2(187.0, 200.0), Vec2::ZERO)];
    assert_eq!(run(&mut bodies, &arena, 1)[0].struck, Struck::Paddle(0));
    assert_eq!(bodies[0].velocity, Vec2::X * 200.0);
    assert!(bodies[0].position.x < 200.0 && !arena.blocks(&bodies[0]));
}

#[test]
fn a_whirling_plank_strikes_what_is_in_its_circle() {
    let masks = [Mask::from_fn(200, 8, |_, _| true), disc(16)].map(TurnedMask::new);
    let (solids, mut dice, centre) = (room(1000.0, []), Dice::new(22), vec2(500.0, 500.0));
    for _ in 0..100 {
        let plank = Body {
            spin: 190.0,
            ..body(&masks, 0, 50.0, centre, Vec2::ZERO)
        };
        let ball = body(&masks, 1, 1.0, centre + dice.heading() * 90.0, Vec2::ZERO);
        assert!(!run(&mut [plank, ball], &Arena::new(&masks, &solids), 1).is_empty());
    }
}

#[test]
fn a_broken_body_spoils_no_other() {
    let (masks, solids) = ([TurnedMask::new(disc(24))], room(400.0, []));
    let sound = body(&masks, 0, 4.0, vec2(100.0, 200.0), Vec2::X * 90.0);
    for (mass, velocity) in [(0.0, Vec2::ZERO), (4.0, Vec2::NAN)] {
        let mut bodies = [sound, body(&masks, 0, mass, vec2(140.0, 200.0), velocity)];
        run(&mut bodies, &Arena::new(&masks, &solids), 60);
        assert!(bodies[0].position.is_finite() && bodies[0].velocity.is_finite());
    }
}

#[test]
fn a_swept_box_holds_the_mask_at_every_moment_and_is_tight_round_a_long_rock() {
    let (masks, mut dice, mut tight) = (rocks(), Dice::new(31), 0);
    for (mask, most_spin) in (0..30).flat_map(|mask| [1.0, 12.0, 200.0].map(|spin| (mask, spin))) {
        for _ in 0..20 {
            let mut rock = body(
                &masks,
                mask,
                1.0,
                dice.point(400.0, 600.0),
                dice.point(-90.0, 90.0),
            );
            (rock.angle, rock.spin) =
                (dice.between(-TAU, TAU), dice.between(-most_spin, most_spin));
            let flight = Flight::whole(&rock, &masks, TICK);
            let swept = flight.swept_box();
            for time in [0.0, 0.25, 0.5, 0.75, 1.0] {
                let placed = flight.mask_at(time);
                let mut pixels = placed.mask.runs().map(|run| run.moved(placed.corner));
                assert!(pixels.all(|run| swept.encloses(&run)), "{rock:?} at {time}");
            }
            tight += usize::from(swept.size().min_element() < 1.7 * masks[mask].radius());
        }
    }
    assert!(tight > 100, "{tight}");
}

#[test]
fn an_angle_of_millions_of_turns_still_meets_walls_and_bodies() {
    let masks = [TurnedMask::new(Mask::from_fn(60, 8, |_, _| true))];
    let solids = room(200.0, []);
    let arena = Arena::new(&masks, &solids);
    for angle in (0..40).map(|step| 9e6 + 1001.0 * step as f32) {
        let hits = |angle| {
            let mut bodies =
                [vec2(100.0, 100.0), vec2(100.0, 135.0), vec2(35.0, 40.0)].map(|at| Body {
                    angle,
                    ..body(&masks, 0, 1.0, at, Vec2::ZERO)
                });
            (bodies[0].velocity.y, bodies[2].velocity.x) = (900.0, -900.0);
            run(&mut bodies, &arena, 1)
        };
        assert_eq!(hits(angle), hits(angle % TAU), "{angle}");
    }
}

#[test]
fn time_run_backward_is_held_to_the_same_travel() {
    let (masks, solids) = ([TurnedMask::new(disc(20))], room(1e5, []));
    let mut bodies = [body(&masks, 0, 1.0, Vec2::splat(5e4), Vec2::X * 1e6)];
    Swarm::default().step(&mut bodies, &Arena::new(&masks, &solids), -TICK);
    assert!((bodies[0].position.x - (5e4 - 1024.0)).abs() < 0.1);
}
