//! The screens on a phone. With `STARFALL_SCREEN` the game names each target that a finger could not press.

use std::fs;

use crate::harness::{Desktop, Game};

/// What the game says of the targets that `keys` lead past. The last of them must quit.
fn faults(desktop: &Desktop, screen: &str, arguments: &[&str], keys: &str) -> String {
    let mut command = desktop.command(arguments);
    command.envs([("STARFALL_SCREEN", screen), ("STARFALL_TOUCH", "1")]);
    let mut game = Game::start(desktop, command);
    game.xdotool(&format!("key {keys}"));
    assert!(game.wait_for_end().success());
    let terminal = game.terminal();
    terminal
        .lines()
        .filter(|line| line.contains("a target"))
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_target_is_40_points_and_on_the_screen_upright_and_sideways() {
    let desktop = Desktop::start();
    fs::write(desktop.path("wait.txt"), "1 down\n").unwrap();
    let mut record = desktop.command(&["sim", "--script", "wait.txt", "--record", "wait.json"]);
    assert!(record.output().unwrap().status.success());
    // The title, the farms, the puzzles, Classic, the settings and the controls.
    let menus = "Escape Return Escape Down Return Escape Right Return Escape Up Up Left \
                 Return Up Up Return Escape Escape Right Return";
    let visits: [(&[&str], &str); 2] = [
        (&["replay", "wait.json"], menus),
        // The fullest palette, the stall and the pause menu.
        (&["play", "--night", "6"], "b Escape Escape Up Return"),
    ];
    for screen in ["360x520@2", "568x300"] {
        for (arguments, keys) in visits {
            assert_eq!(
                faults(&desktop, screen, arguments, keys),
                "",
                "{screen} {arguments:?}"
            );
            fs::remove_dir_all(desktop.path("data")).ok();
        }
    }
    let tiny = faults(&desktop, "150x150", &[], "Up Return");
    assert!(tiny.contains("is off the screen"), "{tiny}");
}
