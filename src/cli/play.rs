//! `starfall` and `starfall play`: the title screen, or straight into a map.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::destination::{self, Kind};
use super::game::GameArguments;
use crate::app::{self, Game, Launch, Map};
use crate::platform::window;
use crate::rules::{Mode, Preset};
use crate::sim::World;
use crate::store::{MapSource, Recording};

/// Go straight into a map. It is loaded again whenever it is saved
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// A Tiled map to play [default: the built-in farm, or for dodge the built-in arena]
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
    let named = arguments
        .map
        .as_deref()
        .map(|path| Map::open(MapSource::file(path)))
        .transpose()?;
    let maps_own = named
        .as_ref()
        .and_then(|map| map.level.game.mode)
        .filter(|_| asked.preset() != Preset::Classic);
    let rules = asked.rules(asked.mode().or(maps_own).unwrap_or(Mode::Farm))?;
    let mut map = named.map_or_else(|| Map::open(MapSource::default_for(&rules)), Ok)?;
    map.level = crate::level::with_solid(map.level, &arguments.flags.solid)?;
    let game = Game::new(map, rules)?;
    let game = Game {
        options: asked.options(&game.map.level, &game.rules, game.options.seed)?,
        autoplay: arguments.autoplay,
        record: arguments.record,
        ..game
    };
    if let Some(path) = &game.record {
        destination::check(path, Kind::Replay, game.map.level.files.iter())?;
        // A path that cannot be written is better found before the game than after it.
        let world = World::new(game.map.level.clone(), game.rules.clone(), game.options);
        Recording::start(&game.map.source, &world)
            .finish(&world)
            .write(path)?;
    }
    window::open(app::NAME, app::run(Launch::Play(game)))
}
