//! The game worked by a gamepad. The kernel's side of it is a stand-in: see `fake_evdev.rs`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::harness::{Desktop, Game};

const KEY: u16 = 1;
const AXIS: u16 = 3;
const A: u16 = 0x130;
const B: u16 = 0x131;
const Y: u16 = 0x134;
const X: u16 = 0x133;
const RIGHT_STICK: u16 = 0x13e;
const RIGHT_TRIGGER: u16 = 5;
const RIGHT_BUMPER: u16 = 0x137;
const START: u16 = 0x13b;
const LEFT_Y: u16 = 1;
const LEFT_TRIGGER: u16 = 2;
const RIGHT_X: u16 = 3;
const HAT_Y: u16 = 0x11;

/// It is unplugged when dropped.
struct Pad(File);

impl Pad {
    fn plug_into(desktop: &Desktop, name: &str) -> Self {
        let path = desktop.path("input").join(name);
        assert!(
            desktop
                .tool("mkfifo")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        Self(File::options().read(true).write(true).open(path).unwrap())
    }

    /// Sends one `input_event`, and the empty one that ends a report.
    fn send(&mut self, kind: u16, code: u16, value: i32) {
        let mut bytes = vec![0; size_of::<libc::timeval>()];
        bytes.extend([kind, code].map(u16::to_ne_bytes).as_flattened());
        bytes.extend(value.to_ne_bytes());
        bytes.resize(2 * size_of::<libc::input_event>(), 0);
        self.0.write_all(&bytes).unwrap();
    }

    fn tap(&mut self, button: u16) {
        self.send(KEY, button, 1);
        self.send(KEY, button, 0);
    }

    /// Taps the d-pad: -1 is up, and 1 is down.
    fn step(&mut self, way: i32) {
        self.send(AXIS, HAT_Y, way);
        self.send(AXIS, HAT_Y, 0);
    }
}

fn launch<'a>(desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/harness/fake_evdev.rs");
    let library = desktop.path("fake_evdev.so");
    let mut rustc = desktop.tool("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-o"]);
    assert!(rustc.args([&library, &source]).status().unwrap().success());
    fs::create_dir_all(desktop.path("input")).unwrap();
    let mut command = desktop.command(arguments);
    command
        .env("LD_PRELOAD", library)
        .env("FAKE_INPUT", desktop.path("input"));
    Game::start(desktop, command)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pad_plugged_in_late_plays_pauses_when_unplugged_and_works_the_menus() {
    let desktop = Desktop::start();
    let mut game = launch(
        &desktop,
        &["play", "--rules", "classic", "--record", "game.json"],
    );
    let mut pad = Pad::plug_into(&desktop, "event0");
    pad.tap(RIGHT_BUMPER);
    pad.send(AXIS, RIGHT_X, -32768);
    pad.send(AXIS, LEFT_TRIGGER, 255);
    pad.send(AXIS, LEFT_Y, 32767);
    game.wait_for_input("down+shield+aim:180");

    fs::remove_file(desktop.path("input/event0")).unwrap();
    drop(pad);
    let paused = game.wait_for_stillness();
    let mut pad = Pad::plug_into(&desktop, "event1");
    pad.tap(A);
    game.wait_until("play to go on", |now| now.difference(&paused) > 0.0);

    // Pause, open Settings, turn the shake off, go back, and choose Save and quit.
    pad.tap(START);
    pad.step(1);
    pad.tap(A);
    (0..3).for_each(|_| pad.step(1));
    pad.tap(A);
    pad.tap(B);
    (0..2).for_each(|_| pad.step(-1));
    pad.tap(A);
    assert!(game.wait_for_end().success());
    let settings = fs::read_to_string(desktop.data_path("settings.json")).unwrap();
    assert!(settings.contains(r#""shake": false"#), "{settings}");
    let inputs = game.recorded_inputs();
    assert!(
        inputs.contains("select:") && !inputs.contains("use"),
        "{inputs}"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pad_works_the_lab_and_the_replay_viewer() {
    let desktop = Desktop::start();
    fs::write(desktop.path("walk.txt"), "600 down\n").unwrap();
    let mut record = desktop.command(&[
        "sim",
        "--rules",
        "classic",
        "--script",
        "walk.txt",
        "--record",
        "walk.json",
    ]);
    assert!(record.output().unwrap().status.success());
    let runs: [(&[&str], u16); 2] = [
        (&["lab", "boxes"], RIGHT_BUMPER),
        (&["replay", "walk.json", "--at", "0"], A),
    ];
    for (arguments, button) in runs {
        let mut game = launch(&desktop, arguments);
        let mut pad = Pad::plug_into(&desktop, "event0");
        let before = game.screenshot();
        pad.tap(button);
        game.wait_until("another lesson, or the walk", |now| {
            now.difference(&before) > 0.1
        });
        // Back to the title, whose last row is Quit.
        pad.tap(B);
        pad.step(-1);
        pad.tap(A);
        assert!(game.wait_for_end().success());
        fs::remove_file(desktop.path("input/event0")).unwrap();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pad_alone_places_turns_carries_takes_back_undoes_and_starts_the_night() {
    let desktop = Desktop::start();
    let game = launch(&desktop, &["play", "--seed", "1", "--record", "game.json"]);
    let mut pad = Pad::plug_into(&desktop, "event0");
    // Past the hand and four kinds of seed, to the deflector.
    (0..6).for_each(|_| pad.tap(RIGHT_BUMPER));
    (0..3).for_each(|_| pad.step(-1));
    pad.send(AXIS, RIGHT_TRIGGER, 255);
    pad.send(AXIS, RIGHT_TRIGGER, 0);
    pad.tap(A);
    pad.tap(A);
    pad.step(-1);
    [A, X, RIGHT_STICK, Y]
        .into_iter()
        .for_each(|button| pad.tap(button));
    let commands = crate::building::commands_up_to(&game, "night").join(" ");
    let built = "place:deflector:14:6:15 move:14:6:14:5:15 take:14:5 undo night";
    assert!(commands.ends_with(built), "{commands}");
}
