//! A frame's whole cost beside that of another build, which `STARFALL_BASELINE` names.

use std::path::Path;

use tempfile::TempDir;

use crate::measure::{frames, program, starfall};

/// The builds take turns this many times, and the median ratio is given.
const ROUNDS: usize = 3;
const SKIP_SECONDS: u32 = 4;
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
    for (scene, theirs, ours) in [("The farm by day", DAY, DAY), ("Dodge", DODGE, DODGE)] {
        let round = |_| {
            let folders = [(); 2].map(|()| TempDir::new().unwrap());
            let [theirs, ours] = [theirs, ours].map(|words| Vec::from_iter(words.split(' ')));
            let commands = [
                program(Path::new(&baseline), folders[0].path(), &theirs),
                starfall(folders[1].path(), &ours),
            ];
            commands.map(|mut command| frames(&mut command, SKIP_SECONDS, "").with_driver_ms_mean)
        };
        let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        let [theirs, ours] = rounds[ROUNDS / 2];
        println!(
            "| {scene} | {theirs:.1} | {ours:.1} | {:.1} |",
            theirs / ours
        );
    }
}
