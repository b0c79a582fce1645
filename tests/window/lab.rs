//! The lab, worked by mouse and keys.

use image::imageops::crop_imm;

use crate::harness::{Desktop, Game, Picture, wait_for};

const HIT: [u8; 3] = [0xff, 0x8c, 0x32];
const NO_HIT: [u8; 3] = [0xae, 0xb0, 0xbd];
const TASK: [u8; 3] = [0x6c, 0xc4, 0xd8];
const DONE: [u8; 3] = [0x8f, 0xc4, 0x55];
const LIT_BUTTON: [u8; 3] = [0xff, 0xdf, 0x6b];

/// Left, top, width and height in a window of 1280 x 720.
type Area = [u32; 4];
const BOXES_VERDICT: Area = [8, 378, 400, 24];
const BOXES_TAB: Area = [80, 6, 54, 34];
const CHALLENGE: Area = [8, 470, 860, 46];
const BROAD_PHASE_STAGE: Area = [330, 120, 300, 150];

fn part(picture: &Picture, [x, y, width, height]: Area) -> Picture {
    Picture(crop_imm(&picture.0, x, y, width, height).to_image())
}

fn wait_for_verdict(game: &Game, what: &str, colour: [u8; 3]) {
    game.wait_until(what, |picture| {
        part(picture, BOXES_VERDICT).count(colour) > 300
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn dragging_a_box_and_tapping_a_key_change_the_verdict() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["lab", "boxes"]);
    wait_for_verdict(&game, "the boxes to overlap", HIT);

    // They overlap by 22 px, and the stage is drawn at 1.3 times.
    game.point_at(178, 206);
    game.xdotool("mousedown 1");
    game.point_at(178 - 29, 206);
    game.xdotool("mouseup 1");
    wait_for_verdict(&game, "a shared edge to be no hit", NO_HIT);
    game.press("Right");
    wait_for_verdict(&game, "one pixel more to be a hit", HIT);

    let lesson = game.screenshot();
    game.press("Escape");
    game.wait_until("the title screen", |now| now.difference(&lesson) > 0.9);
    assert!(game.close().success());
    assert_eq!(game.terminal(), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_challenge_that_is_done_by_mouse_is_stored_and_shown_in_the_next_run() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["lab", "boxes"]);
    game.point_at(954, 493);
    game.xdotool("click 1");
    game.wait_until("the task", |now| part(now, CHALLENGE).count(TASK) > 100);
    game.point_at(178, 206);
    game.xdotool("mousedown 1");
    game.point_at(142, 166);
    game.xdotool("mouseup 1");
    let stored = || std::fs::read_to_string(desktop.data_path("lab.json")).ok();
    assert!(wait_for("the progress", stored).contains("\"predicted\": true"));
    assert!(game.close().success());

    let game = desktop.launch(&["lab", "circles"]);
    game.wait_until("its star", |now| part(now, BOXES_TAB).count(DONE) > 30);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn twenty_thousand_meteors_leave_the_window_alive() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["lab", "broad-phase"]);
    // Back from 200, past 10, and round to the last count.
    let last_count = [340, 480, 90, 240];
    let unlit = part(&game.screenshot(), last_count).count(LIT_BUTTON);
    (0..3).for_each(|_| game.press("q"));
    let first = game.wait_until("20,000 to be chosen", |now| {
        part(now, last_count).count(LIT_BUTTON) > unlit + 500
    });
    let first = part(&first, BROAD_PHASE_STAGE);
    game.wait_until("the meteors to move", |now| {
        part(now, BROAD_PHASE_STAGE).difference(&first) > 0.05
    });
    game.point_at(106, 22);
    game.xdotool("click 1");
    wait_for_verdict(&game, "the first lesson", HIT);
}

#[test]
#[ignore = "needs Xvfb"]
fn shot_draws_each_lesson_differently() {
    let desktop = Desktop::start();
    let names = desktop.command(&["lab", "--list"]).output().unwrap().stdout;
    let mut pictures: Vec<Picture> = Vec::new();
    for name in String::from_utf8(names).unwrap().lines() {
        let mut shot = desktop.command(&["shot", "--lesson", name, "-o", "lesson.png"]);
        assert!(shot.status().unwrap().success());
        let picture = Picture(image::open(desktop.path("lesson.png")).unwrap().into_rgb8());
        assert_eq!(picture.0.dimensions(), (1280, 720));
        assert_eq!(
            picture.count([255, 0, 255]),
            0,
            "{name} names a missing sprite"
        );
        assert!(
            pictures
                .iter()
                .all(|other| other.difference(&picture) > 0.05),
            "{name}"
        );
        pictures.push(picture);
    }
    assert!(pictures.len() >= 16);
}
