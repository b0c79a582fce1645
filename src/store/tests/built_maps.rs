//! A workshop, saved as a Tiled map and loaded again.

use std::fs;
use std::sync::Arc;

use super::scratch;
use crate::rules::{Id, Mode, Preset};
use crate::sim::{Cell, Command, Input, Options, Turn, World};
use crate::store::MapSource;

fn workshop_on(source: &MapSource) -> World {
    let rules = Preset::Standard.rules(Mode::Workshop).unwrap();
    World::new(Arc::new(source.load().unwrap()), rules, Options::default())
}

/// One of each piece that is sold, each with another turn.
fn built_on(source: &MapSource) -> World {
    let mut world = workshop_on(source);
    let kinds = world.pieces_on_sale();
    for (x, &kind) in (0..).zip(&kinds) {
        let place = Command::Place(kind, Cell { x: 6 + x, y: 5 }, Turn::new(x));
        world.step(Input::choosing(place));
    }
    assert_eq!(world.state().land.table.pieces.len(), kinds.len());
    world
}

fn pieces(world: &World) -> Vec<(Option<Id>, [f32; 2], Turn)> {
    let fixtures = world.terrain().fixtures.iter();
    fixtures
        .map(|piece| (piece.kind, piece.centre.into(), Turn::nearest(piece.angle)))
        .collect()
}

#[test]
fn a_built_in_map_reloads_from_its_copy_with_the_same_pieces_and_no_problem() {
    let (store, _folder) = scratch();
    for name in ["workshop.tmx", "farm.tmx"] {
        let source = MapSource::BuiltIn(name.into());
        let world = built_on(&source);
        let [first, second] = [(); 2].map(|()| store.save_map(&source, &world).unwrap());
        assert_ne!(first, second);
        let again = workshop_on(&MapSource::file(&first));
        assert_eq!(pieces(&again), pieces(&world));
        assert!(again.level().problems.is_empty(), "{name}");
        let text = fs::read_to_string(&first).unwrap();
        assert!(text.contains(r#"type="FlipperRight""#));
        assert!(
            text.lines()
                .all(|line| line.matches("<object ").count() <= 1)
        );
        assert!(first.with_file_name("templates/shower.tx").is_file());
    }
}

#[test]
fn a_json_map_of_small_tiles_is_copied_beside_itself_and_left_alone() {
    let (store, folder) = scratch();
    let map = r#"{"type": "map", "orientation": "orthogonal", "width": 24, "height": 20,
        "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": []}"#;
    let path = folder.path().join("own.tmj");
    fs::write(&path, map).unwrap();
    let source = MapSource::file(&path);
    let world = built_on(&source);
    let copy = store.save_map(&source, &world).unwrap();
    assert!(copy.ends_with("own-1.tmx"));
    assert_eq!(
        pieces(&workshop_on(&MapSource::file(&copy))),
        pieces(&world)
    );
    assert_eq!(fs::read_to_string(path).unwrap(), map);
}

#[test]
fn own_maps_go_by_their_titles_and_by_their_files_where_that_is_not_enough() {
    let (store, folder) = scratch();
    let titled = |title: &str| {
        let property = format!(r#"<property name="Title" value="{title}"/>"#);
        crate::level::testing::map(2, 2, &format!("<properties>{property}</properties>"))
    };
    for (name, text) in [
        ("a.tmx", titled("Año&#10;nuevo")),
        ("b.tmx", titled("Twin")),
        ("c.tmx", titled("Twin")),
        ("d.tmx", titled("")),
        ("e.zip", "damaged".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let labels = Vec::from_iter(store.own_maps().into_iter().map(|map| map.label));
    let expected = [
        "Año nuevo",
        "Twin (b.tmx)",
        "Twin (c.tmx)",
        "d.tmx",
        "e.zip",
    ];
    assert_eq!(labels, expected);
}
