//! One table of all the tiles of all the tilesets.

use smol_str::SmolStr;
use tiled::{FillMode, ObjectAlignment, TileRenderSize, Tileset};

use super::geometry::{self, Outline};
use super::layers::FlatLayer;
use super::properties::{Properties, Settings};
use super::solidity::{self, Solidity, Thing};
use crate::collision::{Vec2, vec2};
use crate::level::hitbox;
use crate::level::read::{GID_MASK, TilesetFacts, image_number};
use crate::level::report::{Fault, Place, Report};
use crate::level::scenery::{Frame, Tile};

/// What a tile brings to the rules.
#[derive(Default)]
pub struct TileRules {
    pub settings: Settings,
    pub class: SmolStr,
    /// From the collision editor, in the picture's unit square.
    pub shapes: Vec<Outline>,
    /// Whether it has any, even if each is marked as not solid.
    pub has_shapes: bool,
    /// Of its shapes, against the limit on hitboxes.
    pub weight: u64,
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
    /// Of all their shapes, against the limit on hitboxes.
    weight: u64,
    scale: f32,
    cell: Vec2,
}

struct Set {
    facts: TilesetFacts,
    /// The index of its first tile.
    start: usize,
    /// Its tiles' ids, in order. A collection of images may skip some.
    ids: Vec<u32>,
}

/// Why a gid has no tile.
pub enum Missing {
    /// Its tileset failed to load, and that has been reported.
    WithItsTileset,
    Unknown,
}

impl Tiles {
    pub fn new(
        map: &tiled::Map,
        facts: Vec<TilesetFacts>,
        scale: f32,
        cell: Vec2,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut tiles = Self {
            pictures: Vec::new(),
            rules: Vec::new(),
            sets: Vec::new(),
            weight: 0,
            scale,
            cell,
        };
        for (tileset, facts) in map.tilesets().iter().zip(facts) {
            let own_images = tileset.tiles().filter(|(_, tile)| tile.image.is_some());
            let mut ids: Vec<u32> = own_images
                .map(|(id, _)| id)
                .chain(0..facts.sheet_tiles)
                .collect();
            ids.sort_unstable();
            ids.dedup();
            let set = Set {
                facts,
                start: tiles.pictures.len(),
                ids,
            };
            for &id in &set.ids {
                tiles.add(tileset, &set, id, report)?;
            }
            tiles.sets.push(set);
        }
        Ok(tiles)
    }

    /// The tile that a cell of a layer names.
    pub fn by_gid(&self, gid: u32) -> Result<usize, Missing> {
        let gid = gid & GID_MASK;
        let after = self.sets.partition_point(|set| set.facts.first_gid <= gid);
        let set = after.checked_sub(1).ok_or(Missing::Unknown)?;
        self.by_id(set, gid - self.sets[set].facts.first_gid)
    }

    /// A tile of the map's `set`th tileset.
    pub fn by_id(&self, set: usize, id: u32) -> Result<usize, Missing> {
        let set = &self.sets[set];
        set.index(id).ok_or(if set.facts.is_broken {
            Missing::WithItsTileset
        } else {
            Missing::Unknown
        })
    }

    fn add(
        &mut self,
        tileset: &Tileset,
        set: &Set,
        id: u32,
        report: &mut Report,
    ) -> Result<(), Fault> {
        let (image, source) = cut_out(tileset, id);
        let natural = vec2(source[2] as f32, source[3] as f32) * self.scale;
        let wanted = match tileset.tile_render_size {
            TileRenderSize::Tile => natural,
            TileRenderSize::Grid => self.cell,
        };
        let (size, offset) = fit(tileset, natural, wanted, self.scale);
        let mut picture = Tile {
            image,
            source,
            size,
            offset,
            frames: Vec::new(),
        };
        let mut rules = TileRules::default();
        if let Some(tile) = tileset.get_tile(id) {
            let place = set.facts.place.at(format_args!("tile {id}"));
            picture.frames = frames(&tile, set, &place, report);
            rules = self.read_rules(&tile, natural, &place, report)?;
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
        report: &mut Report,
    ) -> Result<TileRules, Fault> {
        let settings = Settings::read(Properties::new(&tile.properties, place, report), self.scale);
        let mut rules = TileRules {
            settings,
            class: tile.user_type.as_str().into(),
            ..TileRules::default()
        };
        for object in tile.collision.iter().flat_map(|group| group.object_data()) {
            let Some(outline) = geometry::outline(&object.shape, self.scale) else {
                continue;
            };
            hitbox::weigh(&outline.shape, &mut self.weight, place)?;
            rules.has_shapes = true;
            let own = Settings::read(
                Properties::new(&object.properties, place, report),
                self.scale,
            );
            if own.solid != Some(false) {
                let frame = geometry::frame(object, self.scale);
                let shape = outline
                    .shape
                    .transformed(|point| frame.transform_point2(point) / size);
                rules.weight += hitbox::weight(&shape);
                rules.shapes.push(Outline { shape, ..outline });
            }
        }
        Ok(rules)
    }
}

impl Set {
    fn index(&self, id: u32) -> Option<usize> {
        let position = if id < self.facts.sheet_tiles {
            id as usize
        } else {
            self.ids.binary_search(&id).ok()?
        };
        Some(self.start + position)
    }
}

/// A tile's image, and its rectangle in that image.
fn cut_out(tileset: &Tileset, id: u32) -> (usize, [u32; 4]) {
    let tile = tileset.get_tile(id);
    if let Some((image, part)) = tile
        .as_ref()
        .and_then(|tile| tile.image.as_ref().zip(tile.image_rect))
    {
        return (
            image_number(image),
            [part.x, part.y, part.width, part.height].map(i32::cast_unsigned),
        );
    }
    let sheet = tileset
        .image
        .as_ref()
        .expect("a tile with no image of its own is on a sheet");
    let Tileset {
        margin,
        spacing,
        columns,
        tile_width,
        tile_height,
        ..
    } = *tileset;
    let start = |count: u32, side: u32| margin + count * side + count * spacing;
    let (x, y) = (
        start(id % columns, tile_width),
        start(id / columns, tile_height),
    );
    (image_number(sheet), [x, y, tile_width, tile_height])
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

fn frames(tile: &tiled::Tile, set: &Set, place: &Place, report: &mut Report) -> Vec<Frame> {
    /// Frames are cut to an hour, so that the length of a whole animation is easy to sum.
    const LONGEST: u32 = 3_600_000;
    let mut frames = Vec::new();
    for &tiled::Frame { tile_id, duration } in tile.animation.iter().flatten() {
        match set.index(tile_id) {
            Some(tile) => frames.push(Frame { tile, milliseconds: duration.min(LONGEST) }),
            None if set.facts.is_broken => {}
            None => report.warn(place, format_args!(
                "an animation frame shows tile {tile_id}, which the tileset does not have, so it \
                 is left out. Mend it in the animation editor"
            )),
        }
    }
    frames
}
