//! The game's heaviest frames, and the time to its first.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::measure::{Frames, first_frame, frames, starfall};

const FRAME_MS: f64 = 1000.0 / 60.0;
const LAUNCHES: usize = 5;
/// The night is timed this long after the replay opens, by when it has found its place.
pub const SEEK_SECONDS: u32 = 12;
const STRETCH_SECONDS: usize = 25;

/// 20,000 meteors, in columns and rows this many pixels apart.
const CROWD: (u32, u32) = (500, 40);
const CROWD_PITCH: u32 = 28;
/// A window under 600 pixels high shows the world at half size, so this one shows all the crowd.
const WIDE_WINDOW: &str = "windowsize %1 7104 590";

pub fn report() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    println!(
        "| Scene | Own CPU ms, median | 99th percentile | Share of a 60 Hz frame | With the driver, CPU ms |"
    );
    println!("|---|---|---|---|---|");
    row(
        "The farm by day",
        frames(
            &mut starfall(folder, &["play", "--autoplay", "--seed", "1"]),
            2,
            "",
        ),
    );

    let (tick, meteors) = record_busiest(folder, "", STRETCH_SECONDS);
    let night = &mut starfall(
        folder,
        &["replay", "season.replay", "--at", &tick.to_string()],
    );
    row(
        &format!("The farm at night, with up to {meteors} meteors"),
        frames(night, SEEK_SECONDS, "key space"),
    );

    let day = &mut starfall(folder, &["play", "--seed", "1", "--night", "7"]);
    row(
        "Moving a deflector, with the finale's forecast",
        frames(day, 3, &sweep()),
    );

    record_pour(folder);
    let workshop = &mut starfall(folder, &["replay", "pour.replay"]);
    row("The workshop, with 20,000 meteors", frames(workshop, 3, ""));

    fs::write(folder.join("crowd.tmx"), crowd_map()).unwrap();
    let crowd = || starfall(folder, &["play", "crowd.tmx", "--mode", "sandbox"]);
    row(
        "20,000 meteors on screen, paused",
        frames(&mut crowd(), 3, &format!("{WIDE_WINDOW} key Escape")),
    );
    row(
        "20,000 meteors on screen, with each frame's ticks",
        frames(&mut crowd(), 3, WIDE_WINDOW),
    );

    let launches = (0..LAUNCHES).map(|_| first_frame(&mut starfall(folder, &[])));
    let best = launches
        .min_by(|a, b| {
            a.launch_to_first_frame_ms
                .total_cmp(&b.launch_to_first_frame_ms)
        })
        .unwrap();
    println!(
        "\nLaunch to the title's first frame: {:.0} ms, using {:.0} ms of CPU (best of {LAUNCHES})",
        best.launch_to_first_frame_ms, best.first_frame_cpu_ms
    );
}

fn row(scene: &str, frames: Frames) {
    let Frames {
        own_ms_median: median,
        own_ms_p99: p99,
        with_driver_ms_mean: whole,
        ..
    } = frames;
    println!(
        "| {scene} | {median:.2} | {p99:.2} | {:.1}% | {whole:.1} |",
        100.0 * median / FRAME_MS
    );
}

/// Records a season. Returns the tick that begins its busiest stretch, and the most meteors in that.
pub fn record_busiest(folder: &Path, flags: &str, seconds: usize) -> (usize, usize) {
    let season =
        format!("sim --mode farm --autoplay --seed 1 --every 60 --record season.replay {flags}");
    let output = starfall(folder, &season.split_whitespace().collect::<Vec<_>>())
        .output()
        .unwrap();
    let states = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let by_second: Vec<usize> = states
        .flatten()
        .map(|state| state["meteors"].as_array().unwrap().len())
        .collect();
    let stretches = by_second.windows(seconds).enumerate();
    let (second, counts) = stretches
        .max_by_key(|(_, counts)| counts.iter().sum::<usize>())
        .expect("the season ran");
    (second * 60, counts.iter().copied().max().unwrap())
}

/// Takes a deflector in hand and moves it to and fro, a tile at a time, for longer than is timed.
fn sweep() -> String {
    // The window fills the screen. Naming it would fail once the game has ended.
    let step = |step: u32| format!(" mousemove {} 250 sleep 0.02", 335 + step % 8 * 56);
    format!("sleep 1 key 5{}", String::from_iter((0..500).map(step)))
}

fn record_pour(folder: &Path) {
    fs::write(folder.join("pour.txt"), "1 pour:44:25:20000\n1200 wait\n").unwrap();
    let words = "sim --mode workshop --script pour.txt --ticks 1200 --record pour.replay";
    let output = starfall(folder, &Vec::from_iter(words.split(' '))).output();
    let state: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert_eq!(state["meteors"].as_array().unwrap().len(), 20_000);
}

fn crowd_map() -> String {
    let (columns, rows) = CROWD;
    let meteor = |id: u32| {
        let [x, y] = [id % columns + 5, id / columns + 1].map(|at| at * CROWD_PITCH);
        let [vx, vy] = [id * 37, id * 91].map(|seed| (seed % 101) as i32 - 50);
        let properties = [("size", 0), ("vx", vx), ("vy", vy)].map(|(name, value)| {
            format!(r#"<property name="{name}" type="int" value="{value}"/>"#)
        });
        format!(
            r#"<object id="{}" x="{x}" y="{y}"><properties>{}</properties><point/></object>"#,
            id + 2,
            properties.concat()
        )
    };
    let meteors: String = (0..columns * rows).map(meteor).collect();
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="222" height="18" tilewidth="64" tileheight="64">
           <objectgroup name="Player"><object id="1" name="Start" x="50" y="50"><point/></object></objectgroup>
           <objectgroup name="Meteors">{meteors}</objectgroup></map>"#
    )
}
