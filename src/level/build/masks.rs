//! Whether a tile layer looks like a mask of walls, whatever it is called.

use super::layers::FlatLayer;
use crate::level::scenery::Grid;

/// A border has at least this many tiles in a row, and is thinner than that.
const RUN: i32 = 4;
const FEWEST_CELLS: usize = 6;
/// This many cells are enough to judge by.
const SAMPLES: usize = 5000;

/// What makes it look like one, to follow "which".
pub fn likeness(layer: &FlatLayer, grid: &Grid) -> Option<&'static str> {
    if !layer.style.visible || layer.style.colour.w == 0.0 {
        Some("is hidden")
    } else {
        is_borders(grid).then_some("draws borders with one or two tiles")
    }
}

fn is_borders(grid: &Grid) -> bool {
    let (mut tiles, mut cells, mut in_lines) = (Vec::new(), 0, 0);
    for (column, row, cell) in grid.filled().take(SAMPLES) {
        if !tiles.contains(&cell.tile()) {
            tiles.push(cell.tile());
        }
        if tiles.len() > 2 {
            return false;
        }
        let reach = |x: i32, y: i32| {
            let is_filled = |step: &i32| grid.get(column + x * step, row + y * step).is_some();
            (1..RUN).take_while(is_filled).count() as i32
        };
        let is_long = |x, y| 1 + reach(x, y) + reach(-x, -y) >= RUN;
        cells += 1;
        in_lines += usize::from(is_long(1, 0) != is_long(0, 1));
    }
    cells >= FEWEST_CELLS && 3 * in_lines >= 2 * cells
}
