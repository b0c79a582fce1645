//! A lesson's controls: buttons for its choices and switches, and sliders.

use macroquad::prelude::*;

use super::chrome::{self, Button, GAP};
use super::command::{Command, Focus};
use super::panel::{Item, Panel};
use crate::lab::control::{Control, Setting, notched};
use crate::lab::theme::{self, text_width};
use crate::ui::{Input, Painter, Style, inset};

/// A row holds as many sliders as can have this width.
const LEAST_SLIDER: f32 = 170.0;
const KNOB: Vec2 = vec2(10.0, 18.0);
const TRACK_HEIGHT: f32 = 4.0;
const BETWEEN_CONTROLS: f32 = 12.0;

pub fn add(panel: &mut Panel, controls: &[Control]) {
    let across = (panel.window.w / LEAST_SLIDER).floor().clamp(1.0, 5.0);
    let slider = vec2((panel.window.w / across).floor(), panel.target);
    for (index, Control { label, setting }) in controls.iter().enumerate() {
        let area = match setting {
            Setting::Choice(options, chosen) => {
                let button = |(option, name): (usize, &&str)| {
                    Button::new(*name, Command::Choose(index, option)).lit(option == **chosen)
                };
                let buttons = Vec::from_iter(options.iter().enumerate().map(button));
                let widths = buttons.iter().map(|it| it.width().max(panel.target));
                panel.keep_together(text_width(label) + GAP + widths.sum::<f32>());
                let first = panel.label(label, theme::FAINT);
                (buttons.into_iter()).fold(first, |all, it| all.combine_with(panel.button(it)))
            }
            Setting::Switch(on) => {
                let label = format!("{} {label}", if **on { '✓' } else { '✗' });
                panel.button(Button::new(label, Command::Choose(index, 0)).lit(**on))
            }
            Setting::Slider { .. } => {
                // Sliders line up with each other, and not with the buttons before them.
                if index > 0 && !matches!(controls[index - 1].setting, Setting::Slider { .. }) {
                    panel.end_row();
                }
                panel.add(slider, Item::Slider(index))
            }
        };
        if matches!(setting, Setting::Choice(..)) {
            panel.skip(BETWEEN_CONTROLS);
        }
        panel.stops.push((area, Focus::Control(index)));
    }
    panel.end_row();
}

/// Draws a slider under its label, and returns whether it was moved.
pub fn show_slider(
    painter: &mut Painter,
    input: &Input,
    area: Rect,
    control: &mut Control,
) -> bool {
    let Setting::Slider {
        value,
        range,
        notch,
    } = &mut control.setting
    else {
        return false;
    };
    let (before, least, span) = (**value, *range.start(), range.end() - range.start());
    let inside = inset(area, vec2(GAP + 2.0, 0.0));
    let middle = area.bottom() - KNOB.y / 2.0 - 3.0;
    let track = Rect::new(
        inside.x,
        middle - TRACK_HEIGHT / 2.0,
        inside.w,
        TRACK_HEIGHT,
    );
    // A press may yet turn into a scroll, so it counts once it goes sideways or ends.
    let pointer = input.pointer(painter.space);
    let is_meant = |grip: Vec2| input.pointer.released || (pointer - grip).x.abs() > GAP;
    let is_following = input.grip(painter.space).is_some_and(is_meant);
    let knob = track.x + track.w * (before - least) / span;
    let is_at_knob = (pointer.x - knob).abs() <= KNOB.x;
    if input.holds(painter.space, area) && (is_following || is_at_knob && input.pointer.moved) {
        **value = notched(
            least + span * (pointer.x - track.x) / track.w,
            range,
            *notch,
        );
    }
    let filled = Rect {
        w: track.w * (**value - least) / span,
        ..track
    };
    painter.fill(track, theme::RULE);
    painter.fill(filled, theme::NOTE);
    let knob = vec2(filled.right(), middle) - KNOB / 2.0;
    chrome::rounded(
        painter,
        Rect::new(knob.x, knob.y, KNOB.x, KNOB.y),
        theme::TEXT,
    );
    let (decimals, top) = (if *notch < 1.0 { 2 } else { 0 }, area.y + 3.0);
    painter.text(
        control.label,
        vec2(inside.x, top),
        Style::code(theme::FAINT),
    );
    let style = Style::code(theme::TEXT).right();
    painter.text(
        &format!("{value:.decimals$}"),
        vec2(inside.right(), top),
        style,
    );
    painter.audit_target(area);
    **value != before
}
