//! Warnings: each names its place and its cure, and a sound map gets none.

use super::*;
use crate::level::{Severity, Source, limits, load};

#[test]
fn the_built_in_maps_have_no_problems() {
    for name in ["farm.tmx", "arena.tmx", "starter.tmx"] {
        assert_eq!(load(&Source::BuiltIn, name.as_ref()).unwrap().problems, []);
    }
}

#[test]
fn a_near_miss_of_a_layer_name_is_pointed_out() {
    for (typed, meant) in [
        ("Fense", "Fence"),
        ("Fnece", "Fence"),
        ("Colision", "Collision"),
        ("Tress", "Trees"),
        ("farm able", "Farmable"),
        ("Wals", "Walls"),
        ("Copy of Fence", "Fence"),
    ] {
        assert_warns(
            &farm(&tile_layer(typed, &["#"])),
            &[
                &format!("layer \"{typed}\""),
                &format!("did you mean {meant}?"),
            ],
        );
    }
    for name in [
        "Ground",
        "Layer",
        "Hills",
        "Halls",
        "Well",
        "Soil",
        "Objects",
        "Above Player",
        "",
        "Forêt",
        "Tile Layer 1",
        "Tree tops",
    ] {
        assert_eq!(warnings(&farm(&tile_layer(name, &["#"]))), [""; 0]);
    }
}

#[test]
fn a_near_miss_of_a_property_or_marker_is_pointed_out() {
    let object = |layer, pairs: &[_]| {
        farm(&objects(
            layer,
            &format!(
                r#"<object id="7" x="99" y="99">{}</object>"#,
                properties(pairs)
            ),
        ))
    };
    assert_warns(
        &object("Things", &[("inflateX", "2")]),
        &["object 7", "did you mean inflate_x?"],
    );
    assert_warns(
        &object("Things", &[("soild", "true")]),
        &["did you mean solid?"],
    );
    assert_warns(
        &object("Meteors", &[("color", "2")]),
        &["did you mean colour?"],
    );
    assert_warns(
        &farm(&properties(&[("playerspeed", "9")])),
        &["did you mean player_speed?"],
    );
    assert_warns(
        &farm(&objects("Player", r#"<object name="Tradr"/>"#)),
        &["did you mean Trader?"],
    );
    assert_eq!(
        warnings(&object(
            "Things",
            &[("hp", "3"), ("drag", "1"), ("color", "red")]
        )),
        [""; 0]
    );
}

#[test]
fn a_property_of_the_wrong_type_or_range_is_ignored_with_a_warning() {
    for (name, value, cure) in [
        ("size", "30", "0 to 29"),
        ("size", "1.5", "whole number"),
        ("colour", "0", "1 to 4"),
        ("kind", "C", "A or B"),
        ("vx", "fast", "a number"),
        ("spin", "NaN", "a number"),
        ("solid", "maybe", "false or true"),
        ("inflate_x", "thin", "-75%"),
        ("draw", "top", "above"),
    ] {
        let level = farm(&objects(
            "Meteors",
            &format!(
                r#"<object id="3" x="99" y="99">{}</object>"#,
                properties(&[(name, value)])
            ),
        ));
        assert_warns(
            &level,
            &[r#"test.tmx: layer "Meteors", object 3"#, name, value, cure],
        );
        assert_eq!((level.meteors[0].size, level.meteors[0].spin), (None, 0.0));
    }
    let level = farm(&properties(&[("player_speed", "-1")]));
    assert_warns(&level, &["player_speed", "above 0"]);
    assert_eq!(level.player_speed, 200.0);
}

#[test]
fn what_is_amiss_but_playable_is_a_warning() {
    assert_warns(
        &farm(&tile_layer("Fence", &[".99"])),
        &["tile (1, 0)", "gid 9", "2 such"],
    );
    assert_warns(
        &farm(&objects("Trees", r#"<object id="4" gid="9"/>"#)),
        &["object 4", "no tileset"],
    );
    assert_warns(&farm(&objects("Farmable", "")), &["only a tile layer"]);
    assert_warns(
        &farm(&objects("Fence", r#"<object width="9" height="9"/>"#)),
        &["only tiles are solid"],
    );
    assert_warns(
        &farm(&objects("Meteors", r#"<object x="-9" y="9"/>"#)),
        &["outside the map"],
    );
    let no_tilesets = testing::map(
        10,
        10,
        &(objects("Walls", r#"<object gid="1" width="9" height="9"/>"#) + START),
    );
    assert_warns(&load_text(&no_tilesets).unwrap(), &["no tileset"]);
    assert_mentions(&farm("").problems[0].message, &["no solids"]);

    let level = farm(&objects(
        "Walls",
        r#"<object x="50" y="50" width="-20" height="10"/>"#,
    ));
    assert_warns(&level, &["negative"]);
    assert_eq!(boxes(&level), [[30.0, 50.0, 20.0, 10.0]]);

    for frame in [r#"tileid="77" duration="9""#, r#"tileid="1""#] {
        let level = farm_with_tiles(
            &format!(r#"<tile id="0"><animation><frame {frame}/></animation></tile>"#),
            "",
        );
        assert_warns(&level, &[r#"tileset "plain", tile 0"#, "frame"]);
        assert_eq!(level.scenery.tiles[0].frames, []);
    }
}

#[test]
fn one_run_gives_every_error_and_the_warnings_too() {
    let layers = r#"<tileset firstgid="50" source="gone.tsx"/><imagelayer><image source="gone.png"/></imagelayer>"#.to_owned()
        + &objects("Walls", r#"<object x="NaN"/><object gid="50"/>"#)
        + &tile_layer("Fense", &["#"]);
    let problems = load_text(&farm_text(&layers)).unwrap_err().problems;
    let severities = Vec::from_iter(problems.iter().map(|problem| problem.severity));
    assert_eq!(
        severities,
        [
            Severity::Error,
            Severity::Error,
            Severity::Error,
            Severity::Warning
        ],
        "{problems:#?}"
    );
}

#[test]
fn one_warning_is_given_once_with_a_count_and_pushes_out_no_other() {
    let flood = objects("Walls", &"<object/>".repeat(limits::PROBLEMS + 49));
    let level = farm(&(flood + &objects("Fence", r#"<object width="9" height="9"/>"#)));
    let [flood, other] = warnings(&level)[..] else {
        panic!("{:#?}", level.problems)
    };
    assert_mentions(flood, &["object 1:", "no size", "first of 249"]);
    assert_mentions(other, &["only tiles are solid"]);
}

#[test]
fn problems_past_the_limit_are_counted_rather_than_listed() {
    let layer = |number| tile_layer(&format!("Ground {number}"), &["9"]);
    let level = farm(&String::from_iter((0..limits::PROBLEMS + 49).map(layer)));
    assert_eq!(level.problems.len(), limits::PROBLEMS + 1);
    assert_mentions(&level.problems[limits::PROBLEMS].message, &["50 more"]);
}

#[test]
fn text_from_a_map_cannot_steer_the_terminal() {
    let level = farm(&tile_layer("a&#27;[2J&#10;\u{202e}b", &["9"]));
    assert_warns(&level, &[r"a\u{1b}[2J\n\u{202e}b"]);
}

#[test]
fn the_right_name_in_the_wrong_place_is_pointed_out() {
    let classed = r#"<objectgroup name="Rocks" class="Trees"/>"#;
    assert_warns(&farm(classed), &["Make \"Trees\" its name"]);
    let on_the_map = farm(&properties(&[("Collides", "true")]));
    assert_warns(&on_the_map, &["collides", "Set it on a layer"]);

    let speed = properties(&[("player_speed", "300")]);
    for (object, cure) in [
        (r#"<object type="Meteor"/>"#, "layer named Meteors"),
        (r#"<object name="Tradder"/>"#, "did you mean Trader?"),
        (&format!("<object>{speed}</object>"), "Map Properties"),
    ] {
        assert_warns(&farm(&objects("Props", object)), &["object 1", cure]);
    }
}

#[test]
fn with_no_start_the_likely_object_is_pointed_out() {
    for (layer, name) in [("Player", ""), ("Things", "Strat")] {
        let object = format!(r#"<object id="7" name="{name}" x="99" y="99"/><object/>"#);
        let level = from_layers(10, 10, &objects(layer, &object));
        assert_mentions(
            &warnings(&level).concat(),
            &["object 7", "name it Start", "no start"],
        );
    }
}
