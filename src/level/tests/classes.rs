//! Typed properties, and the default values of the classes in a Tiled project.

use super::*;
use crate::level::{Conventions, Source, load, load_with};

const PROJECT: &str = r#"{"objectTypesFile": "types.xml", "propertyTypes": [
 {"type": "enum", "name": "Kind", "storageType": "int", "values": ["A", "B"]},
 {"type": "class", "name": "Crate", "members": [
  {"name": "body", "type": "class", "propertyType": "Body", "value": {"inflate_y": -4}},
  {"name": "again", "type": "class", "propertyType": "Crate", "value": {}}]},
 {"type": "class", "name": "Body", "members": [{"name": "solid", "type": "bool", "value": true},
  {"name": "inflate_x", "type": "string", "value": ""}]},
 {"type": "class", "name": "Ghost", "members": [{"name": "solid", "type": "bool", "value": false}]},
 {"type": "class", "name": "Slow", "members": [{"name": "player_speed", "type": "float", "value": 50}]},
 {"type": "class", "name": "Rock", "members": [{"name": "size", "type": "int", "value": 7},
  {"name": "kind", "type": "int", "propertyType": "Kind", "value": 1}]}]}"#;
const OLD_TYPES: &str = r#"<objecttypes><objecttype name="Old">
    <property name="solid" type="bool" default="true"/></objecttype></objecttypes>"#;

fn files(map: &str) -> Source {
    let files = [
        ("maps/m.tmx", map.into()),
        ("game.tiled-project", PROJECT.into()),
        ("types.xml", OLD_TYPES.into()),
        ("sheet.png", testing::png(128, 128)),
    ];
    Source::Memory(files.map(|(path, bytes)| (path.into(), bytes)).into())
}

fn in_project(map: &str) -> Level {
    let level = load(&files(map), "maps/m.tmx".as_ref()).unwrap();
    assert_eq!(warnings(&level), [""; 0]);
    level
}

fn prop(attributes: &str, content: &str) -> String {
    let object = format!(r#"<object gid="1" x="0" y="64" {attributes}>{content}</object>"#);
    objects("Props", &object)
}

#[test]
fn a_class_gives_its_defaults_to_an_object_a_tile_a_layer_and_the_map() {
    let whole = [[0.0, 0.0, 64.0, 64.0]];
    for class in [r#"type="Body""#, r#"class="Body""#, r#"type="Old""#] {
        assert_eq!(boxes(&in_project(&farm_text(&prop(class, "")))), whole);
    }
    let layer = tile_layer("Props", &["#"]);
    let classed = layer.replace("<layer", r#"<layer class="Body""#);
    assert_eq!(boxes(&in_project(&farm_text(&classed))), whole);
    let tileset = tileset_with(r#"<tile id="0" type="Body"/>"#);
    for user in [layer, prop("", "")] {
        let map = farm_text(&user).replace(TILESET, &tileset);
        assert_eq!(boxes(&in_project(&map)), whole);
    }
    let slow = farm_text("").replace("<map", r#"<map class="Slow""#);
    assert_eq!(in_project(&slow).player_speed, 50.0);
}

#[test]
fn what_is_set_on_an_object_or_its_tile_overrides_its_class() {
    let open = properties(&[("collides", "false")]);
    assert!(boxes(&in_project(&farm_text(&prop(r#"type="Body""#, &open)))).is_empty());
    let solid = properties(&[("solid", "true")]);
    let tileset = tileset_with(&format!(r#"<tile id="0">{solid}</tile>"#));
    let map = farm_text(&prop(r#"type="Ghost""#, "")).replace(TILESET, &tileset);
    assert_eq!(in_project(&map).hitboxes.len(), 1);
}

#[test]
fn the_members_of_a_property_whose_value_is_a_class_count_in_xml_in_json_and_in_a_class() {
    let thinner = [[0.0, 2.0, 64.0, 60.0]];
    let member = r#"<properties><property name="physics" type="class" propertytype="Body">
        <properties><property name="inflate_y" type="int" value="-4"/></properties></property></properties>"#;
    assert_eq!(boxes(&in_project(&farm_text(&prop("", member)))), thinner);
    let classed = farm_text(&prop(r#"type="Crate""#, ""));
    assert_eq!(boxes(&in_project(&classed)), thinner);
    let json = r#"{"width":10,"height":10,"tilewidth":64,"tileheight":64,"layers":[{"type":"objectgroup","objects":[
        {"name":"Start","x":300,"y":300}, {"width":64,"height":64,"properties":[
        {"name":"physics","type":"class","propertytype":"Body","value":{"inner":{"inflate_y":-4}}}]}]}]}"#;
    assert_eq!(boxes(&in_project(json)), thinner);
}

#[test]
fn an_enum_that_is_stored_as_a_number_is_read_by_its_name() {
    let own = r#"<properties><property name="kind" type="int" propertytype="Kind" value="0"/></properties>"#;
    let points = format!(
        r#"<object type="Rock" x="9" y="9"/><object type="Rock" x="9" y="9">{own}</object>"#
    );
    let level = in_project(&farm_text(&objects("Meteors", &points)));
    let choices = Vec::from_iter(level.meteors.iter().map(|rock| (rock.size, rock.kind)));
    assert_eq!(choices, [(Some(7), Some(1)), (Some(7), Some(0))]);
}

#[test]
fn the_classic_conventions_know_no_classes() {
    let source = files(&farm_text(&prop(r#"type="Body""#, "")));
    let level = load_with(&source, "maps/m.tmx".as_ref(), &Conventions::classic()).unwrap();
    assert!(level.hitboxes.is_empty());
}

#[test]
fn a_project_on_disk_is_found_above_the_map_and_watched_and_a_broken_one_only_warns() {
    let folder = tempfile::tempdir().unwrap();
    let (project, map) = (
        folder.path().join("a.tiled-project"),
        folder.path().join("levels/m.tmx"),
    );
    std::fs::create_dir(map.parent().unwrap()).unwrap();
    let wall = objects("Props", r#"<object type="Body" width="9" height="9"/>"#);
    std::fs::write(&map, testing::map(10, 10, &(wall + START))).unwrap();

    std::fs::write(
        &project,
        format!("\u{feff}{}", PROJECT.replace('\n', "\r\n")),
    )
    .unwrap();
    let level = load(&Source::Disk, &map).unwrap();
    assert_eq!(
        (level.hitboxes.len(), &*level.files),
        (1, &[map.clone(), project.clone()][..])
    );

    std::fs::write(&project, &PROJECT[..90]).unwrap();
    let level = load(&Source::Disk, &map).unwrap();
    assert_warns(&level, &["a.tiled-project", "malformed JSON", "not used"]);
}

#[test]
fn the_built_in_maps_have_the_built_in_project() {
    for name in ["starter.tmx", "classic/farm.tmx"] {
        let level = load(&Source::BuiltIn, name.as_ref()).unwrap();
        assert!(level.files.contains(&"starfall.tiled-project".into()));
    }
}

#[test]
fn a_json_maps_class_is_its_class_and_not_its_type() {
    let map = |class: &str| {
        in_project(&format!(
            r#"{{{class} "type": "map", "orientation": "orthogonal", "width": 9, "height": 9,
            "tilewidth": 64, "tileheight": 64, "tilesets": [], "layers": [{{"type": "objectgroup",
            "name": "Player", "objects": [{{"name": "Start", "x": 99, "y": 99}}]}}]}}"#
        ))
    };
    assert_eq!(map(r#""class": "Slow","#).player_speed, 50.0);
    assert_eq!(map("").notes.len(), 0);
}
