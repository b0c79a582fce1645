use super::*;
use crate::collision::broad::BroadPhase;

fn reloaded(world: &World) -> World {
    let saved = serde_json::to_string(world.state()).unwrap();
    let (loaded, notes) =
        World::restore(world.level.clone(), serde_json::from_str(&saved).unwrap());
    assert_eq!(notes, [""; 0], "at tick {}", world.state.tick);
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
    assert_eq!(world.hash(), twin.hash());
}

#[test]
fn saving_and_loading_changes_nothing() {
    assert_saving_changes_nothing(farm(), 16_000, 13);
    assert_saving_changes_nothing(start(&homestead(""), Mode::Dodge, 1), 1500, 1);
}

#[test]
#[ignore = "long"]
fn saving_and_loading_at_every_tick_of_a_season_changes_nothing() {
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
            world.hash()
        });
        assert_eq!(hashes, [hashes[0]; 4]);
    }
}

#[test]
fn the_hash_is_pinned() {
    let mut world = farm();
    play(
        &mut world,
        "1 gentle:on\n60 use\n1 select:fence\n1 use+aim:180",
    );
    random_inputs(7)
        .take(16_000)
        .for_each(|input| drop(world.step(input)));
    assert!(world.state.season.total.meteors > 30);
    assert_eq!(
        (RULES_VERSION, format!("{:016x}", world.hash()).as_str()),
        (1, "32882b1543e2fb75"),
        "the rules have changed: raise RULES_VERSION, and pin the new hash"
    );
}

#[test]
#[ignore = "long"]
fn an_hour_of_random_input_breaks_nothing_and_leaks_nothing() {
    let options = Options {
        mode: Mode::Farm,
        seed: 9,
        gentle: true,
    };
    let mut world = World::new(built_in("farm.tmx"), options);
    let mut largest_in_each_half = [0, 0];
    for (tick, input) in (0..60 * 60 * 60).zip(random_inputs(9)) {
        world.step(input);
        assert_nothing_is_in_a_wall(&world);
        let state = &world.state;
        let held =
            state.falling.len() + state.meteors.len() + state.pebbles.len() + state.stardust.len();
        let largest = &mut largest_in_each_half[tick / (30 * 60 * 60)];
        *largest = held.max(*largest);
        assert!(state.plots.len() <= world.level.farmable.len() && world.events.is_empty());
    }
    let [first, second] = largest_in_each_half;
    assert!(
        world.state.season.day > 20 && second < first + first / 2,
        "{first}, then {second}"
    );
}
