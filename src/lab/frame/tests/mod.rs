//! The lessons in their frame, worked with no window.

mod challenges;
mod screens;
mod sums;

use ::rand::rngs::Xoshiro256PlusPlus;
use ::rand::{RngExt, SeedableRng};

use super::clock::Clock;
use super::*;
use crate::lab::source::COLUMNS;

fn labs() -> impl Iterator<Item = Lab> {
    (0..PAGES.len()).map(|index| Lab::new(LessonId(index)))
}

fn surface(text: &str) -> Surface {
    Surface::parse(text).unwrap()
}

/// Drags something somewhere, turns a control, and lets some ticks pass.
fn use_at_random(state: &mut State, dice: &mut Xoshiro256PlusPlus) {
    let mut point = || Some(vec2(dice.random(), dice.random()) * state.hand.stage.size());
    let (from, to) = (point(), point());
    for (grab, pointer) in [(from, from), (None, to), (None, None)] {
        (state.hand.grab, state.hand.pointer) = (grab, pointer);
        state.lesson.handle(&mut state.hand);
    }
    if dice.random() {
        let control = dice.random_range(0..state.lesson.controls().len());
        state.focus = Some(Focus::Control(control));
        let way = if dice.random() { 1 } else { -1 };
        (0..dice.random_range(1..4)).for_each(|_| state.obey(Command::TurnFocused(way)));
    }
    (0..dice.random_range(0..80)).for_each(|_| state.obey(Command::Step));
}

/// How many times to use a lesson. Two are slow: they count many ticks afresh at each change.
fn rounds(lab: &Lab) -> usize {
    match lab.lesson().name() {
        "broad-phase" | "choosing" => 8,
        _ => 100,
    }
}

#[test]
fn every_excerpt_is_found_and_no_wider_than_the_source_panel() {
    for excerpt in PAGES.iter().flat_map(|page| page.sources) {
        let name = format!("{} in {}", excerpt.name, excerpt.path);
        let code = excerpt.cut().unwrap_or_else(|| panic!("no {name}")).code;
        assert!(
            code.iter().all(|line| line.chars().count() <= COLUMNS),
            "{name}"
        );
    }
}

#[test]
fn the_keys_alone_reach_every_pane_answer_and_listing_on_a_phone() {
    let (mut lab, phone, idle) = (Lab::new(LessonId(0)), surface("375x553"), Input::default());
    let mut reached = Vec::new();
    for _ in 0..12 {
        lab.obey(Command::NextFocus, phone, &idle);
        reached.extend(lab.state.focus);
    }
    for command in [
        Command::ShowPane(2),
        Command::Predict(2),
        Command::OpenPuzzle,
    ] {
        assert!(reached.contains(&Focus::Button(command)), "{command:?}");
    }
    let mut read = Vec::new();
    lab.obey(Command::NextListing, phone, &idle);
    while lab.state.topic == Topic::Code {
        read.push(lab.state.listings.chosen);
        lab.obey(Command::NextListing, phone, &idle);
    }
    read.dedup();
    assert_eq!(read, [0, 1, 2, 3, 4]);
}

#[test]
fn the_clock_lingers_then_keeps_pace_and_obeys_pause_and_slow_motion() {
    let mut clock = Clock::new(false);
    let a_second = |clock: &mut Clock| {
        (0..64)
            .map(|_| clock.ticks_due(1.0 / 64.0, 40.0))
            .sum::<u32>()
    };
    assert_eq!(a_second(&mut clock), 0);
    clock.toggle_slow();
    assert!((7..=8).contains(&a_second(&mut clock)));
    clock.toggle_slow();
    assert!((39..=40).contains(&a_second(&mut clock)));
    assert_eq!(clock.ticks_due(100.0, 40.0), 6);
    clock.toggle_pause();
    assert_eq!(a_second(&mut clock), 0);
}
