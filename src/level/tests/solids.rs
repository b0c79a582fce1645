//! Each rule for what is solid, and which wins.

use super::*;
use crate::collision::{Shape, Vec2, vec2};
use crate::level::Rule;

const TILE_OBJECT: &str =
    r#"<object id="1" gid="1" x="100" y="300" width="96" height="124"></object>"#;
const CORNER_SHAPE: &str = r#"<tile id="0"><objectgroup><object x="4" y="8" width="10" height="20"/></objectgroup></tile>"#;

#[test]
fn fence_trees_and_collision_tiles_are_inflated_however_the_layer_is_spelled() {
    for name in [
        "Fence",
        "Trees",
        "Collision",
        " fences ",
        "TREE",
        "collisions",
    ] {
        let level = farm(&tile_layer(name, &[".#"]));
        assert_eq!(boxes(&level), [[70.4, 24.0, 51.2, 16.0]], "{name}");
        assert_eq!(level.layer_name(&level.hitboxes[0]), name);
    }
}

#[test]
fn tiles_on_the_other_collision_layers_are_whole_and_only_walls_obstacles_and_solid_show() {
    for (name, shows) in [
        ("Colliders", false),
        ("Solid", true),
        ("Blocked", false),
        ("Walls", true),
        ("Obstacles", true),
    ] {
        let level = farm(&tile_layer(name, &["#"]));
        assert_eq!(boxes(&level), [[0.0, 0.0, 64.0, 64.0]], "{name}");
        assert_eq!(level.scenery.layers[0].rules_only, !shows, "{name}");
    }
}

#[test]
fn decoration_objects_stop_the_player_but_not_meteors_and_its_tiles_stop_nothing() {
    let level = farm(&(objects("Decoration", TILE_OBJECT) + &tile_layer("Decoration", &["#"])));
    assert_eq!(boxes(&level), [[110.0, 231.8, 76.0, 12.4]]);
    assert!(!level.hitboxes[0].stops_meteors);
}

#[test]
fn a_hidden_layer_in_an_offset_group_is_solid() {
    let walls = tile_layer("Walls", &["#"]);
    let level = farm(&format!(
        r#"<group visible="0" offsetx="10"><group offsety="5">{walls}</group></group>"#
    ));
    assert_eq!(boxes(&level), [[10.0, 5.0, 64.0, 64.0]]);
    assert!(!level.scenery.layers[0].visible);
}

#[test]
fn the_object_beats_the_tile_and_the_tile_the_layer() {
    let solid = |name, value: Option<&str>| {
        value
            .map(|value| properties(&[(name, value)]))
            .unwrap_or_default()
    };
    let (yes, no) = (Some("true"), Some("false"));
    for (object, tile, layer, count) in [
        (yes, no, no, 1),
        (no, yes, yes, 0),
        (None, yes, no, 1),
        (None, no, yes, 0),
        (None, None, yes, 1),
    ] {
        let tile = format!(r#"<tile id="0">{}</tile>"#, solid("Collides", tile));
        let content = solid("solid", layer) + &holding(TILE_OBJECT, &solid(" SOLID ", object));
        assert_eq!(
            farm_with_tiles(&tile, &objects("Things", &content))
                .hitboxes
                .len(),
            count
        );
    }
}

#[test]
fn the_first_rule_that_applies_decides() {
    let rules = |tiles, pairs: &[_]| {
        let level = farm_with_tiles(
            tiles,
            &holding(&tile_layer("Fence", &["#"]), &properties(pairs)),
        );
        Vec::from_iter(level.hitboxes.iter().map(|hitbox| hitbox.rule))
    };
    assert_eq!(
        rules(CORNER_SHAPE, &[("solid", "false"), ("inflate_x", "2")]),
        []
    );
    assert_eq!(
        rules(CORNER_SHAPE, &[("solid", "true"), ("inflate_x", "2")]),
        [Rule::Inflate]
    );
    assert_eq!(
        rules(CORNER_SHAPE, &[("solid", "true")]),
        [Rule::TileShapes]
    );
    assert_eq!(rules("", &[("solid", "true")]), [Rule::Fence]);
}

#[test]
fn inflation_is_in_pixels_or_a_share_and_leaves_a_pixel() {
    let inflated = |pairs: &[_]| {
        boxes(&farm(&objects(
            "Things",
            &holding(TILE_OBJECT, &properties(pairs)),
        )))[0]
    };
    assert_eq!(
        inflated(&[("inflate_x", "-20"), ("inflate_y", "-75%")]),
        [110.0, 222.5, 76.0, 31.0]
    );
    assert_eq!(inflated(&[("inflate_y", "6")]), [100.0, 173.0, 96.0, 130.0]);
    assert_eq!(
        inflated(&[("inflate_x", "-500"), ("inflate_y", "-100%")]),
        [147.5, 237.5, 1.0, 1.0]
    );
}

#[test]
fn a_16_px_map_plays_like_a_64_px_one() {
    let flower = r#"<object gid="1" x="16" y="32" width="16" height="16"></object>"#;
    let layers = objects("Decoration", flower)
        + &objects(
            "Things",
            &holding(flower, &properties(&[("inflate_x", "-4")])),
        );
    let map = testing::map(10, 10, &format!("{TILESET}{layers}")).replace("\"64\"", "\"16\"");
    let level = load_text(&map).unwrap();
    assert_eq!(
        boxes(&level),
        [[74.0, 92.8, 44.0, 6.4], [72.0, 64.0, 48.0, 64.0]]
    );
    assert_eq!((level.scale, level.player_speed), (4.0, 200.0));
}

#[test]
fn tile_shapes_follow_all_eight_flips_on_layers_on_objects_and_in_templates() {
    // By the gid's top three bits: x, y, diagonal.
    let expected = [
        [4.0, 8.0, 10.0, 20.0],
        [8.0, 4.0, 20.0, 10.0],
        [4.0, 36.0, 10.0, 20.0],
        [8.0, 50.0, 20.0, 10.0],
        [50.0, 8.0, 10.0, 20.0],
        [36.0, 4.0, 20.0, 10.0],
        [50.0, 36.0, 10.0, 20.0],
        [36.0, 50.0, 20.0, 10.0],
    ];
    let tileset = tileset_with(CORNER_SHAPE);
    for (flips, expected) in (0_u32..).zip(expected) {
        let gid = flips << 29 | 1;
        let doubled = format!(r#"<object gid="{gid}" x="0" y="128" width="128" height="128"/>"#);
        let template =
            format!(r#"<template><tileset firstgid="1" source="t.tsx"/>{doubled}</template>"#);
        let layers = tile_layer("Any", &["#"]).replace(">1<", &format!(">{gid}<"))
            + &objects(
                "Any",
                &format!(r#"{doubled}<object template="t.tx" x="0" y="128"/>"#),
            );
        let map = testing::map(
            10,
            10,
            &format!(r#"<tileset firstgid="1" source="t.tsx"/>{layers}"#),
        );
        let files = [
            ("m.tmx", map.as_bytes()),
            ("t.tsx", tileset.as_bytes()),
            ("t.tx", template.as_bytes()),
        ];
        let twice = expected.map(|length| 2.0 * length);
        assert_eq!(
            boxes(&testing::load(&files).unwrap()),
            [expected, twice, twice],
            "flips {flips:03b}"
        );
    }
}

#[test]
fn tile_shapes_stretch_and_turn_with_their_object() {
    let object = r#"<object gid="1" x="200" y="200" width="128" height="32" rotation="90"/>"#;
    let level = farm_with_tiles(CORNER_SHAPE, &objects("Any", object));
    assert_eq!(boxes(&level), [[218.0, 208.0, 10.0, 20.0]]);
    assert!(matches!(level.hitboxes[0].shape, Shape::Box(_)));
}

#[test]
fn shapes_are_solid_as_drawn_and_not_as_their_boxes() {
    for (shape, solid, clear) in [
        (
            r#"width="200" height="100"><ellipse/>"#,
            vec2(200.0, 105.0),
            vec2(105.0, 105.0),
        ),
        (
            r#"width="200" height="100"><capsule/>"#,
            vec2(155.0, 101.0),
            vec2(105.0, 105.0),
        ),
        (
            r#"><polygon points="0,0 200,0 0,200"/>"#,
            vec2(150.0, 150.0),
            vec2(250.0, 250.0),
        ),
        (
            r#"><polyline points="0,0 200,0 200,200"/>"#,
            vec2(300.0, 200.0),
            vec2(250.0, 150.0),
        ),
        (
            r#"width="200" height="20" rotation="45">"#,
            vec2(200.0, 210.0),
            vec2(230.0, 110.0),
        ),
    ] {
        let solids = farm(&objects(
            "Walls",
            &format!(r#"<object x="100" y="100" {shape}</object>"#),
        ))
        .solids();
        let blocked = |point| solids.blocks(&Aabb::from_centre(point, Vec2::ONE));
        assert!(blocked(solid) && !blocked(clear), "{shape}");
    }
}

#[test]
fn points_text_shapes_with_no_size_and_the_start_are_never_walls() {
    let content = r#"<object x="9" y="9"><point/></object><object x="9" y="9"/>
        <object x="9" y="9" width="50"/><object x="9" y="9"><polyline points="0,0 0,0"/></object>
        <object x="9" y="9" width="50" height="20"><text>Hi</text></object>
        <object name="player" x="200" y="200" width="32" height="32"/>"#;
    let level = from_layers(10, 10, &objects("Collision", content));
    assert_eq!((level.hitboxes.len(), level.start), (0, vec2(216.0, 216.0)));
}

#[test]
fn where_some_shapes_are_called_walls_the_others_with_names_are_not() {
    let xs = |labels: &[&str]| {
        let shapes = labels
            .iter()
            .zip(0..)
            .map(|(label, x)| format!(r#"<object {label} x="{x}" width="9" height="9"/>"#));
        Vec::from_iter(
            boxes(&farm(&objects("Obstacles", &shapes.collect::<String>())))
                .iter()
                .map(|area| area[0]),
        )
    };
    assert_eq!(xs(&[r#"name="pond""#, ""]), [0.0, 1.0]);
    assert_eq!(
        xs(&[
            r#"name="zombie""#,
            "",
            r#"name="Walls""#,
            r#"name="a" class="solid""#
        ]),
        [1.0, 2.0, 3.0]
    );
}

#[test]
fn inflated_tiles_that_share_a_side_are_joined_across_layers_but_not_diagonally() {
    let fillers = |layers: &[String]| {
        Vec::from_iter(
            farm(&layers.concat())
                .fillers
                .iter()
                .map(|filler| measure(filler.bounds)),
        )
    };
    assert_eq!(
        fillers(&[tile_layer("Fence", &["##"])]),
        [[57.6, 24.0, 12.8, 16.0]]
    );
    assert_eq!(
        fillers(&[tile_layer("Fence", &["###.#"])]),
        [[57.6, 24.0, 76.8, 16.0]]
    );
    let stacked = [[6.4, 40.0, 51.2, 48.0]];
    assert_eq!(
        fillers(&[
            tile_layer("Fence", &["#", "."]),
            tile_layer("Collision", &["#", "#"])
        ]),
        stacked
    );
    let moved_down = tile_layer("Trees", &["#"]).replace("<layer", r#"<layer offsety="64""#);
    assert_eq!(fillers(&[tile_layer("Fence", &["#"]), moved_down]), stacked);
    assert!(fillers(&[tile_layer("Fence", &["#.", ".#"])]).is_empty());
}

#[test]
fn a_fence_of_tile_objects_is_joined_like_a_painted_one() {
    let post = |x, y| format!(r#"<object gid="1" x="{x}" y="{y}"/>"#);
    let painted = farm(&tile_layer("Fence", &["#", "#", "#"]));
    let placed = objects("Fence", &(post(0, 128) + &post(0, 192)));
    let mixed = farm(&(tile_layer("Fence", &["#"]) + &placed));
    assert_eq!(painted.fillers.len(), 1);
    assert_eq!(mixed.fillers, painted.fillers);
    assert_eq!(
        farm(&objects("Fence", &(post(0, 64) + &post(0, 140)))).fillers,
        []
    );
    assert_eq!(farm(&placed.replace("Fence", "Trees")).fillers, []);
}
