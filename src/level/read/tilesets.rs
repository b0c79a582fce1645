//! Checks each tileset against its images, and brings external ones into the map.

use std::path::{Path, PathBuf};

use super::Reader;
use super::attributes::{check, required, take_properties};
use super::element::Element;
use crate::level::limits;
use crate::level::report::{Fault, Place};

/// What we know of a tileset that the tiled crate does not keep.
pub struct TilesetFacts {
    pub first_gid: u32,
    /// The tiles that its one image holds; 0 for a collection of images.
    pub sheet_tiles: u32,
    pub place: Place,
    /// Some of it failed to load, which has been reported: a missing tile is then no news.
    pub is_broken: bool,
}

/// A mended tileset.
pub struct Tileset {
    pub facts: TilesetFacts,
    pub element: Element,
    /// Where it is, if it has a file of its own.
    pub path: Option<PathBuf>,
    /// One more than its highest tile id.
    pub span: u32,
}

impl Tileset {
    /// A tileset with no tiles.
    pub fn empty(first_gid: u32, file: &Path) -> Self {
        let mut element = Element::new("tileset");
        element.set("firstgid", first_gid);
        for key in ["tilewidth", "tileheight", "columns", "tilecount"] {
            element.set(key, 0);
        }
        let facts = TilesetFacts {
            first_gid,
            sheet_tiles: 0,
            place: Place::file(file),
            is_broken: false,
        };
        Self {
            facts,
            element,
            path: None,
            span: 0,
        }
    }
}

impl Reader<'_, '_> {
    /// Adds the tileset that `file` holds or refers to. A faulty one is reported and added empty.
    pub(super) fn add_tileset(
        &mut self,
        element: Element,
        first_gid: u32,
        file: &Path,
    ) -> Result<(), Fault> {
        if self.tilesets.len() > limits::TILESETS {
            return Err(Place::file(file).past_limit("tilesets", limits::TILESETS));
        }
        let path = self.tileset_path(&element, file);
        let empty = || Tileset {
            path: path.clone(),
            ..Tileset::empty(first_gid, path.as_deref().unwrap_or(file))
        };
        let mut tileset = Tileset { element, ..empty() };
        let mended = self.mend_tileset(&mut tileset, file);
        if self.report.note(mended).is_none() {
            tileset = empty();
            tileset.facts.is_broken = true;
        }
        tileset.element.set("firstgid", first_gid);
        // Otherwise the crate makes an entry for each tile of a sheet, described or not.
        tileset.element.set("tilecount", 0);
        self.tilesets.push(tileset);
        Ok(())
    }

    /// The file that a `<tileset>` refers to, unless it is embedded.
    pub(super) fn tileset_path(&mut self, element: &Element, file: &Path) -> Option<PathBuf> {
        let source = element.get("source").filter(|source| !source.is_empty())?;
        Some(self.files.resolve(file, source, self.report))
    }

    fn mend_tileset(&mut self, tileset: &mut Tileset, referrer: &Path) -> Result<(), Fault> {
        let Tileset {
            facts,
            element,
            path,
            span,
        } = tileset;

        if let Some(path) = path {
            *element = self.files.tree(path, "tileset", &Place::file(referrer))?;
        }
        let file = path.as_deref().unwrap_or(referrer);
        facts.place = facts.place.named("tileset", element.text_of("name"));
        let place = &facts.place;
        check(element, place, self.report)?;

        let tiles = element.take_children("tile");
        let offset = element.take_child("tileoffset");
        let image = self.image(element, file, place)?;
        facts.sheet_tiles = match &image {
            Some(image) => self.measure_sheet(element, image, place)?,
            None => collection(element, tiles.is_empty(), place)?,
        };
        self.tiles += u64::from(facts.sheet_tiles).max(tiles.len() as u64);
        if self.tiles > limits::TILES {
            return Err(place.past_limit("tiles in all tilesets", limits::TILES));
        }

        *span = facts.sheet_tiles;
        element.children = image.into_iter().collect();
        if let Some(offset) = offset {
            element.children.push(self.tile_offset(offset, place)?);
        }
        for tile in tiles {
            let tile = self.tile(tile, file, place);
            let tile = self.report.note(tile);
            facts.is_broken |= tile.is_none();
            let id: Option<u32> = tile.as_ref().and_then(|tile| tile.number("id"));
            *span = id.map_or(0, |id| id.saturating_add(1)).max(*span);
            element.children.extend(tile);
        }
        Ok(())
    }

    /// How many tiles the image holds. As in Tiled, the image decides, not the file.
    fn measure_sheet(
        &mut self,
        tileset: &mut Element,
        image: &Element,
        place: &Place,
    ) -> Result<u32, Fault> {
        let (tile_width, tile_height) = tile_size(tileset, place)?;
        let number = |element: &Element, key| element.number::<u64>(key).unwrap_or(0);
        let (margin, spacing) = (number(tileset, "margin"), number(tileset, "spacing"));
        let (width, height) = (number(image, "width"), number(image, "height"));
        let fitting =
            |side: u64, tile| (side + spacing).saturating_sub(margin) / (u64::from(tile) + spacing);
        let columns = fitting(width, tile_width);
        let held = columns * fitting(height, tile_height);
        let claimed = number(tileset, "tilecount");
        if claimed.max(1) > held {
            return Err(place.fault(format_args!(
                "the tile count (tilecount) is {claimed}, but its {width} x {height} image holds \
                 {held} tiles of {tile_width} x {tile_height} with margin {margin} and spacing \
                 {spacing}. Restore the image, or correct the tileset in Tiled"
            )));
        }
        if let Some(claimed) = tileset
            .number::<u64>("columns")
            .filter(|&claimed| claimed != 0 && claimed != columns)
        {
            self.report.warn(place, format_args!(
                "columns is {claimed}, but its image is {columns} tiles wide, so the wrong tiles \
                 may show. Open the map in Tiled and let it adjust them"
            ));
        }
        tileset.set("columns", columns);
        Ok(held as u32)
    }

    fn tile_offset(&mut self, mut offset: Element, place: &Place) -> Result<Element, Fault> {
        check(&mut offset, &place.at("tile offset"), self.report)?;
        let mut mended = Element::new("tileoffset");
        for axis in ["x", "y"] {
            mended.set(axis, offset.get(axis).unwrap_or("0"));
        }
        Ok(mended)
    }

    fn tile(&mut self, mut tile: Element, file: &Path, tileset: &Place) -> Result<Element, Fault> {
        let place = &tileset.at(format_args!("tile {}", tile.text_of("id")));
        check(&mut tile, place, self.report)?;
        required::<u32>(&tile, "id", tileset)?;
        let image = self.image(&mut tile, file, place)?;
        crop(&mut tile, image.as_ref(), place)?;
        let animation = tile
            .take_child("animation")
            .map(|frames| self.animation(frames, place));
        let shapes = tile.take_child("objectgroup").map(|mut group| {
            let children = self.objects(&mut group, file, place);
            Element {
                children,
                ..Element::new("objectgroup")
            }
        });
        let properties = take_properties(&mut tile);
        tile.children = [image, animation, shapes, properties]
            .into_iter()
            .flatten()
            .collect();
        Ok(tile)
    }

    fn animation(&mut self, mut animation: Element, place: &Place) -> Element {
        let mut mended = Element::new("animation");
        for frame in animation.take_children("frame") {
            let number = |key| frame.text_of(key).trim().parse::<u32>().ok();
            let (Some(tile), Some(duration @ 1..)) = (number("tileid"), number("duration")) else {
                let fault = "an animation frame has no tile or no duration, so it is left out";
                self.report.warn(
                    place,
                    format_args!("{fault}. Mend it in the animation editor"),
                );
                continue;
            };
            let mut frame = Element::new("frame");
            frame.set("tileid", tile);
            frame.set("duration", duration);
            mended.children.push(frame);
        }
        mended
    }
}

/// The tile size of a map or a sheet.
pub fn tile_size(owner: &Element, place: &Place) -> Result<(u32, u32), Fault> {
    match (
        required(owner, "tilewidth", place)?,
        required(owner, "tileheight", place)?,
    ) {
        (width @ 1.., height @ 1..) => Ok((width, height)),
        (width, height) => Err(place.fault(format_args!(
            "the tile size is {width} x {height}. Set tilewidth and tileheight above zero"
        ))),
    }
}

/// A tileset with no image of its own has no use for a tile size or columns.
fn collection(tileset: &mut Element, is_empty: bool, place: &Place) -> Result<u32, Fault> {
    if is_empty
        && tileset
            .number::<u32>("tilecount")
            .is_some_and(|count| count > 0)
    {
        let fault = "it has a tile count (tilecount) but no image. Choose its image in Tiled";
        return Err(place.fault(fault));
    }
    for key in ["tilewidth", "tileheight", "columns"] {
        tileset.set(key, 0);
    }
    Ok(0)
}

/// Keeps the part of its own image that a tile shows inside that image.
fn crop(tile: &mut Element, image: Option<&Element>, place: &Place) -> Result<(), Fault> {
    for (start, length) in [("x", "width"), ("y", "height")] {
        let (from, wanted) = (tile.number(start).unwrap_or(0), tile.number(length));
        tile.take(start);
        tile.take(length);
        let Some(whole) = image.and_then(|image| image.number::<u32>(length)) else {
            continue;
        };
        if from >= whole {
            return Err(place.fault("its rectangle lies outside its image. Reset it in Tiled"));
        }
        tile.set(start, from);
        tile.set(
            length,
            wanted
                .filter(|&wanted| wanted > 0)
                .unwrap_or(whole)
                .min(whole - from),
        );
    }
    Ok(())
}
