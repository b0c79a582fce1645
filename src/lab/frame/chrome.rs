//! Cards and buttons. They are flatter and smaller than the game's, to leave room for code.

use macroquad::prelude::*;

use crate::lab::theme::{self, text_width};
use crate::ui::{Input, Painter, Style, inset};

/// Between things, and inside a card's edge.
pub const GAP: f32 = 6.0;
pub const BUTTON_HEIGHT: f32 = 22.0;

pub fn card(painter: &mut Painter, area: Rect) {
    rounded(painter, area, theme::CARD);
}

pub fn rounded(painter: &mut Painter, area: Rect, colour: Color) {
    painter.fill(inset(area, vec2(2.0, 0.0)), colour);
    painter.fill(inset(area, vec2(0.0, 2.0)), colour);
}

pub fn button_width(label: &str) -> f32 {
    text_width(label) + 2.0 * GAP
}

/// Returns whether it was clicked. A lit button is dark on light, and the others light on dark.
pub fn button(painter: &mut Painter, input: &Input, area: Rect, label: &str, lit: bool) -> bool {
    key_button(painter, input, area, (label, ""), lit)
}

/// A button that also names its key, if there is room.
pub fn key_button(
    painter: &mut Painter,
    input: &Input,
    area: Rect,
    (label, key): (&str, &str),
    lit: bool,
) -> bool {
    let (face, ink, key_ink) = match (lit, input.hovers(painter.space, area)) {
        (true, _) => (theme::NOTE, theme::PAGE, theme::RULE),
        (false, true) => (theme::RULE, theme::TEXT, theme::NOTE),
        (false, false) => (theme::RAISED, theme::TEXT, theme::NOTE),
    };
    rounded(painter, area, face);
    if key.is_empty() || button_width(label) + text_width(key) + GAP > area.w {
        painter.label(label, area, Style::code(ink).centred());
    } else {
        let inside = inset(area, vec2(GAP, 0.0));
        painter.label(label, inside, Style::code(ink));
        painter.label(key, inside, Style::code(key_ink).right());
    }
    input.clicked(painter.space, area)
}

/// Breaks text between words into lines that fit `width`.
pub fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(line) + text_width(word) < width - theme::LETTER.x => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

pub fn paragraph(painter: &mut Painter, text: &str, area: Rect, colour: Color) {
    painter.text(
        &wrapped(text, area.w).join("\n"),
        area.point(),
        Style::code(colour),
    );
}
