//! Unpacks the tile layers, counting their hitboxes and soil as it goes.
//!
//! Counting is far quicker than making them, so a map with too many is refused at once.

use tiled::LayerType;

use super::layers::FlatLayer;
use super::names::Role;
use super::soil;
use super::tiles::Tiles;
use crate::level::read::{self, Area, GID_MASK, Gids, Packed};
use crate::level::report::{Fault, Place, Report};
use crate::level::{Rule, hitbox};

/// The cells of each of `layers`. A layer with faulty data is reported, and has none.
pub fn unpack(
    layers: &[FlatLayer],
    data: Vec<Packed>,
    tiles: &Tiles,
    report: &mut Report,
) -> Result<Vec<Gids>, Fault> {
    let mut total = 0;
    let mut unpack = |layer: &FlatLayer| {
        let LayerType::Tiles(_) = layer.tiled.layer_type() else {
            return Ok(Gids::default());
        };
        let cells = data[layer.tiled.id() as usize].unpack();
        let cells = report.note(cells).unwrap_or_default();
        for run in cells.gids.chunk_by(|a, b| a == b) {
            total += run.len() as u64 * weight(run[0], layer, tiles);
        }
        hitbox::check_weight(total, &layer.place)?;
        if layer.role == Role::Farmable {
            let painted = cells.gids.iter().filter(|&&gid| gid & GID_MASK != 0);
            soil::check_count(painted.count(), &layer.place)?;
        }
        Ok(cells)
    };
    layers.iter().map(&mut unpack).collect()
}

/// How much one cell counts toward the limit on hitboxes.
fn weight(gid: u32, layer: &FlatLayer, tiles: &Tiles) -> u64 {
    let tile = (gid & GID_MASK != 0)
        .then(|| tiles.by_gid(gid).ok())
        .flatten();
    let Some(rules) = tile.map(|tile| &tiles.rules[tile]) else {
        return 0;
    };
    match rules.solidity_on(layer) {
        None => 0,
        Some(solidity) if solidity.rule == Rule::TileShapes => rules.weight,
        Some(_) => 1,
    }
}

/// The rectangle of an infinite map: the one round its used chunks, if it has any.
pub fn used_area(layers: &[Gids], declared: Area, file: &Place) -> Result<Area, Fault> {
    let areas = layers.iter().map(|layer| layer.area);
    let used = areas.filter(|area| area.cells() > 0).reduce(Area::union);
    let area = used.unwrap_or(declared);
    read::check_area(area, file)?;
    Ok(area)
}
