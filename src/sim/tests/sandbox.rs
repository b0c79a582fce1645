use std::collections::BTreeMap;

use super::*;
use crate::meteorites::SIZES;

fn energy(world: &World) -> f64 {
    world
        .state
        .meteors
        .iter()
        .map(|meteor| meteor.body().energy())
        .sum()
}

fn meteor_point(at: Vec2, properties: &[(&str, &str, &str)]) -> String {
    let property = |(name, kind, value): &(_, _, _)| {
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    let properties: String = properties.iter().map(property).collect();
    format!(
        r#"<object x="{}" y="{}"><properties>{properties}</properties><point/></object>"#,
        at.x, at.y
    )
}

#[test]
fn map_meteors_keep_their_order_and_properties() {
    let given = [
        ("size", "int", "12"),
        ("kind", "string", "B"),
        ("colour", "int", "4"),
        ("vx", "float", "60"),
        ("angle", "float", "1"),
        ("spin", "float", "-3"),
    ];
    let points = meteor_point(vec2(900.0, 900.0), &given) + &meteor_point(vec2(300.0, 300.0), &[]);
    let level = map(vec2(100.0, 100.0), &objects("Meteors", &points));
    let mut world = start(&level, Mode::Sandbox, 0);
    play(&mut world, "60 wait");
    let [first, second] = world.state.meteors.all[..] else {
        panic!("two were placed")
    };
    assert_eq!(
        (first.id, first.rock),
        (
            1,
            Rock {
                kind: Kind::B,
                colour: 3,
                size: 12
            }
        )
    );
    assert!(
        first.position.abs_diff_eq(vec2(960.0, 900.0), 0.01) && (first.angle + 2.0).abs() < 1e-3
    );
    assert_eq!((second.id, second.position), (2, vec2(300.0, 300.0)));
    assert!(
        (1..9).any(
            |seed| start(&level, Mode::Sandbox, seed).state.meteors.all[1].rock != second.rock
        )
    );
}

#[test]
fn the_farmer_is_a_still_wall_that_takes_no_harm() {
    let mut world = start(&map(vec2(400.0, 400.0), ""), Mode::Sandbox, 0);
    world
        .state
        .meteors
        .add(rock(25), vec2(700.0, 400.0), vec2(-900.0, 0.0));
    let before = energy(&world);
    let events = play(&mut world, "30 right+shield+dash");
    assert!(events.iter().any(|event| matches!(
        event,
        Event::Bounced {
            off: Off::Farmer,
            ..
        }
    )));
    assert!((energy(&world) / before - 1.0).abs() < 1e-5);
    assert_eq!(
        (world.state.farmer.health, position(&world).y),
        (HEARTS, 400.0)
    );
}

#[test]
fn a_meteor_blocks_the_farmer() {
    let mut world = start(&map(vec2(400.0, 400.0), ""), Mode::Sandbox, 0);
    world
        .state
        .meteors
        .add(rock(20), vec2(500.0, 400.0), Vec2::ZERO);
    play(&mut world, "60 right");
    assert!(
        (440.0..460.0).contains(&position(&world).x),
        "{}",
        position(&world)
    );
    assert_eq!(world.state.meteors.all[0].position, vec2(500.0, 400.0));
}

#[test]
fn meteors_skid_over_decoration() {
    let flower = r#"<object gid="1" x="600" y="432" width="64" height="64"/>"#;
    let mut world = start(
        &map(vec2(100.0, 100.0), &objects("Decoration", flower)),
        Mode::Sandbox,
        0,
    );
    world
        .state
        .meteors
        .add(rock(9), vec2(500.0, 400.0), vec2(300.0, 0.0));
    assert_eq!(play(&mut world, "60 wait"), []);
}

/// 64 meteors, of every size and both kinds, inside a fence.
pub fn pen() -> World {
    let fence = tiles("Fence", |x, y| {
        x.min(y) == 2 && x.max(y) <= 17 || x.max(y) == 17 && x.min(y) >= 2
    });
    let mut world = start(&map(vec2(40.0, 40.0), &fence), Mode::Sandbox, 0);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(64);
    for n in 0..64_u8 {
        let rock = Rock {
            kind: Kind::ALL[usize::from(n / SIZES % 2)],
            colour: 0,
            size: n % SIZES,
        };
        let at = vec2(f32::from(n % 8), f32::from(n / 8)) * 105.0 + 270.0;
        let velocity = grid::unit(rng.random_range(0.0..7.0)) * rng.random_range(50.0..250.0);
        world.state.meteors.add(rock, at, velocity).spin = rng.random_range(-2.0..2.0);
    }
    world
}

#[test]
fn sixty_four_meteors_keep_their_energy_in_a_pen_for_two_minutes() {
    let mut world = pen();
    let before = energy(&world);
    let (mut overlapping, mut bounces) = (BTreeMap::new(), 0);
    for _ in 0..2 * 60 * TICKS_PER_SECOND {
        bounces += world.step(Input::default()).len();
        assert!((energy(&world) / before - 1.0).abs() < 0.001);
        let last_tick = std::mem::take(&mut overlapping);
        let masks: Vec<_> = world.state.meteors.iter().map(Meteor::mask).collect();
        for (a, meteor) in world.state.meteors.iter().enumerate() {
            assert!(
                meteor.position.min_element() > 160.0 && meteor.position.max_element() < 1120.0
            );
            for b in (0..a).filter(|&b| masks[a].overlaps(&masks[b])) {
                let ticks = last_tick.get(&(a, b)).unwrap_or(&0) + 1;
                assert!(
                    ticks <= 10,
                    "{a} and {b} are stuck at tick {}",
                    world.state.tick
                );
                overlapping.insert((a, b), ticks);
            }
        }
    }
    assert!(bounces > 10_000, "only {bounces} bounces");
}
