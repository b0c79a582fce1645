//! `starfall replay`: shows a recording, or checks that it still ends as it did.

use std::path::PathBuf;

use clap::Args;

use super::progress::Progress;
use super::{Failure, output};
use crate::app::{self, Launch, Playback};
use crate::platform::window;
use crate::store::Replay;

/// Show a recording made with --record
#[derive(Args)]
pub struct Arguments {
    /// The recording
    file: PathBuf,
    /// Run it with no window, and compare the final hash with the recorded one
    #[arg(long)]
    verify: bool,
    /// Open it paused at this tick
    #[arg(long, value_name = "TICK", conflicts_with = "verify")]
    at: Option<u64>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let replay = Replay::read(&arguments.file)?;
    let level = replay.load_map(&arguments.file)?;
    if arguments.verify {
        let ticks = replay.ticks;
        let mut progress = Progress::new(Some(ticks));
        let hash = replay.verify(level, |played| progress.reach(played))?;
        return output::print(format!("verified: {ticks} ticks end on hash {hash}"));
    }
    let mut playback = Playback::new(replay, level)?;
    playback.paused_at = arguments.at;
    window::open(app::NAME, app::run(Launch::Replay(playback)))
}
