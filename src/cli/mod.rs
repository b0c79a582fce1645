//! The command line: one file a command.

mod bench;
mod check;
mod conventions;
mod destination;
mod game;
mod lab;
mod new;
mod output;
mod pack;
mod play;
mod progress;
mod replay;
mod shot;
mod shot_file;
mod sim;

use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::spelling;

/// Why a command stopped: printed on stderr, with exit status 1.
type Failure = Box<dyn std::error::Error>;

/// Farm by day; by night, meteors bounce across your fields.
#[derive(Parser)]
#[command(name = "starfall", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Replay(replay::Arguments),
    Check(check::Arguments),
    New(new::Arguments),
    Pack(pack::Arguments),
    Lab(lab::Arguments),
    Shot(shot::Arguments),
    Sim(sim::Arguments),
    Bench(bench::Arguments),
}

/// Runs the `starfall` command with this process's arguments.
pub fn run() -> ExitCode {
    if let Some(word) = std::env::args_os().nth(1) {
        refuse_unknown_command(Path::new(&word));
    }
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::warn(format_args!("starfall: {failure}"));
            ExitCode::FAILURE
        }
    }
}

/// Since `play` can be left out, a mistyped command would otherwise be taken for a map.
fn refuse_unknown_command(first: &Path) {
    let word = &*first.to_string_lossy();
    let mut usage = Arguments::command();
    let commands = Vec::from_iter(usage.get_subcommands().map(|it| it.get_name()));
    let is_plain = !word.starts_with('-') && !word.contains(['.', '/', '\\']);
    if !is_plain || word == "help" || commands.contains(&word) || first.exists() {
        return;
    }
    let cure = match spelling::closest(word, commands.iter().copied()) {
        Some(meant) => format!("Did you mean {meant}?"),
        None => format!("The commands are {}", commands.join(", ")),
    };
    let fault = format!("unknown command {word:?}, and no map has that name. {cure}");
    usage.error(ErrorKind::InvalidSubcommand, fault).exit();
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Bench(arguments)) => bench::run(arguments),
        None => play::run_bare(arguments.play),
        Some(Command::Play(arguments)) => play::run(arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::Pack(arguments)) => pack::run(arguments),
        Some(Command::Lab(arguments)) => lab::run(arguments),
        Some(Command::Shot(arguments)) => shot::run(arguments),
        Some(Command::Sim(arguments)) => sim::run(arguments),
    }
}
