//! Where to look for room, nearest first.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::collision::shape::direction;

/// `centre`, then rings of `per_ring` points about it, out to `reach`.
/// The rings spread as their points do, so a far search stays short.
pub fn spots_around(centre: Vec2, reach: f32, per_ring: u16) -> impl Iterator<Item = Vec2> {
    let turn = TAU / f32::from(per_ring);
    let radii = std::iter::successors(Some(1.0_f32), move |radius| {
        Some(radius + (radius * turn).max(1.0))
    });
    let rings = radii
        .take_while(move |&radius| radius < reach)
        .flat_map(move |radius| {
            (0..per_ring).map(move |point| centre + direction(f32::from(point) * turn) * radius)
        });
    std::iter::once(centre).chain(rings)
}
