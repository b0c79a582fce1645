//! A tile layer's cells become scenery, hitboxes and soil.

use super::Builder;
use super::geometry::Outline;
use super::layers::FlatLayer;
use super::names::Role;
use super::settings::Settings;
use super::solidity::Solidity;
use super::solids::Owner;
use super::tiles::Missing;
use crate::collision::Vec2;
use crate::level::read::{Area, GID_MASK, Gids};
use crate::level::report::Fault;
use crate::level::scenery::{Cell, Depth, Grid};
use crate::level::{Origin, Rule};

/// What a gid means on one layer.
#[derive(Clone, Copy)]
struct Meaning {
    tile: usize,
    settings: Settings,
    solidity: Option<Solidity>,
    depth: Depth,
    is_guess: bool,
}

impl Builder<'_> {
    pub(super) fn add_tiles(&mut self, layer: &FlatLayer, data: Gids) -> Result<Grid, Fault> {
        let Area {
            left,
            top,
            width,
            height,
        } = data.area;
        let mut cells = vec![Cell::EMPTY; data.gids.len()];
        let mut unknown = Unknown::default();
        // Where trunks have collision shapes, the tiles without any are crowns.
        let has_shapes = |run: &[u32]| {
            run[0] != 0
                && self
                    .tiles
                    .by_gid(run[0])
                    .is_ok_and(|tile| self.tiles.rules[tile].has_shapes)
        };
        let has_crowns = layer.role == Role::Trees
            && !self.context.conventions.classic
            && data.gids.chunk_by(|a, b| a == b).any(has_shapes);
        // Neighbours are mostly alike, so the last answer is kept.
        let mut last = (0, None);
        for (index, &gid) in data
            .gids
            .iter()
            .enumerate()
            .filter(|(_, gid)| *gid & GID_MASK != 0)
        {
            let at = (
                left + (index as u32 % width) as i32,
                top + (index as u32 / width) as i32,
            );
            if last.0 != gid || last.1.is_none() {
                let tile = self
                    .tiles
                    .by_gid(gid)
                    .map_err(|why| unknown.add(why, gid, at));
                last = (
                    gid,
                    tile.ok().map(|tile| self.meaning(layer, tile, has_crowns)),
                );
            }
            if let Some(meaning) = last.1 {
                cells[index] = self.add_cell(layer, at, gid, meaning)?;
            }
        }
        if let Some((gid, (column, row))) = unknown.first {
            self.report.warn(&layer.place.at(Origin::Tile(column, row)), format_args!(
                "no tileset has a tile with gid {gid}, so the cell is left empty ({} such on this \
                 layer). Paint over it, or restore its tileset",
                unknown.count,
            ));
        }
        Ok(Grid {
            left,
            top,
            width,
            height,
            cells,
        })
    }

    fn meaning(&mut self, layer: &FlatLayer, tile: usize, has_crowns: bool) -> Meaning {
        let rules = &self.tiles.rules[tile];
        if !rules.class.is_empty() {
            self.painted_classes.insert((layer.index, tile));
        }
        let settings = rules.settings.over(layer.style.settings);
        let solidity = (rules.solidity_on(layer))
            .filter(|it| !has_crowns || it.rule != Rule::Fence || settings.solid == Some(true));
        let is_tall = self.tiles.pictures[tile].size.y > self.level.tile_size.y;
        let guess = self
            .depths
            .of_tile(layer, solidity.is_some_and(|it| it.stops_player), is_tall);
        Meaning {
            tile,
            settings,
            solidity,
            depth: settings.draw.unwrap_or(guess),
            is_guess: settings.draw.is_none(),
        }
    }

    fn add_cell(
        &mut self,
        layer: &FlatLayer,
        at: (i32, i32),
        gid: u32,
        meaning: Meaning,
    ) -> Result<Cell, Fault> {
        let Meaning {
            tile,
            settings,
            solidity,
            mut depth,
            is_guess,
        } = meaning;
        if layer.is_shown() {
            let stacked = self.depths.stack(at.0, at.1, depth);
            depth = if is_guess { stacked } else { depth };
        }
        let cell = Cell::new(tile, gid, depth);
        if let Some(solidity) = solidity {
            self.add_cell_hitboxes(layer, at, cell, &settings, solidity)?;
        }
        if layer.role == Role::Farmable {
            let (column, row) = self.on_grid(at, layer.style.offset).0;
            self.soil.mark(column, row);
        }
        Ok(cell)
    }

    fn add_cell_hitboxes(
        &mut self,
        layer: &FlatLayer,
        at: (i32, i32),
        cell: Cell,
        settings: &Settings,
        solidity: Solidity,
    ) -> Result<(), Fault> {
        let space = self.level.cell_box(at).moved(layer.style.offset);
        let (picture, tile) = (
            &self.tiles.pictures[cell.tile()],
            &self.tiles.rules[cell.tile()],
        );
        let owner = Owner {
            layer,
            origin: Origin::Tile(at.0, at.1),
            solidity,
            settings,
            properties: &tile.with_class,
            transform: cell.transform(picture, space),
        };
        if solidity.rule == Rule::TileShapes {
            return (self.solids).add_tile_shapes(tile, owner, self.context, self.report);
        }
        let part = Outline::of_box(solidity.part_of(cell.rectangle(picture, space)));
        if solidity.inflation.is_some() && solidity.stops_player {
            let (cell, shift) = self.on_grid(at, layer.style.offset);
            self.joints.add(cell, shift, self.solids.hitboxes.len());
        }
        (self.solids).add(part, None, owner, self.context, self.report)
    }

    /// The map's cell that is nearest to a cell moved by `offset`, and how far off it is.
    pub(super) fn on_grid(&self, (column, row): (i32, i32), offset: Vec2) -> ((i32, i32), Vec2) {
        let size = self.level.tile_size;
        if offset == Vec2::ZERO {
            return ((column, row), offset);
        }
        let cells = (offset / size + 0.5).floor();
        let at = (
            column.saturating_add(cells.x as i32),
            row.saturating_add(cells.y as i32),
        );
        (at, offset - cells * size)
    }
}

/// The cells of a layer whose gids name no tile.
#[derive(Default)]
struct Unknown {
    first: Option<(u32, (i32, i32))>,
    count: usize,
}

impl Unknown {
    fn add(&mut self, why: Missing, gid: u32, at: (i32, i32)) {
        if matches!(why, Missing::Unknown) {
            self.first.get_or_insert((gid & GID_MASK, at));
            self.count += 1;
        }
    }
}
