//! Maps that other projects made, and our own as Tiled itself saves them.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::*;
use crate::collision::{Shape, vec2};
use crate::level::{Source, load};

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(path)
}

fn open(path: &Path) -> Level {
    load(&Source::Disk, path).unwrap_or_else(|error| panic!("{error}"))
}

fn real(path: &str) -> Level {
    open(&shared("maps").join(path))
}

/// The hitboxes of one layer, in the map's own pixels.
fn on_layer(level: &Level, name: &str) -> Vec<Aabb> {
    let hitboxes = level
        .hitboxes
        .iter()
        .filter(|hitbox| level.layer_name(hitbox) == name);
    hitboxes
        .map(|hitbox| {
            hitbox
                .shape
                .transformed(|point| point / level.scale)
                .bounds()
        })
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn pydew_has_the_hitboxes_that_pygame_gives() {
    #[derive(serde::Deserialize, Debug)]
    struct Expected {
        layer: String,
        x: f32,
        y: f32,
        w: f32,
        h: f32,
    }
    let level = real("pydew/data/map.tmx");
    let cases = std::fs::read(shared("cases/pydew-hitboxes.json")).unwrap();
    let cases: Vec<Expected> = serde_json::from_slice(&cases).unwrap();
    assert_eq!((cases.len(), level.hitboxes.len()), (349, 349));
    let mut unmatched: Vec<_> = level.hitboxes.iter().collect();
    for case in cases {
        let wanted = Aabb::from_corner(vec2(case.x, case.y), vec2(case.w, case.h));
        let is_close = |area: Aabb| {
            area.min.abs_diff_eq(wanted.min, 2.0) && area.max.abs_diff_eq(wanted.max, 2.0)
        };
        let found = unmatched.iter().position(|hitbox| {
            level.layer_name(hitbox) == case.layer && is_close(hitbox.shape.bounds())
        });
        unmatched.swap_remove(found.unwrap_or_else(|| panic!("no hitbox for {case:?}")));
    }
    assert_eq!(level.start, vec2(1561.33, 1772.0));
    assert_eq!(level.problems, []);
}

#[test]
#[ignore = "needs ../shared"]
fn kidscancode_has_walls_but_no_solid_zombies() {
    let level = real("kidscancode/tilemap/part 22/maps/level1.tmx");
    assert_eq!(level.start, vec2(352.0, 224.0));
    assert_eq!(
        [
            on_layer(&level, "Obstacles").len(),
            on_layer(&level, "walls").len(),
            level.hitboxes.len()
        ],
        [58, 147, 205]
    );
}

#[test]
#[ignore = "needs ../shared"]
fn phaser_town_is_the_same_as_json_and_as_tmx() {
    let [json, tmx] = ["json", "tmx"].map(|kind| {
        real(&format!(
            "phaser-town/examples/post-1/assets/tilemaps/tuxemon-town.{kind}"
        ))
    });
    assert_eq!(tmx.start / tmx.scale, vec2(352.0, 1216.0));
    assert_same(&json, &tmx);
}

#[test]
#[ignore = "needs ../shared"]
fn pyscroll_has_no_start_and_tiled_outside_has_one() {
    let level = real("pyscroll/apps/tutorial/data/grasslands.tmx");
    assert_eq!(on_layer(&level, "walls").len(), 40);
    assert_mentions(&warnings(&level).concat(), &["no start"]);
    let level = real("tiled-outside/orthogonal-outside.tmx");
    assert_eq!(level.start / level.scale, vec2(192.0, 160.0));
}

#[test]
#[ignore = "needs ../shared"]
fn bevy_shapes_are_where_tiled_shows_them() {
    let bevy = |name| real(&format!("bevy/assets/maps/orthogonal/{name}.tmx"));
    let colliders = on_layer(&bevy("multiple_layers_with_colliders"), "Colliders");
    assert_eq!(measure(colliders[0]), [256.68, 357.31, 86.13, 86.13]);

    let infinite = bevy("infinite");
    assert_eq!(measure(infinite.bounds), [-1024.0, -1024.0, 2048.0, 2048.0]);
    assert_eq!(
        measure(on_layer(&infinite, "Collisions")[1]),
        [-132.0, -130.0, 233.33, 98.67]
    );

    let groups = bevy("group_layers");
    let collisions = on_layer(&groups, "Collisions");
    // A 116 x 28.6 ellipse turned 20.4 degrees about its corner, and a stretched, flipped tile.
    assert!(
        collisions[2].centre().distance(vec2(8.84, 12.33)) < 0.05,
        "{:?}",
        collisions[2]
    );
    assert_eq!(measure(collisions[4]), [357.33, 186.0, 117.33, 260.67]);
    assert!(
        groups
            .hitboxes
            .iter()
            .any(|hitbox| matches!(hitbox.shape, Shape::Polygon(_)))
    );
}

#[test]
#[ignore = "needs Tiled"]
fn the_built_in_maps_are_the_same_after_tiled_exports_them_to_json_and_back() {
    let folder = tempfile::tempdir().unwrap();
    crate::assets::MAPS.extract(folder.path()).unwrap();
    let export = |options: &[&str], from: &str, to: &str| {
        let mut tiled = Command::new("tiled");
        tiled
            .current_dir(folder.path())
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("XDG_CONFIG_HOME", folder.path());
        let output = tiled
            .args(options)
            .args([from, to])
            .output()
            .expect("Tiled is installed");
        assert!(output.status.success(), "{output:?}");
        open(&folder.path().join(to))
    };
    for name in ["farm.tmx", "arena.tmx", "starter.tmx"] {
        let original = load(&Source::BuiltIn, name.as_ref()).unwrap();
        assert_same(
            &export(&["--export-map", "json"], name, "out.tmj"),
            &original,
        );
        assert_same(
            &export(&["--export-map", "tmx"], "out.tmj", "back.tmx"),
            &original,
        );
        assert_same(
            &export(
                &["--embed-tilesets", "--export-map", "json"],
                name,
                "whole.tmj",
            ),
            &original,
        );
    }
}
