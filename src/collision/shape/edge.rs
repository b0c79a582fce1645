//! One straight piece of an outline.

use std::ops::Range;

use glam::Vec2;

use super::Axis;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: Vec2,
    pub to: Vec2,
}

impl Edge {
    /// What the edge covers along `axis`, counting only its part strictly inside `lane`,
    /// a range on the other axis.
    #[inline]
    pub fn span_in_lane(&self, axis: Axis, lane: Range<f32>) -> Option<Range<f32>> {
        let (along, across) = (axis.index(), axis.other().index());
        let (low, high) = if self.from[across] <= self.to[across] {
            (self.from, self.to)
        } else {
            (self.to, self.from)
        };
        if high[across] <= lane.start || lane.end <= low[across] {
            return None;
        }
        let slope = (high[along] - low[along]) / (high[across] - low[across]);
        let clipped = |end: Vec2, side: f32, pokes_out: bool| {
            end[along]
                + if pokes_out {
                    (side - end[across]) * slope
                } else {
                    0.0
                }
        };
        let enters = clipped(low, lane.start, low[across] < lane.start);
        let leaves = clipped(high, lane.end, high[across] > lane.end);
        Some(enters.min(leaves)..enters.max(leaves))
    }

    /// Where it crosses the level line at `y`. Of two edges that meet on the line, one counts.
    #[inline]
    pub fn x_at(&self, y: f32) -> Option<f32> {
        let run = self.to - self.from;
        ((self.from.y > y) != (self.to.y > y))
            .then(|| self.from.x + (y - self.from.y) / run.y * run.x)
    }

    #[inline]
    pub fn closest_point(&self, point: Vec2) -> Vec2 {
        let run = self.to - self.from;
        let share = (point - self.from).dot(run) / run.length_squared().max(f32::MIN_POSITIVE);
        self.from + run * share.clamp(0.0, 1.0)
    }

    /// The edge's normal on the side that `direction` points to.
    pub fn normal_toward(&self, direction: Vec2) -> Vec2 {
        let normal = (self.to - self.from).perp().normalize_or_zero();
        normal * normal.dot(direction).signum()
    }
}
