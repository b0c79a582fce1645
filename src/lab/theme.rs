//! The lab's colours and type. Each colour means one thing in every lesson.

use macroquad::prelude::*;

use crate::ui::palette;

/// The thing that you move.
pub const MINE: Color = palette::BLUE;
/// What it meets.
pub const OTHER: Color = palette::VIOLET;
/// Overlap, which is also hatched or labelled.
pub const HIT: Color = palette::ORANGE;
/// Normals and measurements.
pub const NOTE: Color = palette::GOLD;
pub const GOOD: Color = palette::GREEN;
pub const BAD: Color = Color::from_hex(0xff7a6b);

pub const TEXT: Color = palette::CREAM;
pub const FAINT: Color = palette::GREY;
pub const RULE: Color = palette::SLATE;
pub const PAGE: Color = Color::from_hex(0x121022);
pub const CARD: Color = Color::from_hex(0x1e1b36);
pub const RAISED: Color = Color::from_hex(0x37335a);
pub const FLOOR: Color = Color::from_hex(0x2a3350);

/// A character of the code font, in lab units.
pub const LETTER: Vec2 = vec2(7.0, 14.0);

pub fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * LETTER.x
}
