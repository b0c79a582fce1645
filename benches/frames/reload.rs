//! How long a save of the farm takes to show in the window.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::measure::starfall;

const SAVES: u8 = 9;
/// A pixel of the screen that the HUD leaves free.
const PROBE: (i16, i16) = (300, 400);
const PATIENCE: Duration = Duration::from_secs(30);

pub fn report() {
    let folder = TempDir::new().unwrap();
    let maps = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/.");
    let copied = Command::new("cp")
        .args(["-r", maps])
        .arg(folder.path())
        .status();
    assert!(copied.unwrap().success());
    let farm = fs::read_to_string(folder.path().join("farm.tmx")).unwrap();

    save_under_a_veil(folder.path(), &farm, 0);
    let mut game = starfall(folder.path(), &["play", "farm.tmx", "--mode", "sandbox"]);
    let mut game = game.spawn().unwrap();
    let time_a_save = |save| {
        save_under_a_veil(folder.path(), &farm, save);
        wait_for(colour(save))
    };
    let opened = wait_for(colour(0));
    let waits: Option<Vec<_>> = opened.and_then(|_| (1..=SAVES).map(time_a_save).collect());
    game.kill().and_then(|()| game.wait()).unwrap();

    let mut waits = waits.expect("the window opens, and every save shows");
    waits.sort();
    let [median, longest] = [waits.len() / 2, waits.len() - 1].map(|at| waits[at].as_millis());
    println!(
        "Saving the farm to seeing it: median {median} ms, longest {longest} ms, of {SAVES}\n"
    );
}

fn colour(save: u8) -> [u8; 3] {
    [200, 10 + 20 * save, 200]
}

/// Saves the whole farm with one colour over all of it.
fn save_under_a_veil(folder: &Path, farm: &str, save: u8) {
    let image = format!("veil-{save}.png");
    let veil = RgbImage::from_pixel(256, 256, Rgb(colour(save)));
    veil.save(folder.join(&image)).unwrap();
    let layer = format!(
        r#"<imagelayer name="Above" repeatx="1" repeaty="1"><image source="{image}" width="256" height="256"/></imagelayer></map>"#
    );
    fs::write(folder.join("farm.tmx"), farm.replace("</map>", &layer)).unwrap();
}

fn wait_for([red, green, blue]: [u8; 3]) -> Option<Duration> {
    let start = Instant::now();
    let (display, screen) = x11rb::connect(None).ok()?;
    let root = display.setup().roots[screen].root;
    while start.elapsed() < PATIENCE {
        let pixel = display.get_image(ImageFormat::Z_PIXMAP, root, PROBE.0, PROBE.1, 1, 1, !0);
        if pixel
            .ok()?
            .reply()
            .ok()?
            .data
            .starts_with(&[blue, green, red])
        {
            return Some(start.elapsed());
        }
        sleep(Duration::from_millis(5));
    }
    None
}
