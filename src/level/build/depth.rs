//! Guesses what lies under the player, what stands, and what hangs overhead.
//!
//! Tiled has only an order of layers, so the guess goes by names and by what is solid.
//! The property `draw` overrides it.

use tiled::LayerType;

use super::layers::FlatLayer;
use super::names::Role;
use crate::level::read::Area;
use crate::level::scenery::Depth;

/// The guesses for one map.
pub struct Depths {
    first_tile_layer: Option<usize>,
    /// The layer of the start marker, if the designer put it over some ground.
    player_layer: Option<usize>,
    area: Area,
    /// The highest depth so far at each cell. Empty while all is ground.
    highest: Vec<Depth>,
}

impl Depths {
    pub fn new(layers: &[FlatLayer], start_layer: Option<usize>, area: Area) -> Self {
        let has_tiles = |layer: &FlatLayer| matches!(layer.tiled.layer_type(), LayerType::Tiles(_));
        let first_tile_layer = layers
            .iter()
            .position(|layer| layer.is_shown() && has_tiles(layer));
        let is_over_ground = |&layer: &usize| first_tile_layer.is_some_and(|first| first < layer);
        Self {
            first_tile_layer,
            player_layer: start_layer.filter(is_over_ground),
            area,
            highest: Vec::new(),
        }
    }

    /// For a tile on a tile layer.
    pub fn of_tile(&self, layer: &FlatLayer, is_solid: bool, is_tall: bool) -> Depth {
        let stands = is_tall || is_solid && self.first_tile_layer != Some(layer.index);
        match layer.style.depth_hint {
            Some(depth) => depth,
            None if self.is_over_player(layer) && !is_solid => Depth::Above,
            None if stands => Depth::Standing,
            None => Depth::Ground,
        }
    }

    /// For a tile object.
    pub fn of_sprite(layer: &FlatLayer) -> Depth {
        layer.style.depth_hint.unwrap_or(Depth::Standing)
    }

    /// For an image layer, which cannot stand: it has no foot to speak of.
    pub fn of_picture(&self, layer: &FlatLayer) -> Depth {
        match layer.style.depth_hint {
            Some(Depth::Above) => Depth::Above,
            None if self.is_over_player(layer) => Depth::Above,
            _ => Depth::Ground,
        }
    }

    /// Lifts a tile to the depth of any tile that it covers in Tiled, so that it covers it still.
    pub fn stack(&mut self, column: i32, row: i32, depth: Depth) -> Depth {
        if self.highest.is_empty() {
            if depth == Depth::Ground {
                return depth;
            }
            self.highest = vec![Depth::Ground; self.area.cells() as usize];
        }
        let Some(index) = self.area.index(column, row) else {
            return depth;
        };
        self.highest[index] = self.highest[index].max(depth);
        self.highest[index]
    }

    fn is_over_player(&self, layer: &FlatLayer) -> bool {
        layer.role == Role::Other && self.player_layer.is_some_and(|player| player < layer.index)
    }
}
