//! One look through a level at load: which pictures it uses, and how to find those on screen.

use std::collections::BTreeSet;

use macroquad::math::Rect;

use super::atlas::Source;
use crate::collision::{Aabb, Shape, Solids, Vec2};
use crate::level::Level;
use crate::level::scenery::{Content, Grid, Picture, Scenery, Sprite};
use crate::ui::corners;

/// All of a picture's unit square.
pub const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// A smaller image that repeats is packed several times over, to need fewer quads.
const LEAST_REPEAT: u32 = 128;

/// A layer with fewer sprites is not worth a grid over the whole map.
const FEW_SPRITES: usize = 256;

pub struct Index {
    /// For each of the scenery's layers.
    pub layers: Vec<Finder>,
    /// For each tile, where its picture is, if the map shows it.
    pub tile_sources: Vec<Option<Source>>,
    /// For each layer, its image, if it has one.
    pub image_sources: Vec<Option<Source>>,
}

pub enum Finder {
    NotDrawn,
    /// How far beyond its cell a tile's picture can reach, each way.
    Overhang(Vec2),
    /// The box round each sprite, in the layer's order.
    Boxes(Solids),
    /// How many times over the image is packed, each way.
    Copies(Vec2),
}

impl Index {
    pub fn new(level: &Level) -> Self {
        let scenery = &level.scenery;
        let mut index = Self {
            layers: Vec::new(),
            tile_sources: vec![None; scenery.tiles.len()],
            image_sources: vec![None; scenery.layers.len()],
        };
        for layer in &scenery.layers {
            let finder = match &layer.content {
                _ if !layer.visible || layer.rules_only => Finder::NotDrawn,
                Content::Tiles(grid) => index.add_grid(level, grid),
                Content::Sprites(sprites) => index.add_sprites(level, sprites),
                Content::Picture(picture) => index.add_picture(scenery, picture),
            };
            index.layers.push(finder);
        }
        let game = &level.game;
        let pieces = game.own_pieces.iter().map(|piece| piece.tile);
        let crops = game.own_crops.iter().flat_map(|crop| crop.stages);
        let meteors = game.own_meteors.iter().map(|meteor| meteor.tile);
        for tile in pieces.chain(crops).chain(meteors) {
            index.add_tile(scenery, tile);
        }
        index
    }

    /// Every picture that can be drawn, once each.
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        let all = self.tile_sources.iter().chain(&self.image_sources);
        all.flatten().copied().collect::<BTreeSet<_>>().into_iter()
    }

    fn add_grid(&mut self, level: &Level, grid: &Grid) -> Finder {
        let mut used = vec![false; level.scenery.tiles.len()];
        grid.filled()
            .for_each(|(_, _, cell)| used[cell.tile()] = true);
        let mut overhang = Vec2::ZERO;
        for tile in (0..used.len()).filter(|&tile| used[tile]) {
            self.add_tile(&level.scenery, tile);
            let tile = &level.scenery.tiles[tile];
            // A diagonal flip swaps a tile's width and height.
            let excess = (tile.size.max_element() - level.tile_size).max(Vec2::ZERO);
            overhang = overhang.max(excess + tile.offset.abs());
        }
        Finder::Overhang(overhang)
    }

    fn add_sprites(&mut self, level: &Level, sprites: &[Sprite]) -> Finder {
        let one_cell = level.cell_box((0, 0));
        let mut boxes = Solids::new(if sprites.len() < FEW_SPRITES {
            one_cell
        } else {
            level.bounds
        });
        for sprite in sprites {
            self.add_tile(&level.scenery, sprite.tile);
            let placed = corners(WHOLE).map(|corner| sprite.transform.transform_point2(corner));
            let area = match spinning_surface(level, sprite) {
                Some(surface) => {
                    let centre = level.game.surfaces[surface].centre;
                    let radius = placed
                        .map(|corner| corner.distance(centre))
                        .into_iter()
                        .fold(0.0, f32::max);
                    Aabb::from_centre(centre, Vec2::splat(2.0 * radius))
                }
                None => bounds(placed),
            };
            boxes.insert(Shape::Box(area));
        }
        Finder::Boxes(boxes)
    }

    fn add_picture(&mut self, scenery: &Scenery, picture: &Picture) -> Finder {
        let image = &scenery.images[picture.image];
        let copies = |length: u32, repeats| {
            if repeats {
                LEAST_REPEAT.div_ceil(length.max(1))
            } else {
                1
            }
        };
        let (across, down) = (
            copies(image.width, picture.repeat[0]),
            copies(image.height, picture.repeat[1]),
        );
        let area = [0, 0, image.width * across, image.height * down];
        self.image_sources[self.layers.len()] = Some((picture.image, area));
        Finder::Copies(Vec2::new(across as f32, down as f32))
    }

    fn add_tile(&mut self, scenery: &Scenery, tile: usize) {
        let frames = scenery.tiles[tile].frames.iter().map(|frame| frame.tile);
        for shown in frames.chain([tile]) {
            self.tile_sources[shown] =
                Some((scenery.tiles[shown].image, scenery.tiles[shown].source));
        }
    }
}

/// The box round four corners.
pub fn bounds([a, b, c, d]: [Vec2; 4]) -> Aabb {
    Aabb {
        min: a.min(b).min(c).min(d),
        max: a.max(b).max(c).max(d),
    }
}

pub fn spinning_surface(level: &Level, sprite: &Sprite) -> Option<usize> {
    sprite
        .surface
        .filter(|&surface| level.game.surfaces[surface].surface.spin != 0.0)
}
