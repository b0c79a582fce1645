//! One table of all the tiles of all the tilesets.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use smol_str::SmolStr;
use tiled::{FillMode, ObjectAlignment, TileRenderSize, Tileset};

use super::context::Context;
use super::doubt::Doubt;
use super::geometry::{self, Outline};
use super::images::Images;
use super::layers::FlatLayer;
use super::names;
use super::properties::Properties;
use super::settings::Settings;
use super::solidity::{self, Solidity, Thing};
use super::tilesets::{CutTileset, Cutout};
use crate::collision::{Vec2, vec2};
use crate::level::read::{self, GID_MASK};
use crate::level::report::{Fault, Place, Report};
use crate::level::scenery::{Frame, Tile};
use crate::level::{hitbox, limits};

/// A tile's properties, class and collision shapes.
#[derive(Default)]
pub struct TileRules {
    /// Those set on the tile itself.
    pub properties: Properties,
    /// Those, with the defaults of its class.
    pub with_class: Properties,
    pub settings: Settings,
    pub class: SmolStr,
    /// From the collision editor, in the picture's unit square. Each has its properties, if they
    /// make it a surface.
    pub shapes: Vec<(Outline, Option<Properties>)>,
    /// Whether it has any, even if each is marked as not solid.
    pub has_shapes: bool,
    /// Of its shapes, against the limit on hitboxes.
    pub weight: u64,
    /// Whether the map shows it anywhere.
    pub is_used: Cell<bool>,
}

impl TileRules {
    /// What makes it solid as a cell of `layer`, if anything does.
    pub fn solidity_on(&self, layer: &FlatLayer) -> Option<Solidity> {
        let thing = Thing::Tile {
            is_object: false,
            has_shapes: self.has_shapes,
        };
        solidity::decide(thing, self.settings.over(layer.style.settings), layer.role)
    }
}

/// Pictures and rules, under the same indices.
pub struct Tiles {
    pub pictures: Vec<Tile>,
    pub rules: Vec<TileRules>,
    sets: Vec<Set>,
    /// The first gid of each of the map's own tilesets, which come first in `sets`.
    first_gids: Vec<u32>,
    /// Of all their shapes, against the limit on hitboxes.
    weight: u64,
    /// Whether some part of the map's files has been refused, perhaps with tiles in it.
    is_incomplete: bool,
}

struct Set {
    cut: CutTileset,
    /// The index of its first tile.
    start: usize,
    /// Why all its tiles may be walls.
    doubt: Option<Doubt>,
}

/// Why a gid has no tile.
pub enum Missing {
    /// Its tileset or its image failed to load, which has a message of its own.
    WithItsFile,
    Unknown,
}

impl Tiles {
    pub fn new(
        tilesets: Vec<read::Tileset>,
        images: &mut Images,
        context: &Context,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut tiles = Self {
            pictures: Vec::new(),
            rules: Vec::new(),
            sets: Vec::new(),
            first_gids: Vec::new(),
            weight: 0,
            is_incomplete: report.has_errors(),
        };
        let mut room = limits::TILES;
        for tileset in tilesets {
            let cut = CutTileset::new(tileset, images, room, report)?;
            let set = Set {
                doubt: Doubt::of_tileset(&cut.tiled, &cut.place, context),
                cut,
                start: tiles.pictures.len(),
            };
            if tiles.sets.len() > limits::TILESETS {
                return Err(set.cut.place.past_limit("tilesets", limits::TILESETS));
            }
            room =
                room.saturating_sub(set.cut.cutouts.len().max(set.cut.tiled.tiles().len()) as u64);
            for &(id, cutout) in &set.cut.cutouts {
                tiles.add(&set, id, cutout, context, report)?;
            }
            if set.is_added(context) {
                for rules in &mut tiles.rules[set.start..] {
                    rules.settings.by_name.get_or_insert(true);
                }
            }
            tiles.first_gids.extend(set.cut.first_gid);
            tiles.sets.push(set);
        }
        Ok(tiles)
    }

    /// The tile that a cell of a layer names.
    pub fn by_gid(&self, gid: u32) -> Result<usize, Missing> {
        let gid = gid & GID_MASK;
        let after = self.first_gids.partition_point(|&first| first <= gid);
        let set = after.checked_sub(1).ok_or(Missing::Unknown)?;
        self.by_id(&self.sets[set], gid - self.first_gids[set])
    }

    /// The tile that an object shows.
    pub fn of_object(&self, tile: &tiled::ObjectTile) -> Result<usize, Missing> {
        let set = match tile.tileset_location() {
            tiled::TilesetLocation::Map(index) => self.sets.get(*index),
            tiled::TilesetLocation::Template(tileset) => {
                (self.sets.iter()).find(|set| Arc::ptr_eq(&set.cut.tiled, tileset))
            }
        };
        self.by_id(set.ok_or(Missing::Unknown)?, tile.id())
    }

    fn by_id(&self, set: &Set, id: u32) -> Result<usize, Missing> {
        let index = set.index(id).ok_or_else(|| {
            set.cut.need(id);
            self.why_missing(set, id)
        })?;
        self.mark_used(index);
        Ok(index)
    }

    /// Notes that the map shows a tile, and so the frames of its animation.
    pub fn mark_used(&self, index: usize) {
        if !self.rules[index].is_used.replace(true) {
            let frames = self.pictures[index].frames.iter();
            frames.for_each(|frame| self.rules[frame.tile].is_used.set(true));
        }
    }

    /// Whether the name of its tileset says that it is there to mark things, not to be seen.
    pub fn is_marker(&self, index: usize) -> bool {
        let words = names::words(&self.set_of(index).cut.tiled.name);
        let marks = ["marker", "collision", "collider", "meta", "debug", "solid"];
        words.iter().any(|word| names::is_any(word, &marks))
    }

    /// Why its tileset suggests that it is a wall, and where that tileset is.
    pub fn doubt_of_set(&self, index: usize) -> Option<(Doubt, Place)> {
        let set = self.set_of(index);
        Some((set.doubt.clone()?, set.cut.place.clone()))
    }

    /// Whether `--solid` has made walls of its tileset.
    pub fn is_in_added_set(&self, index: usize, context: &Context) -> bool {
        self.set_of(index).is_added(context)
    }

    /// The images that no placed tile shows.
    pub fn unused_images(&self) -> BTreeSet<usize> {
        let mut unused = BTreeSet::from_iter(self.pictures.iter().map(|tile| tile.image));
        for (tile, rules) in self.pictures.iter().zip(&self.rules) {
            if rules.is_used.get() {
                unused.remove(&tile.image);
            }
        }
        unused
    }

    fn set_of(&self, index: usize) -> &Set {
        &self.sets[self.sets.partition_point(|set| set.start <= index) - 1]
    }

    pub fn place(&self, index: usize) -> Place {
        let set = self.set_of(index);
        let (id, _) = set.cut.cutouts[index - set.start];
        set.cut.place.at(format_args!("tile {id}"))
    }

    fn why_missing(&self, set: &Set, id: u32) -> Missing {
        match self.is_incomplete || set.cut.is_unreadable(id) {
            true => Missing::WithItsFile,
            false => Missing::Unknown,
        }
    }

    /// Reports the files that could not be read. It is an error if a tile of one has been sought.
    pub fn report_unreadable(&self, is_pack: bool, report: &mut Report) {
        (self.sets.iter()).for_each(|set| set.cut.report_unreadable(is_pack, report));
    }

    fn add(
        &mut self,
        set: &Set,
        id: u32,
        (image, source): Cutout,
        context: &Context,
        report: &mut Report,
    ) -> Result<(), Fault> {
        let tileset = &set.cut.tiled;
        let natural = vec2(source[2] as f32, source[3] as f32) * context.scale;
        let wanted = match tileset.tile_render_size {
            TileRenderSize::Tile => natural,
            TileRenderSize::Grid => context.tile_size,
        };
        let (size, offset) = fit(tileset, natural, wanted, context.scale);
        let mut picture = Tile {
            image,
            source,
            size,
            offset,
            frames: Vec::new(),
        };
        let mut rules = TileRules::default();
        let plain = tiled::TileData::default();
        if let Some(tile) = tileset.get_tile(id).filter(|tile| **tile != plain) {
            let place = set.cut.place.at(format_args!("tile {id}"));
            picture.frames = self.frames(&tile, set, &place, report);
            rules = self.read_rules(&tile, natural, &place, context, report)?;
        }
        self.pictures.push(picture);
        self.rules.push(rules);
        Ok(())
    }

    fn read_rules(
        &mut self,
        tile: &tiled::Tile,
        size: Vec2,
        place: &Place,
        context: &Context,
        report: &mut Report,
    ) -> Result<TileRules, Fault> {
        let properties = context.own(&tile.properties, place, report);
        let with_class = (properties.clone()).over(&context.classes.defaults(&tile.user_type));
        let mut rules = TileRules {
            properties,
            settings: context.settings(&with_class, &tile.user_type, report),
            with_class,
            class: tile.user_type.as_str().into(),
            ..TileRules::default()
        };
        for object in tile.collision.iter().flat_map(|group| group.object_data()) {
            let Some(outline) = geometry::outline(&object.shape, context.scale) else {
                continue;
            };
            hitbox::weigh(&outline.shape, &mut self.weight, place)?;
            rules.has_shapes = true;
            let own = context.properties(&object.properties, &object.user_type, place, report);
            let settings = context.settings(&own, "", report);
            if settings.solid != Some(false) {
                let frame = geometry::frame(object, context.scale);
                let shape = outline
                    .shape
                    .transformed(|point| frame.transform_point2(point) / size);
                rules.weight += hitbox::weight(&shape);
                rules.shapes.push((
                    Outline { shape, ..outline },
                    settings.surface.is_surface.then_some(own),
                ));
            }
        }
        Ok(rules)
    }

    fn frames(
        &self,
        tile: &tiled::Tile,
        set: &Set,
        place: &Place,
        report: &mut Report,
    ) -> Vec<Frame> {
        /// Frames are cut to an hour, so that the length of a whole animation cannot overflow.
        const LONGEST: u32 = 3_600_000;
        let mut frames = Vec::new();
        for &tiled::Frame { tile_id, duration } in tile.animation.iter().flatten() {
            match (set.index(tile_id), self.why_missing(set, tile_id)) {
                // Tiled stops for good at a frame of no duration.
                (Some(tile), _) if duration == 0 => return vec![Frame { tile, milliseconds: LONGEST }],
                (Some(tile), _) => frames.push(Frame { tile, milliseconds: duration.min(LONGEST) }),
                (None, Missing::WithItsFile) => {}
                (None, Missing::Unknown) => report.warn(place, format_args!(
                    "an animation frame shows tile {tile_id}, which the tileset does not have, so \
                     it is left out. Mend it in the animation editor"
                )),
            }
        }
        frames
    }
}

impl Set {
    /// Only a suspect counts: `--solid Water` is for the layer, and not the tileset of that name.
    fn is_added(&self, context: &Context) -> bool {
        self.doubt.is_some() && context.walls.is_added(&self.cut.tiled.name)
    }

    fn index(&self, id: u32) -> Option<usize> {
        Some(self.start + self.cut.position(id)?)
    }
}

/// A picture of `natural` size in a space of `wanted` size: how large it is drawn, and how far
/// from the bottom left of that space.
pub fn fit(tileset: &Tileset, natural: Vec2, wanted: Vec2, scale: f32) -> (Vec2, Vec2) {
    let size = match tileset.fill_mode {
        FillMode::Stretch => wanted,
        FillMode::PreserveAspectFit => natural * (wanted / natural).min_element(),
    };
    let offset = vec2(tileset.offset_x as f32, tileset.offset_y as f32) * scale * (size / natural);
    (size, offset + (wanted - size) * vec2(0.5, -0.5))
}

/// The point of a tile object's unit square that its position gives.
pub fn anchor(tileset: &Tileset) -> Vec2 {
    match tileset.object_alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}
