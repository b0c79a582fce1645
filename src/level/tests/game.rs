//! A map's own game: its properties, showers, surfaces, pieces and signs.

use std::sync::Arc;

use super::*;
use crate::collision::{Vec2, vec2};
use crate::level::game::{Launch, MapSurface, Solid};
use crate::level::scenery::Content;
use crate::level::{limits, read_as};
use crate::rules::{Id, Mode, Outline, Payment, Preset, Response, Side};

fn object(attributes: &str, pairs: &[(&str, &str)]) -> String {
    format!("<object {attributes}>{}</object>", properties(pairs))
}

fn shower(pairs: &[(&str, &str)]) -> String {
    let shower = object(
        r#"id="5" type="Shower" x="100" y="100" width="64" height="32""#,
        pairs,
    );
    objects("Sky", &shower)
}

fn notes(level: &Level) -> Vec<&str> {
    level.notes.iter().map(|note| &*note.message).collect()
}

/// The same map with tiles of 16 px.
fn small(layers: &str) -> Level {
    let map = farm_text(layers).replace(r#"x="600" y="600""#, r#"x="150" y="150""#);
    load_text(&map.replacen(
        r#"tilewidth="64" tileheight="64""#,
        r#"tilewidth="16" tileheight="16""#,
        1,
    ))
    .unwrap()
}

#[test]
fn a_map_with_no_game_has_no_fingerprint_for_one_and_a_title_adds_none() {
    let level = farm(&properties(&[("Title", "Mill&#27;pond")]));
    assert_eq!(level.game.title.as_deref(), Some(r"Mill\u{1b}pond"));
    assert_eq!(level.game.fingerprint, 0);
}

#[test]
fn the_properties_of_the_map_set_its_season() {
    let level = farm(&properties(&[
        ("mode", "Dodge"),
        ("night", "3"),
        ("day_length", "12.5"),
        ("hearts", "2"),
        ("coins", "0"),
        ("goal", "500"),
        ("payments", "1:90, 3 : 400"),
        ("pieces", "Deflectors:2, flipper right"),
        ("charms", "none"),
        ("shop", "turnips, wood"),
    ]));
    assert_eq!((warnings(&level), notes(&level)), (vec![], vec![]));
    let game = level.game;
    assert_eq!(
        (game.mode, game.nights, game.day_length),
        (Some(Mode::Dodge), Some(3), Some(12.5))
    );
    assert_eq!(
        (game.hearts, game.coins, game.goal),
        (Some(2), Some(0), Some(500))
    );
    assert_eq!(game.payments.unwrap()[1], Payment { day: 3, coins: 400 });
    let pieces = vec![
        (Id::of("deflector"), Some(2)),
        (Id::of("flipper-right"), None),
    ];
    assert_eq!(
        (game.allowed_pieces, game.allowed_charms),
        (Some(pieces), Some(vec![]))
    );
    assert_eq!(game.shop.unwrap(), ["turnip", "wood"].map(Id::of));
}

#[test]
fn a_wrong_value_is_named_with_its_place_and_its_cure() {
    for (layers, words) in [
        (
            properties(&[("mode", "race")]),
            &["race", "farm, dodge"][..],
        ),
        (properties(&[("nights", "0")]), &["nights", "1 to 1000"]),
        (properties(&[("payments", "5:1, 3:1")]), &["in order"]),
        (
            properties(&[("payments", "9:100")]),
            &["night 9", "7 nights"],
        ),
        (
            properties(&[("pieces", "bumpr")]),
            &["did you mean bumper?"],
        ),
        (properties(&[("haerts", "2")]), &["did you mean hearts?"]),
        (properties(&[("mode", "puzzle")]), &["no meteors", "Shower"]),
        (
            shower(&[("vx", "9"), ("count", "-1")]),
            &["object 5", "count"],
        ),
        (
            shower(&[("vx", "9"), ("size_min", "9"), ("size_max", "3")]),
            &["9 to 29"],
        ),
        (
            shower(&[("vx", "9"), ("night", "8")]),
            &["object 5", "there are 7"],
        ),
        (shower(&[]), &["lie still", "target"]),
        (
            shower(&[("vx", "9")]) + &tile_layer("Walls", &["..", ".#"]),
            &["object 5", "in a wall"],
        ),
        (
            objects(
                "Walls",
                &object(r#"width="9" height="9""#, &[("bounce", "2")]),
            ),
            &["0 to 1"],
        ),
        (
            objects(
                "Walls",
                &object(r#"width="9" height="9""#, &[("bonce", "1")]),
            ),
            &["bounce?"],
        ),
        (
            objects("Things", r#"<object type="Bumpre"/>"#),
            &["did you mean Bumper?"],
        ),
        (
            objects("Solution", r#"<object width="9" height="9"/>"#),
            &["only pieces"],
        ),
    ] {
        assert_warns(&farm(&layers), words);
    }
}

#[test]
fn a_missing_target_and_counts_past_their_limits_are_refused() {
    let many = |object: &str, count| objects("Things", &object.repeat(count));
    for (layers, words) in [
        (
            shower(&[("target", "77")]),
            &["object 5", "77", "does not exist"][..],
        ),
        (
            shower(&[("count", "4000000000")]),
            &["object 5", "limit of 20000"],
        ),
        (
            shower(&[("count", "20000"), ("interval", "9")]),
            &["limit of 3600"],
        ),
        (
            many(r#"<object type="Shower"/>"#, limits::SHOWERS + 1),
            &["limit", "showers"],
        ),
        (
            many(r#"<object type="Well"/>"#, limits::PIECES + 1),
            &["limit", "pieces"],
        ),
    ] {
        assert_refused(load_text(&farm_text(&layers)), words);
    }
}

#[test]
fn a_shower_is_measured_in_the_maps_own_pixels_and_aims_at_an_object() {
    let level = small(
        &shower(&[("vx", "10"), ("night", "2"), ("count", "3"), ("kind", "b")])
            .replace("100", "10"),
    );
    let [thrown] = &level.game.showers[..] else {
        panic!()
    };
    assert_eq!(measure(thrown.area), [40.0, 40.0, 256.0, 128.0]);
    assert_eq!(thrown.launch, Launch::Velocity(vec2(40.0, 0.0)));
    assert_eq!(
        (thrown.night, thrown.count, thrown.kind, thrown.sizes),
        (Some(2), 3, Some(1), [0, 29])
    );

    let mark = objects("Marks", r#"<object id="8" name="Mark" x="300" y="40"/>"#);
    for target in [r#"type="object" value="8""#, r#"value="mark""#] {
        let aimed = shower(&[("target", "T"), ("speed", "50")]).replace(r#"value="T""#, target);
        let level = farm(&(aimed + &mark));
        let launch = Launch::Toward {
            target: vec2(300.0, 40.0),
            speed: 50.0,
        };
        assert_eq!(
            (level.game.showers[0].launch, notes(&level)),
            (launch, vec![])
        );
    }
}

#[test]
fn a_piece_is_turned_as_in_tiled_and_leaves_neither_picture_nor_hitbox() {
    let pieces =
        r#"<object type="Deflectors" x="100" y="100" width="96" height="16" rotation="90"/>"#
            .to_owned()
            + &object(
                r#"class="bumper" gid="1" x="200" y="264""#,
                &[("kick", "7"), ("solid", "true")],
            );
    let answer = objects(
        "Solution",
        r#"<object type="Well" x="50" y="60"><point/></object>"#,
    );
    let level = farm(&(objects("Pieces", &pieces) + &answer));
    let [deflector, bumper] = &level.game.pieces[..] else {
        panic!()
    };
    assert_eq!(
        (deflector.position, deflector.angle, deflector.surface),
        (vec2(92.0, 148.0), 90_f32.to_radians(), None)
    );
    let surface = bumper.surface.unwrap();
    assert_eq!(
        (bumper.position, surface.kick, surface.bounce),
        (vec2(232.0, 232.0), 7.0, Some(1.0))
    );
    assert_eq!(
        (level.game.solution[0].position, level.hitboxes.len()),
        (vec2(50.0, 60.0), 0)
    );
    assert_eq!(level.scenery.layers[0].content, Content::Sprites(vec![]));

    let classic = read_as(Arc::new(level), true).unwrap();
    assert_eq!((classic.game.fingerprint, classic.hitboxes.len()), (0, 1));
}

#[test]
fn another_games_furniture_stays_a_wall() {
    let shape = |label| format!(r#"<object {label} width="300" height="300"/>"#);
    let shapes = [r#"type="fence""#, r#"name="table""#, r#"name="Shower""#].map(shape);
    let level = farm(&objects("Collision", &shapes.concat()));
    assert_eq!((level.hitboxes.len(), level.game.fingerprint), (3, 0));
    let table = farm(&objects("Pieces", &shapes[1])).game.table;
    assert_eq!(table.map(measure), Some([0.0, 0.0, 300.0, 300.0]));
}

#[test]
fn a_surface_stops_the_player_only_if_it_is_a_wall_or_something_bounces_off_it() {
    for (layer, pairs, meteors, is_solid) in [
        ("Things", &[("kick", "9")][..], Response::Bounce, true),
        (
            "Things",
            &[("kick", "9"), ("solid", "false")],
            Response::Bounce,
            false,
        ),
        ("Things", &[("one_way", "up")], Response::Bounce, true),
        (
            "Things",
            &[("meteors", "sink"), ("score", "5")],
            Response::Sink,
            false,
        ),
        ("Things", &[("fill", "#ff0000")], Response::Pass, false),
        ("Walls", &[("fill", "#ff0000")], Response::Bounce, true),
        ("Walls", &[("meteors", "pass")], Response::Pass, true),
    ] {
        let level = farm(&objects(
            layer,
            &object(r#"x="10" y="10" width="20" height="40""#, pairs),
        ));
        let [
            MapSurface {
                surface,
                replaces,
                centre,
                ..
            },
        ] = level.game.surfaces[..]
        else {
            panic!()
        };
        assert_eq!(
            (surface.meteors, replaces),
            (meteors, is_solid.then_some(Solid::Hitbox(0))),
            "{pairs:?}"
        );
        assert_eq!(
            (level.hitboxes.len(), centre),
            (usize::from(is_solid), vec2(20.0, 30.0))
        );
    }
}

#[test]
fn a_surface_takes_from_its_layer_and_its_tile_and_turns_with_its_shape() {
    let gate = object(
        r#"width="20" height="4" rotation="90""#,
        &[("one_way", "up"), ("kick", "5")],
    );
    let layer = properties(&[("kick", "1"), ("bounce", "0.5"), ("fill", "#80010203")]) + &gate;
    let level = small(&objects("Things", &layer));
    let MapSurface { surface, fill, .. } = level.game.surfaces[0];
    assert_eq!(
        (surface.one_way, surface.kick, surface.bounce),
        (Some(Side::Right), 20.0, Some(0.5))
    );
    assert_eq!(fill, Some([1, 2, 3, 128]));

    let springy = format!(r#"<tile id="0">{}</tile>"#, properties(&[("kick", "3")]));
    let level = farm_with_tiles(&springy, &tile_layer("Fence", &["112"]));
    let solids = Vec::from_iter(level.game.surfaces.iter().map(|it| it.replaces.unwrap()));
    assert_eq!(
        solids,
        [Solid::Hitbox(0), Solid::Hitbox(1), Solid::Filler(0)]
    );
    assert_eq!(level.fillers.len(), 2);
}

#[test]
fn a_rules_file_is_checked_and_watched_and_its_pieces_can_be_placed() {
    let map = farm_text(
        &(properties(&[("rules", "own.toml")]) + &objects("P", r#"<object type="Drum"/>"#)),
    );
    let with =
        |rules: &str| testing::load(&[("m.tmx", map.as_bytes()), ("own.toml", rules.as_bytes())]);
    let drum = "[[pieces]]\nid = \"drum\"\nshapes = [{ box = [9, 9] }]\n";
    let level = with(drum).unwrap();
    assert_eq!(level.game.pieces[0].kind, Id::of("drum"));
    assert!(level.files.contains(&"own.toml".into()));
    let as_saved = with(&format!("\u{feff}# é\r\n{}", drum.replace('\n', "\r\n"))).unwrap();
    assert_eq!(as_saved.game.fingerprint, level.game.fingerprint);
    assert_ne!(
        with(&drum.replace('9', "8")).unwrap().game.fingerprint,
        level.game.fingerprint
    );
    assert_refused(with("\n[season"), &["own.toml", "line 2"]);
    assert_refused(with("season.nights = 0"), &["own.toml", "season.nights"]);
}

#[test]
fn next_leads_to_a_map_that_exists_and_never_in_a_circle() {
    let map = |next| farm_text(&properties(&[("next", next)]));
    let (first, last) = (map("b.tmx"), farm_text(""));
    let chain = |second: &str| {
        testing::load(&[("a.tmx", first.as_bytes()), ("b.tmx", second.as_bytes())]).unwrap()
    };
    assert_eq!(chain(&last).game.next, Some("b.tmx".into()));
    let circle = chain(&map("./a.tmx"));
    assert_warns(&circle, &["a.tmx > b.tmx > a.tmx", "Clear next"]);
    assert_eq!(circle.game.next, None);
    assert_warns(&load_text(&first).unwrap(), &["no map at b.tmx"]);
}

#[test]
fn a_classed_tile_adds_a_piece_a_crop_or_a_meteor() {
    let tile = |id, class, pairs: &[_], more| {
        format!(
            r#"<tile id="{id}" type="{class}">{}{more}</tile>"#,
            properties(pairs)
        )
    };
    let disc = r#"<objectgroup><object x="16" y="16" width="32" height="32"><ellipse/></object></objectgroup>"#;
    let frames = r#"<animation><frame tileid="1" duration="9"/><frame tileid="3" duration="9"/></animation>"#;
    let tiles = tile(0, "Piece", &[("name", "Big drum"), ("kick", "40")], disc)
        + &tile(1, "Crop", &[("name", "leek"), ("sale_price", "77")], frames)
        + &tile(2, "Meteor", &[("name", "anvil")], "");
    let placed = r#"<object gid="1" x="0" y="64"/><object gid="3" x="200" y="264"/>"#;
    let level = farm_with_tiles(
        &tiles,
        &(objects("Things", placed) + &shower(&[("kind", "Anvil"), ("vx", "1")])),
    );
    assert_eq!((warnings(&level), notes(&level)), (vec![], vec![]));

    let game = &level.game;
    let rules = Preset::Standard
        .rules(Mode::Farm)
        .unwrap()
        .changed(&game.changes[0])
        .unwrap();
    let drum = &rules.pieces[game.pieces[0].kind];
    assert_eq!((&*drum.id, drum.surface.kick), ("big-drum", 40.0));
    assert_eq!(
        drum.shapes,
        [Outline::Circle {
            radius: 16.0,
            at: Vec2::ZERO
        }]
    );
    assert_eq!(
        (
            rules.crops[Id::of("leek")].sale_price,
            game.own_crops[0].stages
        ),
        (77, [1, 3, 3, 3])
    );
    assert_eq!(
        (game.own_meteors[0].mask.area(), game.showers[0].own_meteor),
        (64 * 64, Some(0))
    );
    assert_eq!(game.placed_meteors[0].1.position, vec2(232.0, 232.0));
}

#[test]
fn signs_and_text_objects_keep_any_script_in_xml_and_in_json() {
    let xml = r##"<object x="100" y="100"><properties><property name="text">¡Hola!
你好&#27;</property></properties></object><object width="90" height="20"><text color="#ff0000" wrap="1">안녕 &amp;</text></object>"##;
    let json = r##"{"width":10,"height":10,"tilewidth":64,"tileheight":64,"layers":[{"type":"objectgroup","objects":[
        {"x":100,"y":100,"properties":[{"name":"text","value":"¡Hola!\n你好\u001b"}]},
        {"width":90,"height":20,"text":{"text":"안녕 &","color":"#ff0000","wrap":true}}]}]}"##;
    for level in [farm(&objects("Words", xml)), load_text(json).unwrap()] {
        let (sign, label) = (&level.game.signs[0], &level.game.ground_texts[0]);
        assert_eq!(
            (&*sign.text, sign.area.centre()),
            ("¡Hola!\n你好\\u{1b}", vec2(100.0, 100.0))
        );
        assert_eq!(
            (&*label.text, label.colour, label.wraps),
            ("안녕 &", [255, 0, 0, 255], true)
        );
    }
}

#[test]
fn every_class_property_and_shape_that_had_no_effect_is_named() {
    let things = object(r#"id="1" gid="1" type="Trampoline""#, &[("hp", "3")])
        + r#"<object id="2" name="zone" width="9" height="9"/><object id="3" name="Bumper"/>"#;
    let tiles = format!(
        r#"<tile id="1" type="Bed"/><tile id="2">{}</tile>"#,
        properties(&[("unplaced", "1")])
    );
    let layers = properties(&[("music", "a.ogg")])
        + &objects("Things", &things)
        + &tile_layer("Ground", &["2"]);
    let level = farm_with_tiles(&tiles, &layers);
    assert_eq!(
        (warnings(&level), notes(&level).len()),
        (vec![], 6),
        "{:#?}",
        level.notes
    );
    assert_mentions(
        &notes(&level).join("\n"),
        &[
            r#"object 1: class "Trampoline" had no effect"#,
            r#"object 1: property "hp" had no effect"#,
            r#"object 2: the shape named "zone" had no effect"#,
            "For a piece, make it the class",
            r#"class "Bed" had no effect on a painted tile"#,
            r#"test.tmx: property "music""#,
        ],
    );
}

#[test]
fn a_piece_outside_the_map_is_named() {
    let lost = object(r#"id="7" type="Bumper" x="5000" y="9""#, &[]);
    let level = farm(&objects("Pieces", &lost));
    assert_warns(&level, &["object 7", "outside the map"]);
}

#[test]
fn a_slip_in_a_maps_game_gets_the_cure_that_fits_it() {
    let thing = |label: &str, pairs: &[(&str, &str)]| {
        let set = properties(pairs);
        format!(r#"<object {label} x="32" y="32" width="32" height="32">{set}</object>"#)
    };
    let table = r#"<object name="Table" x="128" y="128" width="320" height="320"/>"#;
    let shower = r#"type="Shower""#;
    for (content, says) in [
        (
            thing(r#"type="Sign""#, &[("txt", "Hi")]),
            "a property named text",
        ),
        (
            thing("", &[("coins", "5")]),
            "coins counts only on a surface",
        ),
        (thing(r#"type="Bumpr""#, &[]), "did you mean Bumper?"),
        (
            thing(shower, &[("vx", "9"), ("spread", "9")]),
            "from 0 to 3.2\n",
        ),
        (thing(shower, &[("vx", "9")]) + table, "outside the rim"),
    ] {
        let level = farm(&objects("Things", &content));
        let all = level.problems.iter().chain(&level.notes);
        assert_mentions(&String::from_iter(all.map(|it| format!("{it}\n"))), &[says]);
    }
}
