//! One small map for each thing that Tiled can draw, against tmxrasterizer.

use std::fs;

use super::tiled::difference;
use super::{layer, paint, write_map};
use crate::harness::Desktop;

const SIZE: [u32; 2] = [9, 7];
const TILE: [u32; 2] = [24, 24];
const EXACT: f64 = 0.0;
/// The pixels along a turned or stretched edge may go either way.
const RESAMPLED: f64 = 0.1;

/// Blocks of 4 pixels, no two neighbours alike, so that any slip or flip shows.
fn pattern(x: u32, y: u32) -> [u8; 4] {
    let (x, y) = (x / 4, y / 4);
    [
        (x * 37 + y * 11) as u8,
        (y * 53 + 40) as u8,
        (x * 19 + y * 97) as u8,
        255,
    ]
}

/// Four tiles, each `size`, in a row.
fn tileset(desktop: &Desktop, [width, height]: [u32; 2], attributes: &str, inside: &str) -> String {
    let image = paint(desktop, "tiles.png", [width * 4, height], pattern);
    format!(
        r#"<tileset firstgid="1" name="t" tilewidth="{width}" tileheight="{height}" tilecount="4"
             columns="4" {attributes}>{image}{inside}</tileset>"#
    )
}

/// A tile in each of its eight flips, with gaps.
fn flipped(gid: u32) -> Vec<u32> {
    (0..8).flat_map(|flips| [flips << 29 | gid, 0]).collect()
}

fn objects(attributes: &str, objects: &[&str]) -> String {
    let objects: String = objects
        .iter()
        .zip(1..)
        .map(|(object, id)| format!(r#"<object id="{id}" {object}/>"#))
        .collect();
    format!(r#"<objectgroup name="Things" {attributes}>{objects}</objectgroup>"#)
}

#[track_caller]
fn check(desktop: &Desktop, name: &str, attributes: &str, content: &[String], most_percent: f64) {
    let map = write_map(desktop, SIZE, TILE, attributes, &content.concat());
    assert!(difference(desktop, &map, name) <= most_percent, "{name}");
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn flipped_tiles_of_any_size_and_offset_in_every_render_order() {
    let desktop = Desktop::start();
    let cells = |gids: &[u32]| layer(r#"name="Ground""#, SIZE, gids);
    check(
        &desktop,
        "flips",
        "",
        &[tileset(&desktop, TILE, "", ""), cells(&flipped(2))],
        EXACT,
    );
    let large = tileset(&desktop, [40, 60], "", r#"<tileoffset x="-7" y="5"/>"#);
    for order in ["right-down", "right-up", "left-down", "left-up"] {
        let attribute = format!(r#"renderorder="{order}""#);
        check(
            &desktop,
            order,
            &attribute,
            &[large.clone(), cells(&flipped(3))],
            EXACT,
        );
    }
    let map = write_map(
        &desktop,
        SIZE,
        [30, 14],
        "",
        &[large, cells(&flipped(1))].concat(),
    );
    assert!(difference(&desktop, &map, "oblong-grid") <= EXACT);
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn margins_colour_keys_animations_and_collections() {
    let desktop = Desktop::start();
    let keyed = |x, y| {
        if (x + y) % 5 == 0 {
            [255, 0, 255, 255]
        } else {
            pattern(x, y)
        }
    };
    let sheet = paint(&desktop, "sheet.png", [56, 56], keyed).replace("/>", r#" trans="ff00ff"/>"#);
    let (tall, wide) = (
        paint(&desktop, "a.png", [10, 50], pattern),
        paint(&desktop, "b.png", [45, 9], pattern),
    );
    let tilesets = format!(
        r#"<tileset firstgid="1" name="s" tilewidth="24" tileheight="24" margin="3" spacing="2" tilecount="4" columns="2">
             {sheet}<tile id="0"><animation><frame tileid="3" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
           </tileset>
           <tileset firstgid="5" name="c" tilewidth="45" tileheight="50" tilecount="2" columns="0">
             <tile id="0">{tall}</tile><tile id="7">{wide}</tile>
           </tileset>"#
    );
    let cells = layer(r#"name="Ground""#, SIZE, &[1, 2, 3, 4, 5, 0, 12, 0]);
    check(
        &desktop,
        "tilesets",
        r##"backgroundcolor="#204060""##,
        &[tilesets, cells],
        EXACT,
    );
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn groups_offsets_opacity_tint_and_parallax() {
    let desktop = Desktop::start();
    let content = [
        tileset(&desktop, TILE, "", ""),
        layer(r#"name="Far" parallaxx="0.5""#, SIZE, &[1, 0]),
        r##"<group name="Outer" offsetx="9" offsety="-4" opacity="0.8" tintcolor="#ffc080">"##
            .into(),
        layer(
            r##"name="Tinted" offsetx="-20" opacity="0.5" tintcolor="#80ffff""##,
            SIZE,
            &[2, 3, 0, 0],
        ),
        objects(
            r#"offsety="11""#,
            &[r#"gid="4" x="50" y="60" width="24" height="24""#],
        ),
        r#"<group name="Hidden" visible="0">"#.into(),
        layer(r#"name="Unseen""#, SIZE, &[4]),
        "</group></group>".into(),
    ];
    check(&desktop, "groups", "", &content, EXACT);
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn tile_objects_at_every_alignment_flipped_scaled_and_turned() {
    let desktop = Desktop::start();
    let template = r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="2147483650" width="64" height="40"/></template>"#;
    fs::write(desktop.path("thing.tx"), template).unwrap();
    let things = objects(
        "",
        &[
            r#"gid="1" x="40" y="50" width="32" height="40""#,
            r#"gid="1073741826" x="100.25" y="49.75""#,
            r#"gid="3" x="170" y="50" width="32" height="40" visible="0""#,
            r#"gid="3221225475" x="40" y="120" width="32" height="40" rotation="90""#,
            r#"gid="4" x="190" y="40" width="32" height="40" rotation="-33""#,
            r#"template="thing.tx" x="140" y="130""#,
        ],
    );
    let external = r#"<tileset firstgid="1" source="t.tsx"/>"#.to_owned();
    for alignment in
        "unspecified topleft top topright left center right bottomleft bottom bottomright"
            .split(' ')
    {
        let attribute = format!(r#"objectalignment="{alignment}""#);
        let file = tileset(
            &desktop,
            [32, 40],
            &attribute,
            r#"<tileoffset x="3" y="-2"/>"#,
        );
        fs::write(desktop.path("t.tsx"), file.replace(r#"firstgid="1""#, "")).unwrap();
        check(
            &desktop,
            alignment,
            "",
            &[external.clone(), things.clone()],
            RESAMPLED,
        );
    }
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn image_layers_plain_repeating_and_absent() {
    let desktop = Desktop::start();
    let image = |attributes: &str, name: &str, size| {
        format!(
            r#"<imagelayer name="{name}" {attributes}>{}</imagelayer>"#,
            paint(&desktop, name, size, pattern)
        )
    };
    let content = [
        image(
            r#"repeatx="1" repeaty="1" offsetx="5" offsety="3""#,
            "all.png",
            [7, 9],
        ),
        image(
            r#"repeatx="1" offsetx="0" offsety="100""#,
            "band.png",
            [50, 20],
        ),
        image(
            r#"offsetx="30" offsety="12" opacity="0.5""#,
            "one.png",
            [60, 45],
        ),
        r#"<imagelayer name="Empty"/>"#.into(),
    ];
    check(&desktop, "images", "", &content, EXACT);
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn an_image_wider_than_a_texture_in_a_picture_of_many_pieces() {
    let desktop = Desktop::start();
    let image = paint(&desktop, "wide.png", [16_000, 48], pattern);
    let map = write_map(
        &desktop,
        [667, 2],
        TILE,
        "",
        &format!(r#"<imagelayer name="Wide">{image}</imagelayer>"#),
    );
    assert!(difference(&desktop, &map, "wide") <= EXACT);
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn an_infinite_map_with_chunks_at_negative_coordinates() {
    let desktop = Desktop::start();
    let csv = ["1,2,3,4"; 64].join(",");
    let chunks = [(-32, -16), (0, 16)]
        .map(|(x, y)| format!(r#"<chunk x="{x}" y="{y}" width="16" height="16">{csv}</chunk>"#));
    let cells = format!(
        r#"<layer name="Ground" width="9" height="7"><data encoding="csv">{}</data></layer>"#,
        chunks.concat()
    );
    let thing = objects("", &[r#"gid="2" x="-100" y="30" width="24" height="24""#]);
    check(
        &desktop,
        "infinite",
        r#"infinite="1""#,
        &[tileset(&desktop, TILE, "", ""), cells, thing],
        EXACT,
    );
}
