//! Draws a lesson's controls, and lets the pointer work them.

use std::ops::RangeInclusive;

use macroquad::prelude::*;

use super::chrome::{self, GAP, button_width};
use crate::lab::control::{Control, Setting, notched};
use crate::lab::theme::{self, text_width};
use crate::ui::{Input, Painter, Style, inset};

const SLIDER_WIDTH: f32 = 244.0;
/// The room for a slider's label, so that tracks line up.
const SLIDER_LABEL: f32 = 11.0 * theme::LETTER.x + GAP;
const SLIDER_VALUE: f32 = 4.0 * theme::LETTER.x + GAP;
const KNOB: Vec2 = vec2(8.0, 16.0);
const TICK_BOX: f32 = 18.0;
const OPTION_GAP: f32 = 2.0;

pub fn width(control: &Control) -> f32 {
    let label = text_width(control.label) + GAP;
    match &control.setting {
        Setting::Choice(options, _) => {
            label
                + options
                    .iter()
                    .map(|option| button_width(option) + OPTION_GAP)
                    .sum::<f32>()
        }
        Setting::Switch(_) => TICK_BOX + label,
        Setting::Slider { .. } => SLIDER_WIDTH,
    }
}

/// Returns the label of the control that was used, if one was.
pub fn show(
    painter: &mut Painter,
    input: &Input,
    areas: &[Rect],
    controls: &mut [Control],
    focus: Option<usize>,
) -> Option<&'static str> {
    let mut used = None;
    for (index, (Control { label, setting }, &area)) in controls.iter_mut().zip(areas).enumerate() {
        if focus == Some(index) {
            painter.outline(inset(area, Vec2::splat(-2.0)), 1.0, theme::TEXT);
        }
        let after = |indent: f32| Rect {
            x: area.x + indent,
            w: area.w - indent,
            ..area
        };
        let indent = if matches!(setting, Setting::Switch(_)) {
            TICK_BOX + GAP
        } else {
            0.0
        };
        painter.label(label, after(indent), Style::code(theme::FAINT));
        let changed = match setting {
            Setting::Choice(options, chosen) => choice(
                painter,
                input,
                after(text_width(label) + GAP),
                options,
                chosen,
            ),
            Setting::Switch(on) => switch(painter, input, area, on),
            Setting::Slider {
                value,
                range,
                notch,
            } => slider(painter, input, after(SLIDER_LABEL), value, range, *notch),
        };
        used = used.or(changed.then_some(*label));
    }
    used
}

fn choice(
    painter: &mut Painter,
    input: &Input,
    mut area: Rect,
    options: &[&str],
    chosen: &mut usize,
) -> bool {
    let mut clicked = false;
    for (index, option) in options.iter().enumerate() {
        area.w = button_width(option);
        if chrome::button(painter, input, area, option, index == *chosen) {
            (*chosen, clicked) = (index, true);
        }
        area.x += area.w + OPTION_GAP;
    }
    clicked
}

fn switch(painter: &mut Painter, input: &Input, area: Rect, on: &mut bool) -> bool {
    let tick_box = Rect::new(area.x, area.center().y - TICK_BOX / 2.0, TICK_BOX, TICK_BOX);
    chrome::button(painter, input, tick_box, if *on { "✓" } else { "" }, *on);
    let clicked = input.clicked(painter.space, area);
    *on ^= clicked;
    clicked
}

fn slider(
    painter: &mut Painter,
    input: &Input,
    area: Rect,
    value: &mut f32,
    range: &RangeInclusive<f32>,
    notch: f32,
) -> bool {
    let (before, least, span) = (*value, *range.start(), range.end() - range.start());
    let handle = Rect {
        w: area.w - SLIDER_VALUE,
        ..area
    };
    let track = inset(handle, vec2(KNOB.x / 2.0, area.h / 2.0 - 2.0));
    if input.holds(painter.space, handle) {
        let share = (input.pointer(painter.space).x - track.x) / track.w;
        *value = notched(least + span * share, range, notch);
    }
    let filled = Rect {
        w: track.w * (*value - least) / span,
        ..track
    };
    painter.fill(track, theme::RULE);
    painter.fill(filled, theme::NOTE);
    let knob = vec2(filled.right(), track.center().y) - KNOB / 2.0;
    chrome::rounded(
        painter,
        Rect::new(knob.x, knob.y, KNOB.x, KNOB.y),
        theme::TEXT,
    );
    let decimals = if notch < 1.0 { 2 } else { 0 };
    painter.label(
        &format!("{value:.decimals$}"),
        area,
        Style::code(theme::TEXT).right(),
    );
    *value != before
}
