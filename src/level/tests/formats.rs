//! However a map is encoded, it gives the same level.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;

const GIDS: [u32; 4] = [1, 0, 0x8000_0002, 4];
const CSV: &str = r#"<data encoding="csv">1,0,2147483650,4</data>"#;

/// One of most things that a map can hold.
pub fn rich_map() -> String {
    let tiles = r#"<tile id="1" type="Rock"><properties><property name="draw" value="above"/></properties>
        <objectgroup><object id="1" x="2" y="3" width="20" height="10"><ellipse/></object></objectgroup>
        <animation><frame tileid="2" duration="50"/></animation></tile>"#;
    let layers = format!(
        r#"<group name="Forêt" offsetx="2.5"><layer name="Fence" width="2" height="2">{CSV}</layer></group>
        <imagelayer name="Sky" repeaty="1" visible="0"><image source="sheet.png"/></imagelayer>
        <objectgroup name="Walls"><object id="2" x="200" y="200" rotation="30"><polygon points="0,0 50,0 0,50"/></object>
        <object id="3" gid="3" x="300" y="100" width="32" height="32"><properties><property name="inflate_x" type="int" value="-4"/></properties></object>
        <object id="4" name="Bed" x="400" y="400"><point/></object></objectgroup>"#
    );
    testing::map(10, 10, &format!("{}{layers}{START}", tileset_with(tiles)))
}

/// The same map as JSON.
pub const RICH_JSON: &str = r#"{"type":"map","version":1.2,"orientation":"orthogonal","infinite":false,
"width":10,"height":10,"tilewidth":64,"tileheight":64,"layers":[
{"type":"group","name":"For\u00eat","offsetx":2.5,"layers":[{"type":"tilelayer","name":"Fence","width":2,"height":2,"data":[1, 0, 2147483650, 4]}]},
{"type":"imagelayer","name":"Sky","image":".\/sheet.png","repeaty":true,"visible":false},
{"type":"objectgroup","name":"Walls","objects":[
 {"id":2,"x":200,"y":200,"rotation":30,"polygon":[{"x":0,"y":0},{"x":50,"y":0},{"x":0,"y":50}]},
 {"id":3,"gid":3,"x":300,"y":100,"width":32,"height":32,"properties":[{"name":"inflate_x","type":"int","value":-4},{"name":"x","type":"class","value":{"a":[[1]]}}]},
 {"id":4,"name":"Bed","x":400,"y":400,"point":true}]},
{"type":"objectgroup","name":"Player","objects":[{"id":900,"name":"Start","x":600,"y":600,"point":true}]}],
"tilesets":[{"firstgid":1,"name":"plain","tilewidth":64,"tileheight":64,"image":"sheet.png","tiles":[{"id":1,"type":"Rock",
 "properties":[{"name":"draw","type":"string","value":"above"}],"animation":[{"tileid":2,"duration":50}],
 "objectgroup":{"objects":[{"id":1,"x":2,"y":3,"width":20,"height":10,"ellipse":true}]}}]}]}"#;

/// `bytes` as base64 layer data.
pub fn packed(bytes: &[u8], compression: &str) -> String {
    let mut zipped = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut zipped, Compression::fast())
            .write_all(bytes)
            .unwrap(),
        "gzip" => GzEncoder::new(&mut zipped, Compression::fast())
            .write_all(bytes)
            .unwrap(),
        "zstd" => ruzstd::encoding::compress(
            bytes,
            &mut zipped,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => zipped.extend(bytes),
    }
    let text = BASE64_STANDARD.encode(zipped);
    let (start, end) = text.split_at(8);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n {start}\r\n{end}\n</data>")
}

/// The rich map with its layer data compressed.
pub fn rich_map_packed(compression: &str) -> String {
    rich_map().replace(
        CSV,
        &packed(GIDS.map(u32::to_le_bytes).as_flattened(), compression),
    )
}

#[track_caller]
fn assert_gives_the_rich_level(map: impl AsRef<[u8]>) {
    let level = testing::load(&[("test.tmx", map.as_ref())]).unwrap();
    assert_same(&level, &load_text(&rich_map()).unwrap());
    assert_eq!(level.hitboxes.len(), 5);
}

#[test]
fn every_encoding_of_layer_data() {
    for compression in ["", "zlib", "gzip", "zstd"] {
        assert_gives_the_rich_level(rich_map_packed(compression));
    }
    for data in [
        r#"<data><tile gid="1"/><tile/><tile gid="2147483650"></tile><tile gid="4"/></data>"#,
        "<data encoding=\"csv\" compression=\"\">\r\n1,0,\r\n2147483650,4,\r\n</data>",
        r#"<data encoding="CSV"><![CDATA[1,0,]]><!-- note -->2147483650, 4</data>"#,
    ] {
        assert_gives_the_rich_level(rich_map().replace(CSV, data));
    }
}

#[test]
fn every_encoding_of_text() {
    for text in [rich_map(), RICH_JSON.to_owned()] {
        assert_gives_the_rich_level(&text);
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_gives_the_rich_level(&marked);
        assert_gives_the_rich_level(Vec::from_iter(
            marked.encode_utf16().flat_map(u16::to_le_bytes),
        ));
        assert_gives_the_rich_level(Vec::from_iter(
            marked.encode_utf16().flat_map(u16::to_be_bytes),
        ));
    }
    let declared = format!(
        r#"<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE map SYSTEM "map.dtd">{}"#,
        rich_map()
    );
    assert_gives_the_rich_level(Vec::from_iter(declared.chars().map(|letter| letter as u8)));
}

#[test]
fn what_tiled_forgives() {
    assert_gives_the_rich_level(RICH_JSON.replace("[1, 0,", r#"[1.0, "0","#));
    for (clean, loose) in [
        (r#"tilecount="4" columns="2""#, ""),
        (r#" width="128" height="128""#, ""),
        (r#"columns="2""#, r#"columns="0""#),
        (r#"gid="3""#, r#"gid="268435459""#),
        (
            r#"version="1.10""#,
            r#"backgroundcolor="" hexsidelength="x""#,
        ),
        ("0,0 50,0 0,50", " 0,0  50,0\n0,50 "),
        (
            "<properties>",
            r#"<properties><property name="c" type="color" value=""/><property name="n" type="int" value="99999999999"/>"#,
        ),
        (r#"type="int" value="-4"/>"#, ">-4</property>"),
    ] {
        assert_gives_the_rich_level(rich_map().replace(clean, loose));
    }
}

#[test]
fn json_from_before_tiled_1_2() {
    let map = r#"{"width":2,"height":2,"tilewidth":64,"tileheight":64,"orientation":"orthogonal","properties":{"player_speed":"90"},
        "layers":[{"type":"tilelayer","name":"World","data":[1,2,0,0]}],
        "tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":64,"tileheight":64,"tileproperties":{"1":{"collides":true}},
        "tiles":{"0":{"terrain":[0,0,0,0],"objectgroup":{"objects":[{"x":1,"y":2,"width":3,"height":4}]}}}}]}"#;
    let level = load_text(map).unwrap();
    assert_eq!(
        (boxes(&level), level.player_speed),
        (vec![[1.0, 2.0, 3.0, 4.0], [64.0, 0.0, 64.0, 64.0]], 90.0)
    );
}

#[test]
fn a_json_template_brings_its_own_json_tileset_and_its_object_has_the_last_word() {
    let tileset =
        r#"{"type":"tileset","name":"t","tilewidth":32,"tileheight":32,"image":"sheet.png"}"#;
    let template = r#"{"type":"template","tileset":{"firstgid":7,"source":"t.tsj"},"object":{"gid":8,"name":"Small",
        "properties":[{"name":"inflate_x","value":-2},{"name":"inflate_y","value":-4}]}}"#;
    let object = format!(
        r#"<object template="t.tj" x="100" y="100">{}</object>"#,
        properties(&[("inflate_y", "8")])
    );
    let map = farm_text(&objects("Trees", &object));
    let level = testing::load(&[
        ("m.tmx", map.as_bytes()),
        ("t.tj", template.as_bytes()),
        ("t.tsj", tileset.as_bytes()),
    ])
    .unwrap();
    assert_eq!(
        (boxes(&level), level.trees.len()),
        (vec![[101.0, 64.0, 30.0, 40.0]], 1)
    );
}

#[test]
fn an_image_may_be_embedded() {
    let data = BASE64_STANDARD.encode(testing::png(128, 128));
    let embedded = format!(r#"<image format="png"><data encoding="base64">{data}</data></image>"#);
    let level = farm(&format!("<imagelayer>{embedded}</imagelayer>"));
    assert_eq!(level.scenery.images[1], level.scenery.images[0]);
}
