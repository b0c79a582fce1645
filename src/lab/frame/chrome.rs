//! Cards and buttons. They are flatter than the game's, to sit well beside code.

use macroquad::prelude::*;

use super::command::Command;
use crate::input::Action;
use crate::lab::theme::{self, text_width};
use crate::ui::{Input, Painter, Style, inset};

/// Between things, and inside a card's edge.
pub const GAP: f32 = 6.0;
/// How far a button's face lies inside the area that takes a press.
const BEZEL: Vec2 = vec2(2.0, 3.0);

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

pub struct Button {
    pub label: String,
    pub command: Command,
    /// The key that does the same. It is named if there is room.
    key: String,
    /// A lit button is dark on light, and the others light on dark.
    lit: bool,
    tint: Option<Color>,
}

impl Button {
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        Self {
            label: label.into(),
            command,
            key: String::new(),
            lit: false,
            tint: None,
        }
    }

    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub fn tinted(self, tint: Option<Color>) -> Self {
        Self { tint, ..self }
    }

    pub fn key(self, input: &Input, action: Action) -> Self {
        let key = input.label(action).unwrap_or_default();
        Self { key, ..self }
    }

    /// What its label and its key need.
    pub fn width(&self) -> f32 {
        let key = text_width(&self.key);
        button_width(&self.label) + BEZEL.x + if key > 0.0 { key + 2.0 * GAP } else { 0.0 }
    }

    pub fn lines(&self, area: Rect) -> Vec<String> {
        let lines = self.label.lines();
        (lines.flat_map(|line| wrapped(line, area.w - 3.0 * BEZEL.x))).collect()
    }

    /// Returns whether it was clicked.
    pub fn show(&self, painter: &mut Painter, input: &Input, area: Rect) -> bool {
        let ink = self.tint.unwrap_or(theme::TEXT);
        let (face, ink, key_ink) = match (self.lit, input.hovers(painter.space, area)) {
            (true, _) => (self.tint.unwrap_or(theme::NOTE), theme::PAGE, theme::RULE),
            (false, true) => (theme::RULE, ink, theme::NOTE),
            (false, false) => (theme::RAISED, ink, theme::NOTE),
        };
        rounded(painter, inset(area, BEZEL), face);
        if self.key.is_empty() || self.width() > area.w {
            let text = self.lines(area).join("\n");
            painter.label(&text, area, Style::code(ink).centred());
        } else {
            let inside = inset(area, vec2(GAP + BEZEL.x, 0.0));
            painter.label(&self.label, inside, Style::code(ink));
            painter.label(&self.key, inside, Style::code(key_ink).right());
        }
        painter.audit_target(area);
        input.clicked(painter.space, area)
    }
}

/// Breaks text between words into lines that fit `width`.
pub fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(line) + theme::LETTER.x + text_width(word) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A line of code or sums, as rows that fit `width`. Later rows keep its margin, and add `hang`.
pub fn carried_over(line: &str, width: f32, hang: &str) -> Vec<String> {
    let columns = (width / theme::LETTER.x) as usize;
    let margin = line.len() - line.trim_start().len();
    let lead = " ".repeat(margin.min(columns / 3)) + hang;
    let (mut rows, mut rest) = (Vec::new(), line.to_owned());
    while let Some((limit, _)) = rest.char_indices().nth(columns.max(lead.len() + 1)) {
        let gap = rest[..limit].rfind(' ').or(rest[..limit].rfind(['.', '(']));
        let gap = gap.filter(|&at| at > margin.max(lead.len()));
        let (row, more) = rest.split_at(gap.unwrap_or(limit));
        rows.push(row.to_owned());
        rest = format!("{lead}{}", more.trim_start());
    }
    rows.push(rest);
    rows
}
