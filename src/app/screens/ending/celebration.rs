//! The scene after the last payment: the village gathers, and the star-lighthouse is lit.

use macroquad::prelude::*;

use crate::ui::{Look, Painter, Space, Style, palette};
use crate::view::hud::{CAPTION, draw_plate};

// Places are in the backdrop's pixels, from its centre.
const BACKDROP: Vec2 = vec2(640.0, 360.0);
/// The width of the crowd, and the height from its feet to the lamp.
const NEVER_CROPPED: Vec2 = vec2(370.0, 290.0);
const TOWER_FOOT: Vec2 = vec2(0.0, 98.0);
const LAMP: Vec2 = vec2(0.0, -52.0);
const CROWD: [(&str, Vec2); 5] = [
    ("villager/baker", vec2(-152.0, 152.0)),
    ("villager/fisher", vec2(156.0, 152.0)),
    ("villager/granny", vec2(88.0, 160.0)),
    ("farmer/cheer", vec2(10.0, 160.0)),
    ("villager/child", vec2(-88.0, 164.0)),
];
const STARS: usize = 14;
/// The lamp is dark until then.
pub const LIT_SECONDS: f32 = 1.2;
const FADE_SECONDS: f32 = 0.6;

/// Fills the screen, and leaves the painter in interface units.
pub fn draw(painter: &mut Painter, seconds: f32) {
    let pixels = painter.pixels();
    let cover = (pixels / BACKDROP).max_element().ceil();
    let scale = cover
        .min((pixels / NEVER_CROPPED).min_element().floor())
        .max(1.0);
    painter.space = Space::world(
        scale,
        vec2(pixels.x / 2.0, pixels.y - scale * BACKDROP.y / 2.0),
    );
    draw_backdrop(painter);
    let lit = seconds - LIT_SECONDS;
    if lit < 0.0 {
        painter.sprite("beacon/2", TOWER_FOOT);
    } else {
        (0..STARS).for_each(|star| draw_star(painter, star, lit));
        let sweep = vec2((0.9 * lit).cos() * lit.min(1.0), 1.0);
        painter.frame(
            "beacon/beam",
            0,
            LAMP,
            Look {
                scale: sweep,
                ..Look::PLAIN
            },
        );
        painter.frame("beacon/3", (lit * 6.0) as usize, TOWER_FOOT, Look::PLAIN);
        painter.glow(
            LAMP,
            50.0 + 90.0 * (1.0 - lit).max(0.0),
            palette::GOLD.with_alpha(0.4),
        );
    }
    for (index, (name, foot)) in CROWD.into_iter().enumerate() {
        let hop = if lit < 0.0 {
            0.0
        } else {
            (6.0 * lit + 2.1 * index as f32).sin().max(0.0)
        };
        painter.frame(
            name,
            usize::from(hop > 0.0),
            foot - Vec2::Y * (5.0 * hop).round(),
            Look::PLAIN,
        );
    }
    painter.use_interface_space();
    let dark = (1.0 - seconds / FADE_SECONDS).max(0.0);
    painter.fill(painter.view(), palette::NIGHT.with_alpha(dark));
}

/// On an upright screen, the backdrop's top row is stretched up to make more sky.
/// On a long one, it is mirrored at each side.
fn draw_backdrop(painter: &mut Painter) {
    if let Some(mut sky) = painter.frames("ending/backdrop").first().copied() {
        let view = painter.view();
        (sky.source.w, sky.source.h, sky.anchor) = (1.0, 1.0, Vec2::ZERO);
        painter.draw(
            sky,
            view.point(),
            Look {
                scale: view.size(),
                ..Look::PLAIN
            },
        );
    }
    for side in [-1.0, 0.0, 1.0] {
        let look = Look {
            flip: side != 0.0,
            ..Look::PLAIN
        };
        painter.frame("ending/backdrop", 0, Vec2::X * side * BACKDROP.x, look);
    }
}

/// The stars sail past now, level, and none comes down.
fn draw_star(painter: &mut Painter, star: usize, seconds: f32) {
    // Steps of the golden ratio spread them evenly, with no generator.
    let spread = |step: f32| (star as f32 * step).fract();
    let across = (spread(0.618) + seconds * (0.08 + 0.1 * spread(0.377))).fract() - 0.5;
    let top = painter.view().y + 10.0;
    let at = vec2(
        across * (BACKDROP.x + 80.0),
        top + (-30.0 - top) * spread(0.755) + 90.0 * across * across,
    );
    let gold = palette::GOLD.with_alpha(0.5 * seconds.min(1.0));
    painter.line(at - vec2(26.0, 7.0 * across), at, 1.0, gold);
    painter.glow(at, 7.0, gold);
    painter.disc(at, 1.5, palette::CREAM.with_alpha(seconds.min(1.0)));
}

pub fn draw_words(painter: &mut Painter, seconds: f32) {
    let view = painter.view();
    if seconds > LIT_SECONDS {
        let heading = Style {
            colour: palette::GOLD,
            ..CAPTION.sized(2.0).centred()
        };
        painter.text(
            "The lighthouse is lit!",
            vec2(view.center().x, 8.0),
            heading,
        );
        let line = "The stars see it, and sail safely past. Tonight the whole village sleeps.";
        let lines = painter.wrap(line, view.w - 20.0, CAPTION).len() as f32;
        let height = lines * painter.line_height(CAPTION) + 4.0;
        draw_plate(painter, Rect::new(0.0, 32.0, view.w, height));
        painter.paragraph(line, vec2(10.0, 34.0), view.w - 20.0, CAPTION.centred());
    }
}
