//! The cells where the hoe works, and the fields that they form.

use crate::level::limits;
use crate::level::read::Area;
use crate::level::report::{Fault, Place};

/// Which cells of the map are farmable.
pub struct Soil {
    area: Area,
    /// Empty until a cell is marked.
    cells: Vec<bool>,
    count: usize,
}

impl Soil {
    pub fn new(area: Area) -> Self {
        Self {
            area,
            cells: Vec::new(),
            count: 0,
        }
    }

    /// A cell outside the map is passed over.
    pub fn mark(&mut self, column: i32, row: i32) {
        if self.cells.is_empty() {
            self.cells = vec![false; self.area.cells() as usize];
        }
        if let Some(index) = self.area.index(column, row) {
            self.count += usize::from(!std::mem::replace(&mut self.cells[index], true));
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The marked cells, sorted by column and then by row.
    pub fn list(&self) -> Vec<(i32, i32)> {
        let Area {
            left,
            top,
            width,
            height,
        } = self.area;
        let all = (left..left + width as i32)
            .flat_map(|column| (top..top + height as i32).map(move |row| (column, row)));
        all.filter(|&cell| self.marked(cell).is_some())
            .take(self.count)
            .collect()
    }

    /// Unmarks and returns the cells that are joined to `seed` by their sides or corners.
    pub fn take_field(&mut self, seed: (i32, i32)) -> Vec<(i32, i32)> {
        let mut field = Vec::new();
        self.take(seed, &mut field);
        let mut next = 0;
        while let Some(&(column, row)) = field.get(next) {
            for (x, y) in [
                (-1, -1),
                (0, -1),
                (1, -1),
                (-1, 0),
                (1, 0),
                (-1, 1),
                (0, 1),
                (1, 1),
            ] {
                self.take((column + x, row + y), &mut field);
            }
            next += 1;
        }
        field
    }

    fn take(&mut self, cell: (i32, i32), field: &mut Vec<(i32, i32)>) {
        if let Some(index) = self.marked(cell) {
            self.cells[index] = false;
            field.push(cell);
        }
    }

    fn marked(&self, (column, row): (i32, i32)) -> Option<usize> {
        self.area
            .index(column, row)
            .filter(|&index| self.cells[index])
    }
}

/// Refuses more farmable tiles than the limit.
pub fn check_count(count: usize, layer: &Place) -> Result<(), Fault> {
    if count > limits::FARMABLE {
        return Err(layer.past_limit("farmable tiles", limits::FARMABLE));
    }
    Ok(())
}
