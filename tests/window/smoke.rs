//! The game opens, answers a key and closes, without a word on the terminal.

use crate::harness::Desktop;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_sound_card_the_game_walks_and_closes_in_silence() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--mode", "sandbox"]);
    let before = game.screenshot();
    game.xdotool("keydown Down keydown Right");
    game.wait_until("the view to scroll", |now| now.difference(&before) > 0.3);
    assert!(game.close().success());
    assert_eq!(game.terminal(), "");
}
