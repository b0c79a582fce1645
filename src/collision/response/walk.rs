//! Axis-by-axis movement that also slips round corners and along slopes.

use glam::Vec2;

use super::separate::flush_against;
use super::{Obstacle, move_along, move_and_slide};
use crate::collision::{Aabb, Axis};

/// The walker probes this far ahead, and again an eighth as far. To pass a corner takes the same
/// side step at both probes, and to follow a slope takes a longer one at the far probe.
const PROBE_FAR: f32 = 1.0;
const PROBE_NEAR: f32 = PROBE_FAR / 8.0;
/// A step in a wall lower than this is only rounding, and stops nobody.
const SEAM: f32 = 0.05;

/// Like [`move_and_slide`], and kinder to a person at the keys. Returns the new centre.
///
/// Heading along one axis, a corner clipped by `corner_slip` or less is slid round.
/// A slope is followed from any heading. Neither is faster than the step.
///
/// ```
/// use starfall::collision::{Aabb, vec2, walk};
///
/// let post = Aabb::new(vec2(10.0, 7.0), vec2(40.0, 40.0));
/// let mut centre = vec2(0.0, 0.0);
/// for _ in 0..10 {
///     centre = walk(centre, vec2(20.0, 20.0), vec2(3.0, 0.0), 6.0, &post);
/// }
/// assert_eq!(centre, vec2(27.0, -3.0));
/// ```
#[doc(alias = "corner_correction")]
pub fn walk(
    centre: Vec2,
    size: Vec2,
    step: Vec2,
    corner_slip: f32,
    obstacles: &(impl Obstacle + ?Sized),
) -> Vec2 {
    let reached = move_and_slide(centre, size, step, obstacles);
    let spare = step.length() - reached.distance(centre);
    if spare < SEAM {
        return reached;
    }
    let walker = Walker {
        centre: reached,
        size,
        corner_slip,
        obstacles,
    };
    let missed = centre + step - reached;
    let mut ways = [Axis::X, Axis::Y]
        .into_iter()
        .filter(|axis| missed[axis.index()].abs() > SEAM);
    ways.find_map(|axis| walker.go_round(axis, step.normalize(), spare, missed[axis.index()].abs()))
        .unwrap_or(reached)
}

struct Walker<'a, O: ?Sized> {
    centre: Vec2,
    size: Vec2,
    corner_slip: f32,
    obstacles: &'a O,
}

impl<O: Obstacle + ?Sized> Walker<'_, O> {
    /// Spends `spare` pixels on getting past what kept `missed` of them from `axis`, if a side step can.
    fn go_round(&self, axis: Axis, heading: Vec2, spare: f32, missed: f32) -> Option<Vec2> {
        let forward = heading[axis.index()].signum();
        let far = self.side_step(axis, forward * PROBE_FAR)?;
        let near = self.side_step(axis, forward * PROBE_NEAR).unwrap_or(0.0);
        let (aside, ahead) = if near.abs() < far.abs() / 2.0 {
            let slope = (axis.unit() * forward * PROBE_FAR + axis.other().unit() * far).normalize();
            let along = slope * slope.dot(heading).max(0.0) * spare;
            (along[axis.other().index()], along[axis.index()])
        } else if heading[axis.other().index()] == 0.0 || far.abs() < SEAM {
            let aside = far.clamp(-spare, spare);
            (aside, forward * missed.min(spare - aside.abs()))
        } else {
            return None;
        };
        let beside = move_along(axis.other(), self.centre, self.size, aside, self.obstacles);
        let past = move_along(axis, beside, self.size, ahead, self.obstacles);
        (past != self.centre).then_some(past)
    }

    /// The shortest move across `axis` after which there is room to go `ahead` along it.
    fn side_step(&self, axis: Axis, ahead: f32) -> Option<f32> {
        let across = axis.other();
        let probe = self.centre + axis.unit() * ahead;
        let slip = self.corner_slip + SEAM;
        let toward = |side: f32| {
            // Trim the side that may be clipping, then see how much of it can be put back.
            let trim = across.unit() * slip;
            let trimmed = Aabb::from_centre(probe + trim * side / 2.0, self.size - trim);
            if self.obstacles.blocks(&trimmed) {
                return None;
            }
            let face = self.obstacles.face_ahead(&trimmed, across, -side * slip)?;
            let mut clear = probe;
            clear[across.index()] = flush_against(face, self.size[across.index()], -side);
            let free = !self.obstacles.blocks(&Aabb::from_centre(clear, self.size));
            let aside = (clear - probe)[across.index()];
            (free && aside * side > 0.0).then_some(aside)
        };
        [-1.0, 1.0]
            .into_iter()
            .filter_map(toward)
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))
    }
}
