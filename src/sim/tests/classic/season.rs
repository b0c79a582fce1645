use super::*;

/// The last tick of the seventh night.
fn at_the_last_dawn(earned: u32) -> World {
    let mut world = farm();
    world.state.purse.rig().earned = earned;
    world.state.calendar.rig().day = NIGHTS;
    world.night_changed();
    calendar::begin(&mut world, Phase::Night);
    world.state.calendar.rig().clock = world.phase_ticks().unwrap() - 1;
    world
}

#[test]
fn the_first_night_comes_within_a_minute_and_a_half_whatever_is_left_undone() {
    let mut world = farm();
    play(&mut world, "5400 wait");
    assert!(world.state.ledger.total.meteors > 0);
}

#[test]
fn the_first_morning_is_harmless() {
    let mut world = start(&built_in("classic/farm.tmx"), Mode::Farm, 0);
    let mut autoplayer = Autoplayer::new();
    while world.state.calendar.phase == Phase::Day {
        world.step(autoplayer.input(&world));
    }
    let Tally {
        hearts_lost,
        crops_lost,
        ..
    } = world.state.ledger.total;
    assert_eq!(
        (
            hearts_lost,
            crops_lost,
            world.state.land.field.plants().count()
        ),
        (0, 0, 12)
    );
}

#[test]
fn the_bed_brings_on_the_night_and_dawn_sums_it_up() {
    let mut world = farm();
    world.state.farmer.put_at(vec2(96.0, 170.0));
    assert!(tap(&mut world).contains(&Event::PhaseBegan(Phase::Night)));
    while world.state.dialog.is_none() {
        world.step(Input::default());
    }
    assert!(matches!(
        world.state.dialog,
        Some(Dialog::Dawn {
            night: Tally { meteors: 10, .. },
            ..
        })
    ));
    play(&mut world, "60 wait");
    assert_eq!(
        (world.state.calendar.day, world.state.calendar.clock),
        (2, 0)
    );
    play(&mut world, "1 close");
    assert_eq!(world.state.calendar.clock, 1);
}

#[test]
fn the_goal_decides_the_season() {
    for (earned, outcome) in [(GOAL - 1, Outcome::Lost), (GOAL, Outcome::Won)] {
        let mut world = at_the_last_dawn(earned);
        assert!(play(&mut world, "1 wait").contains(&Event::Ended(outcome)));
    }
}

#[test]
fn what_is_unsold_at_the_last_dawn_counts() {
    let mut world = at_the_last_dawn(GOAL - 1);
    world.state.purse.rig().apples = 1;
    play(&mut world, "1 wait");
    assert_eq!(world.state.outcome, Outcome::Won);
}

#[test]
fn the_farm_goes_on_after_a_win_and_not_after_a_loss() {
    let mut lost = at_the_last_dawn(0);
    play(&mut lost, "1 wait\n1 play-on");
    assert_eq!(lost.state.outcome, Outcome::Lost);

    let mut won = at_the_last_dawn(GOAL);
    let events = play(&mut won, "1 wait\n1 gentle:on\n1 play-on\n8500 wait");
    assert_eq!(
        events
            .iter()
            .filter(|event| matches!(event, Event::Ended(_)))
            .count(),
        1
    );
    assert_eq!(
        (won.state.outcome, won.state.calendar.day),
        (Outcome::Playing, NIGHTS + 2)
    );
}

#[test]
fn losing_every_heart_ends_the_run_unless_it_is_gentle() {
    for (setting, health, outcome) in [("off", 0, Outcome::Lost), ("on", 1, Outcome::Playing)] {
        let mut world = farm();
        world.state.farmer.rig().health = 1;
        world.state.meteors.add(
            rock(9),
            position(&world) + vec2(0.0, 100.0),
            vec2(0.0, -300.0),
        );
        play(&mut world, &format!("1 gentle:{setting}\n60 wait"));
        assert_eq!(
            (world.state.farmer.health, world.state.outcome),
            (health, outcome)
        );
    }
}

#[test]
fn a_gentle_season_goes_on_past_a_missed_goal() {
    let mut world = at_the_last_dawn(0);
    play(&mut world, "1 gentle:on");
    assert_eq!(
        (world.state.outcome, world.state.calendar.day),
        (Outcome::Playing, NIGHTS + 1)
    );
}

#[test]
fn a_map_with_no_markers_is_won_by_surviving() {
    let world = start(&map(vec2(640.0, 640.0), ""), Mode::Farm, 0);
    assert_eq!(world.goal(), None);
    assert_eq!(
        finish(world.clone(), |_| Input::default()).outcome,
        Outcome::Lost
    );
    let end = autoplay(world, Habits::BEST);
    assert_eq!((end.outcome, end.calendar.day), (Outcome::Won, NIGHTS + 1));
}

#[test]
fn the_dodge_shower_thickens_until_it_wins() {
    let mut world = start(&built_in("classic/arena.tmx"), Mode::Dodge, 0);
    let mut landed_in_half_a_minute = || {
        let before = world.state.ledger.total.meteors;
        for _ in 0..30 * TICKS_PER_SECOND {
            world.state.farmer.rig().health = HEARTS;
            world.step(Input::default());
        }
        world.state.ledger.total.meteors - before
    };
    let (first, _, third) = (
        landed_in_half_a_minute(),
        landed_in_half_a_minute(),
        landed_in_half_a_minute(),
    );
    assert!(first > 10 && third > 2 * first, "{first}, then {third}");
    assert_eq!(finish(world, |_| Input::default()).outcome, Outcome::Lost);
}
