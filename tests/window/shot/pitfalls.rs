//! Faults that other games' map drawing is known for.

use std::fs;

use image::RgbaImage;

use super::{layer, paint, shot, write_map};
use crate::harness::Desktop;

const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const GREEN: [u8; 4] = [0, 200, 0, 255];
const BLUE: [u8; 4] = [0, 0, 200, 255];

/// A tileset of one tile in one colour.
fn plain(desktop: &Desktop, gid: u32, size: [u32; 2], colour: [u8; 4]) -> String {
    let image = paint(desktop, &format!("{gid}.png"), size, |_, _| colour);
    format!(
        r#"<tileset firstgid="{gid}" name="t{gid}" tilewidth="{}" tileheight="{}" tilecount="1" columns="1">{image}</tileset>"#,
        size[0], size[1]
    )
}

/// The first and last pixels that have `colour`.
fn extent(picture: &RgbaImage, colour: [u8; 4]) -> Option<[(u32, u32); 2]> {
    let mut found = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0 == colour)
        .map(|(x, y, _)| (x, y));
    Some([found.next()?, found.last()?])
}

#[test]
#[ignore = "needs Xvfb"]
fn flat_tiles_over_magenta_show_no_magenta_at_any_zoom() {
    let desktop = Desktop::start();
    for side in [16, 23, 64] {
        // The tile's neighbours in the tileset are magenta too, so bleeding shows as a gap would.
        let middle = |x, y| {
            if (x / side, y / side) == (1, 1) {
                GREEN
            } else {
                MAGENTA
            }
        };
        let image = paint(&desktop, "tiles.png", [3 * side; 2], middle);
        let tileset = format!(
            r#"<tileset firstgid="1" name="t" tilewidth="{side}" tileheight="{side}" tilecount="9" columns="3">{image}</tileset>"#
        );
        let flips: Vec<u32> = (0..8).map(|flips| flips << 29 | 5).collect();
        let content = tileset + &layer(r#"name="Ground""#, [201, 201], &flips);
        let map = write_map(
            &desktop,
            [201, 201],
            [side; 2],
            r##"backgroundcolor="#ff00ff""##,
            &content,
        );
        for (zoom, area) in [
            ("1.37", "10.3,7.77,600,400"),
            ("0.61", "2100.5,2000.49,1000,900"),
        ] {
            let picture = shot(&desktop, &map, &["--zoom", zoom, "--area", area]);
            assert!(
                picture.pixels().all(|pixel| pixel.0 == GREEN),
                "{side} px tiles at zoom {zoom}"
            );
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_tile_object_hangs_from_its_bottom_left() {
    let desktop = Desktop::start();
    let content = plain(&desktop, 1, [96, 124], GREEN)
        + r#"<objectgroup name="Things"><object id="1" gid="1" x="100" y="300" width="96" height="124"/></objectgroup>"#;
    let picture = shot(
        &desktop,
        &write_map(&desktop, [6, 6], [64; 2], "", &content),
        &[],
    );
    assert_eq!(extent(&picture, GREEN), Some([(100, 176), (195, 299)]));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_image_is_found_beside_its_tileset() {
    let desktop = Desktop::start();
    let image =
        paint(&desktop, "art/grass.png", [64; 2], |_, _| GREEN).replace("art/", "../../art/");
    fs::create_dir_all(desktop.path("sets/outdoor")).unwrap();
    let tileset = format!(
        r#"<tileset name="t" tilewidth="64" tileheight="64" tilecount="1" columns="1">{image}</tileset>"#
    );
    fs::write(desktop.path("sets/outdoor/t.tsx"), tileset).unwrap();
    let content = r#"<tileset firstgid="1" source="sets/outdoor/t.tsx"/>"#.to_owned()
        + &layer(r#"name="Ground""#, [2, 2], &[1]);
    let picture = shot(
        &desktop,
        &write_map(&desktop, [2, 2], [64; 2], "", &content),
        &[],
    );
    assert_eq!(extent(&picture, GREEN), Some([(0, 0), (127, 127)]));
}

#[test]
#[ignore = "needs Xvfb"]
fn what_stands_sorts_by_its_foot_unless_a_property_says_otherwise() {
    let desktop = Desktop::start();
    let thing = |gid: u32, foot: u32, draw: &str| {
        format!(
            r#"<objectgroup name="Things {gid}"><properties><property name="draw" value="{draw}"/></properties>
               <object id="{gid}" gid="{gid}" x="0" y="{foot}" width="64" height="64"/></objectgroup>"#
        )
    };
    let tilesets = plain(&desktop, 1, [64; 2], GREEN) + &plain(&desktop, 2, [64; 2], BLUE);
    for (near, far, seen) in [
        ("standing", "standing", GREEN),
        ("standing", "above", BLUE),
        ("ground", "standing", BLUE),
    ] {
        let content = [tilesets.clone(), thing(1, 100, near), thing(2, 80, far)].concat();
        let picture = shot(
            &desktop,
            &write_map(&desktop, [3, 3], [64; 2], "", &content),
            &[],
        );
        assert_eq!(picture[(30, 60)].0, seen, "{near} before {far}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn hitboxes_are_drawn_and_only_reachable_ground_is_shaded() {
    let desktop = Desktop::start();
    let content = plain(&desktop, 1, [64; 2], GREEN)
        + &layer(r#"name="Ground""#, [8, 4], &[1])
        + r#"<objectgroup name="Collision"><object id="1" x="240" y="0" width="32" height="256"/></objectgroup>
             <objectgroup name="Player"><object id="2" name="Start" x="64" y="64"><point/></object></objectgroup>"#;
    let picture = shot(
        &desktop,
        &write_map(&desktop, [8, 4], [64; 2], "", &content),
        &["--hitboxes"],
    );
    let [reachable, wall, beyond] = [150, 256, 400].map(|x| picture[(x, 180)].0);
    assert!(reachable != GREEN && wall != GREEN && reachable != wall);
    assert_eq!(beyond, GREEN);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_built_in_farm_is_drawn_from_any_folder() {
    let desktop = Desktop::start();
    assert!(
        desktop
            .command(&["shot", "-o", "farm.png"])
            .status()
            .unwrap()
            .success()
    );
    let from_file = shot(
        &desktop,
        concat!(env!("CARGO_MANIFEST_DIR"), "/maps/farm.tmx").as_ref(),
        &[],
    );
    assert!(image::open(desktop.path("farm.png")).unwrap().into_rgba8() == from_file);
}

#[test]
#[ignore = "needs Xvfb"]
fn paths_run_from_the_shower_and_turn_at_a_piece() {
    let desktop = Desktop::start();
    let content = plain(&desktop, 1, [64; 2], BLUE)
        + &layer(r#"name="Ground""#, [10, 10], &[1])
        + r#"<objectgroup name="Game">
            <object id="1" type="Shower" x="64" y="96"><point/><properties>
              <property name="vx" type="float" value="300"/><property name="vy" type="float" value="0"/>
              <property name="size_max" type="int" value="1"/></properties></object>
            <object id="2" type="deflector" x="320" y="96" rotation="45"><point/></object></objectgroup>"#;
    let map = write_map(&desktop, [10, 10], [64; 2], "", &content);
    let [plain, paths] = [&[][..], &["--paths"]]
        .map(|flags| shot(&desktop, &map, &[&["--rules", "standard"], flags].concat()));
    let marked = |picture: &RgbaImage, x: u32, y: u32| {
        (0..40 * 40).any(|at| picture[(x - 20 + at % 40, y - 20 + at / 40)].0 != BLUE)
    };
    let spots = [(200, 96), (320, 96), (310, 220), (120, 200)];
    assert_eq!(
        spots.map(|(x, y)| marked(&plain, x, y)),
        [false, true, false, false]
    );
    assert_eq!(
        spots.map(|(x, y)| marked(&paths, x, y)),
        [true, true, true, false]
    );
}
