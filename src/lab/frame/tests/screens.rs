//! Every page fits every screen, with text and targets that are large enough.

use std::collections::BTreeSet;

use super::super::layout::{FORMULA_COLUMNS, VERDICT_HEIGHT};
use super::*;
use crate::collision::Aabb;
use crate::lab::challenge::Attempt;
use crate::lab::theme::{LETTER, text_width};
use crate::ui::aabb;

const SCREENS: [&str; 13] = [
    "375x553@2",
    "375x553@3",
    "844x340@2",
    "844x340@3",
    "568x300@2",
    "360x640@3",
    "412x780@2.625",
    "768x950@2",
    "800x600",
    "1280x720",
    "1366x650",
    "1536x730@1.25",
    "1920x1080",
];

fn is_apart(areas: &[Aabb]) -> bool {
    (0..areas.len()).all(|index| areas[index].first_hit(&areas[..index]).is_none())
}

fn faults(screen: &Screen, surface: Surface) -> Vec<String> {
    let (layout, scale) = (&screen.layout, layout::space(surface).scale);
    let (points, whole) = (scale / surface.density, surface.pixels / scale);
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: &str| faults.extend((!holds).then(|| fault.to_owned()));
    require(LETTER.y * points >= 12.0, "small text");

    let cards = layout.panes.iter().map(|pane| pane.card);
    let areas = Vec::from_iter(layout.parts.iter().map(|it| it.1).chain(cards).map(aabb));
    require(is_apart(&areas), "parts overlap");
    let whole = Aabb::new(Vec2::ZERO, whole);
    require(areas.iter().all(|it| whole.encloses(it)), "off the screen");
    for pane in &layout.panes {
        require(pane.stage.size().min_element() >= 85.0, "a small stage");
        require(
            is_apart(&[pane.stage, pane.readout].map(aabb)),
            "sums on the stage",
        );
        let rows = pane::formula(&screen.reports[pane.index], pane.readout.w).len();
        require(
            VERDICT_HEIGHT + rows as f32 * LETTER.y <= pane.readout.h,
            "sums run over",
        );
    }
    for (part, panel) in &screen.panels {
        let runs_over = scroll_of(*part).is_none() && panel.height() > panel.window.h;
        require(!runs_over, &format!("{part:?} runs over"));
        let items = Vec::from_iter(panel.items.iter().map(|it| aabb(it.0)));
        require(is_apart(&items), &format!("items of {part:?} overlap"));
        for (area, item) in &panel.items {
            let is_large = area.size().min_element() * points >= 39.99;
            match item {
                Item::Button(button) => {
                    let lines = button.lines(*area);
                    let fits = lines.len() <= 2 && lines.iter().all(|it| text_width(it) <= area.w);
                    require(is_large && fits, &button.label);
                }
                Item::Slider(_) => require(is_large, "a small slider"),
                Item::Code(line, size) => require(text_width(line) * size <= area.w, line),
                Item::Text(..) => {}
            }
        }
    }
    faults
}

#[test]
fn on_every_screen_text_is_12_points_and_targets_40_and_nothing_overlaps() {
    let trying = Attempt::Answered { answer: 0 };
    let views = [
        (Topic::About, Attempt::Predicting),
        (Topic::Controls, Attempt::Predicting),
        (Topic::Challenge, Attempt::Predicting),
        (Topic::Challenge, trying),
        (Topic::Challenge, Attempt::Done { answer: 0 }),
        (Topic::Code, Attempt::Done { answer: 1 }),
        (Topic::Contents, Attempt::Predicting),
    ];
    let mut found = BTreeSet::new();
    for mut lab in labs() {
        let name = lab.lesson().name();
        lab.progress = Some(crate::lab::names().map(|it| (it.into(), true)).collect());
        for size in SCREENS {
            for (index, (topic, attempt)) in views.into_iter().enumerate() {
                (lab.state.topic, lab.state.attempt, lab.state.pane) = (topic, attempt, index % 2);
                let screen = lab.compose(surface(size), &Input::default());
                let faults = faults(&screen, surface(size)).into_iter();
                found.extend(faults.map(|fault| format!("{name} at {size}: {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_phone_shows_one_pane_and_a_desktop_all() {
    let shown = |size| {
        let screen = Lab::new(LessonId(1)).compose(surface(size), &Input::default());
        screen.layout.panes.len()
    };
    let sizes = ["375x553@2", "844x340@3", "800x600", "1920x1080"];
    assert_eq!(sizes.map(shown), [1, 1, 2, 2]);
}

#[test]
fn random_use_never_makes_a_formula_overflow_or_lose_its_numbers() {
    let (mut dice, mut found) = (Xoshiro256PlusPlus::seed_from_u64(1), BTreeSet::new());
    for mut lab in labs() {
        let lines = lab.state.lesson.reports()[1].lines.len();
        for _ in 0..rounds(&lab) / 2 {
            use_at_random(&mut lab.state, &mut dice);
            let reports = lab.state.lesson.reports();
            let columns = FORMULA_COLUMNS[reports.len() - 2];
            for report in reports {
                assert_eq!(
                    report.lines.len(),
                    lines,
                    "the page would shift: {report:?}"
                );
                let texts = report.lines.iter().map(|line| pane::written(line).0);
                found.extend(texts.chain([report.verdict.clone()]).filter(|text| {
                    text.chars().count() > columns || text.contains("NaN") || text.contains("inf")
                }));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
