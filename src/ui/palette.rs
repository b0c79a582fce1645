//! The interface's colours, taken from the art's palette.

use macroquad::color::Color;

/// Text on parchment and buttons, and the edge of light text.
pub const INK: Color = Color::from_hex(0x2b1d33);
/// Lesser text on parchment.
pub const FADED_INK: Color = Color::from_hex(0x6e4238);
/// Text on dark panels and over the world.
pub const CREAM: Color = Color::from_hex(0xfff6e0);
/// Lesser text on dark panels.
pub const GREY: Color = Color::from_hex(0xaeb0bd);
pub const SLATE: Color = Color::from_hex(0x5c5a75);
/// Behind everything.
pub const NIGHT: Color = Color::from_hex(0x1a1830);

pub const RED: Color = Color::from_hex(0xd6503f);
pub const ORANGE: Color = Color::from_hex(0xff8c32);
pub const GOLD: Color = Color::from_hex(0xffdf6b);
pub const GREEN: Color = Color::from_hex(0x8fc455);
pub const BLUE: Color = Color::from_hex(0x6cc4d8);
pub const VIOLET: Color = Color::from_hex(0xcfa9f2);
pub const PINK: Color = Color::from_hex(0xee8aa8);
