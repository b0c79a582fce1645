//! Where the player can get to.
//!
//! Each solid is grown by the player's hitbox (a Minkowski sum), so the player is a point. The space left over
//! is cut into boxes, one block of the map at a time, and a flood fill spreads from box to touching
//! box. Unlike a flood over a grid of samples, it finds a gap that is exactly the player's size.

use std::collections::{HashMap, VecDeque};

use glam::IVec2;

use crate::collision::{Aabb, Relation, Shape, Solids, Vec2, vec2};

/// The player's hitbox: a 172 x 124 frame inflated by (-126, -70).
pub const PLAYER_SIZE: Vec2 = vec2(46.0, 54.0);

/// Slightly smaller than the true hitbox, so that an exact fit leaves a strip of free space.
const BODY: Vec2 = vec2(PLAYER_SIZE.x - 0.2, PLAYER_SIZE.y - 0.2);
const BLOCK: f32 = 128.0;
/// Beside a slope, a box this small counts as free unless all of it is blocked.
const FINEST: f32 = 2.0;

/// Effort is counted in tests of one box against another. This is a fraction of a second's worth.
pub const FULL_EFFORT: usize = 20_000_000;
const EFFORT_A_BLOCK: usize = 100;

/// The centres that a flood has reached.
pub struct Region {
    /// They do not overlap.
    pub boxes: Vec<Aabb>,
    /// False if the flood ran out of effort first.
    pub is_complete: bool,
}

/// Where the player can get to from `start`.
pub fn from_start(solids: &Solids, start: Vec2) -> Region {
    flood(solids, Aabb::new(start, start), FULL_EFFORT)
}

/// Where the player can get to from any free spot in `seed`.
pub fn flood(solids: &Solids, seed: Aabb, effort: usize) -> Region {
    let mut space = Space {
        solids,
        unreached: HashMap::new(),
        effort,
    };
    let mut boxes = Vec::new();
    let mut frontier = VecDeque::from([seed]);
    while let Some(area) = frontier.pop_front() {
        let known = boxes.len();
        if space.take_touching(area, &mut boxes).is_none() {
            return Region {
                boxes,
                is_complete: false,
            };
        }
        frontier.extend(&boxes[known..]);
    }
    Region {
        boxes,
        is_complete: true,
    }
}

/// Free space, worked out as the flood comes to it. Its methods give `None` once effort runs out.
struct Space<'a> {
    solids: &'a Solids,
    unreached: HashMap<IVec2, Vec<Aabb>>,
    effort: usize,
}

impl Space<'_> {
    fn spend(&mut self, effort: usize) -> Option<()> {
        self.effort = self.effort.checked_sub(effort)?;
        Some(())
    }

    fn take_touching(&mut self, area: Aabb, reached: &mut Vec<Aabb>) -> Option<()> {
        // A box on the edge of its block touches the next block too.
        let first = (area.min / BLOCK).ceil().as_ivec2() - 1;
        let last = (area.max / BLOCK).floor().as_ivec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let block = IVec2::new(x, y);
                if !self.unreached.contains_key(&block) {
                    let free = self.free_boxes(block)?;
                    self.unreached.insert(block, free);
                }
                let free = self.unreached.get_mut(&block)?;
                let tests = 1 + free.len();
                reached.extend(free.extract_if(.., |free| free.relation(&area) != Relation::Apart));
                self.spend(tests)?;
            }
        }
        Some(())
    }

    fn free_boxes(&mut self, block: IVec2) -> Option<Vec<Aabb>> {
        self.spend(EFFORT_A_BLOCK)?;
        let block = Aabb::from_corner(block.as_vec2() * BLOCK, Vec2::splat(BLOCK));
        let mut free = Vec::from_iter(block.intersection(&self.solids.bounds().inflated(-BODY)));
        let mut outlines = Vec::new();
        for (_, shape) in self.solids.near(block.inflated(BODY)) {
            self.spend(1 + 4 * free.len())?;
            match shape {
                Shape::Box(solid) => free = without(&free, solid.inflated(BODY)),
                outline => outlines.push(outline),
            }
            if free.is_empty() {
                break;
            }
        }
        self.clear_of(&outlines, free)
    }

    /// Halves each box until its parts are clear of `outlines`, or wholly blocked by one.
    fn clear_of(&mut self, outlines: &[&Shape], mut doubtful: Vec<Aabb>) -> Option<Vec<Aabb>> {
        let edges: usize = outlines
            .iter()
            .map(|outline| super::hitbox::corners(outline))
            .sum();
        let hits = |hitbox: Aabb| outlines.iter().any(|outline| outline.overlaps_box(&hitbox));
        let mut free = Vec::new();
        while let Some(area) = doubtful.pop() {
            self.spend(edges)?;
            let always_covered = BODY - area.size();
            if always_covered.min_element() > 0.0
                && hits(Aabb::from_centre(area.centre(), always_covered))
            {
                continue;
            }
            if area.size().max_element() <= FINEST || !hits(area.inflated(BODY)) {
                free.push(area);
            } else {
                doubtful.extend(halves(area));
            }
        }
        Some(free)
    }
}

fn has_area(area: &Aabb) -> bool {
    area.size().min_element() > 0.0
}

/// Each box gives way to what is left of it above, below and to either side of `hole`.
fn without(boxes: &[Aabb], hole: Aabb) -> Vec<Aabb> {
    let mut rest = Vec::new();
    for &whole in boxes {
        let Some(hole) = whole.intersection(&hole) else {
            rest.push(whole);
            continue;
        };
        let parts = [
            Aabb::new(whole.min, vec2(whole.max.x, hole.min.y)),
            Aabb::new(vec2(whole.min.x, hole.max.y), whole.max),
            Aabb::new(vec2(whole.min.x, hole.min.y), vec2(hole.min.x, hole.max.y)),
            Aabb::new(vec2(hole.max.x, hole.min.y), vec2(whole.max.x, hole.max.y)),
        ];
        rest.extend(parts.into_iter().filter(has_area));
    }
    rest
}

fn halves(area: Aabb) -> [Aabb; 2] {
    let longer = usize::from(area.size().y > area.size().x);
    let (mut first, mut second) = (area, area);
    first.max[longer] = area.centre()[longer];
    second.min[longer] = area.centre()[longer];
    [first, second]
}
