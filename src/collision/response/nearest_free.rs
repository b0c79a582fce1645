//! Finding room for a box.

use glam::Vec2;

use super::{Obstacle, move_and_slide};
use crate::collision::Aabb;
use crate::collision::free_spot::spots_around;

const SPOTS_A_RING: u16 = 128;
/// How far to search a world with no edge: as far as `f32` is good for pixels.
const FARTHEST: f32 = 131_072.0;

/// The centre nearest to `centre`, within `room`, at which a box of `size` is free.
pub fn nearest_free(
    room: Option<Aabb>,
    centre: Vec2,
    size: Vec2,
    obstacles: &impl Obstacle,
) -> Option<Vec2> {
    let centre = room.map_or(centre, |room| room.inflated(-size).closest_point(centre));
    let reach = room.map_or(FARTHEST, |room| room.size().length());
    let mut spots = spots_around(centre, reach, SPOTS_A_RING);
    let free = spots.find(|&spot| !obstacles.blocks(&Aabb::from_centre(spot, size)))?;
    Some(move_and_slide(free, size, centre - free, obstacles))
}
