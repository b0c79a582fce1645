//! Whole maps in, levels and problems out.

mod bad_input;
mod classes;
mod drawing;
mod formats;
mod fuzz;
mod game;
mod images;
mod lints;
mod markers;
mod other_games;
mod paths;
mod project;
mod reach;
mod real_maps;
mod solids;

use super::testing::{self, TILESET, from_layers, tile_layer};
use super::{Level, LoadError};
use crate::collision::Aabb;

/// A start in the bottom right corner of a 10 x 10 map, out of the way.
const START: &str = r#"<objectgroup name="Player"><object id="900" name="Start" x="600" y="600"><point/></object></objectgroup>"#;

/// A 10 x 10 map with the plain tileset and a start.
fn farm(layers: &str) -> Level {
    from_layers(10, 10, &format!("{layers}{START}"))
}

/// The text of that map.
fn farm_text(layers: &str) -> String {
    testing::map(10, 10, &format!("{TILESET}{layers}{START}"))
}

fn load_text(map: &str) -> Result<Level, LoadError> {
    testing::load(&[("test.tmx", map.as_bytes())])
}

/// The plain tileset, with `tiles` described in it.
fn tileset_with(tiles: &str) -> String {
    TILESET.replace("</tileset>", &format!("{tiles}</tileset>"))
}

/// A 10 x 10 map whose tileset describes `tiles`.
fn farm_with_tiles(tiles: &str, layers: &str) -> Level {
    load_text(&testing::map(
        10,
        10,
        &format!("{}{layers}{START}", tileset_with(tiles)),
    ))
    .unwrap()
}

fn objects(layer: &str, content: &str) -> String {
    format!(r#"<objectgroup name="{layer}">{content}</objectgroup>"#)
}

fn properties(pairs: &[(&str, &str)]) -> String {
    let each =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!(
        "<properties>{}</properties>",
        pairs.iter().map(each).collect::<String>()
    )
}

/// `layer` with `content` as its first child.
fn holding(layer: &str, content: &str) -> String {
    layer.replacen('>', &format!(">{content}"), 1)
}

/// x, y, width and height, to a hundredth of a pixel.
fn measure(area: Aabb) -> [f32; 4] {
    [area.min.x, area.min.y, area.size().x, area.size().y]
        .map(|length| (length * 100.0).round() / 100.0)
}

fn boxes(level: &Level) -> Vec<[f32; 4]> {
    level
        .hitboxes
        .iter()
        .map(|hitbox| measure(hitbox.shape.bounds()))
        .collect()
}

/// The warnings, but for the one that most small test maps earn.
fn warnings(level: &Level) -> Vec<&str> {
    let messages = level
        .problems
        .iter()
        .map(|problem| problem.message.as_str());
    messages
        .filter(|message| !message.contains("has no solids"))
        .collect()
}

#[track_caller]
fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in: {text}");
    }
}

/// Asserts that there is just one warning, and what it says.
#[track_caller]
fn assert_warns(level: &Level, parts: &[&str]) {
    let warnings = warnings(level);
    assert_eq!(warnings.len(), 1, "{warnings:#?}");
    assert_mentions(warnings[0], parts);
}

#[track_caller]
fn assert_refused(loaded: Result<Level, LoadError>, parts: &[&str]) {
    let Err(error) = loaded else {
        panic!("it loaded, but should have mentioned {parts:?}")
    };
    assert_mentions(&error.to_string(), parts);
}

#[track_caller]
fn assert_same(level: &Level, clean: &Level) {
    assert_eq!(boxes(level), boxes(clean));
    assert_eq!(level.fingerprint, clean.fingerprint);
    assert_eq!(level.scenery.layers, clean.scenery.layers);
    assert!(level.scenery == clean.scenery, "the tiles or images differ");
    assert_eq!(
        level.problems.len(),
        clean.problems.len(),
        "{:#?}",
        level.problems
    );
}
