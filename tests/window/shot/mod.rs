//! `starfall shot`, and through it the way that maps are drawn.

mod failures;
mod features;
mod ground;
mod pitfalls;
mod real_maps;
mod tiled;

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};

use crate::harness::Desktop;

fn shot(desktop: &Desktop, map: &Path, flags: &[&str]) -> RgbaImage {
    let output = desktop
        .command(&["shot", "-o", "shot.png"])
        .arg(map)
        .args(flags)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    image::open(desktop.path("shot.png")).unwrap().into_rgba8()
}

/// Writes `map.tmx`: `size` tiles of `tile` pixels.
fn write_map(
    desktop: &Desktop,
    size: [u32; 2],
    tile: [u32; 2],
    attributes: &str,
    content: &str,
) -> PathBuf {
    let ([width, height], [tile_width, tile_height]) = (size, tile);
    let text = format!(
        r#"<map version="1.8" orientation="orthogonal" width="{width}" height="{height}"
             tilewidth="{tile_width}" tileheight="{tile_height}" {attributes}>{content}</map>"#
    );
    fs::write(desktop.path("map.tmx"), text).unwrap();
    desktop.path("map.tmx")
}

/// A tile layer whose gids repeat until it is full.
fn layer(attributes: &str, [width, height]: [u32; 2], gids: &[u32]) -> String {
    let cells = gids.iter().cycle().take((width * height) as usize);
    let csv = cells.map(u32::to_string).collect::<Vec<_>>().join(",");
    format!(
        r#"<layer {attributes} width="{width}" height="{height}"><data encoding="csv">{csv}</data></layer>"#
    )
}

/// Writes an image, and returns its `<image>` element.
fn paint(
    desktop: &Desktop,
    name: &str,
    [width, height]: [u32; 2],
    colour: impl Fn(u32, u32) -> [u8; 4],
) -> String {
    let path = desktop.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)))
        .save(path)
        .unwrap();
    format!(r#"<image source="{name}" width="{width}" height="{height}"/>"#)
}
