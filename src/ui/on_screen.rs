//! The controls that are drawn on the screen: a touch screen's stick and buttons, a pad's pointer.

use macroquad::prelude::*;

use super::painter::Painter;
use super::palette;
use super::text::Style;
use crate::input::{Controls, Input};

pub fn draw_touch_controls(painter: &mut Painter, controls: &Controls, input: &Input) {
    if let Some(stick) = controls.touch.stick {
        let (centre, radius) = draw_face(painter, stick, false);
        let knob = centre + controls.touch_lean * radius / 2.0;
        painter.disc(knob, 0.4 * radius, palette::CREAM.with_alpha(0.7));
    }
    for &(action, button) in &controls.touch.buttons {
        let is_held = input.held(action);
        let (centre, radius) = draw_face(painter, button, is_held);
        let style = match is_held {
            true => Style::new(palette::INK).centred(),
            false => Style::new(palette::CREAM).outlined().centred(),
        };
        let lines = painter.wrap(action.title(), 2.0 * radius, style).len() as f32;
        let corner = centre - vec2(radius, lines * painter.line_height(style) / 2.0);
        painter.paragraph(action.title(), corner.round(), 2.0 * radius, style);
    }
}

/// Draws a circle given in screen pixels, and returns its centre and radius in the painter's units.
fn draw_face(painter: &mut Painter, circle: Circle, is_held: bool) -> (Vec2, f32) {
    let (centre, radius) = (
        painter.space.under(circle.point()),
        circle.r / painter.space.scale,
    );
    let fill = if is_held {
        palette::GOLD
    } else {
        palette::NIGHT.with_alpha(0.5)
    };
    painter.disc(centre, radius, fill);
    painter.ring(centre, radius, 1.5, palette::CREAM.with_alpha(0.8));
    (centre, radius)
}

pub fn draw_pad_pointer(painter: &mut Painter, input: &Input) {
    let tip = input.pointer(painter.space);
    let arrow = [tip, tip + vec2(9.0, 8.0), tip + vec2(0.0, 12.0)];
    painter.triangle(arrow, palette::CREAM);
    painter.polygon(&arrow, 1.0, palette::INK);
}
