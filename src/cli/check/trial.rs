//! One run of a puzzle, with its pieces built as a player would build them.

use serde::Serialize;

use crate::level::game::MapPiece;
use crate::sim::{Command, Event, Input, Options, Outcome, Refusal, Setting, Turn, World};

/// A trial gives up after this many ticks, each counted once more for every meteor in it.
const EFFORT: usize = 3_000_000;

#[derive(Serialize)]
pub struct Trial {
    /// `None` if it ran too long to tell.
    pub wins: Option<bool>,
    pub collected: u32,
    #[serde(skip)]
    pub charge: u32,
    /// What is wrong with the first piece that could not be built, and the cure.
    #[serde(skip)]
    pub refusal: Option<String>,
}

impl Trial {
    pub fn run(setting: &Setting, pieces: &[MapPiece]) -> Self {
        let mut world = World::new(
            setting.level.clone(),
            setting.given.clone(),
            Options::default(),
        );
        if let Some(refusal) = pieces
            .iter()
            .find_map(|piece| build(&mut world, piece).err())
        {
            return Self {
                wins: Some(false),
                collected: 0,
                charge: 0,
                refusal: Some(refusal),
            };
        }
        obey(&mut world, Command::Night);
        let mut effort = 0;
        while world.state().outcome == Outcome::Playing && effort < EFFORT {
            world.step(Input::default());
            effort += 1 + world.state().meteors.all.len();
        }
        let state = world.state();
        Self {
            wins: (state.outcome != Outcome::Playing).then_some(state.outcome == Outcome::Won),
            collected: state.ledger.total.collected,
            charge: state.ledger.total.charge_collected,
            refusal: None,
        }
    }
}

fn obey(world: &mut World, command: Command) -> Option<Refusal> {
    let input = Input {
        plan: true,
        ..Input::choosing(command)
    };
    world.step(input).into_iter().find_map(|event| match event {
        Event::Refused { why, .. } => Some(why),
        _ => None,
    })
}

fn build(world: &mut World, piece: &MapPiece) -> Result<(), String> {
    let (cell, turn) = (world.cell_at(piece.position), Turn::nearest(piece.angle));
    let cure = match obey(world, Command::Place(piece.kind, cell, turn)) {
        None => return Ok(()),
        Some(Refusal::NoRoom) => "a wall or another piece is there. Move it to a free tile",
        Some(Refusal::OffTable) => "it is outside the rim. Move it onto the Table",
        Some(Refusal::NotSold | Refusal::NoneLeft) => {
            "the player has none to spare. Add it to the property pieces"
        }
        Some(why) => crate::words::refusal(why),
    };
    let at = piece.position / world.level().scale;
    Err(format!(
        "a player cannot build the solution's {} at ({:.0}, {:.0}): {cure}",
        piece.kind, at.x, at.y
    ))
}
