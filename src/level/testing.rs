//! Small maps written in the text of a test.

use std::io::Cursor;
use std::path::Path;

use super::{Level, LoadError, Source};

/// A tileset of 64 px tiles, with gids 1 to 4.
pub const TILESET: &str = r#"<tileset firstgid="1" name="plain" tilewidth="64" tileheight="64"
    tilecount="4" columns="2"><image source="sheet.png" width="128" height="128"/></tileset>"#;

/// A level of `width` x `height` 64 px tiles, whose layers are given as TMX.
pub fn from_layers(width: u32, height: u32, layers: &str) -> Level {
    let map = map(width, height, &format!("{TILESET}{layers}"));
    load(&[("test.tmx", map.as_bytes())]).unwrap_or_else(|error| panic!("{error}"))
}

/// A TMX map of 64 px tiles round `content`.
pub fn map(width: u32, height: u32, content: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" tilewidth="64" tileheight="64""#);
    format!(r#"<map version="1.10" orientation="orthogonal" {size}>{content}</map>"#)
}

/// A tile layer at the map's top left, with gid 1 for each `#`, and a digit's gid for a digit.
pub fn tile_layer(name: &str, rows: &[&str]) -> String {
    let gid = |cell: char| {
        cell.to_digit(10)
            .unwrap_or(u32::from(cell == '#'))
            .to_string()
    };
    let gids: Vec<String> = rows.concat().chars().map(gid).collect();
    let (width, height, gids) = (rows[0].len(), rows.len(), gids.join(","));
    let data = format!(r#"<data encoding="csv">{gids}</data>"#);
    format!(r#"<layer name="{name}" width="{width}" height="{height}">{data}</layer>"#)
}

/// Loads the first of `files`. The image of [`TILESET`] is there too.
pub fn load(files: &[(&str, &[u8])]) -> Result<Level, LoadError> {
    let given = files
        .iter()
        .map(|(path, bytes)| (path.into(), bytes.to_vec()));
    let all = [("sheet.png".into(), png(128, 128))]
        .into_iter()
        .chain(given);
    super::load(&Source::Memory(all.collect()), Path::new(files[0].0))
}

/// A green PNG file.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let pixels = image::RgbaImage::from_pixel(width, height, image::Rgba([0, 128, 0, 255]));
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}
