use super::*;
use crate::collision::broad::BroadPhase;
use crate::store::{MapSource, SavedGame};

pub fn reloaded(world: &World) -> World {
    let saved =
        serde_json::to_string(&SavedGame::of(&MapSource::BuiltIn("x".into()), world)).unwrap();
    let (loaded, notes) = serde_json::from_str::<SavedGame>(&saved)
        .unwrap()
        .resume(world.level().clone());
    assert_eq!(notes, [], "at tick {}", world.state.tick);
    loaded
}

/// One game never stops; its twin is saved and loaded before every `gap`th tick.
fn assert_saving_changes_nothing(mut world: World, ticks: u64, gap: u64) {
    let (mut twin, mut autoplayer) = (world.clone(), Autoplayer::new());
    for tick in 0..ticks {
        if tick % gap == 0 {
            twin = reloaded(&twin);
        }
        let input = autoplayer.input(&world);
        assert_eq!(world.step(input), twin.step(input), "at tick {tick}");
    }
    assert_eq!(hash(&world), hash(&twin));
}

#[test]
fn saving_and_loading_changes_nothing() {
    assert_saving_changes_nothing(farm(), 16_000, 113);
    assert_saving_changes_nothing(start(&homestead(""), Mode::Dodge, 1), 1500, 7);
}

#[test]
#[ignore = "long"]
fn saving_and_loading_all_through_a_season_changes_nothing() {
    assert_saving_changes_nothing(farm(), 16_000, 13);
    assert_saving_changes_nothing(start(&homestead(""), Mode::Dodge, 1), 1500, 1);
    assert_saving_changes_nothing(start(&homestead(""), Mode::Farm, 2), 58_000, 1);
}

#[test]
fn every_broad_phase_gives_the_same_hash() {
    for world in [sandbox::pen(), start(&homestead(""), Mode::Dodge, 3)] {
        let hashes = BroadPhase::ALL.map(|broad_phase| {
            let mut world = world.clone();
            world.set_broad_phase(broad_phase);
            random_inputs(4)
                .take(1500)
                .for_each(|input| drop(world.step(input)));
            hash(&world)
        });
        assert_eq!(hashes, [hashes[0]; 4]);
    }
}

#[test]
fn classic_gives_the_hash_that_release_1_gave() {
    let mut world = farm();
    play(
        &mut world,
        "1 gentle:on\n60 use\n1 select:fence\n1 use+aim:180",
    );
    random_inputs(7)
        .take(16_000)
        .for_each(|input| drop(world.step(input)));
    assert!(world.state.ledger.total.meteors > 30);
    assert_eq!(
        hash(&world).to_string(),
        "32882b1543e2fb75",
        "Classic must never change"
    );
}

#[test]
#[ignore = "long"]
fn an_hour_of_random_input_breaks_nothing_and_leaks_nothing() {
    let options = Options {
        gentle: true,
        ..Options::seeded(9)
    };
    let mut world = World::new(built_in("classic/farm.tmx"), classic(Mode::Farm), options);
    let mut largest_in_each_half = [0, 0];
    for (tick, input) in (0..60 * 60 * 60).zip(random_inputs(9)) {
        world.step(input);
        assert_nothing_is_in_a_wall(&world);
        let state = &world.state;
        let held = state.sky.falling.len()
            + state.meteors.all.len()
            + state.pebbles.len()
            + state.stardust.len();
        let largest = &mut largest_in_each_half[tick / (30 * 60 * 60)];
        *largest = held.max(*largest);
        assert!(state.land.field.len() <= world.level().farmable.len() && world.events.is_empty());
    }
    let [first, second] = largest_in_each_half;
    assert!(
        world.state.calendar.day > 20 && second < first + first / 2,
        "{first}, then {second}"
    );
}
