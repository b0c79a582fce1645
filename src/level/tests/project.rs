//! The Tiled project and the templates that ship in `maps/`.

use serde_json::Value;

use super::*;
use crate::assets::MAPS;
use crate::collision::vec2;
use crate::level::Source;
use crate::rules::{Mode, Preset};

/// Loads `map` as if it were saved beside the project.
fn beside_the_project(map: &str) -> Level {
    let folders = [
        "templates",
        "tilesets",
        "tilesets/props",
        "tilesets/props/frames",
    ];
    let inner = folders.map(|name| MAPS.get_dir(name).unwrap().files());
    let built_in = (MAPS.files().chain(inner.into_iter().flatten()))
        .map(|file| (file.path().into(), file.contents().into()));
    let own = [
        ("m.tmx".into(), map.into()),
        ("sheet.png".into(), testing::png(128, 128)),
    ];
    crate::level::load(
        &Source::Memory(built_in.chain(own).collect()),
        "m.tmx".as_ref(),
    )
    .unwrap()
}

fn classes() -> Vec<Value> {
    let project: Value =
        serde_json::from_slice(MAPS.get_file("starfall.tiled-project").unwrap().contents())
            .unwrap();
    let types = project["propertyTypes"].as_array().unwrap().iter();
    types.filter(|it| it["type"] == "class").cloned().collect()
}

#[test]
fn every_piece_has_a_class_and_a_template_that_leave_it_as_the_rules_have_it() {
    for piece in Preset::Standard.rules(Mode::Farm).unwrap().pieces.iter() {
        let name = piece.id.replace('-', "");
        assert!(
            classes()
                .iter()
                .any(|class| class["name"].as_str().unwrap().eq_ignore_ascii_case(&name)),
            "{name}"
        );
        let object = format!(
            r#"<object template="templates/{}.tx" x="200" y="200"/>"#,
            piece.id
        );
        let level = beside_the_project(&farm_text(&objects("Pieces", &object)));
        assert_eq!(
            (level.game.pieces[0].kind, level.game.pieces[0].surface),
            (piece.id, None)
        );
    }
}

#[test]
fn the_default_values_of_every_class_are_sound() {
    for class in classes() {
        let name = class["name"].as_str().unwrap();
        let map = match class["useAs"][0].as_str().unwrap() {
            _ if name == "Puzzle" => farm_text(&objects(
                "Sky",
                r#"<object template="templates/shower.tx" x="9" y="9"/>"#,
            ))
            .replace("<map", r#"<map class="Puzzle""#),
            "map" => farm_text("").replace("<map", &format!(r#"<map class="{name}""#)),
            "tile" => farm_text("").replace(
                TILESET,
                &tileset_with(&format!(r#"<tile id="0" type="{name}"/>"#)),
            ),
            _ if name == "Meteor" => farm_text(&objects(
                "Meteors",
                r#"<object type="Meteor" x="9" y="9"/>"#,
            )),
            _ => farm_text(&objects(
                "Things",
                &format!(r#"<object type="{name}" width="300" height="300"/>"#),
            )),
        };
        assert_eq!(warnings(&beside_the_project(&map)), [""; 0], "{name}");
    }
}

#[test]
fn a_shower_is_the_same_with_the_project_and_without() {
    let speed = properties(&[("vx", "9")]);
    let map = farm_text(&objects(
        "Sky",
        &format!(r#"<object type="Shower" x="9" y="9">{speed}</object>"#),
    ));
    let level = beside_the_project(&map);
    assert_eq!(level.game.showers, load_text(&map).unwrap().game.showers);
    assert_eq!(level.game.showers[0].area.centre(), vec2(9.0, 9.0));
}

/// Tiled 1.9 and later replace a project's classes by those of its object types file, for use on
/// objects and tiles only. That must change nothing.
#[test]
fn the_object_types_for_tiled_1_8_are_exactly_the_classes_of_objects_and_tiles() {
    let mut expected = String::new();
    for class in classes().iter().filter(|class| class["useAs"][0] != "map") {
        let uses = class["useAs"].as_array().unwrap();
        assert!(
            uses.iter().all(|it| it == "object" || it == "tile"),
            "{class}"
        );
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        expected += &format!(
            " <objecttype name={} color=\"#{}\">\n",
            class["name"],
            &text(&class["color"])[3..]
        );
        for member in class["members"].as_array().unwrap() {
            let custom = member
                .get("propertyType")
                .map(|name| format!(" propertytype={name}"));
            let (name, kind, value) = (&member["name"], &member["type"], text(&member["value"]));
            expected += &format!(
                "  <property name={name} type={kind}{} default=\"{value}\"/>\n",
                custom.unwrap_or_default()
            );
        }
        expected += " </objecttype>\n";
    }
    let file = MAPS
        .get_file("objecttypes.xml")
        .unwrap()
        .contents_utf8()
        .unwrap();
    assert!(
        file.replace('\r', "")
            .contains(&format!("<objecttypes>\n{expected}</objecttypes>")),
        "{expected}"
    );
}

#[test]
fn the_template_of_a_sign_shows_a_signpost() {
    let template = MAPS
        .get_file("templates/sign.tx")
        .unwrap()
        .contents_utf8()
        .unwrap();
    let gid = template
        .split(" gid=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let tile = format!("<tile id=\"{}\"", gid.parse::<u32>().unwrap() - 1);
    let props = MAPS
        .get_file("tilesets/props.tsx")
        .unwrap()
        .contents_utf8()
        .unwrap();
    let image = props
        .split(&tile)
        .nth(1)
        .unwrap()
        .split("source=")
        .nth(1)
        .unwrap();
    assert!(image.starts_with("\"props/signpost.png"), "{image}");
}

#[test]
fn a_shipped_tile_is_what_it_shows_unless_it_is_classed_as_a_picture() {
    let props = MAPS.get_file("tilesets/props.tsx").unwrap();
    let props = props.contents_utf8().unwrap();
    let placed = |picture: &str, layer: &str, class: &str| {
        let before = &props[..props.find(&format!("props/{picture}.png")).unwrap()];
        let id = before
            .rsplit("<tile id=\"")
            .next()
            .unwrap()
            .split('"')
            .next();
        let gid = 5 + id.unwrap().parse::<u32>().unwrap();
        let object = format!(r#"<object type="{class}" gid="{gid}" x="100" y="300"/>"#);
        let tileset = r#"<tileset firstgid="5" source="tilesets/props.tsx"/>"#;
        let level =
            beside_the_project(&farm_text(&(tileset.to_owned() + &objects(layer, &object))));
        assert_eq!(
            (warnings(&level), level.notes.len()),
            (vec![], 0),
            "{picture}"
        );
        level
    };
    assert!(placed("bed", "Props", "").bed.is_some());
    assert!(placed("stall", "Props", "").trader.is_some());
    assert!(placed("stall", "Props", "Picture").trader.is_none());
    assert_eq!(placed("lamp", "Props", "").lights, [vec2(122.0, 206.0)]);
    assert_eq!(placed("apple-small", "Trees", "").trees.len(), 1);
    for (picture, piece) in [("beehive", "hive"), ("well", "well")] {
        assert_eq!(&*placed(picture, "Props", "").game.pieces[0].kind, piece);
    }
    assert_eq!(placed("hay", "Props", "Picture").game.pieces, []);
}
