//! From files to a `tiled::Map`.
//!
//! The tiled crate reads the map, its tilesets and its templates. It takes only XML, refuses some
//! files that Tiled opens, and trusts every size and count. So each file first has its limits
//! checked and those faults mended, and JSON is turned into XML.

mod attributes;
mod copy;
mod element;
mod files;
mod json;
mod json_layout;
mod mend;
mod project;
mod tile_data;
mod xml;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use copy::with_pieces;
pub use files::Files;
pub use mend::EMBEDDED_IMAGE;
pub use project::Project;
pub use tile_data::{Area, Gids, Packed, base64};

use super::limits;
use super::report::{Fault, Place, Report};

/// The bits of a gid that number the tile. The four above are its flips.
pub const GID_MASK: u32 = 0x0fff_ffff;

/// A map that is safe to build a level from. Any faulty part has been reported and left out.
pub struct Document {
    pub map: tiled::Map,
    /// The map's tilesets, by their first gids, and then those that only templates use.
    pub tilesets: Vec<Tileset>,
    /// Each tile layer's cells, indexed by the layer's id.
    pub tile_data: Vec<Packed>,
}

/// A tileset, with what the tiled crate does not say of it.
pub struct Tileset {
    pub tiled: Arc<tiled::Tileset>,
    /// `None` if only templates use it.
    pub first_gid: Option<u32>,
    /// The file that holds it, to which its images' paths are relative.
    pub file: PathBuf,
    /// Set if that file is missing, which matters only if the map uses one of its tiles.
    pub missing: Option<Fault>,
}

/// Reads the map at `path`. Only a fault that leaves nothing more to check is returned.
pub fn read(
    path: &Path,
    project: &Project,
    files: &mut Files,
    report: &mut Report,
) -> Result<Document, Fault> {
    let mend::Mended {
        files,
        first_gids,
        tile_data,
    } = mend::map(path, project, files, report)?;

    // Mended files refer to one another by index, so that however a path is spelled, the crate
    // reads that file once.
    let file = |name: &Path| files.get(name.to_str()?.parse::<usize>().ok()?);
    let mut loader = tiled::Loader::with_reader(|name: &Path| {
        let xml = file(name).map(|file| file.xml.as_bytes());
        xml.ok_or(io::Error::from(io::ErrorKind::NotFound))
    });
    let map = loader
        .load_tmx_map("0")
        .map_err(|error| Place::file(path).fault(format_args!("malformed: {error}")))?;

    let mut of_templates = Vec::from_iter(
        (loader.cache().templates.values()).filter_map(|template| template.tileset.as_ref()),
    );
    of_templates.sort_by_key(|tileset| &tileset.source);
    of_templates.dedup_by_key(|tileset| Arc::as_ptr(tileset));
    of_templates.retain(|set| !map.tilesets().iter().any(|own| Arc::ptr_eq(own, set)));
    let own = map.tilesets().iter().zip(first_gids.into_iter().map(Some));
    let tilesets = own
        .chain(of_templates.into_iter().map(|tileset| (tileset, None)))
        .map(|(tileset, first_gid)| {
            let file = file(&tileset.source).expect("the crate has read this file");
            Tileset {
                tiled: tileset.clone(),
                first_gid,
                file: file.path.clone(),
                missing: file.missing.clone(),
            }
        })
        .collect();
    Ok(Document {
        map,
        tilesets,
        tile_data,
    })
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
