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
mod replay;
mod shot;
mod sim;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::warn(format_args!("starfall: {failure}"));
            ExitCode::FAILURE
        }
    }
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
