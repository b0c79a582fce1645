//! Building by real mouse, keys and finger. What the game took in is read from its recording.

use std::fs;

use crate::harness::{Desktop, Game, wait_for};

/// Pixels of a window of 1280 x 720 on the first day: a tile of the lawn, the next but one to its
/// right, and the two ends of a row of the field.
const LAWN: (u32, u32) = (335, 250);
const FURTHER: (u32, u32) = (446, 250);
const ROW: [(u32, u32); 2] = [(555, 305), (725, 305)];
const START_THE_NIGHT: (u32, u32) = (1200, 685);

fn first_day<'a>(desktop: &'a Desktop, touch: bool) -> Game<'a> {
    let mut command = desktop.command(&["play", "--seed", "1", "--record", "game.json"]);
    command.envs(touch.then_some(("STARFALL_TOUCH", "1")));
    let game = Game::start(desktop, command);
    // By the first recording the camera has come to rest.
    game.wait_for_input("plan");
    game
}

fn drag(game: &Game, from: (u32, u32), to: (u32, u32)) {
    game.point_at(from.0, from.1);
    game.xdotool("mousedown 1");
    game.point_at(to.0, to.1);
    game.xdotool("mouseup 1");
}

/// The recorded commands, once `last` is among them.
pub fn commands_up_to(game: &Game, last: &str) -> Vec<String> {
    let inputs = game.wait_for_input(last);
    let words = inputs.split(['"', ' ', '+']);
    let is_command = |word: &&str| word.contains(':') || ["undo", "night"].contains(word);
    words.filter(is_command).map(String::from).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_plants_places_turns_moves_and_takes_back_and_the_recording_verifies() {
    let desktop = Desktop::start();
    let mut game = first_day(&desktop, false);
    drag(&game, ROW[0], ROW[1]);
    let deflector = (392, 685);
    drag(&game, deflector, deflector);
    drag(&game, LAWN, LAWN);
    game.xdotool("click 5");
    game.wait_for_input("turn:");
    drag(&game, LAWN, FURTHER);
    game.xdotool("click 3");
    game.wait_for_input("take:");
    drag(&game, START_THE_NIGHT, START_THE_NIGHT);
    let expected = "tend:12:8 tend:13:8 tend:14:8 tend:15:8 place:deflector:8:7:0 turn:8:7:15 \
                    move:8:7:10:7:15 take:10:7 night";
    assert_eq!(commands_up_to(&game, "night").join(" "), expected);
    assert!(game.close().success());
    let mut verify = desktop.command(&["replay", "game.json", "--verify"]);
    assert!(verify.output().unwrap().status.success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_place_turn_carry_and_undo() {
    let desktop = Desktop::start();
    let game = first_day(&desktop, false);
    // The first press of a direction shows the cursor, which starts in the middle of the table.
    game.xdotool("key --delay 400 5 Up Up Up t t space space Left space z n");
    let commands = commands_up_to(&game, "night");
    let verbs = Vec::from_iter(
        commands
            .iter()
            .flat_map(|command| command.split(':').next()),
    );
    assert_eq!(verbs, ["place", "move", "undo", "night"], "{commands:?}");
    assert!(commands[0].starts_with("place:deflector") && commands[0].ends_with(":30"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_finger_drags_a_piece_from_the_palette_and_back_onto_it() {
    let desktop = Desktop::start();
    let game = first_day(&desktop, true);
    let deflector = (460, 685);
    drag(&game, deflector, LAWN);
    drag(&game, LAWN, deflector);
    assert_eq!(
        commands_up_to(&game, "take:"),
        ["place:deflector:8:7:0", "take:8:7"]
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_workshop_saves_what_was_built_as_a_map_that_loads() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["play", "--mode", "workshop", "--record", "game.json"]);
    game.wait_for_input("plan");
    game.press("2");
    drag(&game, LAWN, LAWN);
    game.wait_for_input("place:bumper");
    let save = (1250, 685);
    drag(&game, save, save);
    let path = desktop.data_path("workshop/workshop-1.tmx");
    wait_for("the map", || {
        fs::read_to_string(&path)
            .ok()
            .filter(|map| map.contains("Bumper"))
    });
    let mut check = desktop.command(&["check", path.to_str().unwrap()]);
    assert!(check.output().unwrap().status.success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_sideways_phone_a_finger_builds_a_flipper_swings_it_pours_and_drains() {
    let desktop = Desktop::start();
    let mut command = desktop.command(&["play", "--mode", "workshop", "--record", "game.json"]);
    command.envs([("STARFALL_SCREEN", "844x340"), ("STARFALL_TOUCH", "1")]);
    let game = Game::start(&desktop, command);
    game.wait_for_input("plan");
    let tap = |place| drag(&game, place, place);
    let (flipper, sparks, drain, flip) = ((742, 104), (742, 144), (622, 318), (566, 278));
    [flipper, (400, 200)].into_iter().for_each(tap);
    game.wait_for_input("place:flipper");
    [flip, sparks, (200, 120), drain].into_iter().for_each(tap);
    let inputs = game.wait_for_input("drain");
    let has_flipped = inputs.split(['"', ' ', '+']).any(|word| word == "flip");
    assert!(has_flipped && inputs.contains("pour:"), "{inputs}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_the_workshop_asks_first_and_can_save_the_build() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--mode", "workshop", "--record", "game.json"]);
    game.wait_for_input("plan");
    game.press("2");
    drag(&game, LAWN, LAWN);
    game.wait_for_input("place:bumper");
    let pause = (1250, 30);
    drag(&game, pause, pause);
    game.wait_for_stillness();
    game.xdotool("key Up sleep 1 key Return sleep 1 key Down sleep 1 key Return");
    let path = desktop.data_path("workshop/workshop-1.tmx");
    wait_for("the map", || path.exists().then_some(()));
    // Back in the pause menu, Quit has nothing more to ask.
    game.xdotool("sleep 1 key Return");
    assert!(game.wait_for_end().success());
}
