use super::*;

#[test]
fn placing_moving_turning_and_taking_back_can_all_be_undone() {
    let mut world = table();
    let mut steps = Vec::new();
    for command in [
        "place:bumper:4:15",
        "place:deflector:5:15:30",
        "turn:5:15:45",
        "move:4:15:7:16",
        "take:5:15",
    ] {
        let mut pieces = world.state.land.table.pieces.clone();
        pieces.sort_by_key(|piece| piece.cell);
        steps.push((pieces, world.state.purse.clone()));
        assert_eq!(
            refusals(&play(&mut world, &format!("1 {command}"))),
            [],
            "{command}"
        );
    }
    for before in steps.into_iter().rev() {
        play(&mut world, "1 undo");
        let mut pieces = world.state.land.table.pieces.clone();
        pieces.sort_by_key(|piece| piece.cell);
        assert_eq!((pieces, world.state.purse.clone()), before);
    }
    assert_eq!(
        refusals(&play(&mut world, "1 undo")),
        [Refusal::NothingToUndo]
    );
}

#[test]
fn undoing_a_sowing_gives_back_the_seed_or_the_coins_that_it_took() {
    for crop in ["turnip", "pumpkin"] {
        let mut world = table();
        let before = world.state.purse.clone();
        play(&mut world, &format!("1 select:{crop}\n1 tend:10:12"));
        assert_ne!(world.state.purse, before);
        assert_eq!(refusals(&play(&mut world, "1 undo")), []);
        assert_eq!(world.state.purse, before, "{crop}");
        assert_eq!(world.state.land.field.plants().count(), 0);
    }
}

#[test]
fn a_crop_can_be_dug_up_and_put_back_as_it_was() {
    let mut world = table();
    play(
        &mut world,
        "1 select:pumpkin\n1 tend:10:12\n1 tend:11:12\n1 take:11:12",
    );
    assert_eq!(world.state.purse.seeds_of(id("pumpkin")), 1);
    play_to_dawn(&mut world);
    play(&mut world, "3 close");
    let (cell, purse) = (Cell { x: 10, y: 12 }, world.state.purse.clone());
    let grown = world.state.land.field.plant(cell).unwrap();
    assert!(grown.growth > 0);
    play(&mut world, "1 take:10:12");
    assert_eq!(
        (world.state.land.field.plant(cell), &world.state.purse),
        (None, &purse)
    );
    play(&mut world, "1 place:hay:10:12\n2 undo");
    assert_eq!(
        (world.state.land.field.plant(cell), &world.state.purse),
        (Some(grown), &purse)
    );
}

#[test]
fn each_piece_raises_the_price_of_the_next_and_an_old_one_gives_less_back() {
    let mut world = table();
    let first = world.price(id("well")).unwrap();
    play(&mut world, "1 place:well:4:15");
    assert!(world.price(id("well")).unwrap().coins > first.coins);
    let piece = world.state.land.table.pieces[0];
    assert_eq!(world.refund(&piece), first);
    play_to_dawn(&mut world);
    assert!(world.refund(&piece).coins < first.coins);
}

#[test]
fn a_tile_has_one_owner_and_every_refusal_has_its_reason() {
    let mut world = table();
    play(
        &mut world,
        "1 tend:10:12\n1 place:hay:11:12\n1 place:hay:4:15",
    );
    for (command, why) in [
        ("place:hay:10:12", Refusal::NoRoom),
        ("move:4:15:11:12", Refusal::NoRoom),
        ("tend:11:12", Refusal::NoRoom),
        ("place:hay:5:5", Refusal::NoRoom),
        ("tend:10:12", Refusal::StillGrowing),
        ("tend:3:17", Refusal::NoSoil),
        ("place:hay:40:2", Refusal::OffTable),
        ("place:pond:3:17", Refusal::NotSold),
        ("place:anvil:3:17", Refusal::NotSold),
        ("take:3:17", Refusal::NotYours),
        ("pour:3:17:5", Refusal::NotNow),
    ] {
        assert_eq!(
            refusals(&play(&mut world, &format!("1 {command}"))),
            [why],
            "{command}"
        );
    }
    world.state.purse.rig().coins = 0;
    assert_eq!(
        refusals(&play(&mut world, "1 place:well:3:17")),
        [Refusal::NoCoins]
    );
    assert_eq!(
        refusals(&play(&mut world, "2 night\n1 take:4:15")),
        [Refusal::NotNow]
    );
}

#[test]
fn the_last_piece_of_a_ring_round_the_farmer_is_refused() {
    let mut world = table();
    let events = play(
        &mut world,
        "1 place:deflector:9:7\n1 place:deflector:9:9\n1 place:deflector:8:8:90\n1 place:deflector:10:8:90",
    );
    assert_eq!(refusals(&events), [Refusal::WouldShutIn]);
    assert_eq!(world.state.land.table.pieces.len(), 3);
}

#[test]
fn the_clock_waits_for_a_builder_and_a_day_left_alone_ends_within_two_minutes() {
    let mut world = table();
    play(&mut world, "200 plan");
    assert_eq!(world.state.calendar.clock, 0);
    while world.state.ledger.total.meteors == 0 {
        world.step(Input::default());
    }
    assert!(world.state.tick < 200 + 120 * 60);
}

#[test]
fn the_workshop_is_free_and_pours_until_it_is_full() {
    let mut world = table_on(homestead(""), Mode::Workshop);
    play(&mut world, "1 place:windmill:4:15\n1 pour:10:10:300");
    assert_eq!(
        (world.state.purse.coins, world.state.meteors.all.len()),
        (100_000, 300)
    );
    world
        .attempt(
            "pour:10:10:20000"
                .parse::<Input>()
                .unwrap()
                .command
                .unwrap(),
        )
        .unwrap();
    let more = Command::Pour {
        cell: AHEAD,
        count: 1,
        stones: false,
    };
    assert_eq!(world.attempt(more), Err(Refusal::TooCrowded));
    play(&mut world, "1 drain");
    assert!(world.state.meteors.all.is_empty());
}
