use super::*;

fn chore(world: &World) -> Option<(Chore, Option<Refusal>)> {
    world.chore().map(|target| (target.chore, target.refusal))
}

fn plant(world: &World) -> Plant {
    world.state.land.field.plot(AHEAD).unwrap().plant.unwrap()
}

#[test]
fn holding_use_hoes_sows_and_waters() {
    let mut world = farm();
    let done = play(&mut world, "120 use")
        .into_iter()
        .filter_map(|event| match event {
            Event::Worked { chore, .. } => Some(chore),
            _ => None,
        });
    assert_eq!(
        done.collect::<Vec<_>>(),
        [Chore::Hoe, Chore::Sow(id("turnip")), Chore::Water]
    );
    assert_eq!(world.state.purse.seeds_of(id("turnip")), 8 - 1);
}

#[test]
fn the_next_kind_of_seed_comes_to_hand_when_one_runs_out() {
    let mut world = farm();
    world.state.purse.rig().seeds = [(id("turnip"), 1), (id("pumpkin"), 1)].into();
    play(&mut world, "60 use");
    assert_eq!(world.state.farmer.holding, Item::Seeds(id("pumpkin")));
}

#[test]
fn only_farmable_soil_is_hoed() {
    let mut world = farm();
    play(&mut world, "1 up\n30 use");
    assert_eq!((chore(&world), world.state.land.field.len()), (None, 0));
}

#[test]
fn a_crop_grows_only_when_watered_and_rain_waters_it() {
    let mut world = farm();
    play(&mut world, "1 select:tomato\n20 use");
    world
        .state
        .land
        .field
        .pass_night(true, &classic(Mode::Farm));
    assert_eq!((plant(&world).growth, chore(&world)), (0, None));
    world
        .state
        .land
        .field
        .pass_night(true, &classic(Mode::Farm));
    world
        .state
        .land
        .field
        .pass_night(true, &classic(Mode::Farm));
    assert_eq!(
        (plant(&world).stage(world.rules()), chore(&world)),
        (3, Some((Chore::Harvest(id("tomato")), None)))
    );
    play(&mut world, "1 wait\n1 use");
    assert_eq!(
        world.state.purse.harvest_worth(world.rules()),
        world.rules().crops[id("tomato")].sale_price
    );
}

#[test]
fn stardust_ripens_a_crop() {
    let mut world = farm();
    play(&mut world, "1 select:pumpkin\n60 use\n1 select:stardust");
    assert!(matches!(
        tap(&mut world)[..],
        [Event::Refused {
            why: Refusal::NoStardust,
            ..
        }]
    ));
    world.state.purse.rig().stardust = 3 * 2 + 1;
    tap(&mut world);
    assert!(plant(&world).is_ripe(world.rules()) && world.state.purse.stardust == 1);
}

#[test]
fn a_tree_gives_apples_then_wood_and_grows_back() {
    let mut world = farm();
    world.state.farmer.put_at(vec2(352.0, 200.0));
    assert_eq!(chore(&world), None);
    play(&mut world, "60 down\n200 use");
    assert_eq!(
        (world.state.purse.apples, world.state.purse.wood),
        (1, FIRST_WOOD + 4)
    );
    for _ in 0..3 {
        assert_eq!(chore(&world), None);
        world.state.orchard.pass_night(
            &world.setting.level,
            &world.setting.rules,
            &mut world.state.rng,
        );
    }
    assert_eq!(chore(&world), Some((Chore::Chop, None)));
}

#[test]
fn a_fence_blocks_until_it_is_taken_down() {
    let mut world = farm();
    play(&mut world, "1 select:fence\n60 use\n60 down");
    assert_eq!(
        (position(&world).y, world.state.purse.wood),
        (608.0 - 12.0 - 27.0, FIRST_WOOD - 1)
    );
    play(&mut world, "1 use\n60 down");
    assert!(position(&world).y > 700.0 && world.state.purse.wood == FIRST_WOOD);
}

#[test]
fn a_cracked_fence_is_repaired_with_wood() {
    let mut world = farm();
    play(&mut world, "1 select:fence+use\n1 wait");
    building::crack(&mut world, AHEAD, 3);
    assert_eq!(chore(&world), Some((Chore::Repair, None)));
    tap(&mut world);
    assert_eq!(
        (
            world.state.land.table.piece(AHEAD).unwrap().damage,
            world.state.purse.wood
        ),
        (0, FIRST_WOOD - 2)
    );
}

#[test]
fn no_fence_is_built_on_the_farmer_on_a_crop_or_without_wood() {
    let refusal = |world: &mut World| {
        play(world, "1 select:fence");
        world.chore().unwrap().refusal
    };
    let mut world = farm();
    play(&mut world, "60 use");
    assert_eq!(refusal(&mut world), Some(Refusal::NoRoom));

    let mut world = farm();
    world.state.purse.rig().wood = 0;
    assert_eq!(refusal(&mut world), Some(Refusal::NoWood));

    // On a map of tall tiles, the tile ahead can be under the farmer's feet.
    let tall_tiles = Level {
        tile_size: vec2(64.0, 128.0),
        ..(*homestead("")).clone()
    };
    let mut world = start(&Arc::new(tall_tiles), Mode::Farm, 0);
    assert_eq!(refusal(&mut world), Some(Refusal::StandingThere));
}

#[test]
fn walking_with_use_held_works_a_whole_row_or_lays_a_whole_fence() {
    let mut world = farm();
    play(&mut world, "240 down+use");
    let done = |plot: &&Plot| plot.plant.is_some() && plot.watered;
    assert_eq!(world.state.land.field.iter().filter(done).count(), 4);

    let mut world = farm();
    world.state.purse.rig().wood = 5;
    play(
        &mut world,
        "1 select:fence+use
150 right+use",
    );
    let walls = world.terrain.walls().near(world.level().bounds);
    let is_built = |id| matches!(world.terrain.colliders.data(id), Some(Part::Fixture(_)));
    let sizes: Vec<_> = walls
        .filter(|&(id, _)| is_built(id))
        .map(|(_, wall)| wall.bounds().size())
        .collect();
    assert_eq!(
        sizes,
        [vec2(4.0 * 64.0 + 24.0, 24.0)],
        "a straight run is one box"
    );
}

#[test]
fn building_from_anywhere_never_moves_or_covers_the_farmer() {
    let mut world = farm();
    world.state.purse.rig().wood = 1000;
    let mut built = 0;
    for input in random_inputs(5).take(4000) {
        world.step(Input {
            work: false,
            command: Some(Command::Select(Item::Fence)),
            ..input
        });
        if world.state.tick.is_multiple_of(10) && chore(&world) == Some((Chore::Build, None)) {
            let before = position(&world);
            let cell = world.chore().unwrap().cell.unwrap();
            build_fence(&mut world, cell);
            assert_eq!(position(&world), before);
            built += 1;
        }
        assert_nothing_is_in_a_wall(&world);
    }
    assert!(built > 10);
}

#[test]
fn the_trader_does_not_trade_through_a_wall() {
    for (wall, expected) in [
        ([0.0; 4], Some((Chore::Trade, None))),
        ([800.0, 262.0, 300.0, 8.0], None),
    ] {
        let mut world = start(&homestead(&walls(&[wall])), Mode::Farm, 0);
        world.state.farmer.put_at(vec2(928.0, 300.0));
        assert_eq!(chore(&world), expected);
    }
}

#[test]
fn the_shop_stops_the_clock_and_refuses_what_cannot_be_paid() {
    let mut world = farm();
    world.state.purse.rig().stardust = 5;
    world.state.farmer.put_at(vec2(928.0, 300.0));
    assert_eq!(play(&mut world, "1 sell:stardust"), [], "the shop is shut");
    let events = play(
        &mut world,
        "1 use\n1 sell:stardust\n2 buy:pumpkin\n1 buy:sling\n100 down",
    );
    assert!(matches!(
        events.last(),
        Some(Event::Refused {
            why: Refusal::NoCoins,
            ..
        })
    ));
    let pocket = &world.state.purse;
    let spent = 2 * world.rules().crops[id("pumpkin")].seed_price;
    assert_eq!(
        (pocket.earned, pocket.coins),
        (5 * 3, 20 + pocket.earned - spent)
    );
    assert_eq!((world.state.calendar.clock, position(&world).y), (2, 300.0));
    play(&mut world, "1 close");
    assert_eq!(world.state.dialog, None);
}

#[test]
fn each_prompt_waits_for_its_deed() {
    let mut world = farm();
    let deed = |world: &World| world.prompt(&Forecast::default()).unwrap().deed;
    for (script, waiting, next) in [
        ("30 down", Deed::Walk, Deed::Hoe),
        ("1 use", Deed::Hoe, Deed::Sow),
        ("1 use", Deed::Sow, Deed::Water),
        ("1 use", Deed::Water, Deed::SowRow),
        ("40 up\n220 down+use", Deed::SowRow, Deed::Chop),
    ] {
        play(&mut world, "500 wait");
        assert_eq!(deed(&world), waiting);
        play(&mut world, script);
        assert_eq!(deed(&world), next);
    }
    assert_eq!(
        world.prompt(&Forecast::default()).unwrap().at,
        Some(vec2(352.0, 352.0))
    );
}

#[test]
fn a_farmer_who_never_bats_is_still_taught_the_sling_and_the_dash() {
    let mut world = farm();
    let deed = |world: &World| world.prompt(&Forecast::default()).unwrap().deed;
    play(&mut world, "30 down");
    calendar::begin(&mut world, Phase::Night);
    assert_eq!(deed(&world), Deed::Shield);
    world.state.calendar.rig().day = 2;
    for (waiting, script) in [(Deed::Sling, "1 sling"), (Deed::Dash, "1 dash")] {
        assert_eq!(deed(&world), waiting);
        play(&mut world, script);
    }
    assert_eq!(deed(&world), Deed::Shield);
}
