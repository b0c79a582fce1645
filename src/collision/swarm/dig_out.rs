//! Where to put a body that is inside a wall.

use super::stage::Stage;
use crate::collision::free_spot::spots_around;
use crate::collision::{Body, Ray};

pub const DIG_OUT_REACH: f32 = 4096.0;
const DIRECTIONS: u16 = 16;

/// The body at the nearest spot within `reach` that `fits`, which is also told the way there.
pub fn nearest_room(
    body: &Body,
    reach: f32,
    stage: &Stage,
    fits: impl Fn(&Body, &Ray) -> bool,
) -> Option<Body> {
    let centre = stage.confine(body.position);
    spots_around(centre, reach, DIRECTIONS)
        .map(|position| Body { position, ..*body })
        .find(|moved| fits(moved, &Ray::new(centre, moved.position)))
}
