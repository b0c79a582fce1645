//! The white pictures that are worked out at launch, to be tinted: outlines, glows and stars.

use std::f32::consts::PI;

use image::{Rgba, RgbaImage};
use macroquad::math::{Rect, Vec2, uvec2};

/// The side of each shape's square.
const SIDE: u32 = 128;
const SOLID: Rgba<u8> = Rgba([255; 4]);

/// A shape that fills a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halo {
    /// It fades evenly from its centre to its rim.
    Glow,
    Ring,
    /// Stars of four, six and eight points.
    Star4,
    Star6,
    Star8,
}

impl Halo {
    const ALL: [Self; 5] = [
        Self::Glow,
        Self::Ring,
        Self::Star4,
        Self::Star6,
        Self::Star8,
    ];

    /// Where it lies in [`halos`].
    pub fn source(self) -> Rect {
        let side = SIDE as f32;
        Rect::new(side * f32::from(self as u8), 0.0, side, side)
    }

    /// `at` is from the centre, in radii.
    fn opacity(self, at: Vec2) -> f32 {
        let distance = at.length();
        let star = |points: f32, waist: f32| {
            // Fold the plane into half of one point, whose edge is then a straight line.
            let wedge = PI / points;
            let angle = ((at.to_angle() + wedge).rem_euclid(2.0 * wedge) - wedge).abs();
            let (tip, notch) = (Vec2::X, Vec2::from_angle(wedge) * waist);
            let inside = (notch - tip).perp_dot(Vec2::from_angle(angle) * distance - tip) > 0.0;
            if inside { 1.0 } else { 0.55 * (1.0 - distance) }
        };
        match self {
            Self::Glow => 1.0 - distance,
            Self::Ring => f32::from((0.86..0.98).contains(&distance)),
            Self::Star4 => star(4.0, 0.4),
            Self::Star6 => star(6.0, 0.48),
            Self::Star8 => star(8.0, 0.52),
        }
    }
}

/// Every [`Halo`], side by side.
pub fn halos() -> RgbaImage {
    RgbaImage::from_fn(SIDE * Halo::ALL.len() as u32, SIDE, |x, y| {
        let at = (uvec2(x % SIDE, y).as_vec2() + 0.5) / (SIDE as f32 / 2.0) - 1.0;
        let opacity = Halo::ALL[(x / SIDE) as usize].opacity(at);
        Rgba([255, 255, 255, (255.0 * opacity) as u8])
    })
}

/// The silhouette of `art`, grown by one of its pixels, which are `pixel` texels wide.
pub fn dilated(art: &RgbaImage, pixel: u32) -> RgbaImage {
    let mut grown = RgbaImage::new(art.width(), art.height());
    let starts = |length: u32| (0..length).step_by(pixel as usize);
    let near = |at: u32, length: u32| at.saturating_sub(pixel)..(at + 2 * pixel).min(length);
    for y in starts(art.height()) {
        for x in starts(art.width()).filter(|&x| art[(x, y)][3] > 0) {
            for row in near(y, art.height()) {
                near(x, art.width()).for_each(|column| grown[(column, row)] = SOLID);
            }
        }
    }
    grown
}
