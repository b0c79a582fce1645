//! The attributes of the map itself, and the counts of its parts.

use crate::level::limits;
use crate::level::read::Area;
use crate::level::read::attributes::{self, required};
use crate::level::read::element::Element;
use crate::level::report::{Fault, Place, Quoted, Report};

/// Checks the map's own attributes and the count of its parts. Returns its declared rectangle.
pub fn check(map: &mut Element, place: &Place, report: &mut Report) -> Result<Area, Fault> {
    attributes::check(map, place, report)?;
    let orientation = map.text_of("orientation").trim();
    if !orientation.eq_ignore_ascii_case("orthogonal") {
        let orientation = Quoted(orientation);
        let fault = format!("the orientation is {orientation}, and only orthogonal maps play");
        return Err(place.fault(format_args!("{fault}. Change it in Map > Map Properties")));
    }
    map.set("orientation", "orthogonal");

    let (tile_width, tile_height) = tile_size(map, place)?;
    if tile_width.max(tile_height) > limits::TILE_SIDE {
        return Err(place.past_limit("pixels along a side of a tile", limits::TILE_SIDE));
    }
    if map.count(&|element| attributes::is_layer(&element.name)) > limits::LAYERS {
        return Err(place.past_limit("layers", limits::LAYERS));
    }
    if map.count(&|element| element.name == "tileset") > limits::TILESETS {
        return Err(place.past_limit("tilesets", limits::TILESETS));
    }
    if map.depth_of("group") > limits::GROUP_DEPTH {
        return Err(place.past_limit("groups nested inside one another", limits::GROUP_DEPTH));
    }
    let size = |key| required(map, key, place);
    Area::new(0, 0, size("width")?, size("height")?, place)
}

/// The tile size of a map or a tile sheet.
pub fn tile_size(owner: &Element, place: &Place) -> Result<(u32, u32), Fault> {
    let side = |key| required(owner, key, place);
    match (side("tilewidth")?, side("tileheight")?) {
        (width @ 1.., height @ 1..) => Ok((width, height)),
        (width, height) => Err(place.fault(format_args!(
            "the tile size is {width} x {height}. Set tilewidth and tileheight above zero"
        ))),
    }
}
