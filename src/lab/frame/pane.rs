//! One pane: a heading, the stage, the verdict and the formula.

use macroquad::prelude::*;

use super::chrome::{self, Button, GAP};
use super::command::Command;
use super::layout::{PaneAreas, VERDICT_HEIGHT};
use crate::collision::Aabb;
use crate::lab::hand::Hand;
use crate::lab::pen::Pen;
use crate::lab::report::{Line, Mark, Report, Tone, Way};
use crate::lab::theme::{self, LETTER};
use crate::ui::{Input, Painter, Space, Style, inset};

/// Lab units between the dots of the floor.
const FLOOR_DOTS: usize = 24;

/// Tells the hand of a drag that began in any pane, and returns that pane.
pub fn read_drag(
    input: &Input,
    space: Space,
    panes: &[PaneAreas],
    hand: &mut Hand,
) -> Option<usize> {
    let held = panes.iter().find(|pane| input.holds(space, pane.stage));
    let on_stage = held.map(|pane| stage_space(space, pane.stage, hand.stage.size()));
    hand.pointer = on_stage.map(|stage| input.pointer(stage));
    hand.grab = on_stage
        .filter(|_| input.pointer.pressed)
        .and_then(|stage| input.grip(stage));
    held.map(|pane| pane.index)
}

fn stage_space(lab: Space, area: Rect, stage: Vec2) -> Space {
    Space::world(lab.scale * area.w / stage.x, lab.snap(area.point()))
}

pub fn show(
    painter: &mut Painter,
    areas: &PaneAreas,
    stage: Vec2,
    report: &Report,
    draw: impl FnOnce(&mut Pen),
) {
    chrome::card(painter, areas.card);
    if let Some(area) = areas.heading {
        heading(painter, area, report);
    }
    floor(painter, areas.stage);

    let lab = painter.space;
    painter.clip(Some(areas.stage));
    painter.space = stage_space(lab, areas.stage, stage);
    let dot = lab.scale / painter.space.scale;
    painter.set_smooth(!painter.space.is_crisp());
    Pen::lend(painter, dot, Aabb::new(Vec2::ZERO, stage), draw);
    painter.set_smooth(false);
    painter.space = lab;
    painter.clip(None);

    verdict(
        painter,
        Rect {
            h: VERDICT_HEIGHT,
            ..areas.readout
        },
        report,
    );
    for (row, (text, colour)) in formula(report, areas.readout.w).into_iter().enumerate() {
        let down = VERDICT_HEIGHT + row as f32 * LETTER.y;
        painter.text(
            &text,
            areas.readout.point() + Vec2::Y * down,
            Style::code(colour),
        );
    }
}

/// The formula's rows. On the narrowest screens, a long line takes two.
pub fn formula(report: &Report, width: f32) -> Vec<(String, Color)> {
    let rows = |(text, colour): (String, Color)| {
        let rows = chrome::carried_over(&text, width, "  ");
        rows.into_iter().map(move |row| (row, colour))
    };
    report.lines.iter().map(written).flat_map(rows).collect()
}

/// A line of the formula with its mark, and its colour.
pub fn written(line: &Line) -> (String, Color) {
    let (mark, colour) = match line.mark {
        Mark::None => ("", theme::TEXT),
        Mark::True => ("✓ ", theme::GOOD),
        Mark::False => ("✗ ", theme::FAINT),
        Mark::Now => ("→ ", theme::NOTE),
    };
    (format!("{mark}{}", line.text), colour)
}

/// The buttons that choose a pane, where only one fits. They stand in for its heading.
pub fn tabs(reports: &[Report], shown: usize) -> Vec<Button> {
    let tab = |(index, report): (usize, &Report)| {
        let label = match report.way {
            Way::Wrong if reports.len() == 2 => format!("✗ Wrong: {}", report.heading),
            Way::Right if reports.len() == 2 => format!("✓ Right: {}", report.heading),
            Way::Wrong => format!("✗ {}", report.heading),
            Way::Right => format!("✓ {}", report.heading),
            Way::Plain => report.heading.to_owned(),
        };
        let button = Button::new(label, Command::ShowPane(index)).lit(index == shown);
        button.tinted(badge(report.way).map(|(_, colour)| colour))
    };
    reports.iter().enumerate().map(tab).collect()
}

pub fn badge(way: Way) -> Option<(&'static str, Color)> {
    match way {
        Way::Wrong => Some(("✗ WRONG", theme::BAD)),
        Way::Right => Some(("✓ RIGHT", theme::GOOD)),
        Way::Plain => None,
    }
}

fn heading(painter: &mut Painter, mut area: Rect, report: &Report) {
    if let Some((word, colour)) = badge(report.way) {
        let face = Rect {
            w: chrome::button_width(word),
            ..area
        };
        chrome::rounded(painter, inset(face, vec2(0.0, 3.0)), colour);
        painter.label(word, face, Style::code(theme::PAGE).centred());
        area.x += face.w + GAP;
    }
    painter.label(report.heading, area, Style::code(theme::TEXT));
}

fn floor(painter: &mut Painter, area: Rect) {
    painter.fill(area, theme::FLOOR);
    let dots = |length: f32| (FLOOR_DOTS / 2..length as usize).step_by(FLOOR_DOTS);
    for (x, y) in dots(area.w).flat_map(|x| dots(area.h).map(move |y| (x, y))) {
        painter.fill(
            Rect::new(area.x + x as f32, area.y + y as f32, 1.0, 1.0),
            theme::RULE,
        );
    }
}

fn verdict(painter: &mut Painter, area: Rect, report: &Report) {
    let colour = match report.tone {
        Tone::Calm => theme::FAINT,
        Tone::Hit => theme::HIT,
        Tone::Good => theme::GOOD,
        Tone::Bad => theme::BAD,
    };
    let large = Style::new(colour).sized(2.0);
    let fits = painter.measure(&report.verdict, large).x <= area.w;
    painter.label(
        &report.verdict,
        area,
        if fits { large } else { Style::code(colour) },
    );
}
