//! Finds the picture of a piece or a crop: the map's own tile, or else the game's sprite.

use glam::Affine2;
use macroquad::prelude::*;

use super::map::MapView;
use crate::collision::{Aabb, Shape};
use crate::rules::{Id, Outline};
use crate::sim::World;
use crate::ui::{Look, Painter, palette};

/// The side of an icon, in interface units.
const ICON: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    pub map: &'a MapView,
    pub world: &'a World,
}

impl Pictures<'_> {
    /// `state` ends the sprite's name: nothing, `/hit`, `/cracked`...
    /// A piece with no such sprite is drawn plain, and one with no art as its hitbox.
    pub fn piece(
        self,
        painter: &mut Painter,
        kind: Id,
        (state, frame): (&str, usize),
        at: Vec2,
        look: Look,
    ) {
        if let Some(tile) = self.own_piece(kind) {
            return self.tile(painter, tile, at, look);
        }
        let names = [format!("piece/{kind}{state}"), format!("piece/{kind}")];
        if let Some(name) = names.iter().find(|name| !painter.frames(name).is_empty()) {
            return painter.frame(name, frame, at, look);
        }
        let colour = Color::from_vec(palette::GREY.to_vec() * look.tint.to_vec());
        let outlines = self
            .world
            .rules()
            .pieces
            .find(kind)
            .into_iter()
            .flat_map(|piece| &piece.shapes);
        for outline in outlines {
            let shape = match outline {
                Outline::Box(size) => Shape::Box(Aabb::from_centre(Vec2::ZERO, *size)),
                Outline::Circle { radius, at } => {
                    Shape::ellipse(Aabb::from_centre(*at, Vec2::splat(2.0 * radius)))
                }
                Outline::Polygon(points) => Shape::Polygon(points.clone()),
            };
            let shape = shape.transformed(|point| at + Vec2::from_angle(look.angle).rotate(point));
            painter.fill_shape(&shape, colour);
            painter.shape(&shape, 2.0, palette::INK.with_alpha(colour.a));
        }
    }

    /// `stage` is 0 when sown, to 3 when ripe. A crop with no art borrows the turnip's.
    pub fn crop(self, painter: &mut Painter, crop: Id, stage: u8, at: Vec2, look: Look) {
        if let Some(stages) = self.own_crop(crop) {
            return self.tile(painter, stages[usize::from(stage)], at, look);
        }
        let name = format!("crop/{crop}");
        let name = if painter.frames(&name).is_empty() {
            "crop/turnip"
        } else {
            &name
        };
        painter.frame(name, stage.into(), at, look);
    }

    /// The icon of a piece, a crop or anything else, in interface units.
    pub fn icon(self, painter: &mut Painter, id: Id, at: Vec2, tint: Color) {
        let name = format!("icon/{id}");
        if let Some(tile) = self
            .own_piece(id)
            .or(self.own_crop(id).map(|stages| stages[3]))
        {
            let size = self.world.level().scenery.tiles[tile].size;
            let scale = Vec2::splat(ICON / size.max_element());
            self.tile(
                painter,
                tile,
                at,
                Look {
                    scale,
                    ..Look::tinted(tint)
                },
            );
        } else {
            let name = if painter.frames(&name).is_empty() {
                "icon/star"
            } else {
                &name
            };
            painter.frame(name, 0, at, Look::tinted(tint));
        }
    }

    /// Draws a tile with its point `pivot`, from its top left, at `at`.
    pub fn turned_tile(
        self,
        painter: &mut Painter,
        tile: usize,
        pivot: Vec2,
        at: Vec2,
        look: Look,
    ) {
        let to_centre = self.world.level().scenery.tiles[tile].size / 2.0 - pivot;
        self.tile(
            painter,
            tile,
            at + Vec2::from_angle(look.angle).rotate(to_centre),
            look,
        );
    }

    fn own_piece(self, id: Id) -> Option<usize> {
        let mut own = self.world.level().game.own_pieces.iter();
        own.find(|piece| piece.id == id).map(|piece| piece.tile)
    }

    fn own_crop(self, id: Id) -> Option<[usize; 4]> {
        let mut own = self.world.level().game.own_crops.iter();
        own.find(|crop| crop.id == id).map(|crop| crop.stages)
    }

    fn tile(self, painter: &mut Painter, tile: usize, at: Vec2, look: Look) {
        let placement = Affine2::from_scale_angle_translation(look.scale, look.angle, at);
        self.map
            .draw_tile(self.world.level(), painter, tile, placement, look.tint);
    }
}
