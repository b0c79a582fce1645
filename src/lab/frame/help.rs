//! The reminder of what each key does.

use macroquad::prelude::*;

use super::keys::HELP;
use crate::lab::theme;
use crate::ui::{Painter, Style};

const COLUMN: f32 = 18.0 * theme::LETTER.x;

pub fn rows(width: f32) -> usize {
    if width < HELP.len() as f32 * COLUMN {
        2
    } else {
        1
    }
}

pub fn show(painter: &mut Painter, area: Rect) {
    let columns = HELP.len() / rows(area.w);
    for (index, (key, meaning)) in HELP.into_iter().enumerate() {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        let at = area.point() + cell * vec2(area.w / columns as f32, theme::LETTER.y);
        let key = painter.text(&format!("{key} "), at, Style::code(theme::NOTE));
        painter.text(meaning, at + Vec2::X * key.x, Style::code(theme::FAINT));
    }
}
