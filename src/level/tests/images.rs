//! If Tiled draws a map whole, it loads, whatever is stale or missing in it.

use super::*;
use crate::level::scenery::Frame;

#[test]
fn a_stale_tile_count_or_number_of_columns_is_a_warning() {
    for (clean, stale, words) in [
        (r#"tilecount="4""#, r#"tilecount="6""#, "holds 4 tiles"),
        (r#"columns="2""#, r#"columns="3""#, "2 tiles wide"),
    ] {
        let map = farm_text(&tile_layer("Walls", &["4"])).replace(clean, stale);
        let level = load_text(&map).unwrap();
        assert_warns(&level, &[r#"tileset "plain""#, words]);
        assert_eq!((level.scenery.tiles.len(), level.hitboxes.len()), (4, 1));
    }
}

#[test]
fn an_image_is_found_without_its_extension() {
    let level = load_text(&farm_text("").replace("sheet.png", "sheet")).unwrap();
    assert_same(&level, &farm(""));
}

#[test]
fn a_missing_file_is_an_error_only_if_the_map_uses_a_tile_of_it() {
    for (tileset, file) in [
        (r#"<tileset firstgid="5" source="gone.tsx"/>"#, "gone.tsx"),
        (
            r#"<tileset firstgid="5" tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>"#,
            "gone.png",
        ),
        (
            r#"<tileset firstgid="4"><tile id="0"><image source="sheet.png"/></tile>
            <tile id="1"><image source="gone.png"/></tile></tileset>"#,
            "gone.png",
        ),
    ] {
        let level = farm(&(tile_layer("Ground", &["14"]) + tileset));
        assert_warns(&level, &[file, "not found", "places none"]);
        assert!(level.files.contains(&file.into()));
        for user in [
            tile_layer("Ground", &["5"]),
            objects("Props", r#"<object gid="5"/>"#),
        ] {
            assert_refused(load_text(&farm_text(&(user + tileset))), &[file]);
        }
    }
    let hidden = r#"<imagelayer visible="0"><image source="gone.png"/></imagelayer>"#;
    assert_warns(&farm(hidden), &["gone.png", "hidden"]);
}

#[test]
fn webp_is_read_and_svg_and_aseprite_are_refused_by_name() {
    let with = |name: &str, bytes: &[u8]| {
        let map = farm_text(&tile_layer("Ground", &["#"])).replace("sheet.png", name);
        testing::load(&[("m.tmx", map.as_bytes()), (name, bytes)])
    };
    let (png, mut webp) = (farm("").scenery.images.remove(0), Vec::new());
    (image_webp::WebPEncoder::new(&mut webp))
        .encode(
            &png.rgba,
            png.width,
            png.height,
            image_webp::ColorType::Rgba8,
        )
        .unwrap();
    assert!(with("a.webp", &webp).unwrap().scenery.images == [png]);
    assert_refused(with("a.webp", &webp[..30]), &["cannot be decoded"]);
    assert_refused(with("a.svg", b"<svg/>"), &["SVG", "as PNG"]);
    assert_refused(with("a.aseprite", b"0000"), &["Aseprite", "as PNG"]);
}

#[test]
fn an_animation_stops_at_a_frame_of_no_duration() {
    let frames = r#"<frame tileid="1" duration="0"/><frame tileid="2" duration="100"/>"#;
    let level = farm_with_tiles(
        &format!(r#"<tile id="0"><animation>{frames}</animation></tile>"#),
        "",
    );
    assert!(matches!(
        level.scenery.tiles[0].frames[..],
        [Frame { tile: 1, .. }]
    ));
}

#[test]
fn an_old_image_layer_is_placed_by_its_x_and_y() {
    let level = farm(r#"<imagelayer x="128" y="64"><image source="sheet.png"/></imagelayer>"#);
    assert_eq!(level.scenery.layers[0].offset.to_array(), [128.0, 64.0]);
}
