//! No command replaces one of its inputs, or a file of another kind.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

fn starfall(folder: &TempDir, words: &str) -> (bool, String) {
    let mut command = cargo_bin_cmd!("starfall");
    command.current_dir(folder).env_remove("DISPLAY");
    let output = command.args(words.split(' ')).output().unwrap();
    (
        output.status.success(),
        String::from_utf8_lossy(&output.stderr).into(),
    )
}

#[test]
fn inputs_and_files_of_another_kind_are_left_as_they_are() {
    let folder = TempDir::new().unwrap();
    starfall(&folder, "new farm");
    let save = include_str!("../samples/save-v1.json");
    for (name, text) in [
        ("walk.txt", "1 up"),
        ("empty.txt", ""),
        ("save.json", save),
        ("notes.zip", "notes"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (command, target, why) in [
        ("sim farm/farm.tmx --record", "farm/farm.tmx", "an input"),
        (
            "sim farm/farm.tmx --record",
            "farm/../farm/tilesets/lawn.tsx",
            "an input",
        ),
        ("sim --script walk.txt --record", "walk.txt", "an input"),
        ("sim --script empty.txt --record", "./empty.txt", "an input"),
        ("play farm/farm.tmx --record", "farm/farm.tmx", "an input"),
        ("sim --record", "save.json", "not a replay"),
        ("play --record", "farm/farm.tmx", "not a replay"),
        (
            "shot farm/farm.tmx -o",
            "farm/tilesets/lawn.png",
            "an input",
        ),
        ("shot -o", "farm/farm.tmx", "not a PNG"),
        ("shot -o", "farm/tilesets/lawn.png", "that `shot` made"),
        (
            "shot --lesson boxes -o",
            "farm/tilesets/lawn.png",
            "that `shot` made",
        ),
        ("shot --lesson boxes -o", "walk.txt", "not a PNG"),
        ("pack farm/farm.tmx -o", "notes.zip", "not a pack"),
    ] {
        let before = fs::read(folder.path().join(target)).expect(target);
        let (is_done, said) = starfall(&folder, &format!("{command} {target}"));
        assert!(
            !is_done && said.contains(target) && said.contains(why),
            "{command} {target}: {said}"
        );
        assert_eq!(fs::read(folder.path().join(target)).unwrap(), before);
    }
}

#[test]
fn an_empty_file_and_then_an_older_replay_are_replaced() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("run.json"), "").unwrap();
    for ticks in [3, 5] {
        assert!(starfall(&folder, &format!("sim --ticks {ticks} --record run.json")).0);
        let replay = fs::read_to_string(folder.path().join("run.json")).unwrap();
        assert!(replay.contains(&format!("\"ticks\": {ticks},")));
    }
}

#[test]
fn a_pack_replaces_another_maps_only_by_name_and_a_read_only_one_never() {
    let folder = TempDir::new().unwrap();
    let run = |words| starfall(&folder, words);
    for words in [
        "new a",
        "new b",
        "pack a/farm.tmx",
        "pack b/../a/farm.tmx",
        "check farm.zip",
    ] {
        assert!(run(words).0, "{words}");
    }
    let zip = folder.path().join("farm.zip");
    let before = fs::read(&zip).unwrap();
    let (is_done, said) = run("pack b/farm.tmx");
    assert!(
        !is_done && said.contains("not a pack of this map"),
        "{said}"
    );
    assert_eq!(fs::read(&zip).unwrap(), before);
    assert!(run("pack b/farm.tmx -o farm.zip").0);

    let mut permissions = zip.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&zip, permissions).unwrap();
    let (is_done, said) = run("pack b/farm.tmx -o farm.zip");
    assert!(!is_done && said.contains("farm.zip is read-only"), "{said}");
}
