//! `sim --record`, then `replay --verify`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

fn starfall(folder: &Path, words: &str) -> Assert {
    cargo_bin_cmd!("starfall")
        .current_dir(folder)
        .args(words.split(' '))
        .assert()
}

#[track_caller]
fn assert_refused(run: Assert, words: &str) {
    let run = run.code(1).stdout("");
    let said = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(said.contains(words) && said.lines().count() == 1, "{said}");
}

/// A folder that holds `here/farm.tmx` and `here/run.json`, and the hash that the run ended on.
fn recorded() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    starfall(folder.path(), "new here").success();
    let record = "sim here/farm.tmx --mode dodge --autoplay --ticks 400 --record here/run.json";
    let run = starfall(folder.path(), record).success();
    let state: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    (folder, state["hash"].as_str().unwrap().to_owned())
}

#[test]
fn a_replay_verifies_even_after_moving_with_its_map() {
    let (folder, hash) = recorded();
    let verdict = format!("verified: 400 ticks end on hash {hash}\n");
    starfall(folder.path(), "replay here/run.json --verify")
        .success()
        .stdout(verdict.clone());
    fs::rename(folder.path().join("here"), folder.path().join("there")).unwrap();
    starfall(folder.path(), "replay there/run.json --verify")
        .success()
        .stdout(verdict);
}

#[test]
fn an_edited_or_missing_map_is_named() {
    let (folder, _) = recorded();
    let map = folder.path().join("here/farm.tmx");
    let edited = fs::read_to_string(&map)
        .unwrap()
        .replace("name=\"Fence\"", "name=\"Lawn\"");
    fs::write(&map, edited).unwrap();
    assert_refused(
        starfall(folder.path(), "replay here/run.json --verify"),
        "map has changed",
    );
    fs::remove_file(map).unwrap();
    assert_refused(
        starfall(folder.path(), "replay here/run.json --verify"),
        "farm.tmx",
    );
}

#[test]
fn a_wrong_path_is_explained() {
    let (folder, _) = recorded();
    for (words, explanation) in [
        (
            "replay absent.json --verify",
            "cannot read the replay absent.json",
        ),
        ("replay here --verify", "cannot read the replay here"),
        ("replay here/farm.tmx --verify", "not a Starfall replay"),
    ] {
        assert_refused(starfall(folder.path(), words), explanation);
    }
    starfall(folder.path(), "sim --ticks 1 --record absent/run.json").code(1);
}

#[test]
fn a_long_verification_says_how_far_it_has_got() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../samples/replay-v1.json");
    let mut replay: serde_json::Value = serde_json::from_str(sample).unwrap();
    replay["ticks"] = u32::MAX.into();
    replay["inputs"] = [format!("{} wait", u32::MAX)].into();
    fs::write(folder.path().join("long.json"), replay.to_string()).unwrap();
    let mut run = Command::new(env!("CARGO_BIN_EXE_starfall"))
        .current_dir(&folder)
        .args(["replay", "long.json", "--verify"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let said = BufReader::new(run.stderr.take().unwrap()).lines().next();
    run.kill().and_then(|()| run.wait()).unwrap();
    let said = said.unwrap().unwrap();
    assert!(said.contains(" of 4294967295; about "), "{said}");
}
