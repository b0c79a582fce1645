use super::*;

fn chore(world: &World) -> Option<(Chore, Option<Refusal>)> {
    world.chore().map(|target| (target.chore, target.refusal))
}

fn plant(world: &World) -> Plant {
    world.plot(AHEAD).unwrap().plant.unwrap()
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
        [Chore::Hoe, Chore::Sow(Crop::Turnip), Chore::Water]
    );
    assert_eq!(world.state.pocket.seeds[Crop::Turnip], FIRST_SEEDS[0] - 1);
}

#[test]
fn the_next_kind_of_seed_comes_to_hand_when_one_runs_out() {
    let mut world = farm();
    world.state.pocket.seeds = PerCrop([1, 0, 1]);
    play(&mut world, "60 use");
    assert_eq!(world.state.player.holding, Item::Seeds(Crop::Pumpkin));
}

#[test]
fn only_farmable_soil_is_hoed() {
    let mut world = farm();
    play(&mut world, "1 up\n30 use");
    assert_eq!((chore(&world), world.state.plots.len()), (None, 0));
}

#[test]
fn a_crop_grows_only_when_watered_and_rain_waters_it() {
    let mut world = farm();
    play(&mut world, "1 select:tomato\n20 use");
    world.state.season.raining = true;
    world.grow_crops();
    assert_eq!((plant(&world).growth, chore(&world)), (0, None));
    world.grow_crops();
    world.grow_crops();
    assert_eq!(
        (plant(&world).stage(), chore(&world)),
        (3, Some((Chore::Harvest(Crop::Tomato), None)))
    );
    play(&mut world, "1 wait\n1 use");
    assert_eq!(
        world.state.pocket.harvest_worth(),
        Crop::Tomato.facts().sale_price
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
    world.state.pocket.stardust = 3 * RIPEN_COST + 1;
    tap(&mut world);
    assert!(plant(&world).is_ripe() && world.state.pocket.stardust == 1);
}

#[test]
fn a_tree_gives_apples_then_wood_and_grows_back() {
    let mut world = farm();
    world.state.player.position = vec2(352.0, 200.0);
    assert_eq!(chore(&world), None);
    play(&mut world, "60 down\n200 use");
    assert_eq!(
        (world.state.pocket.apples, world.state.pocket.wood),
        (1, FIRST_WOOD + SMALL_TREE.wood)
    );
    for _ in 0..REGROW_DAYS {
        assert_eq!(chore(&world), None);
        world.grow_trees();
    }
    assert_eq!(chore(&world), Some((Chore::Chop, None)));
}

#[test]
fn a_fence_blocks_until_it_is_taken_down() {
    let mut world = farm();
    play(&mut world, "1 select:fence\n60 use\n60 down");
    assert_eq!(
        (position(&world).y, world.state.pocket.wood),
        (608.0 - 12.0 - 27.0, FIRST_WOOD - 1)
    );
    play(&mut world, "1 use\n60 down");
    assert!(position(&world).y > 700.0 && world.state.pocket.wood == FIRST_WOOD);
}

#[test]
fn a_cracked_fence_is_repaired_with_wood() {
    let mut world = farm();
    play(&mut world, "1 select:fence+use\n1 wait");
    world.crack_fence(AHEAD, 3);
    assert_eq!(chore(&world), Some((Chore::Repair, None)));
    tap(&mut world);
    assert_eq!(
        (world.fence(AHEAD).unwrap().damage, world.state.pocket.wood),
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
    world.state.pocket.wood = 0;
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
    assert_eq!(world.state.plots.iter().filter(done).count(), 4);

    let mut world = farm();
    world.state.pocket.wood = 5;
    play(
        &mut world,
        "1 select:fence+use
150 right+use",
    );
    assert_eq!(world.fence_boxes().len(), 1, "a straight run is one box");
    assert_eq!(world.fence_boxes()[0].size(), vec2(4.0 * 64.0 + 24.0, 24.0));
}

#[test]
fn building_from_anywhere_never_moves_or_covers_the_farmer() {
    let mut world = farm();
    world.state.pocket.wood = 1000;
    let mut built = 0;
    for input in random_inputs(5).take(4000) {
        world.step(Input {
            work: false,
            command: Some(Command::Select(Item::Fence)),
            ..input
        });
        if world.state.tick.is_multiple_of(10) && chore(&world) == Some((Chore::Build, None)) {
            let before = position(&world);
            world.build_fence(world.chore().unwrap().cell.unwrap());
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
        world.state.player.position = vec2(928.0, 300.0);
        assert_eq!(chore(&world), expected);
    }
}

#[test]
fn the_shop_stops_the_clock_and_refuses_what_cannot_be_paid() {
    let mut world = farm();
    (world.state.pocket.stardust, world.state.player.position) = (5, vec2(928.0, 300.0));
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
    let pocket = &world.state.pocket;
    let spent = 2 * Crop::Pumpkin.facts().seed_price;
    assert_eq!(
        (pocket.earned, pocket.coins),
        (5 * STARDUST_PRICE, FIRST_COINS + pocket.earned - spent)
    );
    assert_eq!((world.state.season.clock, position(&world).y), (2, 300.0));
    play(&mut world, "1 close");
    assert_eq!(world.state.dialog, None);
}

#[test]
fn each_prompt_waits_for_its_deed() {
    let mut world = farm();
    let deed = |world: &World| world.prompt().unwrap().deed;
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
    assert_eq!(world.prompt().unwrap().at, Some(vec2(352.0, 352.0)));
}

#[test]
fn a_farmer_who_never_bats_is_still_taught_the_sling_and_the_dash() {
    let mut world = farm();
    let deed = |world: &World| world.prompt().unwrap().deed;
    play(&mut world, "30 down");
    world.begin(Phase::Night);
    assert_eq!(deed(&world), Deed::Shield);
    world.state.season.day = 2;
    for (waiting, script) in [(Deed::Sling, "1 sling"), (Deed::Dash, "1 dash")] {
        assert_eq!(deed(&world), waiting);
        play(&mut world, script);
    }
    assert_eq!(deed(&world), Deed::Shield);
}
