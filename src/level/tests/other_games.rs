//! Maps that were made for other games: their walls, their starts and their drawing order.

use std::sync::Arc;

use super::*;
use crate::collision::vec2;
use crate::level::scenery::{Blend, Content, Depth, Sprite};
use crate::level::{Conventions, load_with, read_as};

const BOX: &str = r#"<object x="64" y="0" width="64" height="64"></object>"#;
const WHOLE: [[f32; 4]; 1] = [[64.0, 0.0, 64.0, 64.0]];

fn labelled(label: &str) -> String {
    BOX.replace("<object", &format!("<object {label}"))
}

fn with_solid(level: &Level, name: &str) -> Level {
    let conventions = Conventions {
        classic: false,
        solid: vec![name.into()],
    };
    load_with(&level.source, &level.path, &conventions).unwrap()
}

fn sprites(level: &Level, layer: usize) -> &[Sprite] {
    match &level.scenery.layers[layer].content {
        Content::Sprites(sprites) => sprites,
        _ => panic!("no objects"),
    }
}

#[test]
fn a_wall_may_be_marked_by_the_words_of_a_layer_a_group_a_class_or_a_property() {
    let with = |name, value| objects("Things", &holding(BOX, &properties(&[(name, value)])));
    let tile = |content: &str| farm_with_tiles(content, &tile_layer("World", &[".#"]));
    let levels = [
        tile_layer("water_blocking", &[".#"]),
        tile_layer("Rocks", &[".#"]).replace("<layer", r#"<layer class="Collision""#),
        format!(
            r#"<group name="Walls">{}</group>"#,
            tile_layer("North", &[".#"])
        ),
        objects("boundaries", BOX),
        objects("castle walls", BOX),
        objects("Things", &labelled(r#"type="collision""#)),
        objects("Props", &labelled(r#"type="Wall""#)),
        with("isBlocking", "true"),
        with("walkable", "false"),
        with("Collidable", "1"),
    ]
    .map(|layers| farm(&layers));
    let tiles = [
        tile(r#"<tile id="0" type="Obstacle"/>"#),
        tile(&format!(
            r#"<tile id="0">{}</tile>"#,
            properties(&[("collision", "true")])
        )),
    ];
    for level in levels.into_iter().chain(tiles) {
        assert_eq!(
            (boxes(&level), warnings(&level), &level.notes[..]),
            (WHOLE.to_vec(), vec![], &[][..])
        );
        assert!(read_as(Arc::new(level), true).unwrap().hitboxes.is_empty());
    }
}

#[test]
fn a_negation_is_no_wall_and_no_warning() {
    for layers in [
        tile_layer("NoCollision", &[".#"]),
        objects("non-blocking", BOX),
        objects("Things", &labelled(r#"type="not_solid""#)),
        objects(
            "Things",
            &holding(BOX, &properties(&[("noCollide", "true")])),
        ),
        holding(
            &tile_layer("Water", &[".#"]),
            &properties(&[("solid", "false")]),
        ),
    ] {
        let level = farm(&layers);
        assert_eq!(
            (level.hitboxes.len(), warnings(&level)),
            (0, vec![]),
            "{layers}"
        );
    }
}

#[test]
fn what_may_be_a_wall_is_named_with_its_cure_and_the_cure_works() {
    let zombie = labelled(r#"name="zombie""#)
        + r#"<object name="wall" x="-9"/>"#.replace("/>", "><point/></object>").as_str();
    for (layers, name) in [
        (tile_layer("Walkable", &[".#"]), "Walkable"),
        (tile_layer("Buildings", &[".#"]), "Buildings"),
        (tile_layer("HouseWalls", &[".#"]), "HouseWalls"),
        (tile_layer("Colision", &[".#"]), "Colision"),
        (objects("Water", BOX), "Water"),
        (objects("CameraBoundary", BOX), "CameraBoundary"),
        (objects("Things", &labelled(r#"class="Lava""#)), "Lava"),
        (
            objects(
                "Things",
                &holding(BOX, &properties(&[("collision", "full")])),
            ),
            "collision",
        ),
        (objects("Obstacles", &zombie), "zombie"),
    ] {
        let level = farm(&layers);
        assert!(level.hitboxes.is_empty(), "{name}");
        assert_warns(&level, &[&format!("--solid \"{name}\"")]);
        let cured = with_solid(&level, &name.to_uppercase());
        assert_eq!(
            (boxes(&cured), warnings(&cured)),
            (WHOLE.to_vec(), vec![]),
            "{name}"
        );
    }
    assert_warns(&with_solid(&farm(""), "Moat"), &["Moat", "names no layer"]);
}

#[test]
fn a_layer_whose_hitboxes_are_on_another_or_that_lies_under_the_land_gives_no_warning() {
    let layers = tile_layer("Water", &["##"])
        + &tile_layer("Ground", &["##"])
        + &tile_layer("HouseWalls", &[".#"])
        + &tile_layer("Collision", &[".#"]);
    let level = farm(&layers);
    assert_eq!((level.hitboxes.len(), warnings(&level)), (1, vec![]));
}

#[test]
fn classing_one_shape_as_a_wall_keeps_its_named_neighbours() {
    let shapes = labelled(r#"type="Wall""#) + &labelled(r#"name="left bumper""#);
    assert_eq!(farm(&objects("Collision", &shapes)).hitboxes.len(), 2);
}

#[test]
fn collides_gives_the_whole_tile_and_a_crown_among_trunks_is_not_solid() {
    let collides = format!(
        r#"<tile id="0">{}</tile>"#,
        properties(&[("collides", "true")])
    );
    assert_eq!(
        boxes(&farm_with_tiles(
            &collides,
            &tile_layer("collisions", &[".#"])
        )),
        WHOLE
    );
    let trunk = r#"<tile id="1"><objectgroup><object x="4" y="4" width="8" height="12"/></objectgroup></tile>"#;
    assert_eq!(
        boxes(&farm_with_tiles(trunk, &tile_layer("tree", &["1", "2"]))),
        [[4.0, 68.0, 8.0, 12.0]]
    );
}

#[test]
fn any_plain_marker_is_the_start_and_its_picture_is_not_left_standing() {
    let point = |label: &str| format!(r#"<object {label} x="96" y="96"/>"#);
    for layers in [
        objects(
            "Things",
            &(r#"<object name="enemy_spawn"/>"#.to_owned() + &point(r#"name="player_start""#)),
        ),
        objects("Things", &point(r#"class="PlayerSpawn1""#)),
        objects("Things", &point(r#"name="Spawn""#)),
        objects("Player", &point("")),
        objects(
            "entities",
            r#"<object name="Player" gid="4" x="64" y="128"/>"#,
        ),
        tile_layer("start", &["..", ".#"]),
    ] {
        let level = from_layers(10, 10, &layers);
        assert_eq!(
            (level.start, warnings(&level)),
            (vec2(96.0, 96.0), vec![]),
            "{layers}"
        );
        assert!(level.scenery.layers[0].rules_only || sprites(&level, 0).is_empty());
    }
}

#[test]
fn with_no_marker_the_player_starts_on_a_floor() {
    let room =
        tile_layer("Floor", &["###", "###", "###"]) + &tile_layer("Walls", &["###", "#.#", "###"]);
    assert_eq!(from_layers(20, 20, &room).start, vec2(96.0, 96.0));
}

#[test]
fn a_backdrop_and_a_rug_lie_flat_and_a_cup_is_sorted_with_its_table() {
    let large = r#"<object gid="1" x="0" y="192" width="256" height="192"/>"#;
    let small = r#"<object gid="2" x="64" y="64" width="16" height="16"/>"#;
    let backdrop = farm(&(objects("Art", large) + &tile_layer("Level", &["..#"])));
    assert_eq!(sprites(&backdrop, 0)[0].depth, Depth::Ground);

    let manual = objects("Things", &format!("{large}{small}"))
        .replace("name=", r#"draworder="index" name="#);
    let order =
        |level: &Level| Vec::from_iter(sprites(level, 0).iter().map(|it| (it.depth, it.lift)));
    assert_eq!(
        order(&farm(&manual)),
        [(Depth::Ground, 0.0), (Depth::Standing, 0.0)]
    );
    let legs = objects("Walls", r#"<object y="150" width="256" height="42"/>"#);
    assert_eq!(
        order(&farm(&(manual + &legs))),
        [(Depth::Standing, 0.0), (Depth::Standing, 128.0)]
    );
}

#[test]
fn opacity_blend_modes_and_a_layer_that_is_always_in_front_reach_the_scenery() {
    let shadow = tile_layer("AlwaysFront", &["#"]).replace("<layer", r#"<layer mode="multiply""#);
    let level = farm(&(objects("Props", r#"<object gid="1" opacity="0.25"/>"#) + &shadow));
    let layer = &level.scenery.layers[1];
    assert_eq!(
        (sprites(&level, 0)[0].opacity, layer.blend),
        (0.25, Blend::Multiply)
    );
    assert!(
        matches!(&layer.content, Content::Tiles(grid) if grid.cells[0].depth() == Depth::Above)
    );
    assert_warns(
        &farm(&shadow.replace("multiply", "hue")),
        &["blend mode \"hue\""],
    );
}

#[test]
fn a_farm_that_will_not_play_as_it_looks_gets_a_warning() {
    for (layers, words) in [
        (tile_layer("Farmable", &["#"]), "no Trader"),
        (
            objects(
                "Roofs",
                r#"<object name="Indoors" width="640" height="640"/>"#,
            ),
            "whole map",
        ),
        (
            objects("Props", r#"<object name="Large" gid="1"/>"#),
            "layer named Trees",
        ),
    ] {
        assert_warns(&farm(&layers), &[words]);
    }
    assert_warns(&from_layers(16_000, 10, START), &["limit of 131072 px"]);
}

#[test]
fn a_negation_of_something_else_leaves_a_wall_or_else_warns() {
    for name in [
        "Collision (do not edit)",
        "walls_no_shadow",
        "Collision No. 2",
    ] {
        let level = farm(&tile_layer(name, &[".#"]));
        assert_eq!((boxes(&level), warnings(&level)), (WHOLE.to_vec(), vec![]));
    }
    let name = "Collision (not final)";
    let level = farm(&(tile_layer(name, &[".#"]) + &tile_layer("Ground", &["##"])));
    assert_warns(&level, &[&format!("--solid \"{name}\"")]);
    assert_eq!(boxes(&with_solid(&level, name)), WHOLE);
}

/// Asserts one warning, whose cure makes `count` hitboxes and ends it.
#[track_caller]
fn assert_cured_by(level: &Level, name: &str, count: usize) {
    assert!(level.hitboxes.is_empty(), "{name}");
    assert_warns(level, &[&format!("--solid \"{name}\"")]);
    let cured = with_solid(level, name);
    assert_eq!((cured.hitboxes.len(), warnings(&cured)), (count, vec![]));
}

#[test]
fn a_doubt_may_come_from_a_class_a_group_or_a_switch() {
    let plain = tile_layer("Stuff", &[".#"]);
    let group = |label: &str, layer: &str| format!("<group {label}>{layer}</group>");
    for (layers, name) in [
        (tile_layer("housewalls", &[".#"]), "housewalls"),
        (
            plain.replace("<layer", r#"<layer class="StoneWall""#),
            "StoneWall",
        ),
        (group(r#"name="Cliff""#, &plain), "Cliff"),
        (group(r#"class="Water""#, &objects("Stuff", BOX)), "Water"),
    ] {
        assert_cured_by(&farm(&layers), name, 1);
    }
    for (pair, name) in [
        (("blocksMovement", "true"), "blocksMovement"),
        (("canWalk", "false"), "canWalk=false"),
        (("kind", "wall"), "kind=wall"),
    ] {
        let set = properties(&[pair]);
        let tile = format!(r#"<tile id="0">{set}</tile>"#);
        assert_cured_by(&farm_with_tiles(&tile, &plain), name, 1);
        assert_cured_by(&farm(&holding(&plain, &set)), name, 1);
        assert_cured_by(&farm(&objects("Stuff", &holding(BOX, &set))), name, 1);
    }
    let water = farm_with_tiles(r#"<tile id="0" type="Water"/>"#, &plain);
    assert_cured_by(&water, "Water", 1);
    let floor = group(r#"name="Buildings""#, &tile_layer("Floor", &[".#"]));
    assert_eq!(warnings(&farm(&floor)), [""; 0]);
}

#[test]
fn a_tileset_or_an_image_that_says_wall_gets_a_warning() {
    let with = |tileset: &str, layer: &str| {
        load_text(&testing::map(10, 10, &format!("{tileset}{layer}{START}"))).unwrap()
    };
    let named = TILESET.replace("plain", "collision");
    let marked = holding(TILESET, &properties(&[("collides", "true")]));
    let object = objects("Stuff", r#"<object gid="1" x="64" y="64"/>"#);
    for layer in [tile_layer("Stuff", &[".#"]), object] {
        assert_cured_by(&with(&named, &layer), "collision", 1);
        assert_cured_by(&with(&marked, &layer), "plain", 1);
    }
    assert_eq!(
        warnings(&with(&named, &tile_layer("Walls", &[".#"]))),
        [""; 0]
    );
    let image = r#"<imagelayer name="Collision"><image source="sheet.png"/></imagelayer>"#;
    assert_warns(&farm(image), &["an image is never solid"]);
}

#[test]
fn a_layer_that_looks_like_a_mask_gets_a_warning_in_any_language_and_the_rest_are_listed() {
    let border = ["#####", "#....", "#....", "2...."];
    assert_cured_by(&farm(&tile_layer("Paredes", &border)), "Paredes", 8);
    let hidden = tile_layer("碰撞", &[".#"]).replace("<layer", r#"<layer visible="0""#);
    assert_cured_by(&farm(&hidden), "碰撞", 1);
    assert_cured_by(&farm(&objects("Стены", BOX)), "Стены", 1);

    let level = farm(
        &(tile_layer("Suelo", &["#####"; 5])
            + &tile_layer("Path", &border)
            + &tile_layer("Flores", &["#.#.#", ".#.#.", "#.#.#"])
            + &tile_layer("Nada", &["."])
            + &tile_layer("Walls", &["#"])),
    );
    assert_eq!(warnings(&level), [""; 0]);
    assert_eq!(level.open_layers, ["Suelo", "Path", "Flores"]);
}
