//! The scenery says what Tiled draws, and where.

use glam::Affine2;

use super::*;
use crate::collision::{Vec2, vec2};
use crate::level::scenery::{Content, Depth, Frame, Grid, Sprite};

fn sprites(level: &Level, layer: usize) -> &[Sprite] {
    let Content::Sprites(sprites) = &level.scenery.layers[layer].content else {
        panic!("no objects")
    };
    sprites
}

fn grid(level: &Level, layer: usize) -> &Grid {
    let Content::Tiles(grid) = &level.scenery.layers[layer].content else {
        panic!("no tiles")
    };
    grid
}

fn covered(transform: Affine2) -> [f32; 4] {
    measure(
        Aabb::around([Vec2::ZERO, Vec2::ONE].map(|corner| transform.transform_point2(corner)))
            .unwrap(),
    )
}

#[test]
fn a_tile_object_hangs_from_its_alignment_which_is_bottom_left_by_default() {
    let object = objects(
        "Things",
        r#"<object gid="1" x="100" y="300" width="96" height="124"/>"#,
    );
    for (alignment, x, y) in [
        ("unspecified", 100.0, 176.0),
        ("topleft", 100.0, 300.0),
        ("center", 52.0, 238.0),
        ("bottomright", 4.0, 176.0),
    ] {
        let map = farm_text(&object).replace(
            "<tileset",
            &format!(r#"<tileset objectalignment="{alignment}""#),
        );
        assert_eq!(
            covered(sprites(&load_text(&map).unwrap(), 0)[0].transform),
            [x, y, 96.0, 124.0]
        );
    }
}

#[test]
fn a_large_offset_tile_stands_on_its_cell_and_its_hitbox_follows() {
    let tileset = r#"<tileset firstgid="9" name="big"><tileoffset x="3" y="-5"/><tile id="4"><image source="sheet.png"/></tile></tileset>"#;
    let layer = tile_layer("Walls", &[".", ".", "#"]).replace(",1<", ",13<");
    let level = farm(&format!("{tileset}{layer}"));
    let cell = grid(&level, 0).get(0, 2).unwrap();
    let transform = cell.transform(&level.scenery.tiles[cell.tile()], level.cell_box((0, 2)));
    assert_eq!(covered(transform), [3.0, 59.0, 128.0, 128.0]);
    assert_eq!(boxes(&level), [covered(transform)]);
}

#[test]
fn a_sheet_is_cut_by_its_margin_and_spacing_and_its_colour_key_is_cleared() {
    let tileset = r#"<tileset firstgid="1" tilewidth="30" tileheight="50" margin="2" spacing="4"><image source="sheet.png" trans="008000"/>
        <tile id="0"><animation><frame tileid="5" duration="80"/></animation></tile></tileset>"#;
    let scenery = load_text(&testing::map(2, 2, tileset)).unwrap().scenery;
    assert_eq!(
        (scenery.tiles.len(), scenery.tiles[5].source),
        (6, [70, 56, 30, 50])
    );
    assert_eq!(
        scenery.tiles[0].frames,
        [Frame {
            tile: 5,
            milliseconds: 80
        }]
    );
    assert_eq!(scenery.images[0].rgba[3], 0);
}

#[test]
fn a_group_hands_down_its_offset_opacity_tint_and_parallax() {
    let look = r##"offsetx="3" opacity="0.5" tintcolor="#ff00ff" parallaxx="0.5""##;
    let level = farm(&format!(
        r#"<group {look}><imagelayer {look} repeatx="1"><image source="sheet.png"/></imagelayer></group>"#
    ));
    let layer = &level.scenery.layers[0];
    assert_eq!(
        (layer.offset, layer.colour, layer.parallax),
        (vec2(6.0, 0.0), [1.0, 0.0, 1.0, 0.25], vec2(0.25, 1.0))
    );
    assert!(matches!(&layer.content, Content::Picture(picture) if picture.repeat == [true, false]));
}

#[test]
fn an_image_layer_with_no_image_and_a_chunk_at_negative_coordinates_load() {
    let chunks = r#"<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="0" y="0" width="2" height="2">1,0,0,0</chunk>
        <chunk x="64" y="0" width="2" height="2">0,0,0,0</chunk>"#;
    let layers = format!(
        r#"<imagelayer/><imagelayer><image source=""/></imagelayer><layer name="Walls"><data encoding="csv">{chunks}</data></layer>"#
    );
    let level = load_text(&farm_text(&layers).replace("<map", r#"<map infinite="1""#)).unwrap();
    assert_eq!(measure(level.bounds), [-256.0, -128.0, 384.0, 256.0]);
    assert_eq!(
        boxes(&level),
        [[-192.0, -64.0, 64.0, 64.0], [0.0, 0.0, 64.0, 64.0]]
    );
}

#[test]
fn objects_are_drawn_from_the_top_down_unless_the_layer_says_otherwise() {
    let layer = objects(
        "Things",
        r#"<object gid="1" y="200"/><object gid="2" y="100"/><object gid="3" visible="0"/>"#,
    );
    let order =
        |layer: &str| Vec::from_iter(sprites(&farm(layer), 0).iter().map(|sprite| sprite.tile));
    assert_eq!(order(&layer), [1, 0]);
    assert_eq!(
        order(&layer.replace("name=", r#"draworder="index" name="#)),
        [0, 1]
    );
}

#[test]
fn depth_is_guessed_from_names_and_solids_and_a_property_overrides_it() {
    let ground = tile_layer("Tile Layer 1", &["##"]);
    let depth = |layers: &str, layer| {
        grid(&farm(&format!("{ground}{layers}")), layer)
            .get(0, 0)
            .unwrap()
            .depth()
    };
    for (name, expected) in [
        ("Details", Depth::Ground),
        ("HouseFloor", Depth::Ground),
        ("Clover", Depth::Ground),
        ("Fence", Depth::Standing),
        ("HouseWalls", Depth::Standing),
        ("Above Player", Depth::Above),
        ("over0", Depth::Above),
    ] {
        assert_eq!(depth(&tile_layer(name, &["#"]), 1), expected, "{name}");
    }
    let plain = tile_layer("Details", &["#"]);
    assert_eq!(
        depth(&holding(&plain, &properties(&[("solid", "true")])), 1),
        Depth::Standing
    );
    assert_eq!(
        depth(&holding(&plain, &properties(&[("draw", "Above")])), 1),
        Depth::Above
    );
    assert_eq!(
        depth(&format!("{START}{plain}"), 2),
        Depth::Above,
        "over the player's layer"
    );
    assert_eq!(
        depth(&(tile_layer("Walls", &["#"]) + &plain), 2),
        Depth::Standing,
        "a poster on a wall"
    );
    assert_eq!(
        grid(&from_layers(10, 10, &format!("{START}{plain}")), 1)
            .get(0, 0)
            .unwrap()
            .depth(),
        Depth::Ground
    );
}
