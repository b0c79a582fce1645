//! Runs the program, and reads what it cost.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Deserialize;

const FRAMES: u32 = 100;

/// `starfall`, keeping its saves in `folder`.
pub fn starfall(folder: &Path, arguments: &[&str]) -> Command {
    program(Path::new(env!("CARGO_BIN_EXE_starfall")), folder, arguments)
}

/// The same for any build of it.
pub fn program(path: &Path, folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(path);
    command
        .args(arguments)
        .current_dir(folder)
        .env("XDG_DATA_HOME", folder)
        .env_remove("CARGO_MANIFEST_DIR");
    command
}

pub struct Usage {
    pub cpu_ms: f64,
    pub peak_mb: f64,
}

pub fn usage(command: &mut Command) -> Usage {
    let process = command
        .stdout(Stdio::null())
        .spawn()
        .map(|child| child.id())
        .unwrap();
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are to live locals.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(process as i32, &mut status, 0, &mut used) > 0);
        used
    };
    assert_eq!(status, 0, "{command:?} failed");
    let ms = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    Usage {
        cpu_ms: ms(used.ru_utime) + ms(used.ru_stime),
        peak_mb: used.ru_maxrss as f64 / 1024.0,
    }
}

/// What `STARFALL_FRAME_STATS` prints.
#[derive(Deserialize)]
pub struct Frames {
    pub own_ms_median: f64,
    pub own_ms_p99: f64,
    pub with_driver_ms_mean: f64,
    pub first_frame_cpu_ms: f64,
    first_frame_unix_ms: f64,
    /// By the clock.
    #[serde(skip)]
    pub launch_to_first_frame_ms: f64,
}

/// Times frames from `skip` seconds after the first, by when xdotool has done `actions` to the window.
pub fn frames(command: &mut Command, skip: u32, actions: &str) -> Frames {
    run(command, &format!("{skip},{FRAMES}"), actions)
}

pub fn first_frame(command: &mut Command) -> Frames {
    run(command, "0,1", "")
}

fn run(command: &mut Command, request: &str, actions: &str) -> Frames {
    let launched = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    command.env("STARFALL_FRAME_STATS", request);
    let game = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    if !actions.is_empty() {
        xdotool(&format!(
            "search --sync --onlyvisible --name ^Starfall windowfocus --sync {actions}"
        ));
    }
    let output = game.wait_with_output().unwrap();
    let mut frames: Frames = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)));
    frames.launch_to_first_frame_ms = frames.first_frame_unix_ms - launched.as_secs_f64() * 1e3;
    frames
}

fn xdotool(words: &str) {
    // The search would wait for ever for a game that failed to start.
    let status = Command::new("timeout")
        .args(["60", "xdotool"])
        .args(words.split(' '))
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "xdotool {words} failed"
    );
}
