//! Moving one axis at a time.

use glam::Vec2;

use super::Obstacle;
use crate::collision::{Aabb, Axis};

// ANCHOR: move_and_slide
/// Moves a box of `size` along x, then along y, and returns its new centre.
/// Each axis is stopped on its own, which is what makes the box slide along a wall.
pub fn move_and_slide(
    centre: Vec2,
    size: Vec2,
    step: Vec2,
    obstacles: &(impl Obstacle + ?Sized),
) -> Vec2 {
    let centre = move_along(Axis::X, centre, size, step.x, obstacles);
    move_along(Axis::Y, centre, size, step.y, obstacles)
}
// ANCHOR_END: move_and_slide

// ANCHOR: move_along
/// Moves a box along one axis, and returns its new centre: `distance` on, or flush against the
/// nearest thing in the way, however long the move.
pub fn move_along(
    axis: Axis,
    mut centre: Vec2,
    size: Vec2,
    distance: f32,
    obstacles: &(impl Obstacle + ?Sized),
) -> Vec2 {
    if distance == 0.0 {
        return centre;
    }
    let (along, sign) = (axis.index(), distance.signum());
    let (start, end) = (centre[along], centre[along] + distance);
    let face = obstacles.face_ahead(&Aabb::from_centre(centre, size), axis, distance);
    centre[along] = match face {
        Some(face) => flush_against(face, size[along], sign)
            .max(start.min(end))
            .min(start.max(end)),
        None => end,
    };
    centre
}
// ANCHOR_END: move_along

/// The centre of a box of `length` that has met `face`, moving the way of `sign`.
pub(super) fn flush_against(face: f32, length: f32, sign: f32) -> f32 {
    let (face, half) = (face * sign, length / 2.0);
    let centre = face - half;
    // Rounding must not leave the box a hair inside.
    sign * if centre + half > face {
        centre.next_down()
    } else {
        centre
    }
}
