//! A copy of a map, with more pieces on it.

use super::element::Element;
use super::{Files, xml};
use crate::level::game::{MapPiece, class_name};
use crate::level::report::{Place, Report};
use crate::level::{FileList, Level, LoadError};

const LAYER: &str = "Built pieces";

/// The level's file as TMX, with `pieces` as points on a new layer. It names its tilesets and images
/// as the original does, so it belongs in the same folder.
pub fn with_pieces(level: &Level, pieces: &[MapPiece]) -> Result<String, LoadError> {
    let (mut files, place) = (
        Files::new(&level.source, FileList::default()),
        Place::file(&level.path),
    );
    let mut map = files.tree(&level.path, "map", &place).map_err(|fault| {
        let mut report = Report::default();
        report.error(fault);
        LoadError {
            problems: report.finish(&place).0,
            files: files.into_paths(),
        }
    })?;
    let (layer_id, first_id) = (next_id(&map, "nextlayerid"), next_id(&map, "nextobjectid"));
    let objects = pieces.iter().zip(first_id..).map(|(piece, id)| {
        let at = piece.position / level.scale;
        Element::new("object")
            .with("id", id)
            .with("name", class_name(&piece.kind))
            .with("type", class_name(&piece.kind))
            .with("x", at.x)
            .with("y", at.y)
            .with("rotation", piece.angle.to_degrees().round())
            .around(vec![Element::new("point")])
    });
    let layer = Element::new("objectgroup")
        .with("id", layer_id)
        .with("name", LAYER);
    map.children.push(layer.around(objects.collect()));
    map.set("nextlayerid", layer_id + 1);
    map.set("nextobjectid", first_id + pieces.len() as u64);
    name_encodings(&mut map);

    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml::write_lines(map, 0, &mut text);
    Ok(text)
}

/// Old maps do not say which id is next.
fn next_id(map: &Element, key: &str) -> u64 {
    fn highest(element: &Element) -> u32 {
        let below = element.children.iter().map(highest);
        below.fold(element.number("id").unwrap_or(0), u32::max)
    }
    (map.number::<u32>(key)).map_or_else(|| u64::from(highest(map)) + 1, u64::from)
}

/// Cells that were JSON numbers or `<tile>` elements have been read as CSV.
fn name_encodings(element: &mut Element) {
    if element.name == "data" {
        element.set_default("encoding", "csv");
    }
    if ["data", "chunk"].contains(&element.name.as_str()) {
        element
            .text
            .truncate(element.text.trim_end_matches(',').len());
    }
    element.children.iter_mut().for_each(name_encodings);
}
