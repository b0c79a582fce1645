//! Tests all pairs a slice at a time, so that the window never freezes.

use crate::collision::Aabb;
use crate::collision::broad::{Pair, brute_force_from};
use crate::lab::stopwatch::now;

/// Testing all pairs may take this many tests a frame, and goes on in the next.
pub const TESTS_A_FRAME: u64 = 1_500_000;

/// A search of all pairs that is spread over frames. It keeps the boxes as they were at its start.
#[derive(Default)]
pub struct SlowSearch {
    pub boxes: Vec<Aabb>,
    next: usize,
    pub tests: u64,
    pub pairs: Vec<Pair>,
    pub seconds: f64,
}

impl SlowSearch {
    pub fn new(boxes: Vec<Aabb>) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    /// Does a frame's share. Returns whether it is finished.
    pub fn go_on(&mut self) -> bool {
        let (start, enough) = (now(), self.tests + TESTS_A_FRAME);
        while self.next < self.boxes.len() && self.tests < enough {
            self.tests += brute_force_from(self.next, &self.boxes, &mut self.pairs);
            self.next += 1;
        }
        self.seconds += now() - start;
        self.next == self.boxes.len()
    }
}
