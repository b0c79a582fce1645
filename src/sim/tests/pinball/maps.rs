//! A map's own showers, surfaces and puzzles, in play.

use super::*;

fn object(class: &str, [x, y, width, height]: [f32; 4], properties: &[(&str, &str)]) -> String {
    let property = |(name, value): &(_, _)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(property).collect();
    let shape = if width == 0.0 { "<point/>" } else { "" };
    format!(
        r#"<object type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties>{shape}</object>"#
    )
}

fn shower() -> String {
    let properties = [
        ("count", "3"),
        ("start", "2"),
        ("interval", "1"),
        ("vx", "300"),
        ("size_min", "1"),
        ("size_max", "1"),
        ("kind", "A"),
    ];
    object("Shower", [96.0, 992.0, 0.0, 0.0], &properties)
}

#[test]
fn a_maps_shower_is_its_only_one_and_lands_when_it_says() {
    let mut world = table_on(homestead(&objects("Sky", &shower())), Mode::Farm);
    begin(&mut world, Phase::Night);
    let mut landings = Vec::new();
    while world.state.calendar.phase == Phase::Night {
        let clock = world.state.calendar.clock;
        let events = world.step(Input::default());
        landings.extend(
            events
                .iter()
                .filter(|event| matches!(event, Event::Landed { .. }))
                .map(|_| clock),
        );
    }
    assert_eq!(landings, [120, 180, 240]);
}

#[test]
fn surfaces_kick_score_deaden_and_sink_in_the_sandbox_too() {
    let after = |properties: &[_]| {
        let wall = objects(
            "Collision",
            &object("", [500.0, 800.0, 64.0, 400.0], properties),
        );
        let mut world = table_on(homestead(&wall), Mode::Sandbox);
        send(&mut world, 3, (5, 15));
        play(&mut world, "40 wait");
        (
            world
                .state
                .meteors
                .iter()
                .next()
                .map(|meteor| meteor.velocity.x),
            world.state.ledger.score,
        )
    };
    let (kicked, score) = after(&[("kick", "300"), ("score", "7")]);
    assert!(kicked.unwrap() < -550.0 && score == 7);
    assert!(after(&[("bounce", "0")]).0.unwrap().abs() < 100.0);
    assert_eq!(after(&[("meteors", "sink")]).0, None);
    for properties in [("meteors", "pass"), ("one_way", "right")] {
        assert_eq!(after(&[properties]).0, Some(400.0));
    }
}

#[test]
fn a_one_way_shape_keeps_the_angle_that_it_has_in_tiled() {
    // Both lean less than 45 degrees, so both would count as plain "up" if they were rounded.
    for (degrees, y, passes) in [(40, 860.0, true), (-40, 1120.0, false)] {
        let bar = object("", [380.0, y, 400.0, 8.0], &[("one_way", "up")])
            .replace("<object", &format!(r#"<object rotation="{degrees}""#));
        let mut world = table_on(homestead(&objects("Things", &bar)), Mode::Sandbox);
        let mut ways = world
            .terrain
            .colliders
            .iter()
            .filter_map(|(_, it, _)| it.passage());
        let way = Vec2::from_angle((degrees as f32).to_radians()).rotate(Vec2::NEG_Y);
        assert!(ways.next().unwrap().abs_diff_eq(way, 1e-5));
        drop(ways);
        send(&mut world, 3, (5, 15));
        play(&mut world, "50 wait");
        let speed = world.state.meteors.iter().next().unwrap().velocity.x;
        assert_eq!(speed == 400.0, passes, "{degrees}");
    }
}

#[test]
fn a_puzzle_is_lost_bare_won_by_its_solution_and_can_be_tried_again_at_once() {
    let layers = objects("Sky", &shower())
        + &objects("Solution", &object("Well", [416.0, 992.0, 0.0, 0.0], &[]));
    let level = homestead(&layers);
    let run = |solution| {
        let mut world = World::new(
            level.clone(),
            standard(Mode::Puzzle, ""),
            Options {
                solution,
                ..Options::default()
            },
        );
        while world.state.outcome == Outcome::Playing {
            world.step(Input::default());
        }
        world
    };
    assert_eq!(run(true).state.outcome, Outcome::Won);
    let mut world = run(false);
    assert_eq!(world.state.outcome, Outcome::Lost);
    let events = play(
        &mut world,
        "1 retry+plan\n1 place:well:6:15+plan\n1 place:well:7:15+plan\n600 wait",
    );
    assert_eq!(refusals(&events), [Refusal::NoneLeft]);
    assert_eq!(
        (world.state.outcome, world.state.ledger.total.collected),
        (Outcome::Won, 3)
    );
}

#[test]
fn a_maps_own_meteor_bounces_by_its_own_mask_and_survives_a_save() {
    let mut level = (*homestead(&objects("Sky", &shower()))).clone();
    let mask = crate::collision::Mask::from_fn(150, 10, |_, _| true);
    level.game.own_meteors.push(level::game::OwnMeteor {
        id: id("plank"),
        tile: 0,
        mask,
    });
    level.game.showers[0].own_meteor = Some(0);
    level.game.showers[0].count = 1;
    let mut world = table_on(Arc::new(level), Mode::Sandbox);
    play(&mut world, "125 wait");
    let plank = &mut world.state.meteors.each_mut()[0];
    (plank.position, plank.velocity, plank.angle, plank.spin) =
        (vec2(1190.0, 992.0), vec2(300.0, 0.0), 0.0, 0.0);
    let mut world = determinism::reloaded(&world);
    play(&mut world, "6 wait");
    let plank = world.state.meteors.all[0];
    assert!(
        plank.velocity.x < 0.0 && plank.position.x < 1280.0 - 75.0,
        "{plank:?}"
    );
    assert_eq!(
        world.setting.own_meteor(plank.rock).unwrap().id,
        id("plank")
    );
}

#[test]
fn a_stone_with_no_room_by_the_rim_is_dug_out_on_the_table() {
    let walls_round_a_slot = [
        [600.0, 320.0, 300.0, 640.0],
        [900.0, 320.0, 60.0, 310.0],
        [900.0, 650.0, 60.0, 310.0],
    ];
    let walls = walls_round_a_slot.map(|wall| object("", wall, &[]));
    let rim = object("Table", [320.0, 320.0, 640.0, 640.0], &[]);
    let layers = objects("Collision", &walls.concat()) + &objects("Game", &rim);
    let mut world = table_on(map(vec2(100.0, 100.0), &layers), Mode::Farm);
    let meteors = &mut world.state.meteors;
    meteors.add(rock(19), vec2(930.0, 640.0), vec2(0.0, 100.0));
    world.step(Input::default());
    let at = world.state.meteors.all[0].position;
    assert!(world.setting.table.contains(at) && at.x < 600.0, "{at}");
    assert_nothing_is_in_a_wall(&world);
}
