//! Dragging and the arrow keys, in the stage's own units.

use crate::collision::{Aabb, Vec2};

/// What the learner is doing to the scene. The frame fills it in.
#[derive(Default)]
pub struct Hand {
    pub stage: Aabb,
    /// The way that the arrow keys point: -1, 0 or 1 on each axis.
    pub steer: Vec2,
    /// The whole pixels that the keys ask for in this frame.
    pub nudge: Vec2,
    /// Where a drag began, in its first frame only.
    pub grab: Option<Vec2>,
    /// The pane in which the last drag began. Panes may show one thing in different places.
    pub pane: usize,
    /// Where the pointer is, during a drag.
    pub pointer: Option<Vec2>,
    /// Which thing is moved. It counts round.
    pub chosen: usize,
    /// From the pointer to that thing.
    pub offset: Vec2,
}

impl Hand {
    /// Moves one of `things`: the nearest to where the drag began, which the keys then move too.
    /// Returns which, if any is held or moved.
    pub fn carry(&mut self, things: &mut [&mut Vec2]) -> Option<usize> {
        if let Some(grab) = self.grab {
            let distance = |place: &usize| things[*place].distance(grab);
            self.chosen = (0..things.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            self.offset = *things[self.chosen] - grab;
        }
        self.chosen %= things.len();
        let thing = &mut *things[self.chosen];
        let wanted = match self.pointer {
            Some(pointer) => pointer + self.offset,
            None if self.nudge != Vec2::ZERO => *thing + self.nudge,
            None => return None,
        };
        *thing = self.stage.closest_point(wanted.round());
        Some(self.chosen)
    }
}

/// Moves a point by `step`, which turns round at the sides of `room`.
pub fn wander(at: &mut Vec2, step: &mut Vec2, room: Aabb) {
    let outside = *at - room.closest_point(*at);
    *step = Vec2::select((outside * *step).cmpgt(Vec2::ZERO), -*step, *step);
    *at += *step;
}
