//! What the real program sends to the sound card, captured by ALSA's `file` device.

use std::fs;
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;

use crate::harness::{Desktop, Game, wait_for};

const RATE: usize = 32_000;
/// Well above the noise of an encoder, and well below any of the game's sounds.
const AUDIBLE: u16 = 200;

fn launch_with_volumes(desktop: &Desktop, music: f32, effects: f32) -> Game<'_> {
    let capture = desktop.path("sound.raw");
    let card = format!("pcm.!default {{ type file; slave.pcm {{ type null }} file {capture:?} }}");
    fs::write(desktop.path("asound.conf"), card).unwrap();

    let settings = serde_json::json!({
        "starfall": "settings", "version": 1, "music_volume": music, "effects_volume": effects,
    });
    fs::create_dir_all(desktop.data_path("")).unwrap();
    fs::write(desktop.data_path("settings.json"), settings.to_string()).unwrap();
    // Classic's farm starts far from its meteors, so nothing is heard unasked.
    desktop.launch(&["play", "--mode", "sandbox", "--rules", "classic"])
}

/// The size of every sample so far.
fn captured(desktop: &Desktop) -> Vec<u16> {
    let bytes = fs::read(desktop.path("sound.raw")).unwrap_or_default();
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| i16::from_ne_bytes(pair).unsigned_abs())
        .collect()
}

fn audible_samples(desktop: &Desktop) -> usize {
    captured(desktop)
        .into_iter()
        .filter(|&size| size > AUDIBLE)
        .count()
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA"]
fn music_fades_in_by_itself_and_does_not_clip() {
    let desktop = Desktop::start();
    let game = launch_with_volumes(&desktop, 1.0, 0.0);
    wait_for("two seconds of music", || {
        (audible_samples(&desktop) > 2 * RATE).then_some(())
    });
    assert!(
        captured(&desktop)
            .iter()
            .all(|&size| size < i16::MAX as u16)
    );
    assert_eq!(game.terminal(), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA"]
fn with_the_music_off_all_is_silent_until_the_farmer_moves() {
    let desktop = Desktop::start();
    let game = launch_with_volumes(&desktop, 0.0, 1.0);
    wait_for("three seconds of samples", || {
        (captured(&desktop).len() > 3 * RATE).then_some(())
    });
    assert_eq!(captured(&desktop).into_iter().max(), Some(0));

    game.xdotool("keydown Down keydown Right");
    wait_for("footsteps", || {
        (audible_samples(&desktop) > RATE / 100).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA"]
fn sound_comes_to_a_card_that_was_missing_at_launch_and_again_after_it_is_unplugged() {
    let desktop = Desktop::start();
    let capture = desktop.path("sound.raw");
    // A folder cannot be opened, and a pipe takes samples only while it is read.
    fs::create_dir(&capture).unwrap();
    let game = launch_with_volumes(&desktop, 1.0, 0.0);
    let pipe = desktop.path("pipe");
    assert!(
        desktop
            .tool("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut options = fs::OpenOptions::new();
    let mut card = options
        .read(true)
        .custom_flags(libc::O_NONBLOCK)
        .open(&pipe)
        .unwrap();
    fs::remove_dir(&capture).unwrap();
    fs::rename(&pipe, &capture).unwrap();
    wait_for("music on the new card", || {
        let mut samples = vec![0; RATE];
        let count = card.read(&mut samples).ok()?;
        samples[..count].iter().any(|&byte| byte != 0).then_some(())
    });

    fs::remove_file(&capture).unwrap();
    drop(card);
    wait_for("music on the next card", || {
        (audible_samples(&desktop) > RATE).then_some(())
    });
    assert_eq!(game.terminal(), "");
}
