//! The level as the rules see it, drawn over its picture in world space.

use macroquad::prelude::{Color, Vec2, vec2};

use super::map::MapView;
use crate::collision::{Aabb, Shape};
use crate::level::{Level, PLAYER_SIZE};
use crate::ui::{self, Painter, Style, palette};

pub const SPRITE: Color = palette::CREAM;
pub const HITBOX: Color = Color::from_hex(0xff3050);
/// A hitbox that meteors pass over.
pub const PLAYER_ONLY: Color = palette::VIOLET;
pub const FILLER: Color = palette::ORANGE;
pub const MARKER: Color = palette::GOLD;
pub const WALKABLE: Color = Color::from_hex(0x30a0ff);

const LINE: f32 = 2.0;
/// The alpha of the inside of a shape.
const SHADE: f32 = 0.35;
const POINT_SIZE: Vec2 = Vec2::splat(12.0);
/// A map's meteor has an arrow to where it will be after this many seconds.
const ARROW_SECONDS: f32 = 0.25;
/// How far a marker's name can reach beyond it.
const NAME_REACH: f32 = 128.0;

/// Shades the boxes of [`Level::walkable`].
pub fn walkable(painter: &mut Painter, boxes: &[Aabb]) {
    let view = ui::aabb(painter.view());
    for area in boxes.iter().filter(|area| area.overlaps(&view)) {
        painter.fill(ui::rect(*area), WALKABLE.with_alpha(SHADE));
    }
}

/// Outlines the picture of each tile object and standing tile.
pub fn sprites(painter: &mut Painter, level: &Level, map: &MapView) {
    map.outlines(level, painter.view(), |corners| {
        painter.polygon(&corners, LINE / 2.0, SPRITE.with_alpha(0.6));
    });
}

/// Hitboxes, the fillers between them, and markers.
pub fn level(painter: &mut Painter, level: &Level) {
    let view = ui::aabb(painter.view()).inflated(Vec2::splat(2.0 * LINE));
    for filler in level
        .fillers
        .iter()
        .filter(|filler| filler.bounds.overlaps(&view))
    {
        solid(painter, &Shape::Box(filler.bounds), FILLER);
    }
    for hitbox in &level.hitboxes {
        if hitbox.shape.bounds().overlaps(&view) {
            solid(
                painter,
                &hitbox.shape,
                if hitbox.stops_meteors {
                    HITBOX
                } else {
                    PLAYER_ONLY
                },
            );
        }
    }
    let cells = level.farmable.iter().map(|&cell| level.cell_box(cell));
    for cell in cells.filter(|cell| cell.overlaps(&view)) {
        painter.outline(ui::rect(cell), LINE / 2.0, MARKER.with_alpha(SHADE));
    }
    markers(painter, level, view.inflated(Vec2::splat(2.0 * NAME_REACH)));
}

fn solid(painter: &mut Painter, shape: &Shape, colour: Color) {
    painter.fill_shape(shape, colour.with_alpha(SHADE));
    // A dark line under the coloured one keeps it clear on any art.
    painter.shape(shape, 2.0 * LINE, palette::INK);
    painter.shape(shape, LINE, colour);
}

fn markers(painter: &mut Painter, level: &Level, view: Aabb) {
    for meteor in level
        .meteors
        .iter()
        .filter(|meteor| view.contains(meteor.position))
    {
        painter.arrow(
            meteor.position,
            meteor.position + meteor.velocity * ARROW_SECONDS,
            LINE,
            MARKER,
        );
    }
    let point = |at| Aabb::from_centre(at, POINT_SIZE);
    let named = [("Start", Aabb::from_centre(level.start, PLAYER_SIZE))]
        .into_iter()
        .chain(level.bed.map(|area| ("Bed", area)))
        .chain(level.trader.map(|area| ("Trader", area)))
        .chain(level.indoors.iter().map(|&area| ("Indoors", area)))
        .chain(level.lights.iter().map(|&at| ("Light", point(at))))
        .chain(
            level
                .meteors
                .iter()
                .map(|meteor| ("Meteor", point(meteor.position))),
        );
    let style = Style::new(MARKER).sized(2.0).outlined();
    for (name, area) in named.filter(|(_, area)| area.overlaps(&view)) {
        painter.outline(ui::rect(area), LINE, MARKER);
        painter.text(
            name,
            vec2(area.min.x, area.min.y - painter.line_height(style)),
            style,
        );
    }
}
