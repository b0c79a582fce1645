//! Replays and saves that release 1 made still give what they gave.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Whether `actual` has every value of `expected`. It may have more keys.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(keys)) => keys.iter().all(|(key, value)| holds(&actual[key], value)),
        (Value::Array(a), Value::Array(e)) => {
            a.len() == e.len() && a.iter().zip(e).all(|(a, e)| holds(a, e))
        }
        _ => actual == expected,
    }
}

fn assert_all_still_play(folder: &Path) {
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let replays: Vec<_> = files
        .filter(|path| path.extension() == Some("replay".as_ref()))
        .collect();
    assert!(replays.len() >= 3);
    for replay in replays {
        cargo_bin_cmd!("starfall")
            .arg("replay")
            .arg(replay)
            .arg("--verify")
            .assert()
            .success();
    }

    let onward: serde_json::Map<_, _> =
        serde_json::from_slice(&fs::read(folder.join("onward.json")).unwrap()).unwrap();
    assert!(!onward.is_empty());
    for (save, expected) in onward {
        let before = fs::read(folder.join(&save)).unwrap();
        let words = ["sim", "--load", &save, "--script", "onward.txt"];
        let run = cargo_bin_cmd!("starfall")
            .current_dir(folder)
            .args(words)
            .assert()
            .success()
            .stderr("");
        let actual = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert!(holds(&actual, &expected), "{save} gave {actual}");
        assert_eq!(fs::read(folder.join(&save)).unwrap(), before);
    }
}

#[test]
fn the_samples_still_play() {
    assert_all_still_play(&folder("tests/samples/release-1"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_whole_collection_still_plays() {
    assert_all_still_play(&folder("../shared/release-1"));
}

#[test]
fn classic_rules_and_their_autoplayer_give_the_hash_that_release_1_printed() {
    let words = "sim --rules classic --mode farm --autoplay --seed 3 --ticks 20000";
    let run = cargo_bin_cmd!("starfall")
        .args(words.split(' '))
        .assert()
        .success();
    let state: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(state["hash"], "15a64d63c78c9b7b");
}

#[test]
fn a_run_from_a_save_can_be_recorded_and_its_ticks_count_from_there() {
    let (scratch, save) = (
        tempfile::tempdir().unwrap(),
        folder("tests/samples/release-1/save-13900.json"),
    );
    let starfall = |words: &[&str]| {
        cargo_bin_cmd!("starfall")
            .current_dir(&scratch)
            .args(words)
            .assert()
    };
    let save = save.to_str().unwrap();
    let run = starfall(&[
        "sim",
        "--load",
        save,
        "--ticks",
        "100",
        "--record",
        "on.replay",
    ])
    .success();
    let state: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(state["tick"], 14_000);
    starfall(&["replay", "on.replay", "--verify"]).success();
    starfall(&["sim", "--load", save, "--seed", "4"]).code(2);
}
