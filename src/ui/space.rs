//! How drawing units map to screen pixels.

use macroquad::math::{Rect, Vec2};

use crate::platform::screen::Surface;

/// The least that anything to be pressed measures each way, in points.
pub const LEAST_TARGET: f32 = 40.0;
/// The room that the interface is enlarged to fill, in its units: long side, short side.
const LEAST_ROOM: (f32, f32) = (400.0, 300.0);

/// Forgives a ratio such as 2.0000001.
const ROUNDING: f32 = 1e-3;

/// A coordinate system: `screen = point * scale + origin`, in the screen's real pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub scale: f32,
    pub origin: Vec2,
    /// The units that one pixel of `sprites.png` covers.
    pub sprite_pixel: f32,
}

impl Space {
    /// One unit is one screen pixel.
    pub const SCREEN: Self = Self::world(1.0, Vec2::ZERO);

    /// World pixels, in which sprites have the size that they are stored at.
    pub const fn world(scale: f32, origin: Vec2) -> Self {
        Self {
            scale,
            origin,
            sprite_pixel: 1.0,
        }
    }

    /// Interface units: one is a pixel of the art or the font, and a whole number of screen pixels.
    /// A unit is never less than a point, so a line of text is 12 points or more.
    pub fn interface(surface: Surface) -> Self {
        let screen = surface.pixels;
        let fit = (screen.max_element() / LEAST_ROOM.0).min(screen.min_element() / LEAST_ROOM.1);
        Self {
            scale: fit.floor().max(least_scale(surface)),
            origin: Vec2::ZERO,
            sprite_pixel: 0.5,
        }
    }

    /// [`LEAST_TARGET`] on `surface`, in whole units.
    pub fn least_target(self, surface: Surface) -> f32 {
        (LEAST_TARGET * surface.density / self.scale - ROUNDING).ceil()
    }

    /// Whether a pixel of the art, which is two texels wide, covers whole screen pixels.
    pub fn is_crisp(self) -> bool {
        (2.0 * self.scale * self.sprite_pixel).fract() == 0.0
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        point * self.scale + self.origin
    }

    /// The point that lies under a screen pixel.
    pub fn under(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    /// The same for an area.
    pub fn area_under(self, pixels: Rect) -> Rect {
        let (corner, size) = (self.under(pixels.point()), pixels.size() / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The corner between screen pixels that is nearest to `point`.
    pub fn snap(self, point: Vec2) -> Vec2 {
        (self.to_screen(point) + 0.5).floor()
    }

    /// `rect` on whole screen pixels. Rectangles that shared an edge still do.
    pub fn snap_rect(self, rect: Rect) -> Rect {
        let min = self.snap(rect.point());
        let size = self.snap(rect.point() + rect.size()) - min;
        Rect::new(min.x, min.y, size.x, size.y)
    }
}

/// The fewest whole pixels that make a point. No pixel of a font is drawn smaller.
pub fn least_scale(surface: Surface) -> f32 {
    (surface.density - ROUNDING).ceil().max(1.0)
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn the_interface_scale_is_whole_and_leaves_room() {
        for (width, height, scale) in [
            (800.0, 600.0, 2.0),
            (1280.0, 720.0, 2.0),
            (1920.0, 1080.0, 3.0),
            (1170.0, 2532.0, 3.0),
            (360.0, 640.0, 1.0),
            (50.0, 50.0, 1.0),
        ] {
            assert_eq!(
                Space::interface(Surface::plain(vec2(width, height))).scale,
                scale
            );
        }
    }

    #[test]
    fn at_any_size_and_ratio_a_line_is_12_points_and_a_target_40() {
        let font = serde_json::from_slice::<serde_json::Value>(crate::assets::file("font.json"));
        let line = font.unwrap()["line_height"].as_f64().unwrap() as f32;
        for density in [0.5, 1.0, 1.1, 1.25, 1.5, 2.0, 2.625, 3.0, 3.5, 4.0] {
            for (width, height) in (1..30).flat_map(|x| (1..30).map(move |y| (x, y))) {
                let pixels = vec2(width as f32, height as f32) * 71.0 * density;
                let surface = Surface { pixels, density };
                let space = Space::interface(surface);
                let points = space.scale / density;
                assert!(line * points >= 12.0, "{surface:?}");
                assert!(space.least_target(surface) * points >= 39.99, "{surface:?}");
            }
        }
    }
}
