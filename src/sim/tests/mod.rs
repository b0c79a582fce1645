//! The rules, tested through `World::step`.

mod by_data;
mod classic;
mod determinism;
mod pinball;
mod puzzles;
mod real_maps;
mod restoring;
mod sandbox;
mod walking;

use std::path::Path;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::autoplay::Habits;
use super::*;
use crate::collision::{Collider, Geometry, Vec2, vec2};
use crate::level::testing::{from_layers, tile_layer};
use crate::level::{self, Level, Source};
use crate::meteorites::{Kind, Rock};
use crate::rules::{Deed, Id, Mode, Preset, Rules, Side};
use crate::script::Script;
use crate::store::hash;
use crate::tick::TICKS_PER_SECOND;

/// Longer than any season.
const SEASON_TICKS: u64 = 20 * 60 * 60;

const HEARTS: u8 = 5;

fn id(name: &str) -> Id {
    Id::of(name)
}

fn classic(mode: Mode) -> Arc<Rules> {
    Preset::Classic.rules(mode).unwrap()
}

/// A game of Classic.
fn start(level: &Arc<Level>, mode: Mode, seed: u64) -> World {
    World::new(level.clone(), classic(mode), Options::seeded(seed))
}

fn built_in(name: &str) -> Arc<Level> {
    Arc::new(level::load(&Source::BuiltIn, Path::new(name)).unwrap())
}

fn objects(layer: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#)
}

fn rectangle(name: &str, [x, y, width, height]: [f32; 4]) -> String {
    format!(r#"<object name="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

/// A map of 20 x 20 tiles, with a start and these layers.
fn map(start: Vec2, layers: &str) -> Arc<Level> {
    let marker = format!(
        r#"<object name="Start" x="{}" y="{}"><point/></object>"#,
        start.x, start.y
    );
    Arc::new(from_layers(20, 20, &(objects("Player", &marker) + layers)))
}

fn walls(boxes: &[[f32; 4]]) -> String {
    objects(
        "Collision",
        &boxes
            .iter()
            .map(|&area| rectangle("", area))
            .collect::<String>(),
    )
}

/// A tile layer of that map, filled where `filled` says.
fn tiles(layer: &str, filled: impl Fn(i32, i32) -> bool) -> String {
    let row = |y| {
        (0..20)
            .map(|x| if filled(x, y) { '#' } else { '.' })
            .collect()
    };
    let rows: Vec<String> = (0..20).map(row).collect();
    tile_layer(layer, &rows.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The cell below the start of [`homestead`], which the farmer faces.
const AHEAD: Cell = Cell { x: 9, y: 9 };

/// A farm that the tests own, so that redrawing the built-in one changes none of them.
fn homestead(more_layers: &str) -> Arc<Level> {
    let markers = rectangle("Bed", [64.0, 64.0, 64.0, 64.0])
        + &rectangle("Indoors", [0.0, 0.0, 256.0, 256.0])
        + &rectangle("Trader", [896.0, 192.0, 64.0, 64.0]);
    let tree = r#"<object name="Small" gid="1" x="320" y="384" width="64" height="64"/>"#;
    let field = tiles("Farmable", |x, y| {
        (8..13).contains(&x) && (9..13).contains(&y)
    });
    let layers = objects("Player", &markers) + &objects("Trees", tree) + &field + more_layers;
    map(vec2(608.0, 544.0), &layers)
}

fn farm() -> World {
    start(&homestead(""), Mode::Farm, 0)
}

fn play(world: &mut World, script: &str) -> Vec<Event> {
    let script: Script = script.parse().unwrap();
    script
        .inputs()
        .flat_map(|input| world.step(input))
        .collect()
}

/// Presses Use once, and lets go.
fn tap(world: &mut World) -> Vec<Event> {
    play(world, "1 use\n1 wait")
}

fn position(world: &World) -> Vec2 {
    world.state.farmer.position
}

fn rock(size: u8) -> Rock {
    Rock {
        kind: Kind::A,
        colour: 0,
        size,
    }
}

/// Plays until the game ends, or for a season's length.
fn finish(mut world: World, mut player: impl FnMut(&World) -> Input) -> State {
    while world.state.outcome == Outcome::Playing && world.state.tick < SEASON_TICKS {
        world.step(player(&world));
    }
    world.state
}

fn autoplay(world: World, habits: Habits) -> State {
    let mut autoplayer = Autoplayer::with_habits(habits);
    finish(world, |world| autoplayer.input(world))
}

/// Endless input from someone leaning on the keys.
pub fn random_inputs(seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let classic = farm();
    let commands = (classic.items().into_iter().map(Command::Select))
        .chain(classic.deals().into_iter().map(Command::Trade))
        .chain([Command::Close, Command::Close, Command::PlayOn]);
    let commands: Vec<Command> = commands.collect();
    let spans = std::iter::repeat_with(move || {
        let input = Input {
            up: rng.random(),
            down: rng.random(),
            left: rng.random(),
            right: rng.random(),
            work: rng.random(),
            dash: rng.random_bool(0.1),
            shield: rng.random_bool(0.3),
            sling: rng.random_bool(0.3),
            aim: Aim::from_degrees(rng.random_range(0..1000)),
            command: commands
                .get(usize::from(rng.random_range(0..30_u8)))
                .copied(),
            ..Input::default()
        };
        std::iter::repeat_n(input, rng.random_range(1..40_u8).into())
    });
    spans.flatten()
}

#[track_caller]
fn assert_nothing_is_in_a_wall(world: &World) {
    let tick = world.state.tick;
    assert!(
        world.terrain.can_stand(position(world)),
        "the farmer, at tick {tick}"
    );
    let walls = world.terrain.walls();
    for meteor in world.state.meteors.iter() {
        let mask = meteor.mask();
        let overlaps = |wall: &Collider| match wall.geometry() {
            Geometry::Shape(shape) => mask.overlaps_shape(shape),
            other => other.contains(meteor.position),
        };
        let inside = walls
            .near(mask.bounds())
            .any(|(_, wall)| wall.one_way.is_none() && overlaps(wall));
        assert!(
            !inside && world.level().bounds.contains(meteor.position),
            "{meteor:?}, at tick {tick}"
        );
    }
}
