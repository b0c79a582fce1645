//! The pieces that the player has built. Only `Land` adds one, since it knows what else is on the tile.

use super::owned::{MOST, Owned};
use super::purse::Price;
use crate::collision::{Aabb, Vec2};
use crate::level::Level;
use crate::rules::{Id, Rules};
use crate::sim::grid::{Cell, Turn};

/// How long a flipper takes to swing, either way.
pub const FLIP_TICKS: u8 = 5;
const MOST_UNDONE: usize = 64;

pub type Table = Owned<Layout>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub pieces: Vec<Piece>,
    /// Today's changes, oldest first.
    pub history: Vec<Edit>,
    /// Ticks for which the windmills have turned. Each night starts it afresh.
    pub clock: u32,
    /// How far the flippers have swung, up to [`FLIP_TICKS`], and how far a tick ago.
    pub flip: u8,
    pub previous_flip: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Id,
    pub cell: Cell,
    pub turn: Turn,
    /// Cracked above 0, and gone at its kind's strength.
    pub damage: u8,
    /// What it cost, and on which day.
    pub paid: Price,
    pub day: u32,
}

/// A crop that goes into a tile, or comes out of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Planting {
    pub cell: Cell,
    pub crop: Id,
    pub growth: u16,
    /// Its seed came from the purse, or goes back there.
    pub from_purse: bool,
}

/// One change: a piece is taken off, put on, or both; or a crop is dug up, or sown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edit {
    pub removed: Option<Piece>,
    pub added: Option<Piece>,
    pub dug: Option<Planting>,
    pub sown: Option<Planting>,
    pub cost: Price,
    pub refund: Price,
}

impl Edit {
    pub fn reversed(self) -> Self {
        Self {
            removed: self.added,
            added: self.removed,
            dug: self.sown,
            sown: self.dug,
            cost: self.refund,
            refund: self.cost,
        }
    }
}

impl Layout {
    pub fn piece(&self, cell: Cell) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.cell == cell)
    }

    pub fn count(&self, kind: Id) -> u32 {
        self.pieces
            .iter()
            .filter(|piece| piece.kind == kind)
            .count() as u32
    }

    fn has(&self, kind: Id, cell: Cell) -> bool {
        self.piece(cell).is_some_and(|piece| piece.kind == kind)
    }

    /// The hitboxes that a joining piece of this `size` has on `cell`: a rail to each neighbour,
    /// or its own box if it has none.
    pub fn rails_at(&self, kind: Id, size: Vec2, cell: Cell, level: &Level) -> Vec<Aabb> {
        let neighbours = Cell::SIDES.map(|side| cell.offset(side)).into_iter();
        let joined = neighbours.filter(|&next| self.has(kind, next));
        let mut rails: Vec<Aabb> = joined.map(|next| rail(cell, next, size, level)).collect();
        if rails.is_empty() {
            rails.push(Aabb::from_centre(cell.centre(level), size));
        }
        rails
    }

    /// The hitboxes that start at a joining piece. A straight run is one box, so it has no seams.
    pub fn runs_from(
        &self,
        &Piece { kind, cell, .. }: &Piece,
        size: Vec2,
        level: &Level,
    ) -> Vec<Aabb> {
        let is_built = |cell: &Cell| self.has(kind, *cell);
        if !Cell::SIDES.iter().any(|&side| is_built(&cell.offset(side))) {
            return self.rails_at(kind, size, cell, level);
        }
        let starts = [(1, 0), (0, 1)]
            .into_iter()
            .filter(|(x, y)| !is_built(&cell.offset((-x, -y))));
        let ends = starts.filter_map(|(x, y)| {
            (1..)
                .map(|n| cell.offset((x * n, y * n)))
                .take_while(is_built)
                .last()
        });
        ends.map(|last| rail(cell, last, size, level)).collect()
    }
}

fn rail(from: Cell, to: Cell, size: Vec2, level: &Level) -> Aabb {
    let post = |cell: Cell| Aabb::from_centre(cell.centre(level), Vec2::splat(size.y));
    post(from).union(&post(to))
}

impl Table {
    /// Turns the windmills and swings the flippers. Returns whether a swing has just begun.
    pub fn advance(&mut self, flipping: bool) -> bool {
        let me = &mut self.0;
        me.clock = me.clock.wrapping_add(1);
        me.previous_flip = me.flip;
        me.flip = if flipping {
            FLIP_TICKS.min(me.flip + 1)
        } else {
            me.flip.saturating_sub(1)
        };
        flipping && me.previous_flip == 0
    }

    /// As it is when nobody flips.
    pub fn rest(&mut self) {
        (self.0.flip, self.0.previous_flip) = (0, 0);
    }

    pub fn start_night(&mut self) {
        self.0.clock = 0;
        self.0.history.clear();
    }

    pub fn remember(&mut self, edit: Edit) {
        if self.history.len() >= MOST_UNDONE {
            self.0.history.remove(0);
        }
        self.0.history.push(edit);
    }

    pub fn forget_last(&mut self) {
        self.0.history.pop();
    }

    /// Returns whether the piece broke, if there is one that can.
    pub fn crack(&mut self, cell: Cell, damage: u8, rules: &Rules) -> Option<bool> {
        let pieces = &mut self.0.pieces;
        let index = pieces.iter().position(|piece| piece.cell == cell)?;
        let strength =
            Some(rules.pieces[pieces[index].kind].strength).filter(|&strength| strength > 0)?;
        pieces[index].damage = pieces[index].damage.saturating_add(damage);
        let is_broken = pieces[index].damage >= strength;
        if is_broken {
            pieces.remove(index);
        }
        Some(is_broken)
    }

    pub(super) fn mend(&mut self, rules: &Rules) {
        let is_sound = |piece: &Piece| {
            let strength = rules.pieces.find(piece.kind).map(|kind| kind.strength);
            strength.is_some_and(|strength| strength == 0 || piece.damage < strength)
                && piece.paid.coins <= MOST
        };
        let me = &mut self.0;
        me.pieces.retain(is_sound);
        me.history.retain(|edit| {
            let mut plantings = edit.sown.iter().chain(&edit.dug);
            edit.added.iter().chain(&edit.removed).all(is_sound)
                && plantings.all(|planting| rules.crops.has(planting.crop))
        });
        (me.flip, me.previous_flip) = (me.flip.min(FLIP_TICKS), me.previous_flip.min(FLIP_TICKS));
    }
}
