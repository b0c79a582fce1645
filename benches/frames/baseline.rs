//! A frame's whole cost beside that of another build, which `STARFALL_BASELINE` names.

use std::path::Path;

use tempfile::TempDir;

use crate::measure::{frames, program, starfall};
use crate::scenes::{SEEK_SECONDS, record_busiest};

/// The builds take turns this many times, and the median ratio is given.
const ROUNDS: usize = 9;
const SKIP_SECONDS: u32 = 4;
/// The finale plays for this long before its peak. The timing starts a second before it.
const LEAD_SECONDS: u32 = 4;
const DAY: &str = "play --mode farm --autoplay --seed 1";
const DODGE: &str = "play --mode dodge --autoplay --seed 1";

pub fn report() {
    let Some(baseline) = std::env::var_os("STARFALL_BASELINE") else {
        return println!(
            "Set STARFALL_BASELINE to another build's absolute path, to compare with it.\n"
        );
    };
    println!("| Scene | Baseline, CPU ms with the driver | This build | Times cheaper |");
    println!("|---|--:|--:|--:|");
    let time = |path: &Path, words: &str| {
        let (folder, words) = (TempDir::new().unwrap(), Vec::from_iter(words.split(' ')));
        frames(&mut program(path, folder.path(), &words), SKIP_SECONDS, "").with_driver_ms_mean
    };
    let (theirs, ours) = (
        Path::new(&baseline),
        Path::new(env!("CARGO_BIN_EXE_starfall")),
    );
    row("The farm by day", || [time(theirs, DAY), time(ours, DAY)]);
    row("Dodge", || [time(theirs, DODGE), time(ours, DODGE)]);

    let folder = TempDir::new().unwrap();
    let (tick, meteors) = record_busiest(folder.path(), "--night 7", 1);
    let finale = || {
        let start = (tick - LEAD_SECONDS as usize * 60).to_string();
        let words = ["replay", "season.replay", "--at", &start];
        // The replay opens paused. This plays it with its controls hidden, from a little before
        // the timing starts, so that trails and numbers are on screen.
        let play = format!("sleep {} key space key h", SEEK_SECONDS + 1 - LEAD_SECONDS);
        frames(&mut starfall(folder.path(), &words), SEEK_SECONDS, &play).with_driver_ms_mean
    };
    let scene = format!("The finale, at its peak of {meteors} meteors, beside the baseline's day");
    row(&scene, || [time(theirs, DAY), finale()]);
}

/// `round` times the baseline, and then this build.
fn row(scene: &str, round: impl Fn() -> [f64; 2]) {
    let mut rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    let [theirs, ours] = rounds[ROUNDS / 2];
    println!(
        "| {scene} | {theirs:.1} | {ours:.1} | {:.1} |",
        theirs / ours
    );
}
