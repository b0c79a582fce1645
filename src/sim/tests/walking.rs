use super::*;

const START: Vec2 = vec2(400.0, 400.0);
const STEP: f32 = 200.0 / 60.0;
const DIRECTIONS: [&str; 8] = [
    "up",
    "down",
    "left",
    "right",
    "up+left",
    "up+right",
    "down+left",
    "down+right",
];

fn among(boxes: &[[f32; 4]]) -> World {
    start(&map(START, &walls(boxes)), Mode::Sandbox, 0)
}

#[test]
fn a_second_covers_200_px_in_all_eight_directions() {
    for direction in DIRECTIONS {
        let mut world = among(&[]);
        play(&mut world, &format!("60 {direction}"));
        assert!(
            (position(&world).distance(START) - 200.0).abs() < 0.01,
            "{direction}"
        );
    }
}

#[test]
fn opposite_keys_cancel() {
    let mut world = among(&[]);
    play(&mut world, "30 left+right+up");
    assert!(position(&world).abs_diff_eq(START - vec2(0.0, 100.0), 0.01));
}

#[test]
fn any_speed_stops_flush_against_a_thin_wall() {
    let level = Level {
        player_speed: 60_000.0,
        ..(*map(START, &walls(&[[600.0, 0.0, 1.0, 1280.0]]))).clone()
    };
    let mut world = start(&Arc::new(level), Mode::Sandbox, 0);
    play(&mut world, "3 right");
    assert_eq!(position(&world), vec2(600.0 - 23.0, 400.0));
}

#[test]
fn the_edge_of_the_map_is_a_wall() {
    let mut world = among(&[]);
    play(&mut world, "300 up+left");
    assert_eq!(position(&world), vec2(23.0, 27.0));
}

#[test]
fn a_random_walk_between_fences_and_flowers_never_overlaps_or_sticks() {
    let flower = |n: i32| {
        let (x, y) = (150 + n * 97 % 500, 200 + n * 61 % 450);
        format!(r#"<object gid="1" x="{x}" y="{y}" width="44" height="48"/>"#)
    };
    let fences = tiles("Fence", |x, y| {
        x == 2 || x == 10 || y == 2 || y == 10 || (y == 4 && x < 7)
    });
    let level = map(
        START,
        &(fences + &objects("Decoration", &(0..16).map(flower).collect::<String>())),
    );
    let mut world = start(&level, Mode::Sandbox, 0);
    for input in random_inputs(1).take(20_000) {
        world.step(input);
        assert_nothing_is_in_a_wall(&world);
        assert!(position(&world).distance(world.state.farmer.previous) <= STEP + 1.0);
        if world.state.tick.is_multiple_of(50) {
            let moves = |direction: &&str| {
                let mut tried = world.clone();
                tried.step(direction.parse().unwrap());
                position(&tried) != position(&world)
            };
            assert!(
                DIRECTIONS.iter().any(moves),
                "stuck at {}",
                position(&world)
            );
        }
    }
}

#[test]
fn starting_1_px_inside_a_long_box_throws_nobody() {
    for direction in DIRECTIONS {
        let mut world = among(&[[100.0, 500.0, 1000.0, 16.0]]);
        world.state.farmer.rig().position.y = 500.0 - 27.0 + 1.0;
        for _ in 0..10 {
            world.step(direction.parse().unwrap());
            assert!(
                position(&world).distance(world.state.farmer.previous) <= STEP + 1.0,
                "{direction}"
            );
            assert!(position(&world).y < 500.0, "{direction}");
        }
    }
}

#[test]
fn a_small_box_at_mid_height_blocks() {
    let mut world = among(&[[500.0, 397.5, 20.0, 5.0]]);
    play(&mut world, "60 right");
    assert_eq!(position(&world), vec2(477.0, 400.0));
}

#[test]
fn an_outside_corner_met_at_45_degrees_is_slid_past() {
    let mut world = among(&[[423.0, 427.0, 200.0, 200.0]]);
    play(&mut world, "10 down+right");
    assert!(position(&world).distance(START) > 20.0);
    assert_nothing_is_in_a_wall(&world);
}

#[test]
fn a_gap_clipped_by_up_to_6_px_is_slid_through() {
    for (clip, passes) in [(3.0, true), (6.0, true), (7.0, false)] {
        let top = 373.0 + clip;
        let mut world = among(&[[500.0, 0.0, 64.0, top], [500.0, top + 64.0, 64.0, 400.0]]);
        play(&mut world, "70 right");
        assert_eq!(position(&world).x > 587.0, passes, "clipped by {clip}");
    }
}

#[test]
fn a_boulder_driven_into_a_cornered_farmer_puts_neither_in_the_wall() {
    let corner = map(
        START,
        &walls(&[[0.0, 0.0, 377.0, 1280.0], [0.0, 0.0, 1280.0, 373.0]]),
    );
    for mode in [Mode::Sandbox, Mode::Farm] {
        for (speed, keys) in [
            (150.0, "wait"),
            (700.0, "down+right"),
            (6000.0, "right+shield"),
        ] {
            let mut world = start(&corner, mode, 0);
            world.state.meteors.add(rock(29), START + 90.0, Vec2::ZERO);
            for _ in 0..200 {
                let toward = (position(&world) - world.state.meteors.all[0].position).normalize();
                world.state.meteors.rig().all[0].velocity = toward * speed;
                world.step(keys.parse().unwrap());
                assert_nothing_is_in_a_wall(&world);
                assert!(
                    !world.state.meteors.all[0]
                        .mask()
                        .overlaps_box(&world.state().farmer.hitbox())
                );
            }
        }
    }
}
