//! `starfall` and `starfall play`: the title screen, or straight into a map.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use crate::app::{self, Game, Launch, Map};
use crate::platform::window;
use crate::sim::{Mode, Options, World};
use crate::store::{MapSource, Recording};

/// Go straight into a map. It is loaded again whenever it is saved
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// A Tiled map to play [default: the built-in farm, or for dodge the built-in arena]
    map: Option<PathBuf>,
    /// The rules to play by [default: farm]
    #[arg(long, value_enum)]
    mode: Option<Mode>,
    /// Chooses all that is random [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a replay of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch the autoplayer play
    #[arg(long)]
    autoplay: bool,
}

/// With no command: the title screen, unless something is said about what to play.
pub fn run_bare(arguments: Arguments) -> Result<(), Failure> {
    if arguments != Arguments::default() {
        return run(arguments);
    }
    window::open(app::NAME, app::run(Launch::Title))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let mode = arguments.mode.unwrap_or(Mode::Farm);
    let map = Map::open(
        arguments
            .map
            .as_deref()
            .map_or_else(|| Map::built_in(mode), MapSource::file),
    )?;
    let game = Game {
        seed: arguments.seed.unwrap_or_else(Game::fresh_seed),
        autoplay: arguments.autoplay,
        record: arguments.record,
        ..Game::new(map, mode)
    };
    if let Some(path) = &game.record {
        // A path that cannot be written is better found before the game than after it.
        let world = World::new(
            game.map.level.clone(),
            Options {
                mode,
                seed: game.seed,
                gentle: false,
            },
        );
        Recording::start(&game.map.source, &world)
            .finish(&world)
            .write(path)?;
    }
    window::open(app::NAME, app::run(Launch::Play(game)))
}
