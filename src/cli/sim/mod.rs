//! `starfall sim`: the game's own simulation with no window, printed as JSON Lines.

mod report;

use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use self::report::Report;
use super::{Failure, output};
use crate::app::Map;
use crate::collision::broad::BroadPhase;
use crate::level::{self, Level, Source};
use crate::sim::{Autoplayer, Input, Mode, Options, Outcome, Script, World};
use crate::store::{MapSource, Recording};

/// Far above any real script, and small enough to refuse a wrong file at once.
const MOST_SCRIPT_BYTES: u64 = 64 << 20;

/// Run the game's simulation with no window, and print its state as JSON Lines
#[derive(Args)]
pub struct Arguments {
    /// A Tiled map [default: the built-in farm, or for dodge the built-in arena]
    map: Option<PathBuf>,
    /// The rules to play by
    #[arg(long, value_enum, default_value = "sandbox")]
    mode: Mode,
    /// Chooses all that is random
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// What to hold, one span a line, as in "30 up+left"
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Let the autoplayer play, once any script has run out
    #[arg(long)]
    autoplay: bool,
    /// How long to run, at 60 ticks a second [default: to the script's end; with --autoplay, the game's]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Also print tick 0 and every Nth tick
    #[arg(long, value_name = "N")]
    every: Option<NonZeroU64>,
    /// Write a replay of the run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How close meteors are found. It never changes the result
    #[arg(long, value_enum, default_value = "grid")]
    broad_phase: BroadPhaseName,
}

#[derive(Clone, Copy, ValueEnum)]
enum BroadPhaseName {
    Brute,
    Sweep,
    Grid,
    Quadtree,
}

impl From<BroadPhaseName> for BroadPhase {
    fn from(name: BroadPhaseName) -> Self {
        match name {
            BroadPhaseName::Brute => Self::BruteForce,
            BroadPhaseName::Sweep => Self::SweepAndPrune,
            BroadPhaseName::Grid => Self::Grid,
            BroadPhaseName::Quadtree => Self::Quadtree,
        }
    }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let script = arguments
        .script
        .as_deref()
        .map(read_script)
        .transpose()?
        .unwrap_or_default();
    let Arguments { mode, seed, .. } = arguments;
    let (map, level) = load_map(arguments.map.as_deref(), mode)?;
    for problem in &level.problems {
        output::warn(problem);
    }
    if arguments.autoplay && mode == Mode::Sandbox {
        output::warn(
            "starfall: the autoplayer only watches a sandbox; add --mode farm or --mode dodge",
        );
    }
    let mut world = World::new(
        Arc::new(level),
        Options {
            mode,
            seed,
            gentle: false,
        },
    );
    world.set_broad_phase(arguments.broad_phase.into());
    let mut recording = arguments
        .record
        .is_some()
        .then(|| Recording::start(&map, &world));
    let printed = simulate(&mut world, &script, &arguments, &mut recording);
    if let Some((recording, path)) = recording.zip(arguments.record) {
        recording.finish(&world).write(&path)?;
    }
    output::check(printed)
}

fn load_map(path: Option<&Path>, mode: Mode) -> Result<(MapSource, Level), Failure> {
    let Some(path) = path else {
        let source = Map::built_in(mode);
        let level = source.load()?;
        return Ok((source, level));
    };
    Ok((MapSource::file(path), level::load(&Source::Disk, path)?))
}

fn read_script(path: &Path) -> Result<Script, String> {
    let name = level::printable(&path.to_string_lossy());
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_SCRIPT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the script {name}: {error}"))?;
    if bytes.len() as u64 > MOST_SCRIPT_BYTES {
        return Err(format!(
            "{name} is over {} MB, too large for a script",
            MOST_SCRIPT_BYTES >> 20
        ));
    }
    // A byte-order mark may name UTF-16 instead, as PowerShell's does.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.parse().map_err(|error| format!("{name}: {error}"))
}

fn simulate(
    world: &mut World,
    script: &Script,
    arguments: &Arguments,
    recording: &mut Option<Recording>,
) -> io::Result<()> {
    let plays_to_the_end = arguments.autoplay && arguments.mode != Mode::Sandbox;
    let ticks = arguments.ticks.unwrap_or(if plays_to_the_end {
        u64::MAX
    } else {
        script.ticks()
    });
    let mut out = BufWriter::new(io::stdout().lock());
    let mut scripted = script.inputs();
    let mut autoplayer = arguments.autoplay.then(Autoplayer::new);
    while world.state().tick < ticks && world.state().outcome == Outcome::Playing {
        if arguments
            .every
            .is_some_and(|every| world.state().tick % every == 0)
        {
            print(&mut out, world)?;
        }
        let autoplayed = || Some(autoplayer.as_mut()?.input(world));
        let input: Input = scripted.next().or_else(autoplayed).unwrap_or_default();
        if let Some(recording) = recording {
            recording.push(input);
        }
        world.step(input);
    }
    print(&mut out, world)
}

fn print(out: &mut impl Write, world: &World) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Report::of(world))?;
    writeln!(out)?;
    out.flush()
}
