//! What Classic keeps as quirks is put right here.

use super::*;

#[test]
fn nothing_is_sown_under_a_fence() {
    let mut world = table();
    let events = play(
        &mut world,
        "1 select:fence\n1 use\n100 wait\n1 select:turnip\n45 use",
    );
    assert_eq!(refusals(&events), [Refusal::NoRoom]);
    assert_eq!(
        (
            world.state.land.table.pieces.len(),
            world.state.land.field.len()
        ),
        (1, 0)
    );
}

#[test]
fn the_halves_of_a_harmless_stone_are_harmless() {
    let mut world = table();
    world
        .state
        .meteors
        .add(
            rock(29),
            position(&world) + vec2(0.0, 150.0),
            vec2(0.0, -200.0),
        )
        .batted = u16::MAX;
    play(&mut world, "1 sling+aim:90\n10 wait");
    assert_eq!(
        world
            .state
            .meteors
            .iter()
            .filter(|half| half.batted > 0)
            .count(),
        2
    );
}

#[test]
fn a_pebble_bursts_only_the_nearest_meteor() {
    let mut world = table_on(homestead(""), Mode::Dodge);
    for offset in [vec2(12.0, 203.0), vec2(-12.0, 200.0)] {
        world
            .state
            .meteors
            .add(rock(2), position(&world) + offset, Vec2::ZERO);
    }
    play(&mut world, "1 sling+aim:90\n15 wait");
    assert_eq!(
        world
            .state
            .meteors
            .iter()
            .map(|meteor| meteor.id)
            .collect::<Vec<_>>(),
        [1]
    );
}

#[test]
fn use_gives_a_deed_or_a_reason() {
    let mut world = table();
    assert_eq!(
        refusals(&play(&mut world, "1 up\n30 use")),
        [Refusal::NoSoil]
    );
}

#[test]
fn a_shot_by_day_does_not_pass_the_slings_lesson() {
    let mut world = table();
    play(&mut world, "1 sling");
    assert!(!world.state.ledger.learned.contains(&Deed::Sling));
}

#[test]
fn seeds_bought_with_an_empty_hand_are_sown() {
    let mut world = table();
    world.state.purse.rig().seeds.clear();
    play(&mut world, "1 shop\n1 buy:tomato\n1 close\n40 use");
    assert_eq!(
        world.state.land.field.plant(AHEAD).unwrap().crop,
        id("tomato")
    );
}
