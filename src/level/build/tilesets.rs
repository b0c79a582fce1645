//! Cuts each tileset into tiles, by what its images really hold.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::images::{Images, Measured};
use crate::level::limits;
use crate::level::read::Tileset;
use crate::level::report::{Fault, Place, Report};

/// A tile's image, and its x, y, width and height in that image.
pub type Cutout = (usize, [u32; 4]);

/// A tileset whose images have been measured.
pub struct CutTileset {
    pub tiled: Arc<tiled::Tileset>,
    pub first_gid: Option<u32>,
    pub place: Place,
    /// By tile id, in order. A collection of images may skip some ids.
    pub cutouts: Vec<(u32, Cutout)>,
    /// Files that could not be read: by tile id, or under `None` for the whole tileset.
    unreadable: BTreeMap<Option<u32>, Unreadable>,
}

/// An error only if the map uses a tile that needs the file.
struct Unreadable {
    fault: Fault,
    is_needed: Cell<bool>,
}

impl CutTileset {
    /// `room` is how many more tiles the limit allows.
    pub fn new(
        tileset: Tileset,
        images: &mut Images,
        room: u64,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let Tileset { tiled, file, .. } = &tileset;
        let place = Place::file(file).named("tileset", &tiled.name);
        let too_many = || place.past_limit("tiles in all tilesets", limits::TILES);
        let mut faults = Vec::from_iter(tileset.missing.clone().map(|fault| (None, fault)));
        let mut cutouts = BTreeMap::new();
        if let Some(image) = &tiled.image {
            let sheet = (images.open(image, file, &place, report))
                .and_then(|image| Sheet::new(tiled, image, &place, report));
            match sheet {
                Ok(sheet) if sheet.tiles > room => return Err(too_many()),
                Ok(sheet) => cutouts.extend((0..sheet.tiles as u32).map(|id| (id, sheet.cut(id)))),
                Err(fault) => faults.push((None, fault)),
            }
        } else if tiled.tilecount > 0 && tiled.tiles().len() == 0 {
            let fault = "it has a tile count (tilecount) but no image. Choose its image in Tiled";
            faults.push((None, place.fault(fault)));
        }
        if tiled.tiles().len() as u64 > room {
            return Err(too_many());
        }

        let mut collection = Vec::from_iter(tiled.tiles().filter(|(_, tile)| tile.image.is_some()));
        collection.sort_unstable_by_key(|(id, _)| *id);
        for (id, tile) in collection {
            let Some((image, part)) = tile.image.as_ref().zip(tile.image_rect) else {
                continue;
            };
            let place = place.at(format_args!("tile {id}"));
            let image = images.open(image, file, &place, report);
            match image.and_then(|image| crop(image, part, &place)) {
                Ok(cutout) => _ = cutouts.insert(id, cutout),
                Err(fault) => faults.push((Some(id), fault)),
            }
        }
        let unreadable = faults.into_iter().map(|(id, fault)| {
            let is_needed = Cell::new(fault.is_past_limit());
            (id, Unreadable { fault, is_needed })
        });
        Ok(Self {
            tiled: tileset.tiled,
            first_gid: tileset.first_gid,
            place,
            cutouts: cutouts.into_iter().collect(),
            unreadable: unreadable.collect(),
        })
    }

    /// Where a tile is in `cutouts`.
    pub fn position(&self, id: u32) -> Option<usize> {
        match self.cutouts.get(id as usize) {
            Some((found, _)) if *found == id => Some(id as usize),
            _ => self.cutouts.binary_search_by_key(&id, |(id, _)| *id).ok(),
        }
    }

    /// Whether a tile is absent because its file could not be read.
    pub fn is_unreadable(&self, id: u32) -> bool {
        self.file_of(id).is_some()
    }

    /// Notes that the map uses a tile, so that its file cannot be done without.
    pub fn need(&self, id: u32) {
        self.file_of(id).inspect(|file| file.is_needed.set(true));
    }

    fn file_of(&self, id: u32) -> Option<&Unreadable> {
        (self.unreadable.get(&Some(id))).or_else(|| self.unreadable.get(&None))
    }

    /// To be called once all the map's tiles have been looked up.
    pub fn report_unreadable(&self, is_pack: bool, report: &mut Report) {
        for Unreadable { fault, is_needed } in self.unreadable.values() {
            match is_needed.get() {
                true => report.error(fault.clone()),
                // A pack leaves out what its maps do not use.
                false if is_pack => {}
                false => report.downgrade(fault.clone(), "The map places none of its tiles"),
            }
        }
    }
}

/// One image that holds a grid of tiles.
struct Sheet<'a> {
    tileset: &'a tiled::Tileset,
    image: usize,
    columns: u32,
    tiles: u64,
}

impl<'a> Sheet<'a> {
    /// As in Tiled, the image decides how many tiles there are, not the counts in the file.
    fn new(
        tileset: &'a tiled::Tileset,
        image: Measured,
        place: &Place,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let Measured { width, height, .. } = image;
        let tiled::Tileset {
            tile_width,
            tile_height,
            margin,
            spacing,
            tilecount,
            ..
        } = *tileset;
        let fitting = |side: u32, tile: u32| {
            let [side, tile, margin, spacing] = [side, tile, margin, spacing].map(u64::from);
            (side + spacing).saturating_sub(margin) / (tile + spacing)
        };
        let columns = fitting(width, tile_width) as u32;
        let tiles = u64::from(columns) * fitting(height, tile_height);
        let stale = format_args!(
            "the tile count (tilecount) is {tilecount}, but its {width} x {height} image holds \
             {tiles} tiles of {tile_width} x {tile_height} with margin {margin} and spacing \
             {spacing}. Restore the image, or save the tileset again from Tiled"
        );
        if tiles == 0 {
            return Err(place.fault(stale));
        }
        if tileset.columns != 0 && tileset.columns != columns {
            report.warn(
                place,
                format_args!(
                    "columns is {}, but its image is {columns} tiles wide, so the wrong tiles may \
                 show. Open the map in Tiled and let it adjust them",
                    tileset.columns
                ),
            );
        } else if u64::from(tilecount) > tiles {
            report.warn(place, stale);
        }
        Ok(Self {
            tileset,
            image: image.index,
            columns,
            tiles,
        })
    }

    fn cut(&self, id: u32) -> Cutout {
        let tiled::Tileset {
            margin,
            spacing,
            tile_width,
            tile_height,
            ..
        } = *self.tileset;
        let start = |count: u32, side: u32| margin + count * side + count * spacing;
        let x = start(id % self.columns, tile_width);
        let y = start(id / self.columns, tile_height);
        (self.image, [x, y, tile_width, tile_height])
    }
}

/// The part of its own image that a tile shows. A side of zero means all that there is.
fn crop(image: Measured, part: tiled::ImageRect, place: &Place) -> Result<Cutout, Fault> {
    let [x, y, width, height] = [part.x, part.y, part.width, part.height].map(i32::cast_unsigned);
    if x >= image.width || y >= image.height {
        return Err(place.fault("its rectangle lies outside its image. Reset it in Tiled"));
    }
    let side = |wanted: u32, room: u32| if wanted == 0 { room } else { wanted.min(room) };
    let (width, height) = (side(width, image.width - x), side(height, image.height - y));
    Ok((image.index, [x, y, width, height]))
}
