//! Swept moves, and characters on floors.

use super::*;
use crate::collision::{
    Collider, ColliderId, Colliders, Controller, Layers, Material, Moved, Response, Side, contact,
};

/// A box of 16 by 24, with its position between its feet.
pub fn hero(controller: Controller) -> Collider {
    Collider::new(rect(-8.0, -24.0, 16.0, 24.0)).character(controller)
}

/// A character under gravity, as a game would move it.
pub struct Runner {
    pub world: Colliders,
    pub id: ColliderId,
    pub velocity: Vec2,
}

impl Runner {
    pub fn new(character: Collider, level: impl IntoIterator<Item = Collider>) -> Self {
        let mut world = Colliders::new();
        for collider in level {
            world.insert(collider, ());
        }
        let (id, velocity) = (world.insert(character, ()), Vec2::ZERO);
        Self {
            world,
            id,
            velocity,
        }
    }

    /// One tick at `run` pixels a tick.
    pub fn tick(&mut self, run: f32) -> Moved {
        self.velocity = vec2(run, self.velocity.y + 0.4);
        let moved = self.world.move_by(self.id, self.velocity).unwrap();
        self.velocity = moved.velocity(self.velocity);
        moved
    }

    pub fn run(&mut self, run: f32, ticks: u32) -> Moved {
        (0..ticks).map(|_| self.tick(run)).last().unwrap()
    }
}

fn walls<const N: usize>(boxes: [Aabb; N]) -> [Collider; N] {
    boxes.map(Collider::new)
}

/// Level ground up to x = 0, a ramp 200 px across, and level ground again.
fn hill(degrees: f32) -> (Vec<Vec2>, f32) {
    let top = -200.0 * degrees.to_radians().tan();
    let line = [(-300.0, 0.0), (0.0, 0.0), (200.0, top), (600.0, top)];
    (line.map(Vec2::from).to_vec(), top)
}

#[test]
fn a_swept_move_hits_the_post_that_axis_by_axis_goes_round() {
    let post = Aabb::from_centre(vec2(50.0, 50.0), vec2(40.0, 40.0));
    let moved = |controller| {
        let body = Collider::new(rect(-5.0, -5.0, 10.0, 10.0)).character(controller);
        let mut runner = Runner::new(body, walls([post]));
        (runner
            .world
            .move_with(runner.id, vec2(100.0, 100.0), |_, _| Response::Stop))
        .unwrap()
    };
    let swept = moved(Controller::top_down());
    assert_eq!(
        (swept.position, swept.collisions[0].time),
        (vec2(25.0, 25.0), 0.25)
    );
    let round = moved(Controller::top_down().axis_by_axis());
    assert_eq!(
        (round.position, round.collisions),
        (vec2(100.0, 100.0), vec![])
    );
}

#[test]
fn a_move_says_what_it_hit_where_when_and_on_which_side() {
    let mut world = Colliders::bounded(rect(-100.0, -100.0, 200.0, 200.0));
    let floor = world.insert(Collider::new(rect(-100.0, 20.0, 200.0, 10.0)), ());
    let id = world.insert(hero(Controller::top_down()), ());
    let moved = world.move_by(id, vec2(184.0, 80.0)).unwrap();
    let seen = moved
        .collisions
        .iter()
        .map(|it| (it.other, it.time, it.normal, it.point, it.side));
    assert_eq!(
        Vec::from_iter(seen),
        [
            (Some(floor), 0.25, Vec2::Y, vec2(46.0, 20.0), Side::Floor),
            (None, 0.5, Vec2::X, vec2(100.0, 8.0), Side::Wall),
        ]
    );
    assert!(moved.floor.is_some() && moved.wall.is_some() && moved.ceiling.is_none());
    assert_eq!(
        (moved.position, moved.velocity(Vec2::ONE)),
        (vec2(92.0, 20.0), Vec2::ZERO)
    );
    let moved = world.move_by(id, vec2(0.0, -1e6)).unwrap();
    assert_eq!(moved.ceiling.unwrap().position, vec2(92.0, -76.0));
}

#[test]
fn the_filter_chooses_for_each_pair() {
    let wall = Collider::new(rect(28.0, -99.0, 4.0, 200.0));
    let wall = wall.with_material(Material::default().with_restitution(0.5).with_kick(7.0));
    let runner = Runner::new(hero(Controller::top_down()), [wall]);
    let step = vec2(60.0, 30.0);
    for (response, end, velocity) in [
        (Response::Slide, vec2(20.0, 30.0), vec2(0.0, 30.0)),
        (Response::Stop, vec2(20.0, 10.0), Vec2::ZERO),
        (Response::Bounce, vec2(0.0, 30.0), vec2(-37.0, 30.0)),
        (Response::Cross, step, step),
        (Response::Ignore, step, step),
    ] {
        let moved = runner
            .world
            .test_move(runner.id, step, |_, _| response)
            .unwrap();
        assert!(moved.position.abs_diff_eq(end, 1e-4), "{moved:?}");
        assert_eq!(moved.velocity(step), velocity);
        assert_eq!(
            moved.others().count(),
            usize::from(response != Response::Ignore)
        );
    }
    assert_eq!(runner.world.get(runner.id).unwrap().position(), Vec2::ZERO);
}

#[test]
fn a_character_meets_only_its_layers() {
    let wall = |x, layer| Collider::new(rect(x, -99.0, 4.0, 200.0)).on(Layers::bit(layer));
    let character = hero(Controller::top_down().hitting(Layers::bit(2)));
    let mut runner = Runner::new(character, [wall(20.0, 1), wall(50.0, 2)]);
    assert_eq!(runner.tick(99.0).position.x, 42.0);
}

#[test]
fn seams_are_not_felt_by_any_shape_even_far_out_or_where_rounding_left_a_step() {
    for (origin, kind) in [0.0, 1027.3, 100_000.7]
        .into_iter()
        .flat_map(|it| (0..4).map(move |n| (it, n)))
    {
        for controller in [Controller::top_down(), Controller::platformer()] {
            let top = |n: i32| {
                if n % 2 == 0 {
                    origin
                } else {
                    f32::next_down(origin)
                }
            };
            let tiles =
                (-2..40).map(|n| Collider::new(rect(origin + n as f32 * 16.0, top(n), 16.0, 16.0)));
            let body: Geometry = match kind {
                0 => rect(-8.0, -24.0, 16.0, 24.0).into(),
                1 => Circle::new(vec2(0.0, -8.0), 8.0).into(),
                2 => Shape::ellipse(rect(-8.0, -24.0, 16.0, 24.0)).into(),
                _ => disc(16).at(vec2(-8.0, -16.0)).into(),
            };
            let body = Collider::new(body).at(vec2(origin, origin - 3.0));
            let mut runner = Runner::new(body.character(controller), tiles);
            for _ in 0..200 {
                let moved = runner.tick(2.0);
                assert_eq!(moved.wall, None, "{origin} {kind}");
            }
            let moved = runner.tick(0.0);
            assert!(
                (moved.position - origin).abs_diff_eq(vec2(400.0, 0.0), 0.5),
                "{origin} {kind} {moved:?}"
            );
        }
    }
}

#[test]
fn a_box_falls_down_a_shaft_that_just_fits_it() {
    let sides = (0..20).flat_map(|n| [-24.0, 8.0].map(|x| rect(x, n as f32 * 16.0, 16.0, 16.0)));
    let mut runner = Runner::new(hero(Controller::platformer()), sides.map(Collider::new));
    runner.tick(0.0);
    assert!(runner.run(3.0, 30).position.y > 190.0);
}

#[test]
fn a_ramp_is_climbed_stood_on_and_walked_down_without_leaving_it() {
    for degrees in [14.0, 30.0, 45.0, 50.0] {
        let (line, top) = hill(degrees);
        let filled = Shape::Polygon([&line[..], &[vec2(600.0, 40.0), vec2(-300.0, 40.0)]].concat());
        let mut pixels = Mask::new(900, 300);
        pixels.draw(filled.transformed(|point| point + vec2(300.0, 260.0)));
        let pieces = vec![
            Collider::new(rect(-300.0, 0.0, 300.0, 40.0)),
            Collider::new(Shape::Polygon(vec![line[1], line[2], vec2(200.0, 0.0)])),
            Collider::new(rect(200.0, top, 400.0, 300.0)),
        ];
        let levels = [
            pieces,
            vec![Collider::new(filled)],
            vec![Collider::new(Shape::Polyline(line)).one_way(Vec2::NEG_Y)],
            vec![Collider::new(pixels).at(vec2(-300.0, -260.0))],
        ];
        for (n, level) in levels.into_iter().enumerate() {
            let ball = Collider::new(Circle::new(vec2(0.0, -8.0), 8.0));
            let controller = Controller::platformer();
            for body in [
                hero(controller),
                hero(controller.axis_by_axis()),
                ball.character(controller),
            ] {
                // A ball feels each pixel's corner, and at the limit some of those are too steep.
                if (degrees, n) == (50.0, 3) && matches!(body.geometry(), Geometry::Circle(_)) {
                    continue;
                }
                let case = format!("{degrees} degrees, level {n}, {:?}", body.geometry());
                let mut runner = Runner::new(body.at(vec2(-50.0, -0.01)), level.clone());
                let mut run = |speed: f32, ticks: u32| {
                    let on_floor = |_| Some(runner.tick(speed)).filter(|it| it.floor.is_some());
                    let moves = Option::<Vec<_>>::from_iter((0..ticks).map(on_floor));
                    moves.expect(&case).pop().unwrap().position
                };
                let halfway = run(3.0, 50);
                assert!((halfway.x - 100.0).abs() < 0.1, "{case}: {halfway}");
                assert!(run(0.0, 200).abs_diff_eq(halfway, 0.02), "{case}");
                assert!(run(3.0, 50).abs_diff_eq(vec2(250.0, top), 0.6), "{case}");
                assert!(run(-6.0, 50).abs_diff_eq(vec2(-50.0, 0.0), 0.1), "{case}");
            }
        }
    }
}

#[test]
fn a_slope_that_is_too_steep_is_not_climbed_and_is_slid_down() {
    let level = || [Collider::new(Shape::Polyline(hill(60.0).0))];
    let character = hero(Controller::platformer());
    let moved = Runner::new(character.clone().at(vec2(-50.0, 0.0)), level()).run(3.0, 100);
    assert!(
        moved.position.abs_diff_eq(vec2(-8.0, 0.0), 0.1),
        "{moved:?}"
    );
    assert!(moved.floor.is_some() && moved.wall.is_some());
    let moved = Runner::new(character.at(vec2(100.0, -300.0)), level()).run(0.0, 200);
    assert!(moved.position.y > -0.1, "{moved:?}");
}

#[test]
fn a_crevice_between_steep_walls_is_a_floor() {
    let vee = Shape::Polyline(vec![
        vec2(-50.0, -100.0),
        vec2(0.0, 50.0),
        vec2(50.0, -100.0),
    ]);
    let mut runner = Runner::new(hero(Controller::platformer()), [Collider::new(vee)]);
    assert!(runner.run(0.0, 100).floor.is_some());
    assert_eq!(runner.velocity.y, 0.0);
}

#[test]
fn a_low_step_is_walked_up_and_a_high_one_is_a_wall() {
    for (height, end) in [(4.0, vec2(90.0, -4.0)), (4.5, vec2(22.0, 0.0))] {
        let level = walls([
            rect(-99.0, 0.0, 300.0, 9.0),
            rect(30.0, -height, 99.0, height),
        ]);
        let moved = Runner::new(hero(Controller::platformer()), level).run(3.0, 30);
        assert!(moved.position.abs_diff_eq(end, 1e-3), "{moved:?}");
    }
}

#[test]
fn walking_off_an_edge_leaves_the_floor() {
    let mut runner = Runner::new(
        hero(Controller::platformer()),
        walls([rect(-99.0, 0.0, 100.0, 9.0)]),
    );
    assert!(runner.tick(8.0).floor.is_some());
    assert_eq!(runner.tick(2.0).floor, None);
}

#[test]
fn a_ledge_is_jumped_through_landed_on_and_dropped_from() {
    let ledge = Collider::new(rect(-40.0, -50.0, 80.0, 8.0)).one_way(Vec2::NEG_Y);
    let level = [ledge, Collider::new(rect(-99.0, 0.0, 200.0, 9.0))];
    let mut runner = Runner::new(hero(Controller::platformer()), level);
    for (jump, lands) in [(-6.3, 0.0), (-8.0, -50.0)] {
        runner.velocity.y = jump;
        assert_eq!(runner.run(0.0, 80).position.y, lands);
    }
    runner
        .world
        .move_with(runner.id, Vec2::Y, |_, _| Response::Ignore);
    assert_eq!(runner.run(0.0, 80).position.y, 0.0);
}

#[test]
fn what_starts_in_a_wall_leaves_it_or_says_that_it_is_stuck() {
    let tiles = walls([rect(-23.0, -3.0, 30.0, 30.0), rect(7.0, -3.0, 30.0, 30.0)]);
    let moved = Runner::new(hero(Controller::top_down()), tiles).tick(0.0);
    assert_eq!((moved.position, moved.stuck), (vec2(0.0, -3.0), false));
    let jaws = walls([
        rect(-99.0, -3.0, 200.0, 30.0),
        rect(-99.0, -50.0, 200.0, 30.0),
    ]);
    let moved = Runner::new(hero(Controller::top_down()), jaws).run(2.0, 5);
    assert_eq!((moved.position, moved.stuck), (vec2(10.0, 0.0), true));
}

#[test]
fn a_ball_bounces_off_a_slope_of_pixels_as_off_the_slope() {
    let slope = Collider::new(Mask::from_fn(100, 100, |x, y| x + y >= 100));
    let runner = Runner::new(Collider::new(rect(48.0, 0.0, 2.0, 2.0)), [slope]);
    let fall = vec2(0.0, 80.0);
    let moved = runner
        .world
        .test_move(runner.id, fall, |_, _| Response::Bounce)
        .unwrap();
    assert!(
        moved.velocity(fall).abs_diff_eq(vec2(-80.0, 0.0), 8.0),
        "{moved:?}"
    );
}

#[test]
fn a_step_that_is_not_a_number_goes_nowhere() {
    let mut runner = Runner::new(hero(Controller::platformer()), []);
    for step in [Vec2::NAN, Vec2::INFINITY] {
        assert_eq!(
            runner.world.move_by(runner.id, step).unwrap().position,
            Vec2::ZERO
        );
    }
}

#[test]
fn no_shape_ends_in_a_wall_or_leaves_a_thin_pen_whatever_the_order_of_building() {
    let mut met = 0;
    for seed in 0..Dice::KINDS * 4 {
        let mut dice = Dice::new(seed.into());
        let corner = |n: u8| Vec2::from_angle(f32::from(n % 7) * TAU / 7.0) * 330.0;
        let mut level = vec![Collider::new(Shape::Polyline(
            (0..=7).map(corner).collect(),
        ))];
        level.extend((0..21).map(|n| {
            let at = dice.heading() * dice.between(150.0, 330.0);
            Collider::new(
                dice.geometry_of_kind(n % Dice::KINDS, 1.0)
                    .moved(at.round()),
            )
        }));
        let controller = [Controller::top_down(), Controller::platformer()][seed as usize % 2];
        let body =
            Collider::new(dice.geometry_of_kind(seed % Dice::KINDS, 1.0)).character(controller);
        let mut runner = Runner::new(body.clone(), level.clone());
        let mut twin = Runner::new(body, level.iter().rev().cloned());
        let response = [Response::Slide, Response::Bounce][usize::from(seed % 3 == 0)];
        for _ in 0..120 {
            let step = dice.heading() * dice.between(0.0, 1.0).powi(4) * 2000.0;
            let moved = runner
                .world
                .move_with(runner.id, step, |_, _| response)
                .unwrap();
            let same = twin
                .world
                .move_with(twin.id, step, |_, _| response)
                .unwrap();
            assert_eq!(moved.position, same.position);
            let shape = runner.world.get(runner.id).unwrap().geometry();
            let deepest = level
                .iter()
                .find_map(|wall| contact(shape, wall.geometry()));
            assert!(
                deepest.is_none() && !moved.stuck,
                "seed {seed}: {deepest:?} {moved:?}"
            );
            assert!(shape.bounds().centre().length() < 330.0, "seed {seed}");
            assert!(moved.collisions.is_sorted_by_key(|it| it.time));
            met += moved.collisions.len();
        }
    }
    assert!(met > 1000, "{met}");
}
