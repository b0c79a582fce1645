//! What the game knows about a map. Every length is in world pixels.

use std::path::PathBuf;
use std::sync::Arc;

use super::game::{MapGame, MapMeteor};
use super::{Conventions, FileList, Filler, Hitbox, Problem, Scenery, Source, walkable};
use crate::collision::{Aabb, Shape, Solids, Vec2, vec2};

/// The width of a tile in world pixels, whatever its width in the map.
pub const TILE: f32 = 64.0;

/// How far beyond the player's hitbox the bed and the trader are in reach.
pub const MARKER_REACH: f32 = 28.0;

/// A checked map. A `Level` that exists is sound, and the rest of the game trusts it.
#[derive(Debug, Clone, Default)]
pub struct Level {
    /// The map's rectangle, whose edge is a wall. An infinite map's may start below zero.
    pub bounds: Aabb,
    /// World pixels for each of the map's own pixels.
    pub scale: f32,
    /// One cell of the grid. Cell (0, 0) has its top left at the origin.
    pub tile_size: Vec2,
    /// The centre of the player's hitbox at tick 0.
    pub start: Vec2,
    /// Walking speed, in pixels a second.
    pub player_speed: f32,
    /// One for each solid tile, object or drawn shape.
    pub hitboxes: Vec<Hitbox>,
    /// Boxes that close the gaps between inflated tiles.
    pub fillers: Vec<Filler>,
    /// The trees that can be shaken and chopped.
    pub trees: Vec<Tree>,
    /// Where to sleep.
    pub bed: Option<Aabb>,
    /// Where to trade.
    pub trader: Option<Aabb>,
    /// Roofed areas, where no meteor lands.
    pub indoors: Vec<Aabb>,
    /// Points that glow at night.
    pub lights: Vec<Vec2>,
    /// The (column, row) of each cell where the hoe works, sorted, with no repeats.
    pub farmable: Vec<(i32, i32)>,
    /// The meteors present at tick 0.
    pub meteors: Vec<MapMeteor>,
    /// The game that the map makes of its own.
    pub game: MapGame,
    /// What to draw.
    pub scenery: Scenery,
    /// The names of the map's layers; [`Hitbox::layer`] indexes this.
    pub layer_names: Vec<String>,
    /// The names of the layers in which nothing is solid, but for the game's own, such as `Player`.
    pub open_layers: Vec<String>,
    /// Warnings for the designer.
    pub problems: Vec<Problem>,
    /// The classes, properties and shapes that had no effect. Only `check` shows them.
    pub notes: Vec<Problem>,
    /// What it was loaded from.
    pub source: Arc<Source>,
    pub path: PathBuf,
    /// Every file that was read, the map first.
    pub files: FileList,
    /// Those of them that are images which the map never shows.
    pub unused_images: Vec<PathBuf>,
    /// How the map was read.
    pub conventions: Conventions,
    /// A hash of all that affects play: the same however the map is encoded, on every platform.
    pub fingerprint: u64,
}

impl Level {
    /// The rectangle of a grid cell.
    pub fn cell_box(&self, (column, row): (i32, i32)) -> Aabb {
        let min = vec2(column as f32, row as f32) * self.tile_size;
        Aabb {
            min,
            max: min + self.tile_size,
        }
    }

    /// All that stops the player. The hitboxes come first, so their ids are their indices.
    pub fn solids(&self) -> Solids {
        let mut solids = Solids::new(self.bounds);
        solids.extend(self.hitboxes.iter().map(|hitbox| hitbox.shape.clone()));
        solids.extend(self.fillers.iter().map(|filler| Shape::Box(filler.bounds)));
        solids
    }

    /// Where the player's centre can get to from the start, as boxes that do not overlap.
    /// On a vast map it is only the part nearest the start.
    pub fn walkable(&self) -> Vec<Aabb> {
        walkable::from_start(&self.solids(), self.start).boxes
    }

    /// The name of the layer that a hitbox came from.
    pub fn layer_name(&self, hitbox: &Hitbox) -> &str {
        &self.layer_names[hitbox.layer as usize]
    }
}

/// A tile object named `Small` or `Large` on the `Trees` layer.
#[derive(Debug, Clone, PartialEq)]
pub struct Tree {
    /// Which of the two it is named.
    pub size: TreeSize,
    /// The rectangle of its picture.
    pub sprite: Aabb,
    /// Its entries in [`Level::hitboxes`].
    pub hitboxes: std::ops::Range<usize>,
}

/// How big a tree is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TreeSize {
    /// Named `Small`.
    Small,
    /// Named `Large`.
    Large,
}
