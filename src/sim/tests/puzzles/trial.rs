//! Plays a puzzle as a person would: by commands, with only the pieces that it offers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::Id;
use crate::sim::{Cell, Command, Input, Outcome, Turn, World};

pub type Placement = (Id, Cell, Turn);

fn obey(world: &mut World, command: Command) {
    world.step(Input {
        command: Some(command),
        plan: true,
        ..Input::default()
    });
}

/// Returns whether the piece was allowed there.
fn place(world: &mut World, (kind, cell, turn): Placement) -> bool {
    let before = world.state().land.table.pieces.len();
    obey(world, Command::Place(kind, cell, turn));
    world.state().land.table.pieces.len() > before
}

/// `None` if a piece is refused.
pub fn build(puzzle: &World, pieces: &[Placement]) -> Option<World> {
    let mut world = puzzle.clone();
    let is_built = pieces.iter().all(|&piece| place(&mut world, piece));
    is_built.then(|| {
        obey(&mut world, Command::Night);
        world
    })
}

pub fn run(mut world: World) -> World {
    while world.state().outcome == Outcome::Playing {
        world.step(Input::default());
    }
    world
}

pub fn wins(puzzle: &World, pieces: &[Placement]) -> bool {
    build(puzzle, pieces).is_some_and(|world| run(world).state().outcome == Outcome::Won)
}

pub fn solution(puzzle: &World) -> Vec<Placement> {
    let pieces = puzzle.level().game.solution.iter();
    pieces
        .map(|it| {
            (
                it.kind,
                puzzle.cell_at(it.position),
                Turn::nearest(it.angle),
            )
        })
        .collect()
}

/// The solution with one piece moved by a tile, or turned by a step, or both.
pub fn near_solution(puzzle: &World) -> Vec<Vec<Placement>> {
    let (solution, mut near) = (solution(puzzle), Vec::new());
    for (index, &(kind, cell, turn)) in solution.iter().enumerate() {
        let most = i32::from(puzzle.rules().pieces[kind].turns());
        for offset in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
            for steps in (-most..=most).filter(|&steps| (offset, steps) != ((0, 0), 0)) {
                near.push_mut(solution.clone())[index] =
                    (kind, cell.offset(offset), turn.by(steps));
            }
        }
    }
    near
}

/// Every piece on offer, each on any free tile of the table and at any turn.
pub fn at_random(puzzle: &World, seed: u64) -> Vec<Placement> {
    let (mut rng, table) = (
        Xoshiro256PlusPlus::seed_from_u64(seed),
        puzzle.setting().table,
    );
    let (first, last) = (puzzle.cell_at(table.min), puzzle.cell_at(table.max - 1.0));
    let (mut world, mut pieces) = (puzzle.clone(), Vec::new());
    for kind in puzzle.pieces_on_sale() {
        let stock = puzzle.rules().pieces[kind].stock.expect("a limited stock");
        let anywhere = std::iter::repeat_with(|| {
            let (x, y) = (
                rng.random_range(first.x..=last.x),
                rng.random_range(first.y..=last.y),
            );
            (
                kind,
                Cell { x, y },
                Turn::new(rng.random_range(0..Turn::STEPS)),
            )
        });
        let allowed = anywhere
            .take(1000)
            .filter(|&piece| place(&mut world, piece));
        pieces.extend(allowed.take(stock as usize));
    }
    pieces
}
