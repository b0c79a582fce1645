//! What is broken or too large is refused, with its cause.

use super::formats::{RICH_JSON, packed, rich_map};
use super::*;
use crate::level::limits;

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    for (clean, broken, cause) in [
        (
            "orthogonal",
            "isometric",
            r#""isometric", and only orthogonal"#,
        ),
        (r#"width="10""#, r#"width="0""#, "0 x 10 tiles"),
        (r#"width="10""#, r#"width="-1""#, "whole number"),
        (r#"width="10""#, r#"width="4000000000""#, "limit"),
        (
            r#"width="10" height="10""#,
            r#"width="16000" height="16000""#,
            "limit",
        ),
        (r#"width="10""#, "", "has no width"),
        (
            r#"tilewidth="64""#,
            r#"tilewidth="0""#,
            "tile size is 0 x 64",
        ),
        (
            r#"name="plain" tilewidth="64""#,
            r#"name="plain" tilewidth="0""#,
            r#""plain": the tile size"#,
        ),
        (r#"tilecount="4""#, r#"tilecount="4000000000""#, "limit"),
        (
            r#"tilecount="4""#,
            r#"margin="4000000000""#,
            "holds 0 tiles",
        ),
        (
            r#"x="200""#,
            r#"x="NaN""#,
            r#"object 2: x is "NaN", but must be a finite number"#,
        ),
        (r#"x="200""#, r#"x="1e30""#, "limit"),
        (r#"offsetx="2.5""#, r#"offsetx="inf""#, "finite"),
        ("50,0 0,50", "50,0 0,inf", "finite"),
        ("50,0 0,50", "50", "pairs"),
        (
            ",4</data>",
            "</data>",
            r#"layer "Fence": too little data: 3 tiles"#,
        ),
        (",4</data>", ",4,4</data>", "too much data"),
        (",4</data>", ",4294967296</data>", "not a tile number"),
        ("\"csv\"", "\"morse\"", "unknown encoding"),
        ("\"csv\"", "\"base64\"", "not valid base64"),
        (
            "1,0,2147483650,4",
            r#"<chunk x="2147483640" y="0" width="16" height="16"/>"#,
            "limit",
        ),
        ("</group>", "</layer>", "line 4: malformed XML"),
        ("</map>", "", "cut short"),
        ("</map>", "</map><map/>", "more follows"),
        ("sheet.png", "test.tmx", "cannot be decoded"),
        (
            r#"id="4""#,
            r#"id="4" template="gone.tx""#,
            "template not found at gone.tx",
        ),
    ] {
        assert_refused(
            load_text(&rich_map().replacen(clean, broken, 1)),
            &["test.tmx", cause],
        );
    }
}

#[test]
fn what_is_not_a_map_is_refused() {
    for (text, cause) in [
        ("", "empty"),
        ("hello", "not a Tiled file"),
        (TILESET, "not a map"),
        ("{}", "not a map"),
        (r#"{"starfall": "replay"}"#, "`starfall replay FILE`"),
        ("PK\x03\x04", "end its name in .zip"),
        (&RICH_JSON[..200], "malformed JSON"),
    ] {
        assert_refused(load_text(text), &[cause]);
    }
    assert_refused(
        load_text(&RICH_JSON.replace(r#""x":200"#, r#""x":null"#)),
        &["finite"],
    );
    assert_refused(
        testing::load(&[("m.tmx", &testing::png(2, 2))]),
        &["not UTF-8 text"],
    );
}

#[test]
fn a_half_written_map_or_image_never_loads() {
    for text in [&rich_map(), RICH_JSON] {
        for length in 0..text.len() {
            assert!(
                testing::load(&[("m.tmx", &text.as_bytes()[..length])]).is_err(),
                "at {length}"
            );
        }
    }
    let (map, image) = (rich_map(), testing::png(128, 128));
    let files = [
        ("m.tmx", map.as_bytes()),
        ("sheet.png", &image[..image.len() / 2]),
    ];
    assert_refused(testing::load(&files), &["sheet.png", "cannot be decoded"]);
}

#[test]
fn data_that_unpacks_hugely_is_refused() {
    for compression in ["zlib", "gzip", "zstd"] {
        let layer = format!("<layer>{}</layer>", packed(&vec![0; 1 << 20], compression));
        assert_refused(load_text(&farm_text(&layer)), &["too much data"]);
    }
}

#[test]
fn zstd_data_cannot_choose_how_much_is_unpacked() {
    // A window of 2 GB, then blocks that each repeat one byte for 128 KB.
    let frame = [
        &[0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3][..],
        &[2, 0, 0x10, 0].repeat(20_000),
    ]
    .concat();
    let layer = format!(
        "<layer>{}</layer>",
        packed(&frame, "").replace(r#""""#, r#""zstd""#)
    );
    assert_refused(load_text(&farm_text(&layer)), &["too much data"]);
}

#[test]
fn a_template_cycle_is_refused() {
    let map = farm_text(&objects("Things", r#"<object template="a.tx"/>"#));
    let using = |next| format!(r#"<template><object template="{next}"/></template>"#);
    let (a, b) = (using("b.tx"), using("./a.tx"));
    assert_refused(
        testing::load(&[
            ("m.tmx", map.as_bytes()),
            ("a.tx", a.as_bytes()),
            ("b.tx", b.as_bytes()),
        ]),
        &["cycle"],
    );
}

#[test]
fn groups_nest_to_the_limit_and_no_further() {
    let xml = |depth| {
        farm_text(&format!(
            "{}{}{}",
            "<group>".repeat(depth),
            tile_layer("Fence", &["#"]),
            "</group>".repeat(depth)
        ))
    };
    let json = |depth| {
        let (open, close) = (
            r#"{"type":"group","layers":["#.repeat(depth),
            "]}".repeat(depth),
        );
        format!(
            r#"{{"width":2,"height":2,"tilewidth":64,"tileheight":64,"layers":[{open}{close}]}}"#
        )
    };
    assert_eq!(
        load_text(&xml(limits::GROUP_DEPTH)).unwrap().hitboxes.len(),
        1
    );
    assert!(load_text(&json(limits::GROUP_DEPTH)).is_ok());
    for depth in [limits::GROUP_DEPTH + 1, 100_000] {
        assert_refused(load_text(&xml(depth)), &["limit", "groups"]);
        assert_refused(load_text(&json(depth)), &["limit", "groups"]);
    }
    let arrays = format!(r#"{{"type":"map","a":{}"#, "[".repeat(1_000_000));
    assert_refused(load_text(&arrays), &["malformed JSON"]);
}

#[test]
fn a_small_file_cannot_ask_for_a_vast_level() {
    let crowd = objects("Things", &"<object/>".repeat(limits::OBJECTS));
    assert_refused(load_text(&farm_text(&crowd)), &["limit", "objects"]);
    let layers = r#"<layer width="8000" height="8000"><data/></layer>"#.repeat(2);
    assert_refused(load_text(&farm_text(&layers)), &["limit", "cells"]);
    assert_refused(
        load_text(&farm_text(&"<group/>".repeat(limits::LAYERS))),
        &["limit", "layers"],
    );

    let map = farm_text("").replace(
        r#"tilewidth="64" tileheight="64""#,
        r#"tilewidth="1" tileheight="1""#,
    );
    assert_refused(
        testing::load(&[
            ("m.tmx", map.as_bytes()),
            ("sheet.png", &testing::png(1000, 501)),
        ]),
        &["limit", "tiles"],
    );
    let wide = testing::png(limits::IMAGE_SIDE + 1, 1);
    assert_refused(
        testing::load(&[("m.tmx", map.as_bytes()), ("sheet.png", &wide)]),
        &["limit", "pixels"],
    );

    let template = format!(
        r#"<template><object><polygon points="{}"/></object></template>"#,
        "1,2 ".repeat(100_000)
    );
    let map = farm_text(&objects(
        "Walls",
        &r#"<object template="t.tx"/>"#.repeat(1000),
    ));
    assert_refused(
        testing::load(&[("m.tmx", map.as_bytes()), ("t.tx", template.as_bytes())]),
        &["limit", "templates"],
    );
}

#[test]
fn a_map_of_2048_by_2048_tiles_with_100_000_objects_loads() {
    let ground = packed(&1_u32.to_le_bytes().repeat(2048 * 2048), "zlib");
    let wall = |n| {
        format!(
            r#"<object x="{}" y="{}" width="9" height="9"/>"#,
            n % 400 * 300,
            n / 400 * 300
        )
    };
    let walls = objects("Walls", &(0..100_000).map(wall).collect::<String>());
    assert_eq!(
        from_layers(2048, 2048, &format!("<layer>{ground}</layer>{walls}"))
            .hitboxes
            .len(),
        100_000
    );
}

/// Each map would give another message, or none, if it were built before it was counted.
#[test]
fn a_map_past_a_limit_is_refused_before_the_work_is_done() {
    let crowd = format!("<map></wrong>{}", "<a b=\"\"/>".repeat(limits::NODES / 2));
    assert_refused(load_text(&crowd), &["limit", "elements"]);
    let crowd = format!("{{]{}", "{}".repeat(limits::NODES));
    assert_refused(load_text(&crowd), &["limit", "elements"]);

    let ellipse = r#"<object width="90000" height="9"><ellipse/></object>"#;
    let curves = objects("Things", &ellipse.repeat(100_000));
    assert_refused(load_text(&farm_text(&curves)), &["limit", "ellipses"]);

    let full = packed(&1_u32.to_le_bytes().repeat(2048 * 1024), "zlib");
    let fence = format!(r#"<layer name="Fence" width="2048" height="1024">{full}</layer>"#);
    let short = r#"<layer><data encoding="csv">1</data></layer>"#;
    let error = load_text(&farm_text(&(fence.repeat(3) + short))).unwrap_err();
    assert_mentions(&error.to_string(), &["limit", "hitboxes"]);
    assert!(!error.to_string().contains("too little data"));

    let full = packed(&1_u32.to_le_bytes().repeat(2048 * 2560), "zlib");
    let field = format!(r#"<layer name="Farmable" width="2048" height="2560">{full}</layer>"#);
    assert_refused(load_text(&farm_text(&field)), &["limit", "farmable"]);
}

#[test]
fn a_merge_conflict_is_named() {
    let map = farm_text("\n<<<<<<< HEAD\n<group/>\n=======\n>>>>>>> other\n");
    assert_refused(load_text(&map), &["line 3", "merge conflict"]);
}
