//! `starfall sim`: the game's own simulation with no window, printed as JSON Lines.

mod report;
mod timing;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use self::report::Report;
use self::timing::Timer;
use super::destination::{self, Kind};
use super::game::{GameArguments, read_text};
use super::progress::Progress;
use super::{Failure, output};
use crate::collision::broad::BroadPhase;
use crate::level::{self, Source};
use crate::rules::{Clock, Mode};
use crate::script::Script;
use crate::sim::{Autoplayer, Command, Deal, Event, Input, Outcome, Refusal, World};
use crate::store::{MapSource, Recording, SavedGame, level_for};
use crate::words;

/// Run the game's simulation with no window, and print its state as JSON Lines
#[derive(Args)]
pub struct Arguments {
    /// A Tiled map or a pack [default: the built-in map of the mode]
    map: Option<PathBuf>,
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    flags: super::conventions::Flags,
    /// Go on from this save, by its own rules. It is never written to
    #[arg(long, value_name = "SAVE", conflicts_with = "game")]
    load: Option<PathBuf>,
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
    /// Time the ticks after the first 60, and the forecast, and print that as JSON on stderr
    #[arg(long)]
    time: bool,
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
    let (map, mut world) = match &arguments.load {
        Some(save) => resume(save, arguments.map.as_deref(), &arguments.flags.solid)?,
        None => start(&arguments)?,
    };
    let script = arguments
        .script
        .as_deref()
        .map(|path| read_script(path, &world));
    let script = script.transpose()?.unwrap_or_default();
    if let Some(path) = &arguments.record {
        let named = [
            &arguments.script,
            &arguments.load,
            &arguments.game.rules_file(),
        ];
        let inputs = world
            .level()
            .files
            .iter()
            .chain(named.into_iter().flatten());
        destination::check(path, Kind::Replay, inputs)?;
    }
    for problem in &world.level().problems {
        output::warn(problem);
    }
    if arguments.autoplay && world.rules().switches.peaceful {
        output::warn(format_args!(
            "starfall: the autoplayer only watches a {}; add --mode farm or --mode dodge",
            world.mode().id()
        ));
    }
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

fn start(arguments: &Arguments) -> Result<(MapSource, World), Failure> {
    let (asked, path) = (&arguments.game, arguments.map.as_deref());
    let (map, rules) = asked.open(path, &arguments.flags, Some(Mode::Sandbox))?;
    let options = asked.options(&map.level, &rules, 0)?;
    Ok((map.source, World::new(map.level, rules, options)))
}

/// A map that is named takes the place of the save's own.
fn resume(
    save: &Path,
    map: Option<&Path>,
    solid: &[String],
) -> Result<(MapSource, World), Failure> {
    let saved = SavedGame::read(save)?;
    let (map, level) = match map {
        Some(path) => {
            let level = Arc::new(level::load(&Source::Disk, path)?);
            (MapSource::file(path), level_for(level, saved.rules())?)
        }
        None => (saved.map.source.clone(), saved.load_map(save)?),
    };
    let level = level::with_solid(saved.map.fit(level)?, solid)?;
    let (world, notes) = saved.resume(level);
    for note in notes {
        output::warn(format_args!("starfall: {}", words::mended(note)));
    }
    Ok((map, world))
}

fn read_script(path: &Path, world: &World) -> Result<Script, String> {
    let script = read_text("script", path)?.parse::<Script>();
    let checked = script.and_then(|script| script.for_rules(world.rules()));
    checked.map_err(|error| format!("{}: {error}", level::printable(&path.to_string_lossy())))
}

fn simulate(
    world: &mut World,
    script: &Script,
    arguments: &Arguments,
    recording: &mut Option<Recording>,
) -> io::Result<()> {
    let switches = &world.rules().switches;
    let plays_to_the_end = match switches.clock {
        Clock::OneShower => arguments.script.is_none() || arguments.autoplay,
        _ => arguments.autoplay && !switches.peaceful,
    };
    let ticks = arguments.ticks.unwrap_or(if plays_to_the_end {
        u64::MAX
    } else {
        script.ticks()
    });
    let mut out = BufWriter::new(io::stdout().lock());
    let mut scripted = script.inputs();
    let mut autoplayer = arguments.autoplay.then(Autoplayer::new);
    // A game that has ended runs on only toward a line of the script that takes it up again.
    let goes_on = |input: &Input| matches!(input.command, Some(Command::PlayOn | Command::Retry));
    let last_chance = script.last_tick_of(goes_on);
    let mut previous = Input::default();
    // A program that reads stderr expects only warnings there.
    let mut progress = (arguments.every.is_none() && io::stderr().is_terminal())
        .then(|| Progress::new(Some(ticks).filter(|&ticks| ticks < u64::MAX)));
    let mut timer = arguments.time.then(|| Timer::new(world));
    for played in 0..ticks {
        if let Some(progress) = &mut progress {
            progress.reach(played);
        }
        if world.state().outcome != Outcome::Playing && last_chance.is_none_or(|last| played > last)
        {
            break;
        }
        if arguments.every.is_some_and(|every| played % every == 0) {
            print(&mut out, world)?;
        }
        if let Some(timer) = &mut timer {
            timer.before_tick(world);
        }
        let autoplayed = || Some(autoplayer.as_mut()?.input(world));
        let line = scripted.next();
        let input = line.or_else(autoplayed).unwrap_or_default();
        let events = world.step(input);
        // A line that is held for many ticks is reported once.
        if line.is_some() && input.command.is_some() && input != previous {
            warn_of_refusal(played, input, &events);
        }
        previous = input;
        if let Some(recording) = recording {
            recording.push(input, world);
        }
    }
    if let Some(timer) = timer {
        timer.report(world)?;
    }
    print(&mut out, world)
}

fn warn_of_refusal(tick: u64, input: Input, events: &[Event]) {
    if let Some(&Event::Refused { why, .. }) = events.first() {
        let is_old_upgrade = why == Refusal::NotSold
            && matches!(input.command, Some(Command::Trade(Deal::Charm(_))));
        let cure = if is_old_upgrade {
            ". Only --rules classic sells it"
        } else {
            ""
        };
        output::warn(format_args!(
            "starfall: at tick {tick}, {input} was refused: {}{cure}",
            words::refusal(why)
        ));
    }
}

fn print(out: &mut impl Write, world: &World) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Report::of(world))?;
    writeln!(out)?;
    out.flush()
}
