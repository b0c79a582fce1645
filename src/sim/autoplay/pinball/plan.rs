//! A table as the autoplayer would like it to be by nightfall.

use crate::collision::Vec2;
use crate::rules::{Id, Side};
use crate::sim::{Cell, Turn, World};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub pieces: Vec<Placement>,
    pub beds: Vec<Bed>,
    pub post: Option<Post>,
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub kind: Id,
    pub cell: Cell,
    pub turn: Turn,
    /// Where it stands now, unless it has yet to be bought.
    pub from: Option<Cell>,
}

/// A tile of the field.
#[derive(Clone, Copy, Debug)]
pub struct Bed {
    pub cell: Cell,
    pub crop: Option<Id>,
    /// The growth of a crop that is already there, and so cannot be changed.
    pub growth: Option<u16>,
}

/// Where the farmer stands with the shield up, as one more piece.
#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub at: Vec2,
    pub facing: Side,
}

impl Plan {
    /// Changes nothing on the table, or on these tiles of the field.
    pub fn as_built(world: &World, field: &[Cell]) -> Self {
        let land = &world.state().land;
        let pieces = land.table.pieces.iter().map(|piece| Placement {
            kind: piece.kind,
            cell: piece.cell,
            turn: piece.turn,
            from: Some(piece.cell),
        });
        let beds = field.iter().map(|&cell| Bed {
            cell,
            crop: land.field.plant(cell).map(|plant| plant.crop),
            growth: land.field.plant(cell).map(|plant| plant.growth),
        });
        Self {
            pieces: pieces.collect(),
            beds: beds.collect(),
            post: None,
        }
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.pieces.iter().any(|piece| piece.cell == cell)
    }

    /// What the new pieces cost, and what the seeds do.
    pub fn cost(&self, world: &World) -> (f32, f32) {
        let (rules, state) = (world.rules(), world.state());
        let price = |(index, piece): (usize, &Placement)| {
            let is_before = |&(other, like): &(usize, &Placement)| {
                (like.from.is_some() || other < index) && like.kind == piece.kind
            };
            let kind = &rules.pieces[piece.kind];
            let before = self.pieces.iter().enumerate().filter(is_before);
            before.fold(kind.price as f32, |price, _| {
                price * (1.0 + kind.price_rise)
            })
        };
        let new = (self.pieces.iter().enumerate()).filter(|(_, piece)| piece.from.is_none());
        let seeds = rules.crops.iter().map(|crop| {
            let is_sown = |bed: &&Bed| bed.growth.is_none() && bed.crop == Some(crop.id);
            let sown = self.beds.iter().filter(is_sown).count() as u32;
            sown.saturating_sub(state.purse.seeds_of(crop.id)) as f32 * crop.seed_price as f32
        });
        (new.map(price).sum(), seeds.sum())
    }
}
