//! A save and a replay of format 2 play as they did when they were made, whatever the rules are now.

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn starfall(words: &str) -> Command {
    let mut command = cargo_bin_cmd!("starfall");
    command.current_dir(SAMPLES).args(words.split(' '));
    command
}

#[test]
fn the_replay_verifies() {
    starfall("replay replay-v2.json --verify")
        .assert()
        .success();
}

#[test]
fn the_save_goes_on_to_the_same_hash() {
    let run = starfall("sim --load save-v2.json --ticks 300")
        .assert()
        .success();
    let state: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let expected = std::fs::read_to_string(format!("{SAMPLES}/save-v2.hash")).unwrap();
    assert_eq!(state["hash"], expected.trim());
}
