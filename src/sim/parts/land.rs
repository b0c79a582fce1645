//! The tiles. Each has one owner at most: a crop or a piece.

use std::collections::BTreeSet;

use super::field::{Field, Plant, Plot};
use super::table::{Edit, Piece, Planting, Table};
use crate::rules::Rules;
use crate::sim::grid::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Land {
    pub field: Field,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Crop(Plant),
    Piece(Piece),
}

impl Land {
    /// Bare soil has none: a piece may be built over it.
    pub fn owner(&self, cell: Cell) -> Option<Owner> {
        let crop = self.field.plant(cell).map(Owner::Crop);
        crop.or_else(|| self.table.piece(cell).copied().map(Owner::Piece))
    }

    pub fn can_hoe(&self, cell: Cell, rules: &Rules) -> bool {
        self.field.plot(cell).is_none()
            && (rules.quirks.sow_under_fences || self.owner(cell).is_none())
    }

    pub fn hoe(&mut self, cell: Cell, watered: bool, rules: &Rules) {
        if self.can_hoe(cell, rules) {
            self.field.0.push(Plot {
                cell,
                watered,
                plant: None,
                flattened: false,
            });
        }
    }

    /// Whether what `edit` takes off is there, and the tile that it builds on is then free.
    pub fn allows(&self, edit: &Edit) -> bool {
        let is_there = |old: Piece| {
            self.table
                .piece(old.cell)
                .is_some_and(|piece| piece.kind == old.kind)
        };
        let is_free = |new: Piece| {
            edit.removed.is_some_and(|old| old.cell == new.cell) || self.owner(new.cell).is_none()
        };
        let grows = |old: Planting| {
            self.field
                .plant(old.cell)
                .is_some_and(|plant| plant.crop == old.crop)
        };
        edit.removed.is_none_or(is_there)
            && edit.added.is_none_or(is_free)
            && edit.dug.is_none_or(grows)
            && edit.sown.is_none_or(|new| self.owner(new.cell).is_none())
    }

    /// Makes an edit that it [allows](Self::allows), and no other.
    pub fn edit(&mut self, edit: &Edit, rules: &Rules) {
        if !self.allows(edit) {
            return;
        }
        let pieces = &mut self.table.0.pieces;
        pieces.retain(|piece| edit.removed.is_none_or(|old| old.cell != piece.cell));
        if let Some(new) = edit.added {
            self.field.0.retain(|plot| plot.cell != new.cell);
            pieces.push(new);
        }
        if let Some(old) = edit.dug {
            self.field.pick(old.cell);
        }
        if let Some(new) = edit.sown {
            // A piece may have stood here since, and taken the soil away.
            self.hoe(new.cell, true, rules);
            self.field.sow(new.cell, new.crop, new.growth);
        }
    }

    /// Keeps what the map has room for, one to a tile, and returns the rest.
    pub fn keep(
        &mut self,
        rules: &Rules,
        plot_fits: impl Fn(&Plot) -> bool,
        piece_fits: impl Fn(&Piece) -> bool,
    ) -> (Vec<Plot>, Vec<Piece>) {
        let mut taken = BTreeSet::new();
        let misfit = |plot: &mut Plot| !(plot_fits(plot) && taken.insert(plot.cell));
        let plots = self.field.0.extract_if(.., misfit).collect();
        if rules.quirks.sow_under_fences {
            taken.clear();
        }
        let misfit = |piece: &mut Piece| !(piece_fits(piece) && taken.insert(piece.cell));
        (plots, self.table.0.pieces.extract_if(.., misfit).collect())
    }

    pub fn mend(&mut self, rules: &Rules) {
        self.field.mend(rules);
        self.table.mend(rules);
    }
}
