use std::path::Path;
use std::sync::Arc;

use super::drops::{Drops, Opened};
use super::pile::Files;
use crate::level::{self, Source, testing};
use crate::rules::{Mode, Preset};
use crate::sim::{Options, World};
use crate::store::{MapSource, Recording};

const PACK: &[u8] = include_bytes!("../../tests/samples/pack-v1.zip");

fn files(named: &[(&str, &[u8])]) -> Files {
    let owned = |(path, bytes): &(&str, &[u8])| (path.into(), bytes.to_vec());
    named.iter().map(owned).collect()
}

fn map(width: u32) -> Vec<u8> {
    let picture = |path| format!(r#"<imagelayer><image source="{path}"/></imagelayer>"#);
    let pictures = ["sets/hut.png", "sets/props/hut.png", "sets/props/cat.png"].map(picture);
    testing::map(width, 9, &pictures.concat()).into_bytes()
}

/// A folder with two images of one name in it.
fn farm() -> Files {
    files(&[
        ("farm/m.tmx", &map(9)),
        ("farm/sets/hut.png", &testing::png(2, 2)),
        ("farm/sets/props/hut.png", &testing::png(3, 3)),
        ("farm/sets/props/cat.png", &testing::png(4, 4)),
    ])
}

fn farm_less(path: &str) -> Files {
    let mut farm = farm();
    farm.remove(Path::new(path)).unwrap();
    farm
}

/// A replay of the map at `path` among `files`, which lay in a folder on some disk.
fn replay_of(files: Files, path: &str) -> Vec<u8> {
    let level = level::load(&Source::Memory(files), path.as_ref()).unwrap();
    let rules = Preset::Standard.rules(Mode::Dodge).unwrap();
    let world = World::new(Arc::new(level), rules, Options::default());
    let source = MapSource::File(Path::new("/games").join(path));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("replay");
    let replay = Recording::start(&source, &world).finish(&world);
    replay.write(&file).unwrap();
    std::fs::read(file).unwrap()
}

/// What comes of the last of these drops, in words.
fn after(drops: &mut Drops, series: impl IntoIterator<Item = Files>) -> String {
    let outcomes = Vec::from_iter(series.into_iter().map(|files| drops.open(files)));
    match outcomes.last().unwrap() {
        Ok(Opened::Map {
            name,
            level,
            is_again,
        }) => {
            let verb = if *is_again { "goes on with" } else { "plays" };
            format!("{verb} {} of {} files", name.display(), level.files.len())
        }
        Ok(Opened::Replay(replay, level)) if replay.world(level.clone()).is_ok() => {
            "shows the replay".into()
        }
        Ok(Opened::Replay(..)) => "shows nonsense".into(),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_ends(series: impl IntoIterator<Item = Files>, words: &str) -> Drops {
    let mut drops = Drops::default();
    let outcome = after(&mut drops, series);
    assert!(outcome.contains(words), "{outcome}");
    drops
}

#[test]
fn a_missing_file_is_named_and_fills_its_own_gap_though_another_has_its_name() {
    let less = || farm_less("farm/sets/props/hut.png");
    assert_ends([less()], "not found at farm/sets/props/hut.png");
    let hut = files(&[("hut.png", &testing::png(3, 3))]);
    let drops = assert_ends([less(), hut], "plays farm/m.tmx of 4 files");
    assert_eq!(*drops.files(), farm());
}

#[test]
fn a_file_that_could_be_either_of_two_is_refused_and_both_are_named() {
    let hut = || files(&[("hut.png", &testing::png(5, 5))]);
    let drops = assert_ends(
        [farm(), hut()],
        "farm/sets/hut.png or farm/sets/props/hut.png",
    );
    assert_eq!(*drops.files(), farm());
    let loose = files(&[("m.tmx", &map(9)), ("cat.png", &testing::png(4, 4))]);
    assert_ends([hut(), loose], "sets/hut.png and sets/props/hut.png");
}

#[test]
fn the_newest_copy_wins_however_it_is_dropped() {
    let (wider, cat) = (map(12), testing::png(7, 7));
    for (dropped, bytes, path) in [
        ("m.tmx", &wider, "farm/m.tmx"),
        ("farm/m.tmx", &wider, "farm/m.tmx"),
        ("Cat.PNG", &cat, "farm/sets/props/cat.png"),
        ("props/hut.png", &cat, "farm/sets/props/hut.png"),
        ("sets/hut.png", &cat, "farm/sets/hut.png"),
    ] {
        let mut mended = files(&[(dropped, bytes)]);
        if dropped.starts_with("farm/") {
            mended.extend(farm_less(dropped));
        }
        let drops = assert_ends([farm(), mended], "goes on with farm/m.tmx");
        assert_eq!(drops.files()[Path::new(path)], *bytes, "{dropped}");
    }
}

#[test]
fn a_map_and_its_files_may_come_in_either_order() {
    let lone_map = || files(&[("m.tmx", &map(9))]);
    let sets = || {
        let images = farm_less("farm/m.tmx").into_iter();
        Files::from_iter(images.map(|(path, bytes)| (path.iter().skip(1).collect(), bytes)))
    };
    assert_ends([sets()], "There is no map");
    assert_ends([sets(), lone_map()], "plays m.tmx");
    assert_ends([lone_map(), sets()], "plays m.tmx");
}

#[test]
fn a_second_folder_borrows_nothing_from_the_first() {
    let other = files(&[("other/m.tmx", &map(9))]);
    assert_ends([farm(), other], "not found at other/sets/hut.png");
}

#[test]
fn a_stray_file_is_refused_and_not_kept() {
    for (subject, stray) in [(farm(), "list.txt"), (files(&[("a.zip", PACK)]), "cat.png")] {
        let series = [subject.clone(), files(&[(stray, b"turnips")])];
        assert_eq!(*assert_ends(series, "The game goes on").files(), subject);
    }
}

#[test]
fn a_pack_stands_alone_and_a_damaged_one_says_so() {
    let pack = || files(&[("pond.zip", PACK)]);
    assert_eq!(
        *assert_ends([farm(), pack()], "plays pond.zip").files(),
        pack()
    );
    assert_ends([files(&[("pond.zip", &PACK[..200])])], "damaged");
}

#[test]
fn a_replay_waits_for_its_map_and_for_the_files_of_that() {
    let replay = files(&[("run.replay", &replay_of(farm(), "farm/m.tmx"))]);
    assert_ends([replay.clone()], "Now drop m.tmx");
    assert_ends([replay.clone(), farm()], "shows the replay");
    assert_ends([farm(), replay.clone()], "shows the replay");
    let cat = files(&[("cat.png", &testing::png(4, 4))]);
    assert_ends(
        [replay, farm_less("farm/sets/props/cat.png"), cat],
        "shows the replay",
    );
}

#[test]
fn a_replay_of_a_pack_finds_it_under_any_name() {
    let replay = replay_of(files(&[("pond.zip", PACK)]), "pond.zip");
    for name in ["pond.zip", "pond (1).zip"] {
        let series = [files(&[("run", &replay)]), files(&[(name, PACK)])];
        assert_ends(series, "shows the replay");
    }
}

#[test]
fn the_wrong_map_for_a_replay_is_refused_once_and_then_plays() {
    let replay = || files(&[("run.replay", &replay_of(farm(), "farm/m.tmx"))]);
    let pack = || files(&[("pond.zip", PACK)]);
    assert_ends([pack(), replay()], "Now drop m.tmx");
    assert_ends([replay(), pack()], "does not fit");
    assert_ends([replay(), pack(), pack()], "plays pond.zip");
}

#[test]
fn a_folder_that_holds_an_old_replay_plays_its_map() {
    let mut folder = farm();
    folder.extend(files(&[("farm/a.replay", b"{\"starfall\": \"replay\"")]));
    assert_ends([folder], "plays farm/m.tmx");
}

#[test]
fn a_replay_that_is_cut_off_is_called_damaged_under_any_name() {
    let replay = replay_of(farm(), "farm/m.tmx");
    for (name, length) in [("run.replay", 0), ("run.replay", 300), ("run.json", 300)] {
        assert_ends([farm(), files(&[(name, &replay[..length])])], "is damaged");
    }
}
