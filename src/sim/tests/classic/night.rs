use super::*;

/// Three tiles below the start, where the farmer faces.
const BELOW: Vec2 = vec2(608.0, 760.0);
const UPWARD: Vec2 = vec2(0.0, -300.0);

fn with_meteor(size: u8) -> World {
    let mut world = farm();
    world.state.meteors.add(rock(size), BELOW, UPWARD);
    world
}

fn sown(crop: Id) -> World {
    let mut world = farm();
    world.state.farmer.hold(Item::Seeds(crop));
    play(&mut world, "60 use\n60 left");
    world
}

#[test]
fn a_hit_costs_one_heart_and_a_heavier_one_throws_further() {
    let thrown = [2, 29].map(|size| {
        let mut world = with_meteor(size);
        play(&mut world, "90 wait");
        assert_eq!(world.state.farmer.health, HEARTS - 1);
        world.level().start.y - position(&world).y
    });
    assert!(
        thrown[0] > 20.0 && thrown[1] > 1.5 * thrown[0],
        "{thrown:?}"
    );
}

#[test]
fn a_hit_or_a_dash_gives_a_moment_of_safety() {
    let mut world = farm();
    let mut hearts_after = |script| {
        play(&mut world, script);
        walking::hurt(&mut world, 1.0, Vec2::X);
        world.state.farmer.health
    };
    assert_eq!(
        ["5 dash", "30 wait", "30 wait", "120 wait"].map(&mut hearts_after),
        [5, 4, 4, 3]
    );
}

#[test]
fn the_shield_bats_a_meteor_back_but_guards_one_side_only() {
    let mut world = with_meteor(8);
    play(&mut world, "50 shield");
    assert!(world.state.meteors.all[0].velocity.y > 300.0);
    assert_eq!(
        (world.state.farmer.health, world.state.ledger.tally.batted),
        (HEARTS, 1)
    );

    let mut world = with_meteor(8);
    play(&mut world, "50 shield+aim:270");
    assert_eq!(world.state.farmer.health, HEARTS - 1);
}

#[test]
fn a_shield_raised_at_the_last_moment_still_bats() {
    let mut world = farm();
    world
        .state
        .meteors
        .add(rock(8), position(&world) + vec2(0.0, 48.0), UPWARD);
    play(&mut world, "10 shield");
    assert!(world.state.meteors.all[0].velocity.y > 300.0 && world.state.farmer.health == HEARTS);
}

#[test]
fn a_raised_shield_keeps_its_side_while_walking() {
    let mut world = farm();
    play(&mut world, "1 shield\n20 shield+left");
    assert!(world.state.farmer.facing() == Side::Down && position(&world).x < 570.0);
}

#[test]
fn batting_one_meteor_into_another_scores_a_chain() {
    let mut world = with_meteor(8);
    world
        .state
        .meteors
        .add(rock(29), BELOW + vec2(0.0, 60.0), vec2(0.0, -60.0));
    let events = play(&mut world, "70 shield");
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Chained { links: 1, .. }))
    );
    assert!(world.state.ledger.score >= 25);
}

#[test]
fn a_split_keeps_momentum() {
    for size in 13..=29 {
        let mut world = with_meteor(size);
        let sling = Input {
            sling: true,
            ..Input::default()
        };
        while world.state.meteors.all.len() == 1 {
            world.state.farmer.ready(sling, &classic(Mode::Farm));
            world.state.pebbles.remember_positions();
            sling::shoot(&mut world, sling);
            sling::fly_pebbles(&mut world);
        }
        let after: Vec2 = world
            .state
            .meteors
            .iter()
            .map(|half| half.body().momentum())
            .sum();
        assert!(
            after.abs_diff_eq(UPWARD * rock(size).mass(), 0.1),
            "size {size}"
        );
    }
}

#[test]
fn a_pebble_never_skips_the_smallest_meteor() {
    for distance in 100..140 {
        let mut world = farm();
        let thin = Rock {
            kind: Kind::B,
            ..rock(0)
        };
        world.state.meteors.add(
            thin,
            position(&world) + vec2(0.0, distance as f32),
            Vec2::ZERO,
        );
        let events = play(&mut world, "10 sling+aim:90");
        assert!(
            events
                .iter()
                .any(|event| matches!(event, Event::Burst { .. })),
            "{distance}"
        );
        assert_eq!(
            (world.state.meteors.all.len(), world.state.stardust.len()),
            (0, 1)
        );
    }
}

#[test]
fn a_wall_stops_a_pebble() {
    let mut world = start(
        &homestead(&walls(&[[500.0, 650.0, 200.0, 1.0]])),
        Mode::Farm,
        0,
    );
    world.state.meteors.add(rock(5), BELOW, Vec2::ZERO);
    play(&mut world, "30 sling");
    assert_eq!(world.state.meteors.all.len(), 1);
}

#[test]
fn a_cold_meteor_leaves_stardust_worth_ten_points() {
    let mut world = farm();
    world.state.meteors.add(rock(5), BELOW, Vec2::ZERO);
    play(&mut world, "120 wait");
    assert_eq!(
        (world.state.meteors.all.len(), world.state.ledger.score),
        (0, 0)
    );
    play(&mut world, "60 down");
    assert_eq!(
        (world.state.ledger.score, world.state.purse.stardust),
        (10, 1)
    );
}

#[test]
fn crops_differ_in_toughness() {
    for (crop, size, survives) in [
        (id("turnip"), 0, false),
        (id("tomato"), 7, true),
        (id("tomato"), 8, false),
        (id("pumpkin"), 23, true),
        (id("pumpkin"), 24, false),
    ] {
        let mut world = sown(crop);
        world.state.meteors.add(rock(size), BELOW, UPWARD);
        play(&mut world, "70 wait");
        assert_eq!(
            world.state.land.field.plot(AHEAD).unwrap().plant.is_some(),
            survives,
            "{crop:?}, size {size}"
        );
    }
}

#[test]
fn a_fence_saves_the_crop_and_cracks_until_it_breaks() {
    let mut world = sown(id("turnip"));
    let post = AHEAD.offset((0, 1));
    build_fence(&mut world, post);
    for damage in [Some(2), Some(4), Some(6), None] {
        assert!(world.state.land.field.plot(AHEAD).unwrap().plant.is_some());
        world.state.meteors.rig().all.clear();
        world.state.meteors.add(rock(15), BELOW, UPWARD);
        play(&mut world, "45 wait");
        assert_eq!(
            world.state.land.table.piece(post).map(|fence| fence.damage),
            damage
        );
    }
    assert!(
        world.state.land.field.plot(AHEAD).unwrap().flattened,
        "the last one crashed through"
    );
}

#[test]
fn a_post_that_is_left_alone_never_lies_on_a_meteor_or_the_farmer() {
    let mut world = farm();
    let post = world.cell_centre(AHEAD);
    build_fence(&mut world, AHEAD);
    build_fence(&mut world, AHEAD.offset((0, 1)));
    world.state.farmer.put_at(post - vec2(36.0, 0.0));
    world
        .state
        .meteors
        .add(rock(0), post + vec2(24.0, 0.0), Vec2::ZERO);
    assert!(building::crack(&mut world, AHEAD.offset((0, 1)), 8));
    assert_nothing_is_in_a_wall(&world);
}

#[test]
fn meteors_cast_a_shadow_first_and_land_where_the_farmer_can_go() {
    let shut_off = [0.0, 900.0, 1280.0, 8.0];
    for day in 1..=NIGHTS {
        let mut world = start(&homestead(&walls(&[shut_off])), Mode::Farm, day.into());
        play(&mut world, "1 gentle:on\n60 use");
        world.state.calendar.rig().day = day;
        world.night_changed();
        aiming::choose_bearings(&mut world);
        calendar::begin(&mut world, Phase::Night);
        let mut shadows = Vec::new();
        while world.state.calendar.phase == Phase::Night {
            for event in world.step(Input::default()) {
                match event {
                    Event::Falling { at, .. } => shadows.push((at, world.state.tick + 90 - 1)),
                    Event::Landed { at, .. } => {
                        assert!(shadows.contains(&(at, world.state.tick)));
                        assert!(at.y < shut_off[1] && !world.level().indoors[0].contains(at));
                    }
                    _ => {}
                }
            }
        }
        let waves = &world.rules().nights.as_slice()[day as usize - 1].waves;
        assert_eq!(
            world.state.ledger.total.meteors,
            waves
                .iter()
                .map(|wave| wave.volleys * wave.abreast)
                .sum::<u32>()
        );
    }
}

#[test]
fn the_forecast_tells_the_truth() {
    for seed in 0..8 {
        let mut world = start(&homestead(""), Mode::Farm, seed);
        play(&mut world, "60 use");
        let Lane { from, to } = world.lanes()[0];
        calendar::begin(&mut world, Phase::Night);
        play(&mut world, "250 wait");
        assert!(
            world.state.sky.falling[0]
                .velocity
                .normalize()
                .dot((to - from).normalize())
                > 0.95
        );
    }
}

#[test]
fn hiding_indoors_loses_where_surviving_is_all_that_is_asked() {
    let roof = objects("Player", &rectangle("Indoors", [0.0, 0.0, 1280.0, 1280.0]));
    let level = map(vec2(600.0, 600.0), &roof);
    for mode in [Mode::Farm, Mode::Dodge] {
        let mut world = start(&level, mode, 0);
        while world.state.outcome == Outcome::Playing && world.state.tick < SEASON_TICKS {
            world.step(Input::default());
        }
        assert_eq!(world.state.outcome, Outcome::Lost, "{mode:?}");
    }
}
