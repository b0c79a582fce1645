//! What a map draws with no picture: filled shapes, and text on the ground.

use glam::Affine2;
use macroquad::prelude::*;

use crate::collision::Shape;
use crate::level::Level;
use crate::level::game::{GroundText, MapSurface};
use crate::ui::{self, Painter, Space, Style};
use crate::view::bidi::visual_order;
use crate::view::moment::{is_near, mix};

/// Text is laid out at this size, and then scaled to the object's.
const TEXT: Style = Style::new(WHITE).sized(2.0);
/// The height of its letters at that size, as Tiled counts it: from ascender to descender.
const LETTER_HEIGHT: f32 = 20.0;
const EDGE_WIDTH: f32 = 4.0;
const ARROW_SPACING: f32 = 32.0;
const MOST_ARROWS: f32 = 64.0;

/// How a surface has turned after `seconds` of play.
pub fn spun(surface: &MapSurface, seconds: f64) -> Affine2 {
    let angle = (f64::from(surface.surface.spin) * seconds).rem_euclid(std::f64::consts::TAU);
    Affine2::from_angle_translation(angle as f32, surface.centre)
        * Affine2::from_translation(-surface.centre)
}

pub fn draw_fills(painter: &mut Painter, level: &Level, seconds: f64) {
    for surface in &level.game.surfaces {
        if let Some(fill) = surface.fill.map(Color::from) {
            let spun = spun(surface, seconds);
            let shape = surface
                .shape
                .transformed(|point| spun.transform_point2(point));
            if !painter.view().overlaps(&ui::rect(shape.bounds())) {
                continue;
            }
            painter.fill_shape(&shape, fill);
            match shape {
                Shape::Polyline(_) => painter.shape(&shape, 2.0 * EDGE_WIDTH, fill),
                _ => painter.shape(
                    &shape,
                    EDGE_WIDTH,
                    mix(fill, BLACK.with_alpha(fill.a), 0.35),
                ),
            }
            if let Some(way) = surface.passage {
                let is_light = fill.r + fill.g + fill.b > 1.8;
                let colour = mix(fill, if is_light { BLACK } else { WHITE }, 0.7);
                draw_passage(painter, &shape, spun.transform_vector2(way), colour);
            }
        }
    }
}

/// A row of arrowheads across the middle of a one-way shape.
fn draw_passage(painter: &mut Painter, shape: &Shape, way: Vec2, colour: Color) {
    let upright = shape.transformed(|point| vec2(point.dot(way), point.dot(way.perp())));
    let span = upright.bounds();
    let count = (span.size().y / ARROW_SPACING)
        .clamp(1.0, MOST_ARROWS)
        .floor();
    for step in 0..count as u32 {
        let across = span.min.y + span.size().y * (step as f32 + 0.5) / count;
        painter.chevron(
            way * span.centre().x + way.perp() * across,
            way,
            7.0,
            colour,
        );
    }
}

pub fn draw_texts(painter: &mut Painter, level: &Level) {
    let (world, was_smooth) = (painter.space, painter.is_smooth());
    let to_screen =
        Affine2::from_scale_angle_translation(Vec2::splat(world.scale), 0.0, world.origin);
    let view = painter.view();
    // Text can overflow its box, but by no more than its own length.
    let may_show = |text: &&GroundText| {
        is_near(
            view,
            text.transform.translation,
            text.size.length() + text.letter_height * text.text.len() as f32,
        )
    };
    painter.space = Space::SCREEN;
    for text in level.game.ground_texts.iter().filter(may_show) {
        let scale = text.letter_height / LETTER_HEIGHT;
        let transform = to_screen * text.transform * Affine2::from_scale(Vec2::splat(scale));
        painter.set_smooth(true);
        painter.transformed(transform, |painter| {
            lay_out(painter, text, text.size / scale)
        });
    }
    painter.set_smooth(was_smooth);
    painter.space = world;
}

fn lay_out(painter: &mut Painter, text: &GroundText, size: Vec2) {
    let style = Style {
        colour: text.colour.into(),
        ..TEXT
    };
    let width = if text.wraps { size.x } else { f32::INFINITY };
    let (lines, line_height) = (
        painter.wrap(&text.text, width, style),
        painter.pitch(&text.text, style),
    );
    let top = (size.y - lines.len() as f32 * line_height) * text.alignment.y;
    for (row, line) in lines.into_iter().enumerate() {
        let line = &visual_order(line);
        let left = (size.x - painter.measure(line, style).x) * text.alignment.x;
        painter.text(line, vec2(left, top + row as f32 * line_height), style);
    }
}
