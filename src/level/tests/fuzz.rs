//! Seeded damage to sound files. Each must load as a sound level, or be refused in clean words.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::formats::{RICH_JSON, rich_map, rich_map_packed};
use super::*;
use crate::level::scenery::Content;

const NUMBERS: [&str; 18] = [
    "0",
    "1",
    "-1",
    "2",
    "0.5",
    "1e-40",
    "-0",
    "127",
    "4096",
    "9999999",
    "-9999999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "268435456",
    "1e39",
    "NaN",
    "",
];
const ATTRIBUTES: [&str; 22] = [
    "x",
    "y",
    "width",
    "height",
    "gid",
    "id",
    "rotation",
    "margin",
    "spacing",
    "firstgid",
    "columns",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "opacity",
    "parallaxx",
    "infinite",
    "tilecount",
    "source",
    "template",
    "name",
];

const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="t.tsx"/><object name="Small" gid="2" width="9" height="9"/></template>"#;
const COLLECTION: &str = r#"<tileset name="t" tilerendersize="grid" fillmode="preserve-aspect-fit"><tileoffset x="1" y="2"/>
    <tile id="1" x="3" width="20"><image source="sheet.png"/><objectgroup><object x="1" y="1" rotation="5"><polyline points="0,0 5,9"/></object></objectgroup></tile></tileset>"#;
const MORE_LAYERS: &str = r#"<tileset firstgid="5" source="t.tsx"/><objectgroup name="Trees"><object template="t.tx" x="90" y="90"/></objectgroup>
    <layer name="Farmable" offsetx="64"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">6,1</chunk><chunk x="4" y="4" width="1" height="1">2</chunk></data></layer>
    <objectgroup name="Game" draworder="index"><object id="20" type="Bumper" gid="1" x="70" y="70" rotation="15"/><object x="5" y="5" width="30" height="9"><text pixelsize="12">Hi</text></object>
    <object type="Shower" x="300" y="300"><properties><property name="target" type="object" value="20"/><property name="count" type="int" value="3"/></properties></object>
    <object gid="2" x="60" y="400" width="90" height="90"><properties><property name="a" type="class"><properties><property name="kick" type="float" value="4"/></properties></property></properties></object></objectgroup>
    <objectgroup name="Meteors"><object x="9" y="9"><properties><property name="vx" value="3"/></properties></object></objectgroup></map>"#;

fn damage(file: &mut Vec<u8>, random: &mut Xoshiro256PlusPlus) {
    let somewhere = random.random_range(0..=file.len());
    let next = |from: usize, test: fn(&u8) -> bool| {
        file[from..]
            .iter()
            .position(test)
            .map_or(file.len(), |at| from + at)
    };
    let number = NUMBERS.choose(random).unwrap();
    let (range, new): (_, Vec<u8>) = match random.random_range(0..10) {
        0..5 => {
            let start = next(somewhere, u8::is_ascii_digit);
            (
                start..next(start, |byte| !byte.is_ascii_digit()),
                number.bytes().collect(),
            )
        }
        5..7 => {
            let at = next(next(somewhere, |byte| b"<{".contains(byte)), |byte| {
                b" ,".contains(byte)
            });
            let key = ATTRIBUTES.choose(random).unwrap();
            let added = if file.starts_with(b"{") {
                format!(r#","{key}":{number}"#)
            } else {
                format!(r#" {key}="{number}""#)
            };
            (at..at, added.into())
        }
        7 => (somewhere..next(somewhere, |byte| *byte == b' '), Vec::new()),
        8 => (
            somewhere..(somewhere + 1).min(file.len()),
            vec![random.random()],
        ),
        _ => {
            let start = next(random.random_range(0..=file.len()), |byte| *byte == b'<');
            let end = (next(start, |byte| *byte == b'>') + 1).min(file.len());
            let at = next(somewhere, |byte| *byte == b'<');
            (at..at, file[start..end].to_vec())
        }
    };
    file.splice(range, new);
}

fn assert_sound(level: &Level) {
    let is_finite =
        |area: Aabb| area.min.is_finite() && area.max.is_finite() && area.min.cmple(area.max).all();
    assert!(is_finite(level.bounds) && level.start.is_finite());
    assert!(
        level
            .hitboxes
            .iter()
            .all(|hitbox| is_finite(hitbox.shape.bounds()))
    );
    assert!(level.fillers.iter().all(|filler| is_finite(filler.bounds)));
    let tiles = &level.scenery.tiles;
    for tile in tiles {
        let (image, [x, y, width, height]) = (&level.scenery.images[tile.image], tile.source);
        assert!(width > 0 && height > 0 && x + width <= image.width && y + height <= image.height);
        assert!(
            tile.frames
                .iter()
                .all(|frame| frame.tile < tiles.len() && frame.milliseconds > 0)
        );
    }
    for layer in &level.scenery.layers {
        assert!(match &layer.content {
            Content::Tiles(grid) => grid.filled().all(|(.., cell)| cell.tile() < tiles.len()),
            Content::Sprites(sprites) => sprites
                .iter()
                .all(|sprite| sprite.tile < tiles.len() && sprite.transform.is_finite()),
            Content::Picture(picture) => picture.image < level.scenery.images.len(),
        });
    }
}

/// Returns whether the damaged map loaded.
fn try_seed(seed: u64, image: &[u8]) -> bool {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let map = match seed % 6 {
        0 => RICH_JSON.to_owned(),
        1 => rich_map_packed(["zlib", "gzip", "zstd"].choose(&mut random).unwrap()),
        2 => rich_map()
            .replace("</map>", MORE_LAYERS)
            .replace("<map", r#"<map infinite="1""#)
            .replace("1,0,2147483650,4", ""),
        _ => rich_map().replace("</map>", MORE_LAYERS),
    };
    let mut files = [
        map.into_bytes(),
        COLLECTION.into(),
        TEMPLATE.into(),
        image.to_vec(),
    ];
    for _ in 0..random.random_range(1..4) {
        damage(
            &mut files[*[0, 0, 0, 0, 0, 1, 1, 2, 3].choose(&mut random).unwrap()],
            &mut random,
        );
    }
    let [map, tileset, template, image] = &files;
    let checked = std::panic::catch_unwind(|| {
        let loaded = testing::load(&[
            ("m.tmx", map),
            ("t.tsx", tileset),
            ("t.tx", template),
            ("sheet.png", image),
        ]);
        let problems = loaded
            .as_ref()
            .map_or_else(|error| &error.problems, |level| &level.problems);
        assert!(
            problems
                .iter()
                .all(|problem| !problem.message.contains(char::is_control))
        );
        assert!(
            problems
                .iter()
                .all(|problem| !problem.message.contains("malformed:")),
            "the crate objected: {problems:?}"
        );
        loaded.inspect(assert_sound).is_ok()
    });
    checked.unwrap_or_else(|_| {
        panic!(
            "seed {seed}: {:#?}",
            [map, tileset, template].map(|file| String::from_utf8_lossy(file))
        )
    })
}

fn try_seeds(count: u64) {
    let image = testing::png(128, 128);
    let loaded = (0..count).filter(|&seed| try_seed(seed, &image)).count() as u64;
    assert!(
        loaded > count / 10 && loaded < count * 9 / 10,
        "{loaded} of {count} loaded: the damage tests little"
    );
}

#[test]
fn damaged_files_load_soundly_or_are_refused() {
    try_seeds(300);
}

#[test]
#[ignore = "needs a minute or two"]
fn many_damaged_files_load_soundly_or_are_refused() {
    try_seeds(30_000);
}
