//! The screen's pixel ratio, and a way to try another screen in a desktop window.
//!
//! `STARFALL_SCREEN=375x553@2` opens a window of that many points, at two pixels to a point.

use std::sync::LazyLock;

use macroquad::math::{Vec2, vec2};

const VARIABLE: &str = "STARFALL_SCREEN";

/// The screen that is played on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub pixels: Vec2,
    /// Real pixels to a point, which is what a browser calls a CSS pixel.
    pub density: f32,
}

impl Surface {
    /// With one pixel to a point.
    pub const fn plain(pixels: Vec2) -> Self {
        Self {
            pixels,
            density: 1.0,
        }
    }

    /// The window, which must be open.
    pub fn of_window() -> Self {
        use macroquad::miniquad::window;
        let tried = tried().ok().flatten();
        Self {
            pixels: Vec2::from(window::screen_size()).max(Vec2::ONE),
            density: tried.map_or_else(super::page::pixel_ratio, |screen| screen.density),
        }
    }

    /// From such as `375x553@2`. With no `@`, a point is a pixel.
    pub fn parse(text: &str) -> Option<Self> {
        let (size, density) = text.split_once('@').unwrap_or((text, "1"));
        let (width, height) = size.split_once('x')?;
        let [width, height, density] = [width, height, density].map(|it| it.trim().parse().ok());
        let (pixels, density): (Vec2, f32) = (vec2(width?, height?) * density?, density?);
        let is_sane = pixels
            .to_array()
            .iter()
            .all(|side| (1.0..=8192.0).contains(side));
        (is_sane && (0.25..=8.0).contains(&density)).then_some(Self { pixels, density })
    }
}

/// The screen that the environment asks to try, if any.
pub fn tried() -> Result<Option<Surface>, String> {
    static ASKED: LazyLock<Option<Option<Surface>>> =
        LazyLock::new(|| Some(Surface::parse(&std::env::var(VARIABLE).ok()?)));
    let usage = || format!("{VARIABLE} must be WIDTHxHEIGHT@RATIO, such as 375x553@2");
    ASKED.map(|screen| screen.ok_or_else(usage)).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_is_points_at_a_ratio_and_anything_else_is_refused() {
        let phone = Surface::parse("375x553@2").unwrap();
        assert_eq!((phone.pixels, phone.density), (vec2(750.0, 1106.0), 2.0));
        let window = Surface::plain(vec2(800.0, 600.0));
        assert_eq!(Surface::parse("800x600"), Some(window));
        for text in ["", "800", "0x600", "800x600@0", "NaNx5", "9999x9@2"] {
            assert_eq!(Surface::parse(text), None, "{text}");
        }
    }
}
