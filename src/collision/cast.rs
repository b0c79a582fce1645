//! Swept tests: what a move meets on its way, however fast.

use glam::Vec2;

use crate::collision::shape::Edge;
use crate::collision::{Aabb, Circle, Geometry, PlacedMask, Shape};

/// The length of a ray with an infinite end.
const ENDLESS: f32 = 2_097_152.0;
/// A longer ray would overflow when squared, and counts as endless.
const LONGEST: f32 = 1e15;

/// A point's straight move. For any other shape's, see [`cast`](crate::collision::cast()).
///
/// A ray with an infinite end is two million pixels long, toward that end's signs. One with an
/// infinite start, or a NaN in it, hits nothing.
///
/// ```
/// use starfall::collision::{Aabb, Ray, vec2};
///
/// let wall = Aabb::from_corner(vec2(50.0, -10.0), vec2(2.0, 20.0));
/// let shot = Ray::new(vec2(0.0, 0.0), vec2(100.0, 0.0));
/// assert!(!wall.contains(shot.from) && !wall.contains(shot.to), "stepping would miss it");
/// assert_eq!(shot.at(shot.hits_box(&wall).unwrap().time), vec2(50.0, 0.0));
/// ```
#[doc(alias("segment", "raycast"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where the move starts.
    pub from: Vec2,
    /// Where it ends if nothing is in the way.
    pub to: Vec2,
}

/// When a [`Ray`] or a moving shape first meets something.
#[doc(alias("time_of_impact", "toi", "RayHit"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The share of the move made by then: 0 if it starts inside.
    pub time: f32,
    /// Of length 1, into the thing met.
    pub normal: Vec2,
}

impl Ray {
    /// The move from one point to another.
    pub const fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to }
    }

    /// Where the point is after a share of the move.
    pub fn at(&self, time: f32) -> Vec2 {
        self.from
            .lerp(self.finite().map_or(self.to, |ray| ray.to), time)
    }

    /// The smallest box that holds the move.
    pub fn bounds(&self) -> Aabb {
        Aabb::new(self.from.min(self.to), self.from.max(self.to))
    }

    // ANCHOR: hits_box
    /// The point is in the box from the last time it enters an axis's range to the first time
    /// it leaves one.
    pub fn hits_box(&self, aabb: &Aabb) -> Option<Impact> {
        let step = self.step()?;
        let (mut enters, mut leaves) = (self.starts_inside(), 1.0_f32);
        for (axis, unit) in [(0, Vec2::X), (1, Vec2::Y)] {
            let (before, after) = (
                aabb.min[axis] - self.from[axis],
                aabb.max[axis] - self.from[axis],
            );
            if step[axis] == 0.0 {
                // As in `contains`, one side counts, so that no ray slips along a seam.
                if before > 0.0 || after <= 0.0 {
                    return None;
                }
                continue;
            }
            let (one, other) = (before / step[axis], after / step[axis]);
            if one.min(other) >= enters.time {
                enters = Impact {
                    time: one.min(other),
                    normal: unit * step[axis].signum(),
                };
            }
            leaves = leaves.min(one.max(other));
        }
        (enters.time < leaves).then_some(enters)
    }
    // ANCHOR_END: hits_box

    /// Solves for the time at which the distance to the centre is the radius.
    pub fn hits_circle(&self, circle: &Circle) -> Option<Impact> {
        let (step, ahead) = (self.step()?, circle.centre - self.from);
        if circle.contains(self.from) {
            return Some(self.starts_inside());
        }
        let closest = ahead.dot(step) / step.length_squared();
        let spare = circle.radius * circle.radius - (step * closest).distance_squared(ahead);
        let time = closest - (spare / step.length_squared()).sqrt();
        (closest > 0.0 && spare > 0.0 && time < 1.0).then(|| Impact {
            time: time.max(0.0),
            normal: (circle.centre - self.at(time)).normalize_or_zero(),
        })
    }

    /// When the point first meets a wall.
    pub fn hits_shape(&self, shape: &Shape) -> Option<Impact> {
        match shape {
            Shape::Box(aabb) => self.hits_box(aabb),
            _ if shape.contains(self.from) => self.step().map(|_| self.starts_inside()),
            _ => earliest(shape.edges().filter_map(|edge| self.hits_edge(&edge))),
        }
    }

    /// When a square `width` across, centred on the point, first meets an opaque pixel.
    pub fn hits_mask(&self, placed: &PlacedMask, width: f32) -> Option<Impact> {
        let grown = |aabb: Aabb| aabb.inflated(Vec2::splat(width));
        self.hits_box(&grown(placed.bounds()))?;
        let runs = placed.runs_near(&grown(self.reach())).map(grown);
        earliest(runs.filter_map(|run| self.hits_box(&run)))
    }

    /// When the point first meets any geometry.
    pub fn hits(&self, geometry: &Geometry) -> Option<Impact> {
        match geometry {
            Geometry::Shape(shape) => self.hits_shape(shape),
            Geometry::Circle(circle) => self.hits_circle(circle),
            Geometry::Mask { mask, corner } => self.hits_mask(&mask.at(*corner), 0.0),
        }
    }

    /// The area to search for what it may hit.
    pub(super) fn reach(&self) -> Aabb {
        let bounds = self.finite().map(|ray| ray.bounds());
        bounds.unwrap_or_default().inflated(Vec2::ONE)
    }

    /// From its start to its end, if those are numbers.
    pub(super) fn step(&self) -> Option<Vec2> {
        self.finite().map(|ray| ray.to - ray.from)
    }

    fn finite(&self) -> Option<Self> {
        let step = self.to - self.from;
        if !self.from.is_finite() || step.is_nan() {
            None
        } else if step.abs().max_element() < LONGEST {
            Some(*self)
        } else {
            let step = step.clamp(Vec2::MIN, Vec2::MAX);
            let heading = (step / step.abs().max_element()).normalize();
            Some(Self::new(self.from, self.from + heading * ENDLESS))
        }
    }

    fn hits_edge(&self, edge: &Edge) -> Option<Impact> {
        let (step, run) = (self.step()?, edge.to - edge.from);
        // Edges that share an end get the same answer for it, so no ray slips through a joint.
        let is_left = |end: Vec2| step.perp_dot(end - self.from) < 0.0;
        let time = (edge.from - self.from).perp_dot(run) / step.perp_dot(run);
        (is_left(edge.from) != is_left(edge.to) && (0.0..=1.0).contains(&time)).then(|| Impact {
            time,
            normal: edge.normal_toward(step),
        })
    }

    fn starts_inside(&self) -> Impact {
        let normal = self.step().and_then(Vec2::try_normalize).unwrap_or(Vec2::X);
        Impact { time: 0.0, normal }
    }
}

fn earliest(impacts: impl Iterator<Item = Impact>) -> Option<Impact> {
    impacts.min_by(|a, b| a.time.total_cmp(&b.time))
}
