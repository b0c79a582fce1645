use super::*;

fn charge(world: &World) -> u8 {
    world.state.meteors.all[0].charge
}

#[test]
fn a_piece_charges_a_spark_and_rattling_between_two_adds_nothing() {
    let mut world = table();
    play(
        &mut world,
        "1 place:deflector:3:15:90\n1 place:deflector:5:15:90",
    );
    for y in [14, 16] {
        play(&mut world, &format!("1 place:hay:4:{y}"));
    }
    send(&mut world, 3, (4, 15));
    play(&mut world, "12 wait");
    let each = surface(&world, "deflector").charge;
    assert_eq!(charge(&world), each);
    play(&mut world, "30 wait");
    assert!(world.state.ledger.total.bounces >= 3);
    assert_eq!(charge(&world), 2 * each);
}

#[test]
fn a_well_pays_by_charge_and_more_after_a_crop() {
    let paid = [(0, false), (10, false), (20, false), (20, true)].map(|(charge, pollen)| {
        let mut world = table();
        play(&mut world, "1 place:well:6:15");
        let spark = send(&mut world, 1, (4, 15));
        (spark.charge, spark.pollen) = (charge, pollen);
        play(&mut world, "30 wait");
        assert_eq!(
            (
                world.state.meteors.all.len(),
                world.state.ledger.total.collected
            ),
            (0, 1)
        );
        world.state.purse.earned
    });
    assert!(paid[0] == 0 && paid.is_sorted_by(|a, b| a < b), "{paid:?}");
}

#[test]
fn a_bell_spends_the_charge_and_lets_the_spark_go() {
    let mut world = table();
    play(&mut world, "1 place:bell:6:15");
    send(&mut world, 1, (4, 15)).charge = 20;
    play(&mut world, "30 wait");
    assert!(
        world.state.purse.earned > 0
            && charge(&world) == 0
            && world.state.ledger.total.collected == 0
    );
}

#[test]
fn only_a_charged_spark_feeds_a_crop_and_only_a_stone_harms_it() {
    for (size, charge, is_fed, is_hurt) in [
        (1, 0, false, false),
        (1, 9, true, false),
        (16, 9, false, true),
    ] {
        let mut world = table();
        play(&mut world, "1 tend:10:12");
        send(&mut world, size, (8, 12)).charge = charge;
        let events = play(&mut world, "35 wait");
        let fed = events
            .iter()
            .filter(|event| matches!(event, Event::Fed { growth: 1.., .. }))
            .count();
        let hurt = events
            .iter()
            .any(|event| matches!(event, Event::CropHit { .. }));
        assert_eq!(
            (fed, hurt, world.state.meteors.all[0].pollen),
            (is_fed.into(), is_hurt, is_fed)
        );
    }
}

#[test]
fn a_crop_ripens_by_grades_dries_at_each_and_sells_for_each() {
    let mut world = table();
    play(&mut world, "1 tend:10:12");
    let (cell, rules) = (Cell { x: 10, y: 12 }, world.setting.rules.clone());
    let crop = &rules.crops[id("turnip")];
    assert_eq!(
        world.state.land.field.feed(cell, crop.ripe_at, &rules),
        Some((2 * crop.ripe_at, Some(2)))
    );
    assert_eq!(
        world.state.land.field.feed(cell, 1, &rules),
        Some((1, None))
    );
    play(&mut world, "1 tend:10:12");
    assert_eq!(world.state.purse.earned, 2 * crop.sale_price);
}

#[test]
fn a_sieve_passes_sparks_only_and_a_gate_one_way_only() {
    for (piece, size, passes) in [
        ("sieve:6:15:90", 1, true),
        ("sieve:6:15:90", 16, false),
        ("gate:6:15:90", 16, true),
        ("gate:6:15:270", 1, false),
    ] {
        let mut world = table();
        play(&mut world, &format!("1 place:{piece}"));
        send(&mut world, size, (4, 15)).position.y += 24.0;
        play(&mut world, "40 wait");
        assert_eq!(
            world.state.meteors.all[0].position.x > centre(6, 15).x,
            passes,
            "{piece}, size {size}"
        );
    }
}

#[test]
fn hay_and_mud_slow_a_stone_a_bumper_speeds_it_and_a_crusher_breaks_it() {
    let after = |piece| {
        let mut world = table();
        play(&mut world, &format!("1 place:{piece}:6:15"));
        send(&mut world, 16, (4, 15));
        play(&mut world, "30 wait");
        world
    };
    let speeds =
        ["hay", "mud", "bumper"].map(|piece| after(piece).state.meteors.all[0].velocity.length());
    assert!(
        speeds[0] < 150.0 && speeds[1] < 340.0 && speeds[2] > 400.0,
        "{speeds:?}"
    );
    let world = after("crusher");
    assert_eq!(
        world.state.meteors.all.len(),
        usize::from(surface(&world, "crusher").split)
    );
    assert!(
        world
            .state
            .meteors
            .iter()
            .all(|spark| !spark.rock.is_stone(world.rules()) && spark.charge > 0)
    );
}

#[test]
fn a_flipper_strikes_and_charges_only_when_it_is_fired() {
    for (keys, is_struck) in [("8 wait", false), ("8 flip", true)] {
        let mut world = table();
        play(&mut world, "1 place:flipper:6:15");
        world
            .state
            .meteors
            .add(rock(1), centre(6, 15) + vec2(60.0, -24.0), vec2(0.0, 120.0));
        play(&mut world, keys);
        let spark = world.state.meteors.all[0];
        assert_eq!(
            (spark.velocity.length() > 400.0, spark.charge > 0),
            (is_struck, is_struck),
            "{keys}"
        );
    }
}

#[test]
fn the_farmer_wades_through_sparks_and_a_dash_charges_them() {
    let mut world = table();
    world
        .state
        .meteors
        .add(rock(1), position(&world) - vec2(70.0, 0.0), vec2(50.0, 0.0));
    play(&mut world, "10 left+dash");
    assert!(position(&world).x < 540.0 && world.state.farmer.health == world.rules().farmer.hearts);
    assert_eq!(charge(&world), world.rules().farmer.dash_charge);
}

#[test]
fn a_comet_earns_nothing_from_the_pieces_that_it_hits() {
    let earned = [0, 3].map(|blows| {
        let mut world = table();
        play(&mut world, "1 place:bell:6:15");
        let stone = send(&mut world, 29, (4, 15));
        (stone.charge, stone.blows) = (20, blows);
        play(&mut world, "30 wait");
        assert!(world.state.ledger.total.bounces > 0);
        world.state.purse.earned
    });
    assert!(earned[0] > 0 && earned[1] == 0, "{earned:?}");
}

#[test]
fn a_whole_comet_takes_a_share_of_the_coins_each_second_and_a_stone_takes_none() {
    let left = [0, 3].map(|blows| {
        let mut world = table();
        let at = position(&world) + vec2(0.0, 200.0);
        world.state.meteors.add(rock(29), at, Vec2::ZERO).blows = blows;
        play(&mut world, "120 wait");
        world.state.purse.coins
    });
    assert_eq!(left, [100_000, 100_000 - 1_500 - 1_477]);
}

#[test]
fn a_comet_takes_its_blows_and_bursts_into_sparks() {
    let mut world = table();
    world
        .state
        .meteors
        .add(rock(29), position(&world) + vec2(0.0, 200.0), Vec2::ZERO)
        .blows = 3;
    let mut blows = Vec::new();
    while blows.last() != Some(&0) {
        let hit = |event| {
            if let Event::CometHit { blows_left, .. } = event {
                Some(blows_left)
            } else {
                None
            }
        };
        blows.extend(
            play(&mut world, "1 sling+aim:90")
                .into_iter()
                .filter_map(hit),
        );
        assert!(world.state.tick < 600);
    }
    let numbers = &world.rules().charge;
    assert_eq!(
        (blows, world.state.purse.earned),
        (vec![2, 1, 0], numbers.comet_coins)
    );
    assert_eq!(
        world.state.meteors.all.len(),
        usize::from(numbers.comet_sparks)
    );
}

#[test]
fn a_charms_new_hearts_come_full() {
    let mut world = table();
    crate::sim::play::market::take_charm(&mut world, Id::of("stout-heart"));
    assert_eq!(world.state.farmer.health, 7);
}

#[test]
fn a_charm_changes_the_table_that_is_already_built() {
    let mut world = table();
    play(&mut world, "1 place:bumper:6:15");
    let before = world.terrain.fixtures[0].surface.charge;
    crate::sim::play::market::take_charm(&mut world, id("coiled-spring"));
    assert!(world.terrain.fixtures[0].surface.charge > before);
}
