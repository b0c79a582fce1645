//! Broad phases: which boxes overlap, without testing every pair.
//!
//! All four find the same pairs. Each adds them to a list in an order of its own, and returns
//! how many box tests that took.
//!
//! ```
//! use starfall::collision::{Aabb, broad::BroadPhase, vec2};
//!
//! let boxes = [0.0, 100.0, 5.0].map(|x| Aabb::from_corner(vec2(x, 0.0), vec2(10.0, 10.0)));
//! for broad_phase in BroadPhase::ALL {
//!     assert_eq!(broad_phase.pairs(&boxes), [(0, 2)]);
//! }
//! ```

mod brute_force;
mod grid;
mod quadtree;
mod sweep_and_prune;

pub use brute_force::brute_force;
#[cfg(feature = "game")]
pub(crate) use brute_force::brute_force_from;
pub use grid::Grid;
pub use quadtree::Quadtree;
pub use sweep_and_prune::sweep_and_prune;

use super::Aabb;

/// The places of two overlapping boxes in their list, the lower first.
pub type Pair = (u32, u32);

/// A choice of broad phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BroadPhase {
    /// See [`brute_force`].
    BruteForce,
    /// See [`sweep_and_prune`].
    SweepAndPrune,
    /// See [`Grid`].
    #[default]
    Grid,
    /// See [`Quadtree`].
    Quadtree,
}

impl BroadPhase {
    /// The four classic broad phases.
    pub const ALL: [Self; 4] = [
        Self::BruteForce,
        Self::SweepAndPrune,
        Self::Grid,
        Self::Quadtree,
    ];

    /// The overlapping pairs, sorted.
    pub fn pairs(self, boxes: &[Aabb]) -> Vec<Pair> {
        let mut pairs = Vec::new();
        self.find_pairs(boxes, &mut Grid::default(), &mut pairs);
        pairs.sort_unstable();
        pairs
    }

    pub(super) fn find_pairs(self, boxes: &[Aabb], grid: &mut Grid, pairs: &mut Vec<Pair>) {
        match self {
            Self::BruteForce => _ = brute_force(boxes, pairs),
            Self::SweepAndPrune => _ = sweep_and_prune(boxes, pairs),
            Self::Grid => grid.find_uncounted(boxes, pairs),
            Self::Quadtree => _ = Quadtree::new(boxes).find_pairs(pairs),
        }
    }
}

#[inline(always)]
fn pair(a: u32, b: u32) -> Pair {
    (a.min(b), a.max(b))
}
