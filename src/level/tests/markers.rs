//! The start, the farm's markers and the map's meteors.

use super::*;
use crate::collision::vec2;
use crate::level::{MapMeteor, PLAYER_SIZE, TreeSize};

#[test]
fn start_on_the_player_layer_beats_an_earlier_spawn_point() {
    let spawn = objects("Things", r#"<object type="SpawnPoint" x="100" y="100"/>"#);
    assert_eq!(from_layers(10, 10, &spawn).start, vec2(100.0, 100.0));
    let ours = objects(
        "players",
        r#"<object name=" START" x="200" y="200" width="20" height="40"/>"#,
    );
    assert_eq!(
        from_layers(10, 10, &(spawn + &ours)).start,
        vec2(210.0, 220.0)
    );
}

#[test]
fn with_no_start_the_player_begins_at_the_free_spot_nearest_the_centre() {
    let level = from_layers(
        10,
        10,
        &objects("Walls", r#"<object x="0" y="0" width="640" height="330"/>"#),
    );
    assert!(
        level.start.distance(vec2(320.0, 357.0)) < 0.01,
        "{}",
        level.start
    );
    assert_warns(&level, &["test.tmx: no start"]);
}

#[test]
fn a_start_in_a_solid_or_off_the_map_moves_to_the_nearest_free_spot() {
    let level = farm(&objects(
        "Walls",
        r#"<object x="590" y="0" width="50" height="640"/>"#,
    ));
    assert!(
        level.start.distance(vec2(567.0, 600.0)) < 0.01,
        "{}",
        level.start
    );
    assert!(
        !level
            .solids()
            .blocks(&Aabb::from_centre(level.start, PLAYER_SIZE))
    );
    assert_warns(&level, &[r#"layer "Player", object 900"#, "inside a solid"]);

    let level = from_layers(5, 5, START);
    assert_eq!(level.start, vec2(297.0, 293.0));
    assert_warns(&level, &["outside the map"]);
}

#[test]
fn a_map_with_no_room_still_loads() {
    let level = farm(&objects("Walls", r#"<object width="640" height="640"/>"#));
    assert_mentions(&warnings(&level).concat(), &["no free spot"]);
}

#[test]
fn the_farm_is_marked_out() {
    let things = r#"<object name="Bed" x="10" y="20" width="30" height="40"/>
        <object class="trader" x="100" y="100"><point/></object><object name="Light" x="5" y="6"/>
        <object name="Indoors" x="0" y="0" width="64" height="128"/>"#;
    let level = farm(&(objects("Things", things) + &tile_layer("Farmable", &[".#", "##"])));
    assert_eq!(level.bed.map(measure), Some([10.0, 20.0, 30.0, 40.0]));
    assert_eq!(level.trader.map(measure), Some([68.0, 68.0, 64.0, 64.0]));
    assert_eq!(measure(level.indoors[0]), [0.0, 0.0, 64.0, 128.0]);
    assert_eq!(level.lights, [vec2(5.0, 6.0)]);
    assert_eq!(level.farmable, [(0, 1), (1, 0), (1, 1)]);
    assert!(level.scenery.layers[1].rules_only);
}

#[test]
fn a_named_tree_knows_its_hitbox() {
    let trees = r#"<object gid="1" x="0" y="64"/><object name="large" gid="1" x="100" y="300" width="96" height="124"/>"#;
    let level = farm(&objects("Trees", trees));
    let [tree] = &level.trees[..] else {
        panic!("{:?}", level.trees)
    };
    assert_eq!((tree.size, tree.hitboxes.clone()), (TreeSize::Large, 1..2));
    assert_eq!(measure(tree.sprite), [100.0, 176.0, 96.0, 124.0]);
}

#[test]
fn meteors_keep_their_order_and_speeds_are_in_the_maps_own_pixels() {
    let set = properties(&[
        ("size", "29"),
        ("kind", "b"),
        ("colour", "4"),
        ("vx", "10"),
        ("vy", "-5"),
        ("angle", "1"),
        ("spin", "2"),
    ]);
    let points = format!(
        r#"<object x="50" y="90">{set}<point/></object><object x="20" y="20"><point/></object>"#
    );
    let content = properties(&[("player_speed", "100")]) + &objects("Meteors", &points);
    let level = load_text(&testing::map(10, 10, &content).replace("\"64\"", "\"32\"")).unwrap();
    let plain = MapMeteor {
        position: vec2(40.0, 40.0),
        velocity: vec2(0.0, 0.0),
        angle: 0.0,
        spin: 0.0,
        size: None,
        kind: None,
        colour: None,
    };
    let full = MapMeteor {
        position: vec2(100.0, 180.0),
        velocity: vec2(20.0, -10.0),
        angle: 1.0,
        spin: 2.0,
        size: Some(29),
        kind: Some(1),
        colour: Some(3),
    };
    assert_eq!(
        (level.meteors, level.player_speed),
        (vec![full, plain], 200.0)
    );
}

#[test]
fn the_fingerprint_is_pinned_and_follows_only_what_affects_play() {
    let fence = tile_layer("Fence", &["##"]);
    let of = |layers: &str| farm(layers).fingerprint;
    assert_eq!(of(&fence), 8_958_317_649_118_800_834);
    assert_eq!(
        of(&fence),
        of(&(tile_layer("Ground", &["12"]) + &tile_layer("fences", &["34"])))
    );
    assert_ne!(of(&fence), of(&tile_layer("Fence", &[".##"])));
    assert_ne!(
        of(&fence),
        of(&(fence.clone() + &tile_layer("Farmable", &["#"])))
    );
}
