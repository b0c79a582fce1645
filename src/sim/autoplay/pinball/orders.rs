//! Turns a plan into commands, one at a time.

use super::plan::{Placement, Plan};
use crate::sim::{Cell, Chore, Command, Item, World};

/// The commands that bring the table and the field to `plan`, last first. `sites` are tiles where
/// a piece can wait while another leaves its place.
pub fn for_plan(world: &World, plan: &Plan, sites: &[Cell]) -> Vec<Command> {
    let pieces = &world.state().land.table.pieces;
    let cracked = pieces.iter().filter(|piece| piece.damage > 0);
    let repairs: Vec<Cell> = cracked.map(|piece| piece.cell).collect();

    let mut orders = Vec::new();
    let is_changed = |planned: &Placement| {
        let is_it = |cell, turn| planned.from == Some(cell) && planned.turn == turn;
        planned.from != Some(planned.cell)
            || !pieces.iter().any(|piece| is_it(piece.cell, piece.turn))
    };
    let mut waiting: Vec<Placement> = plan.pieces.iter().copied().filter(is_changed).collect();
    while let Some(first) = waiting.first().copied() {
        let stands_on = |cell| waiting.iter().position(|other| other.from == Some(cell));
        let is_clear =
            |piece: &Placement| piece.from == Some(piece.cell) || stands_on(piece.cell).is_none();
        if let Some(index) = waiting.iter().position(is_clear) {
            let piece = waiting.remove(index);
            orders.push(match piece.from {
                Some(from) => Command::Move(from, piece.cell, piece.turn),
                None => Command::Place(piece.kind, piece.cell, piece.turn),
            });
            continue;
        }
        // Each waits for another, so the one in the first's way stands aside.
        let is_spare = |&&cell: &&Cell| !plan.is_taken(cell) && stands_on(cell).is_none();
        let (Some(index), Some(&spare)) = (stands_on(first.cell), sites.iter().find(is_spare))
        else {
            break;
        };
        orders.push(Command::Move(first.cell, spare, waiting[index].turn));
        waiting[index].from = Some(spare);
    }

    let mut in_hand = None;
    for bed in &plan.beds {
        if let (Some(crop), None) = (bed.crop, bed.growth) {
            if in_hand.replace(crop) != Some(crop) {
                orders.push(Command::Select(Item::Seeds(crop)));
            }
            orders.push(Command::Tend(bed.cell));
        } else if world.tending(bed.cell) == Ok(Chore::Water) {
            orders.push(Command::Tend(bed.cell));
        }
    }
    let was_cracked = |piece: &&Placement| piece.from.is_some_and(|from| repairs.contains(&from));
    let repairs = plan.pieces.iter().filter(was_cracked);
    orders.extend(repairs.map(|piece| Command::Tend(piece.cell)));
    orders.reverse();
    orders
}
