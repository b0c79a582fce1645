//! From files to a `tiled::Map`.
//!
//! The tiled crate reads only XML, refuses some files that Tiled reads, and trusts what it is
//! given. So each file is first read into a tree, where it is checked and mended. The crate then
//! gets one clean map, with its tilesets and templates already inside.

mod attributes;
mod curves;
mod element;
mod files;
mod images;
mod json;
mod json_layout;
mod layers;
mod objects;
mod tile_data;
mod tilesets;
mod xml;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use element::Element;
pub use files::Files;
pub use images::{Images, number as image_number};
pub use tile_data::{Area, Gids, Packed};
pub use tilesets::TilesetFacts;

use super::report::{Fault, Place, Quoted, Report};
use super::{TILE, limits};

/// The bits of a gid that number the tile. The four above are its flips.
pub const GID_MASK: u32 = 0x0fff_ffff;

/// A map that is safe to build a level from. Any faulty part has been reported and left out.
pub struct Document {
    pub map: tiled::Map,
    /// The rectangle that the map declares.
    pub declared: Area,
    /// In the order of the map's tilesets, which is that of their first gids.
    pub tilesets: Vec<TilesetFacts>,
    /// Each tile layer's cells, by the layer's id. It is 0 where the data could not be found.
    pub tile_data: Vec<Packed>,
    pub images: Images,
}

/// What has been gathered so far from one map's files.
struct Reader<'a, 's> {
    files: &'a mut Files<'s>,
    report: &'a mut Report,
    map: &'a Path,
    /// In tiles, as declared.
    size: (u32, u32),
    is_infinite: bool,
    images: Images,
    tilesets: Vec<tilesets::Tileset>,
    tiles: u64,
    tile_data: Vec<Packed>,
    /// By the file that uses them, and what it calls them.
    templates: HashMap<(PathBuf, String), Rc<objects::Template>>,
    open_templates: Vec<PathBuf>,
}

/// Reads the map at `path`. Only a fault that leaves nothing more to check is returned.
pub fn read(path: &Path, files: &mut Files, report: &mut Report) -> Result<Document, Fault> {
    let place = &Place::file(path);
    let mut map = files.tree(path, "map", place)?;
    let declared = check_header(&mut map, place, report)?;
    let is_infinite = map.get("infinite") == Some("1");
    let mut reader = Reader {
        files,
        report,
        map: path,
        size: (declared.width, declared.height),
        is_infinite,
        images: Images::default(),
        // Takes the gids that no tileset does, or the crate would make rectangles of such objects.
        tilesets: vec![tilesets::Tileset::empty(0, path)],
        tiles: 0,
        tile_data: vec![Packed::empty(place)],
        templates: HashMap::new(),
        open_templates: Vec::new(),
    };
    for mut tileset in map.take_children("tileset") {
        attributes::check(&mut tileset, &place.at("a tileset"), reader.report)?;
        let first_gid = attributes::required(&tileset, "firstgid", place)?;
        reader.add_tileset(tileset, first_gid, path)?;
    }
    reader.mend_layers(&mut map, 0)?;

    let Reader {
        images,
        mut tilesets,
        tile_data,
        ..
    } = reader;
    if tile_data.iter().map(Packed::cells).sum::<u64>() > limits::CELLS {
        return Err(place.past_limit("cells in all tile layers", limits::CELLS));
    }
    let (tile_width, _) = tilesets::tile_size(&map, place)?;
    curves::check(&map, TILE / tile_width as f32, place)?;
    if !is_infinite {
        check_area(declared, place)?;
    }

    tilesets.sort_by_key(|tileset| tileset.facts.first_gid);
    let (tilesets, elements): (_, Vec<_>) = tilesets
        .into_iter()
        .map(|set| (set.facts, set.element))
        .unzip();
    map.children.splice(..0, elements);
    Ok(Document {
        map: hand_over(map, place)?,
        declared,
        tilesets,
        tile_data,
        images,
    })
}

/// Checks the map's own attributes and the count of its parts. Returns its declared rectangle.
fn check_header(map: &mut Element, place: &Place, report: &mut Report) -> Result<Area, Fault> {
    attributes::check(map, place, report)?;
    let orientation = map.get("orientation").unwrap_or("orthogonal").trim();
    if !orientation.eq_ignore_ascii_case("orthogonal") {
        let orientation = Quoted(orientation);
        let fault = format!("the orientation is {orientation}, and only orthogonal maps play");
        return Err(place.fault(format_args!("{fault}. Change it in Map > Map Properties")));
    }
    map.set("orientation", "orthogonal");
    map.set("version", "1.10");

    let (tile_width, tile_height) = tilesets::tile_size(map, place)?;
    if tile_width.max(tile_height) > limits::TILE_SIDE {
        return Err(place.past_limit("pixels along a side of a tile", limits::TILE_SIDE));
    }
    if map.count(&layers::is_layer) > limits::LAYERS {
        return Err(place.past_limit("layers", limits::LAYERS));
    }

    let size = |key| attributes::required(map, key, place);
    Area::new(0, 0, size("width")?, size("height")?, place)
}

/// Refuses a rectangle that cannot be a map's.
pub fn check_area(area: Area, place: &Place) -> Result<(), Fault> {
    let Area { width, height, .. } = area;
    match area.cells() {
        0 => Err(place.fault(format_args!(
            "the map is {width} x {height} tiles. Set its width and height above zero"
        ))),
        1..=limits::CELLS => Ok(()),
        _ => Err(place.past_limit(&format!("cells, with {width} x {height}"), limits::CELLS)),
    }
}

fn hand_over(map: Element, place: &Place) -> Result<tiled::Map, Fault> {
    let mut text = String::new();
    xml::write(map, &mut text);
    let only_file = |_: &Path| Ok::<_, std::io::Error>(text.as_bytes());
    let loaded = tiled::Loader::with_reader(only_file).load_tmx_map("map.tmx");
    loaded.map_err(|error| place.fault(format_args!("malformed: {error}")))
}
