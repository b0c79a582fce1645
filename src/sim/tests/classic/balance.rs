//! Whole seasons on the built-in farm. Add `--nocapture` to see how each went.

use super::*;

const SEEDS: u64 = 20;

fn seasons(player: &str, play: impl Fn(World) -> State) -> Vec<State> {
    let level = built_in("classic/farm.tmx");
    let ends: Vec<State> = (0..SEEDS)
        .map(|seed| play(start(&level, Mode::Farm, seed)))
        .collect();
    let each = |figure: fn(&State) -> u32| ends.iter().map(figure).collect::<Vec<_>>();
    println!("{player}: won {} of {SEEDS}", wins(&ends));
    println!("  earned      {:?}", each(|end| end.purse.earned));
    println!(
        "  hearts lost {:?}",
        each(|end| end.ledger.total.hearts_lost)
    );
    println!(
        "  crops lost  {:?}",
        each(|end| end.ledger.total.crops_lost)
    );
    ends
}

fn wins(ends: &[State]) -> usize {
    ends.iter()
        .filter(|end| end.outcome == Outcome::Won)
        .count()
}

fn crops_lost_a_night(ends: &[State]) -> f32 {
    let lost: u32 = ends.iter().map(|end| end.ledger.total.crops_lost).sum();
    lost as f32
        / ends
            .iter()
            .map(|end| end.calendar.day.min(NIGHTS))
            .sum::<u32>() as f32
}

#[test]
#[ignore = "long"]
fn the_autoplayer_wins_gets_hurt_and_saves_crops_by_fence_and_shield() {
    let ends = seasons("autoplayer", |world| autoplay(world, Habits::BEST));
    let careless = Habits {
        builds_fences: false,
        uses_shield: false,
        hides: false,
    };
    let bare = seasons("no fence or shield", |world| autoplay(world, careless));
    let (guarded, unguarded) = (crops_lost_a_night(&ends), crops_lost_a_night(&bare));
    println!("crops lost a night: {guarded:.1} with fence and shield, {unguarded:.1} without");

    assert!(wins(&ends) >= 16 && wins(&bare) < wins(&ends) / 2);
    assert!(
        ends.iter()
            .filter(|end| end.ledger.total.hearts_lost > 0)
            .count()
            > ends.len() / 2
    );
    assert!(guarded < 0.6 * unguarded);
    for won in ends.iter().filter(|end| end.outcome == Outcome::Won) {
        assert!(
            (13..17).contains(&(won.tick / 3600)),
            "a season takes about a quarter of an hour"
        );
    }
}

#[test]
#[ignore = "long"]
fn standing_still_wins_nothing() {
    let ends = seasons("standing still", |world| {
        finish(world, |_| Input::default())
    });
    assert!(ends.iter().all(|end| end.outcome == Outcome::Lost));
}

#[test]
#[ignore = "long"]
fn farming_well_and_hiding_each_night_wins_nothing() {
    let ends = seasons("hiding", |world| {
        autoplay(
            world,
            Habits {
                hides: true,
                ..Habits::BEST
            },
        )
    });
    assert!(ends.iter().all(|end| end.outcome == Outcome::Lost));
    assert!(
        ends.iter().all(|end| end.calendar.day == NIGHTS),
        "hiding should at least be safe"
    );
}
