//! The `assets/` and `maps/` folders, built into the program so that it runs from anywhere.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The built-in maps, with their tilesets and the Tiled project.
pub static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");

/// The contents of `assets/{path}`.
///
/// # Panics
/// If there is no such file: paths are written in the source, so that is a bug.
pub fn file(path: &str) -> &'static [u8] {
    match ASSETS.get_file(path) {
        Some(file) => file.contents(),
        None => panic!("assets/{path} is not built in"),
    }
}
