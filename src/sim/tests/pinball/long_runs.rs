//! Random building and play.

use pathfinding::directed::bfs::bfs_reach;

use super::*;
use crate::collision::broad::BroadPhase;

/// Someone leaning on the keys, who also builds all over the table.
fn random_builder(world: &World, seed: u64) -> impl Iterator<Item = Input> + use<> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (pieces, crops): (Vec<_>, Vec<_>) = (
        world.rules().pieces.ids().collect(),
        world.rules().crops.ids().collect(),
    );
    let [first, last] =
        [world.setting.table.min, world.setting.table.max].map(|corner| world.cell_at(corner));
    random_inputs(seed).map(move |input| {
        let [from, to] = [(); 2].map(|()| Cell {
            x: rng.random_range(first.x - 1..=last.x),
            y: rng.random_range(first.y - 1..=last.y),
        });
        let (turn, pick) = (
            Turn::new(rng.random_range(0..24)),
            usize::from(rng.random::<u8>()),
        );
        let command = match rng.random_range(0..2000) {
            0..30 | 200..215 => Some(Command::Place(pieces[pick % pieces.len()], to, turn)),
            30..50 => Some(Command::Move(from, to, turn)),
            50..70 => Some(Command::TakeBack(to)),
            70..130 => Some(Command::Tend(to)),
            130..135 => Some(Command::Select(Item::Seeds(crops[pick % crops.len()]))),
            135..140 => Some(Command::Undo),
            140..150 => Some(Command::Choose(pick as u8 % 4)),
            150 => Some(Command::Night),
            _ => input.command,
        };
        Input {
            command,
            flip: input.work,
            ..input
        }
    })
}

fn rich_farm(seed: u64, skipped: u32) -> World {
    let options = Options {
        gentle: true,
        skipped,
        ..Options::seeded(seed)
    };
    World::new(
        built_in("farm.tmx"),
        standard(Mode::Farm, "start.coins = 20000"),
        options,
    )
}

/// A table full of pieces, a little way into a night.
fn busy_night() -> World {
    let mut world = rich_farm(3, 2);
    let building = random_builder(&world, 3)
        .filter(|input| matches!(input.command, Some(Command::Place(..) | Command::Tend(_))));
    for input in building.take(250) {
        world.step(input);
    }
    play(&mut world, "2 night\n260 wait");
    assert!(world.state.land.table.pieces.len() > 20 && world.state.meteors.all.len() > 10);
    world
}

#[test]
fn every_input_survives_being_written_as_words() {
    let rare = [
        "shop",
        "retry",
        "drain",
        "plan+pour:1:-2:30:stones",
        "pour:0:0:1",
        "buy-charm:flint",
        "turn:1:2:345",
    ];
    for input in random_builder(&table(), 1)
        .take(20_000)
        .chain(rare.map(|words| words.parse().unwrap()))
    {
        assert_eq!(input.to_string().parse(), Ok(input));
    }
}

#[test]
fn neither_saving_nor_the_broad_phase_changes_a_night() {
    let mut world = busy_night();
    let mut twin = world.clone();
    for (tick, input) in random_builder(&world, 4).take(300).enumerate() {
        if tick % 37 == 0 {
            twin = determinism::reloaded(&twin);
            twin.set_broad_phase(BroadPhase::ALL[tick % 4]);
        }
        assert_eq!(world.step(input), twin.step(input), "at tick {tick}");
    }
    assert_eq!(hash(&world), hash(&twin));
}

#[test]
#[ignore = "long"]
fn no_number_in_a_saves_state_or_rules_can_break_the_game() {
    let world = busy_night();
    restoring::assert_no_number_can_break(&world, "state", &restoring::extremes()[..5], 2);
    restoring::assert_no_number_can_break(
        &world,
        "rules",
        &[0.into(), 255.into(), 10_000_000.into(), (-1).into()],
        2,
    );
}

/// Whether the farmer can walk over 30 tiles. It shares no code with the game's own check.
fn has_room_to_walk(world: &World) -> bool {
    const AREA: f32 = 30.0 * 64.0 * 64.0;
    // Long strides are quick, but miss a tight gap such as the one behind the stall.
    [12.0, 2.0].into_iter().any(|stride: f32| {
        let place = |(x, y): (i32, i32)| position(world) + vec2(x as f32, y as f32) * stride;
        let steps = |&(x, y): &(i32, i32)| {
            let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
            beside.filter(|&next| world.terrain.can_stand(place(next)))
        };
        let places = (AREA / stride.powi(2)) as usize;
        bfs_reach((0, 0), steps).nth(places).is_some()
    })
}

#[test]
#[ignore = "long"]
fn an_hour_of_random_building_and_play_breaks_nothing_and_leaks_nothing() {
    const HOUR: usize = 60 * 60 * 60;
    let seed = std::env::var("SEED").map_or(9, |seed| seed.parse().unwrap());
    let mut world = rich_farm(seed, 0);
    let (mut most_held, mut built) = ([0; 3], 0);
    for (tick, input) in random_builder(&world, seed).take(HOUR).enumerate() {
        // Payments and the comet's toll would leave little to build with.
        world.state.purse.rig().coins = 20_000;
        // Judged where the farmer stands as it is built: a step later the way out may be off the lattice.
        if let Some(command @ (Command::Place(..) | Command::Move(..))) = input.command
            && let Ok(after) = world.preview(command)
        {
            built += 1;
            assert!(has_room_to_walk(&after), "at tick {tick}");
        }
        let events = world.step(input);
        let state = &world.state;
        // Shards, and sparks on a crop that has just become a bumper, are dug out in the next tick.
        if !events.iter().any(|event| {
            matches!(
                event,
                Event::Burst { .. } | Event::Split { .. } | Event::Ripened { .. }
            )
        }) {
            assert_nothing_is_in_a_wall(&world);
        }
        let rim = world.setting.table;
        let escaped = state.meteors.iter().find(|it| !rim.contains(it.position));
        assert!(escaped.is_none(), "at tick {tick}: {escaped:?}");
        let lists = [
            state.sky.falling.len(),
            state.meteors.all.len(),
            state.pebbles.len(),
            state.stardust.len(),
            state.land.table.history.len(),
            world.terrain.colliders.len(),
        ];
        let most = &mut most_held[3 * tick / HOUR];
        *most = lists.iter().sum::<usize>().max(*most);
    }
    assert!(
        world.state.calendar.day > 20 && built > 500,
        "day {}, {built} built",
        world.state.calendar.day
    );
    assert!(most_held[2] < most_held[1] * 3 / 2, "{most_held:?}");
}
