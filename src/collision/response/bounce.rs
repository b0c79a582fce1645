//! A point's bounce off a wall.

use glam::Vec2;

// ANCHOR: bounce
/// The velocity after meeting a wall. Only the part along `normal`, which points into the wall,
/// turns round; `restitution` is the share of it that is kept. Something already leaving is let go.
///
/// ```
/// use starfall::collision::{bounce, vec2};
///
/// let floor = vec2(0.0, 1.0);
/// assert_eq!(bounce(vec2(3.0, 10.0), floor, 0.5), vec2(3.0, -5.0));
/// assert_eq!(bounce(vec2(3.0, -5.0), floor, 0.5), vec2(3.0, -5.0));
/// ```
#[doc(alias = "reflect")]
pub fn bounce(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    let closing = velocity.dot(normal).max(0.0);
    velocity - normal * closing * (1.0 + restitution)
}
// ANCHOR_END: bounce
