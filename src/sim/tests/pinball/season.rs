use std::collections::BTreeSet;

use super::*;

fn before_night(night: u32, options: Options) -> World {
    World::new(
        homestead(""),
        standard(Mode::Farm, ""),
        Options {
            skipped: night - 1,
            ..options
        },
    )
}

#[test]
fn dawn_offers_a_charm_and_then_a_shower_and_each_has_a_default() {
    let mut world = table();
    play_to_dawn(&mut world);
    let (charms, nights, mut idle) = (world.charm_offer(), world.night_offer(), world.clone());
    assert_eq!(charms.len(), 3);
    assert_eq!(
        nights
            .iter()
            .map(|&night| world.rules().nights[night].rich)
            .collect::<Vec<_>>(),
        [false, true]
    );
    play(&mut world, "2000 plan\n1 close\n1 choose:3\n1 choose:2");
    assert_eq!(
        (&world.state.purse.charms[..], world.tonight().night),
        (&charms[2..], Some(nights[1]))
    );
    play(&mut idle, "2000 wait");
    assert_eq!(
        (
            &idle.state.purse.charms[..],
            idle.tonight().night,
            idle.state.dialog
        ),
        (&charms[..1], Some(nights[0]), None)
    );
}

#[test]
fn a_charm_for_a_piece_is_not_offered_before_that_piece_has_been_on_sale() {
    let offered = |day| -> BTreeSet<_> {
        let world = |seed| before_night(1, Options::seeded(seed));
        let offer = |seed| crate::sim::play::season::charm_offer(&world(seed), day);
        (0..40).flat_map(offer).collect()
    };
    let (early, late) = (offered(2), offered(4));
    for charm in ["gale", "millstone", "toll", "long-arm"].map(id) {
        assert!(!early.contains(&charm) && late.contains(&charm), "{charm}");
    }
    assert!(early.contains(&id("deep-well")) && early.contains(&id("thrift")));
}

#[test]
fn seasons_differ_and_each_ends_on_the_comet() {
    let season = |seed| {
        (1..=7)
            .map(|night| before_night(night, Options::seeded(seed)).tonight().night)
            .collect::<Vec<_>>()
    };
    assert!((0..4).map(season).collect::<BTreeSet<_>>().len() >= 3);
    assert!(
        before_night(7, Options::default())
            .tonight()
            .drops
            .iter()
            .any(|drop| drop.meteor.blows > 0)
    );
    let rules = standard(Mode::Farm, "");
    assert!(
        rules.nights.len() >= 12
            && rules.charms.len() >= 24
            && rules.pieces.iter().filter(|piece| piece.is_sold()).count() >= 10
    );
}

#[test]
fn a_payment_is_taken_from_coins_in_hand_and_a_harder_tier_asks_more() {
    let due = before_night(3, Options::default())
        .next_payment()
        .unwrap()
        .coins;
    assert!(
        before_night(
            3,
            Options {
                tier: 1,
                ..Options::default()
            }
        )
        .next_payment()
        .unwrap()
        .coins
            > due
    );
    for (coins, gentle, outcome, left) in [
        (due + 5, false, Outcome::Playing, 5),
        (due - 1, false, Outcome::Lost, due - 1),
        (due - 1, true, Outcome::Playing, due - 1),
    ] {
        let mut world = before_night(
            3,
            Options {
                gentle,
                ..Options::default()
            },
        );
        *world.state.purse.rig() = Pocket {
            coins,
            earned: 1_000_000,
            ..Pocket::default()
        };
        world.rules_changed();
        play_to_dawn(&mut world);
        assert_eq!(
            (world.state.outcome, world.state.purse.coins),
            (outcome, left)
        );
    }
}

#[test]
fn the_last_payment_wins() {
    let mut world = before_night(7, Options::default());
    world.state.purse.rig().coins = world.next_payment().unwrap().coins;
    assert!(play_to_dawn(&mut world).contains(&Event::Ended(Outcome::Won)));
}

#[test]
fn the_first_night_cannot_end_the_run_and_a_lost_one_can_be_tried_again() {
    for (night, outcome) in [(1, Outcome::Playing), (2, Outcome::Lost)] {
        let mut world = before_night(night, Options::default());
        play(&mut world, "1 place:deflector:4:15");
        let evening = (
            world.state.purse.clone(),
            world.state.land.table.pieces.clone(),
        );
        play(&mut world, "2 night");
        world.state.farmer.rig().health = 1;
        world.state.meteors.add(
            rock(16),
            position(&world) + vec2(0.0, 100.0),
            vec2(0.0, -300.0),
        );
        play(&mut world, "30 wait");
        assert_eq!(
            (world.state.outcome, world.may_retry()),
            (outcome, outcome == Outcome::Lost)
        );
        if world.may_retry() {
            let mut world = determinism::reloaded(&world);
            play(&mut world, "1 retry");
            assert!(world.may_build() && world.state.farmer.health > 1);
            assert_eq!(
                (
                    world.state.purse.clone(),
                    world.state.land.table.pieces.clone()
                ),
                evening
            );
        }
    }
}

#[test]
fn a_map_with_no_markers_has_showers_and_is_won_by_surviving() {
    let mut world = table_on(map(vec2(640.0, 640.0), ""), Mode::Farm);
    assert!(world.next_payment().is_none() && !world.forecast().paths.is_empty());
    world.state.calendar.rig().day = 7;
    assert!(play_to_dawn(&mut world).contains(&Event::Ended(Outcome::Won)));
}
