//! Every lesson fits its frame, whatever is done to it.

mod sums;

use ::rand::rngs::Xoshiro256PlusPlus;
use ::rand::{RngExt, SeedableRng};

use super::layout::SOURCE_TRIM;
use super::*;
use crate::lab::source::COLUMNS;
use crate::lab::theme::{LETTER, text_width};

const WIDE: Vec2 = vec2(1280.0, 720.0);
const NARROW: Vec2 = vec2(800.0, 600.0);
const UPRIGHT: Vec2 = vec2(540.0, 1100.0);

fn labs() -> impl Iterator<Item = Lab> {
    (0..PAGES.len()).map(|index| Lab::new(LessonId(index)))
}

#[test]
fn every_excerpt_is_found_and_fits_its_opened_panel() {
    for mut lab in labs() {
        let (layout, sources) = (lab.layout(WIDE), lab.id.page().sources);
        for excerpt in sources {
            let name = format!("{} in {}", excerpt.name, excerpt.path);
            let code = excerpt.cut().unwrap_or_else(|| panic!("no {name}")).code;
            assert!(
                code.iter().all(|line| line.chars().count() <= COLUMNS),
                "{name} is too wide"
            );
            let opened = layout.source.bottom() - layout.title.y;
            assert!(
                SOURCE_TRIM + code.len() as f32 * LETTER.y <= opened,
                "{name} is too long: mark a shorter region"
            );
        }
        let tabs = sources
            .iter()
            .map(|excerpt| chrome::button_width(excerpt.name) + chrome::GAP);
        assert!(tabs.sum::<f32>() < layout.source.w);
        assert!(
            layout.panes[0].stage.h >= 160.0,
            "{}'s source leaves its stage no room",
            lab.id.name()
        );
    }
}

#[test]
fn the_parts_of_the_screen_stay_on_it_and_apart() {
    for mut lab in labs() {
        for screen in [WIDE, NARROW, UPRIGHT, vec2(1920.0, 1080.0)] {
            let layout = lab.layout(screen);
            let mut parts = vec![layout.list, layout.title, layout.about, layout.transport];
            parts.extend([layout.try_this, layout.help, layout.source]);
            parts.extend(
                layout
                    .panes
                    .iter()
                    .map(|pane| pane.card)
                    .chain(layout.controls),
            );
            let parts: Vec<Aabb> = parts.into_iter().map(crate::ui::aabb).collect();
            for (index, part) in parts.iter().enumerate() {
                let context = format!("{} at {screen}: part {index}", lab.id.name());
                assert!(Aabb::new(Vec2::ZERO, screen).encloses(part), "{context}");
                assert_eq!(part.first_hit(&parts[..index]), None, "{context}");
            }
        }
    }
}

#[test]
fn random_use_never_makes_a_formula_overflow_or_lose_its_numbers() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for mut lab in labs() {
        let layout = lab.layout(NARROW);
        for _ in 0..60 {
            use_at_random(&mut lab, &mut dice);
            for (report, areas) in lab.lesson.reports().iter().zip(&layout.panes) {
                let badge = pane::badge(report.way).map_or("", |(word, _)| word);
                let mut texts = vec![
                    format!("{badge}   {}", report.heading),
                    report.verdict.clone(),
                ];
                texts.extend(report.lines.iter().map(|line| pane::written(line).0));
                for text in texts {
                    assert!(text_width(&text) <= areas.readout.w, "too wide: {text}");
                    assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
                }
            }
            assert_eq!(
                lab.layout(NARROW).source,
                layout.source,
                "{} shifts",
                lab.id.name()
            );
        }
    }
}

fn use_at_random(lab: &mut Lab, dice: &mut Xoshiro256PlusPlus) {
    let mut point = || Some(vec2(dice.random(), dice.random()) * lab.hand.stage.size());
    let (from, to) = (point(), point());
    for (grab, pointer) in [(from, from), (None, to), (None, None)] {
        (lab.hand.grab, lab.hand.pointer) = (grab, pointer);
        lab.lesson.handle(&mut lab.hand);
    }
    lab.obey(Command::NextControl);
    lab.obey(Command::TurnControl(if dice.random() { 1 } else { -1 }));
    (0..dice.random_range(0..40)).for_each(|_| lab.obey(Command::Step));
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
