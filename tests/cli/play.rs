//! What `play` and `replay` say before any window opens.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

/// The exit status, and all that was printed. There is no display.
fn starfall(folder: &Path, arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starfall"));
    command
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.args(arguments.split(' ')).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8(printed).unwrap())
}

#[test]
fn a_bad_map_or_recording_path_is_named_before_a_window_is_tried() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("torn.tmx"), "<map").unwrap();
    for (arguments, named) in [
        ("absent.tmx", "absent.tmx"),
        ("play torn.tmx", "torn.tmx"),
        ("play --record torn.tmx/game.json", "game.json"),
        ("replay absent.json", "absent.json"),
    ] {
        let (status, said) = starfall(folder.path(), arguments);
        assert!(
            status == Some(1) && said.contains(named),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn a_recording_verifies_until_its_inputs_are_changed() {
    let folder = TempDir::new().unwrap();
    let run = |arguments| starfall(folder.path(), arguments);
    fs::write(folder.path().join("walk.txt"), "30 down\n").unwrap();
    assert_eq!(run("sim --script walk.txt --record walk.json").0, Some(0));
    let (status, said) = run("replay walk.json --verify");
    assert!(status == Some(0) && said.contains("30 ticks"), "{said}");

    let path = folder.path().join("walk.json");
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace("down", "left"),
    )
    .unwrap();
    let (status, said) = run("replay walk.json --verify");
    assert!(status == Some(1) && said.contains("hash"), "{said}");
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_map() {
    for (words, said) in [
        (
            "chek farm.tmx",
            "unknown command \"chek\", and no map has that name. Did you mean check?",
        ),
        ("Pack farm.tmx -o farm.zip", "Did you mean pack?"),
        ("export", "The commands are play, replay, check"),
    ] {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("starfall");
        let run = command.args(words.split(' ')).assert().code(2);
        let stderr = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(stderr.contains(said), "{stderr}");
    }
}

#[test]
fn shot_draws_the_built_in_map_of_its_mode_and_rules() {
    // A picture that is too large is refused by its map's name, before a window is needed.
    for (flags, map) in [
        ("--mode workshop", "workshop.tmx"),
        ("--mode dodge --rules classic", "classic/arena.tmx"),
    ] {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("starfall");
        command.args(["shot", "-o", "never.png", "--zoom", "999"]);
        let run = command.args(flags.split(' ')).assert().code(1);
        let stderr = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(stderr.contains(map), "{stderr}");
    }
}
