//! The bodies' swept boxes, and which of them overlap.

use super::stage::Stage;
use crate::collision::Aabb;
use crate::collision::broad::{BroadPhase, Grid, Pair, brute_force};

/// Fewer boxes than this are quicker to test one by one than to file in a grid.
const FEWEST_TO_FILE: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub broad_phase: BroadPhase,
    pub swept: Vec<Aabb>,
    pub pairs: Vec<Pair>,
    grid: Grid,
    /// Whether the grid holds this tick's boxes.
    is_filed: bool,
}

impl Crowd {
    pub fn find_pairs(&mut self, stage: &Stage) {
        self.pairs.clear();
        self.is_filed = false;
        if !stage.has_pairs {
            return;
        }
        if self.broad_phase == BroadPhase::Grid && self.swept.len() < FEWEST_TO_FILE {
            brute_force(&self.swept, &mut self.pairs);
        } else {
            (self.broad_phase).find_pairs(&self.swept, &mut self.grid, &mut self.pairs);
            self.is_filed = self.broad_phase == BroadPhase::Grid;
        }
    }

    /// Gives a body a new box, and lists the others whose boxes overlap it.
    #[inline(never)]
    pub fn move_box(&mut self, index: u32, area: Aabb, others: &mut Vec<u32>) {
        others.clear();
        self.swept[index as usize] = area;
        if self.swept.len() < FEWEST_TO_FILE {
            others.extend(0..self.swept.len() as u32);
        } else {
            if !std::mem::replace(&mut self.is_filed, true) {
                self.grid.build(&self.swept);
            }
            // The grid still holds the boxes that bodies had before, so it lists too many.
            self.grid.find_and_add(area, index, others);
        }
        // With no branch on the answers, which are hard to guess.
        let mut kept = 0;
        for place in 0..others.len() {
            let other = others[place];
            let is_new = (other != index) & !others[..kept].contains(&other);
            others[kept] = other;
            kept += usize::from(is_new & self.swept[other as usize].overlaps(&area));
        }
        others.truncate(kept);
    }
}
