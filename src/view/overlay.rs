//! The level as the rules see it, drawn over its picture in world space.

use macroquad::prelude::{Color, Vec2, vec2};

use super::map::MapView;
use crate::collision::{Aabb, Geometry, Shape};
use crate::level::game::Solid;
use crate::level::{Level, PLAYER_SIZE};
use crate::sim::{Part, World};
use crate::ui::{self, Painter, Style, palette};

pub const SPRITE: Color = palette::CREAM;
pub const HITBOX: Color = Color::from_hex(0xff3050);
/// A hitbox that meteors pass over.
pub const PLAYER_ONLY: Color = palette::VIOLET;
pub const FILLER: Color = palette::ORANGE;
/// It notes what touches it, and stops nothing.
pub const SENSOR: Color = Color::from_hex(0x30f0c0);
pub const MARKER: Color = palette::GOLD;
pub const WALKABLE: Color = Color::from_hex(0x30a0ff);

const LINE: f32 = 2.0;
/// The alpha of the inside of a shape.
const SHADE: f32 = 0.35;
const ONE_WAY_ARROW: f32 = 56.0;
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

/// Hitboxes, the fillers between them, and markers, for a single picture.
pub fn level(painter: &mut Painter, level: &Level) {
    let hitboxes = (0..level.hitboxes.len()).map(Solid::Hitbox);
    draw(
        painter,
        level,
        hitboxes.chain((0..level.fillers.len()).map(Solid::Filler)),
    );
}

/// The same for every frame: the world's grid finds those on screen, however large the map.
pub fn world(painter: &mut Painter, world: &World) {
    let terrain = world.terrain();
    let near = terrain.map().near(lined_view(painter));
    let of_map = |(id, _)| match terrain.colliders.data(id) {
        Some(&Part::Map(solid)) => Some(solid),
        _ => None,
    };
    // In a fixed order, or overlapping outlines would swap as the view moves.
    let mut solids: Vec<_> = near.filter_map(of_map).collect();
    solids.sort_unstable();
    draw(painter, world.level(), solids.into_iter());
}

/// The rim, the pieces and the map's surfaces, as they are turned now.
pub fn table(painter: &mut Painter, world: &World) {
    let colliders = &world.terrain().colliders;
    let mut near: Vec<_> = colliders.all().near(lined_view(painter)).collect();
    near.sort_by_key(|&(id, _)| id);
    for (id, collider) in near {
        let shape = match (colliders.data(id), collider.geometry()) {
            (Some(Part::Rim | Part::Fixture(_)), Geometry::Shape(shape)) => shape.clone(),
            (Some(Part::Fixture(_)), round) => Shape::ellipse(round.bounds()),
            _ => continue,
        };
        solid(
            painter,
            &shape,
            if collider.sensor { SENSOR } else { HITBOX },
        );
        if let Some(way) = collider.passage() {
            let (centre, half) = (shape.bounds().centre(), way * ONE_WAY_ARROW / 2.0);
            painter.arrow(centre - half, centre + half, 1.5 * LINE, SPRITE);
        }
    }
}

/// The view, and as far beyond it as a shape's outline could reach in from.
fn lined_view(painter: &Painter) -> Aabb {
    ui::aabb(painter.view()).inflated(Vec2::splat(2.0 * LINE))
}

fn draw(painter: &mut Painter, level: &Level, solids: impl Iterator<Item = Solid> + Clone) {
    let view = lined_view(painter);
    for solid_part in solids.clone() {
        let Solid::Filler(index) = solid_part else {
            continue;
        };
        let filler = level.fillers[index];
        if filler.bounds.overlaps(&view) {
            solid(painter, &Shape::Box(filler.bounds), FILLER);
        }
    }
    for solid_part in solids {
        let Solid::Hitbox(index) = solid_part else {
            continue;
        };
        let hitbox = &level.hitboxes[index];
        if hitbox.shape.bounds().overlaps(&view) {
            let colour = if hitbox.stops_meteors {
                HITBOX
            } else {
                PLAYER_ONLY
            };
            solid(painter, &hitbox.shape, colour);
        }
    }
    // Farmable cells are sorted by column.
    let first = level
        .farmable
        .partition_point(|&cell| level.cell_box(cell).max.x < view.min.x);
    let cells = level.farmable[first..]
        .iter()
        .map(|&cell| level.cell_box(cell))
        .take_while(|cell| cell.min.x <= view.max.x);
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
