//! Layouts, the mouse's buttons and the touch controls. What the game took in is read from its
//! recording.

use std::fs;

use crate::harness::{Desktop, Game, wait_for};

// X's key codes, named for what a US keyboard has there.
const W: &str = "25";
const A: &str = "38";
const F: &str = "41";
const THREE: &str = "12";

fn with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::start();
    assert!(
        desktop
            .tool("setxkbmap")
            .arg(layout)
            .status()
            .unwrap()
            .success()
    );
    desktop
}

fn play(desktop: &Desktop) -> Game<'_> {
    desktop.launch(&["play", "--rules", "classic", "--record", "game.json"])
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_go_by_position_in_french_and_russian() {
    for layout in ["fr", "ru"] {
        let desktop = with_layout(layout);
        let game = play(&desktop);
        game.xdotool(&format!("key {THREE} keydown {W} keydown {A}"));
        let inputs = game.wait_for_input("up+left");
        assert!(
            inputs.contains("select:") && !inputs.contains("sling"),
            "{inputs}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_french_players_settings_of_version_1_still_name_the_same_keys() {
    let desktop = with_layout("fr");
    // Z is where a US keyboard has W, and Q where it has A.
    let settings = r#"{"starfall": "settings", "version": 1, "keys": {"down": "Z", "right": "Q"}}"#;
    fs::create_dir_all(desktop.data_path("")).unwrap();
    fs::write(desktop.data_path("settings.json"), settings).unwrap();
    let game = play(&desktop);
    game.xdotool(&format!("keydown {W} keydown {A}"));
    game.wait_for_input("down+right");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_shield_follows_its_button_out_of_the_window_and_back() {
    let desktop = Desktop::start();
    let game = play(&desktop);
    let (inside, outside) = (|| game.point_at(1200, 360), || game.point_at(1500, 360));
    inside();
    game.xdotool("mousedown 3");
    outside();
    inside();
    game.xdotool("keydown Up");
    game.wait_for_input("up+shield");
    outside();
    game.xdotool("mouseup 3 keyup Up keydown Left");
    game.wait_for_input(" left\"");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_is_rebound_and_saved_at_once_and_the_touch_button_still_works() {
    let desktop = Desktop::start();
    let mut command = desktop.command(&["play", "--rules", "classic", "--record", "game.json"]);
    command.env("STARFALL_TOUCH", "1");
    let game = Game::start(&desktop, command);
    // Settings, Controls, and the sixth action, which is Shield.
    game.xdotool("key Escape Down Return Up Up Return Down Down Down Down Down Down Return");
    game.press(F);
    wait_for("the settings", || {
        let text = fs::read_to_string(desktop.data_path("settings.json")).ok()?;
        let settings: serde_json::Value = serde_json::from_str(&text).unwrap();
        (settings["controls"]["shield"] == serde_json::json!(["F", "K"])).then_some(())
    });
    game.xdotool(&format!("key Escape Escape Escape keydown Up keydown {F}"));
    game.wait_for_input("up+shield");
    game.xdotool(&format!("keyup {F} keyup Up keydown Left"));
    game.point_at(1133, 675);
    game.xdotool("mousedown 1");
    game.wait_for_input("left+shield\"");
}
