//! `starfall` and `starfall play`: the title screen, or straight into a map.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::destination::{self, Kind};
use super::game::GameArguments;
use crate::app::{self, Game, Launch};
use crate::platform::window;
use crate::sim::World;
use crate::store::Recording;

/// Go straight into a map. It is loaded again whenever it is saved
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// A Tiled map or a pack [default: the built-in map of the mode]
    map: Option<PathBuf>,
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    flags: super::conventions::Flags,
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
    let asked = &arguments.game;
    // As when a season is continued, a link is followed before the map's tilesets are sought.
    let path = (arguments.map).map(|path| path.canonicalize().unwrap_or(path));
    let (map, rules) = asked.open(path.as_deref(), &arguments.flags, None)?;
    let game = Game::new(map, rules)?;
    let game = Game {
        options: asked.options(&game.map.level, &game.rules, game.options.seed)?,
        autoplay: arguments.autoplay,
        record: arguments.record,
        ..game
    };
    if let Some(path) = &game.record {
        let rules_file = asked.rules_file();
        let inputs = game.map.level.files.iter().chain(&rules_file);
        destination::check(path, Kind::Replay, inputs)?;
        // A path that cannot be written is better found before the game than after it.
        let world = World::new(game.map.level.clone(), game.rules.clone(), game.options);
        Recording::start(&game.map.source, &world)
            .finish(&world)
            .write(path)?;
    }
    window::open(app::NAME, app::run(Launch::Play(game)))
}
