//! Playing by real keys. Where the farmer got to is read from the save that closing leaves.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Desktop, Game, Picture};

/// The state in the one saved season.
fn saved_state(desktop: &Desktop) -> Value {
    let files = fs::read_dir(desktop.data_path("")).unwrap().flatten();
    let mut saves = files.filter(|file| file.file_name().to_string_lossy().starts_with("save-"));
    let text = fs::read_to_string(saves.next().expect("a save").path()).unwrap();
    serde_json::from_str::<Value>(&text).unwrap()["state"].take()
}

fn saved_position(desktop: &Desktop) -> [f64; 2] {
    serde_json::from_value(saved_state(desktop)["farmer"]["position"].take()).unwrap()
}

fn start_of(desktop: &Desktop, map: &str) -> [f64; 2] {
    let report = desktop.command(&["check", map, "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&report.stdout).unwrap();
    ["x", "y"].map(|axis| report["start"][axis].as_f64().expect("the map loads"))
}

fn in_checkout(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    path.display().to_string()
}

/// Holds a key until the view has scrolled.
fn walk(game: &Game, key: &str) {
    let before = game.screenshot();
    game.xdotool(&format!("keydown {key}"));
    game.wait_until("the view to scroll", |now| now.difference(&before) > 0.3);
    game.xdotool(&format!("keyup {key}"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn from_any_folder_the_farm_is_walked_saved_on_closing_and_continued() {
    let desktop = Desktop::start();
    let start = start_of(&desktop, &in_checkout("maps/classic/farm.tmx"));
    let mut game = desktop.launch(&["play", "--rules", "classic", "--seed", "7"]);
    walk(&game, "Down");
    let in_play = game.screenshot();
    assert!(game.close().success());
    let first = saved_position(&desktop);
    assert!(first[1] > start[1], "from {start:?} to {first:?}");
    drop(game);

    let mut game = desktop.launch(&[]);
    game.press("Return");
    // The button that pauses is in the top right corner only in play.
    let corner = |picture: &Picture| [1236, 1250, 1264].map(|x| picture.0[(x, 30)]);
    game.wait_until("the game", |now| corner(now) == corner(&in_play));
    walk(&game, "a");
    assert!(game.close().success());
    let second = saved_position(&desktop);
    assert_eq!(saved_state(&desktop)["options"]["seed"], 7);
    assert!(second[0] < first[0], "from {first:?} to {second:?}");
    assert_eq!(game.terminal(), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ../shared"]
fn a_map_from_another_game_is_walked_at_once() {
    let (desktop, map) = (
        Desktop::start(),
        in_checkout("../shared/maps/pydew/data/map.tmx"),
    );
    let start = start_of(&desktop, &map);
    let mut game = desktop.launch(&[&map, "--rules", "classic"]);
    walk(&game, "s");
    assert!(game.close().success());
    let end = saved_position(&desktop);
    assert!(end[1] > start[1], "from {start:?} to {end:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_played_by_keys_is_recorded_verified_and_shown() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--rules", "classic", "--record", "day.json"]);
    walk(&game, "Down");
    game.press("space");
    walk(&game, "Right");
    assert!(game.close().success());
    drop(game);

    let verified = desktop
        .command(&["replay", "day.json", "--verify"])
        .output()
        .unwrap();
    let ticks = saved_state(&desktop)["tick"].take();
    let said = String::from_utf8_lossy(&verified.stdout);
    assert!(
        verified.status.success() && said.contains(&format!(" {ticks} ticks")),
        "{verified:?}"
    );

    let viewer = desktop.launch(&["replay", "day.json", "--at", "0"]);
    let first = viewer.wait_for_stillness();
    viewer.press("space");
    viewer.wait_until("the recorded walk", |now| now.difference(&first) > 0.3);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_focus_pauses_and_lets_go_of_a_held_key() {
    let desktop = Desktop::start();
    let start = start_of(&desktop, &in_checkout("maps/classic/farm.tmx"));
    let mut game = desktop.launch(&["play", "--rules", "classic"]);
    let before = game.screenshot();
    game.xdotool("keydown Left");
    game.wait_until("the view to scroll", |now| now.difference(&before) > 0.3);
    // Window 0 is none: the release goes nowhere.
    game.xdotool("windowfocus 0 keyup Left");
    let paused = game.wait_for_stillness();

    game.xdotool(&format!("windowfocus --sync {} key m", game.window()));
    game.wait_until("play to go on", |now| now.difference(&paused) > 0.0);
    walk(&game, "Down");
    assert!(game.close().success());
    let state = saved_state(&desktop);
    assert!(saved_position(&desktop)[0] < start[0]);
    // Had Left stayed down, the last heading would be a diagonal, or to the left.
    assert_eq!(state["farmer"]["heading"], serde_json::json!([0.0, 1.0]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn save_and_quit_stays_open_when_it_cannot_save() {
    let desktop = Desktop::start();
    fs::write(desktop.path("data"), "a file where the folder should be").unwrap();
    let mut game = desktop.launch(&["play", "--rules", "classic"]);
    game.press("Escape");
    let paused = game.wait_for_stillness();
    game.xdotool("key Up Return");
    // The toast hangs from the top, where the pause menu leaves the picture still.
    game.wait_until("the toast", |now| now.0[(640, 20)] != paused.0[(640, 20)]);
    assert_eq!(game.terminal(), "");
    assert!(!game.close().success());
    assert!(game.terminal().contains("Could not save"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_season_put_aside_on_a_named_map_is_got_back_from_the_pause_menu() {
    let (desktop, map) = (Desktop::start(), in_checkout("maps/classic/farm.tmx"));
    let play = |seed| desktop.launch(&["play", &map, "--rules", "classic", "--seed", seed]);
    for seed in ["1", "2"] {
        assert!(play(seed).close().success());
    }
    let mut game = play("3");
    game.press("Escape");
    let paused = game.wait_for_stillness();
    game.xdotool("key Down sleep 1 key Return sleep 1 key Return");
    game.wait_until("the game", |now| now.difference(&paused) > 0.5);
    assert!(game.close().success());
    assert_eq!(saved_state(&desktop)["options"]["seed"], 1);
}
