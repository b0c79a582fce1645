//! The standard rules. Numbers that balance may change are read from them, or set by the test.

mod building;
mod charge;
mod forecast;
mod hands;
mod long_runs;
mod maps;
mod season;

use super::*;
use crate::sim::play::season::begin;

fn standard(mode: Mode, changes: &str) -> Arc<Rules> {
    let rules = Preset::Standard.rules(mode).unwrap();
    match changes {
        "" => rules,
        _ => Arc::new(rules.changed(&changes.parse().unwrap()).unwrap()),
    }
}

/// The tests' own farm by day, with every piece on sale and plenty to spend.
fn table() -> World {
    table_on(homestead(""), Mode::Farm)
}

fn table_on(level: Arc<Level>, mode: Mode) -> World {
    let mut rules = (*standard(mode, "")).clone();
    rules.start.coins = 100_000;
    rules.pieces.iter_mut().for_each(|piece| piece.from_day = 0);
    World::new(level, Arc::new(rules), Options::default())
}

fn centre(x: i32, y: i32) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) * 64.0
}

/// Sends a meteor right from the middle of a tile.
fn send(world: &mut World, size: u8, (x, y): (i32, i32)) -> &mut Meteor {
    world
        .state
        .meteors
        .add(rock(size), centre(x, y), vec2(400.0, 0.0))
}

fn surface(world: &World, piece: &str) -> crate::rules::Surface {
    world.rules().pieces[id(piece)].surface
}

fn refusals(events: &[Event]) -> Vec<Refusal> {
    let why = |event: &Event| {
        if let Event::Refused { why, .. } = event {
            Some(*why)
        } else {
            None
        }
    };
    events.iter().filter_map(why).collect()
}

fn play_to_dawn(world: &mut World) -> Vec<Event> {
    begin(world, Phase::Night);
    world.state.calendar.rig().clock = world.phase_ticks().unwrap();
    world.step(Input::default())
}
