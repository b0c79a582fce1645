//! Finding a way round the hitboxes, and pressing the keys that follow it.

use pathfinding::directed::astar::astar;

use crate::collision::{Vec2, vec2};
use crate::sim::{Input, World};
use crate::tick::TICK;

/// The spacing of the lattice that is searched, in pixels.
const STRIDE: f32 = 16.0;
/// Ticks without reaching the next waypoint before the route is planned again.
const PATIENCE: u32 = 20;
/// Ticks to wait after finding no route.
const SULK: u32 = 60;

const STEPS: [((i32, i32), u32); 8] = [
    ((1, 0), 10),
    ((-1, 0), 10),
    ((0, 1), 10),
    ((0, -1), 10),
    ((1, 1), 14),
    ((1, -1), 14),
    ((-1, 1), 14),
    ((-1, -1), 14),
];

#[derive(Clone, Debug)]
pub struct Walker {
    /// The most lattice points that one search visits, so that no frame waits long.
    limit: u32,
    goal: Vec2,
    /// The next waypoint is the last.
    waypoints: Vec<Vec2>,
    /// Ticks until the route is planned again.
    patience: u32,
}

impl Walker {
    pub fn with_limit(limit: u32) -> Self {
        Self {
            limit,
            goal: Vec2::ZERO,
            waypoints: Vec::new(),
            patience: 0,
        }
    }

    /// The keys that lead to some place near `goal` where `arrived` holds: none once there, and
    /// `None` if there is no way.
    pub fn toward(
        &mut self,
        world: &World,
        goal: Vec2,
        arrived: impl Fn(Vec2) -> bool,
    ) -> Option<Input> {
        let position = world.state().farmer.position;
        if arrived(position) {
            self.patience = 0;
            return Some(Input::default());
        }
        if self.patience == 0 || goal.distance(self.goal) > STRIDE {
            self.goal = goal;
            self.waypoints = search(world, goal, arrived, self.limit).unwrap_or_default();
            self.patience = if self.waypoints.is_empty() {
                SULK
            } else {
                PATIENCE
            };
        }
        self.patience -= 1;
        let next = *self.waypoints.last()?;
        let mut keys = steer(world, next);
        if keys == Input::default() {
            self.waypoints.pop();
            self.patience = if self.waypoints.is_empty() {
                0
            } else {
                PATIENCE
            };
            keys = steer(world, self.waypoints.last().copied().unwrap_or(goal));
        }
        Some(keys)
    }
}

/// The keys that lead straight to `point`.
pub fn steer(world: &World, point: Vec2) -> Input {
    let offset = point - world.state().farmer.position;
    let near = 0.6 * world.level().player_speed * TICK;
    Input {
        left: offset.x < -near,
        right: offset.x > near,
        up: offset.y < -near,
        down: offset.y > near,
        ..Input::default()
    }
}

/// A* over a lattice that passes through the farmer. The waypoints come last first.
fn search(
    world: &World,
    goal: Vec2,
    arrived: impl Fn(Vec2) -> bool,
    mut budget: u32,
) -> Option<Vec<Vec2>> {
    let origin = world.state().farmer.position;
    let point = |(x, y): (i32, i32)| origin + vec2(x as f32, y as f32) * STRIDE;
    let neighbours = |&(x, y): &(i32, i32)| {
        budget = budget.saturating_sub(1);
        let steps = if budget > 0 { &STEPS[..] } else { &[] };
        let next = steps
            .iter()
            .map(move |&((dx, dy), cost)| ((x + dx, y + dy), cost));
        next.filter(|&(node, _)| world.terrain().can_stand(point(node)))
    };
    // Overrating the distance left finds a nearly shortest route much sooner.
    let estimate = |&node: &(i32, i32)| (point(node).distance(goal) / STRIDE * 13.0) as u32;
    let (nodes, _) = astar(&(0, 0), neighbours, estimate, |&node| arrived(point(node)))?;
    Some(nodes.into_iter().skip(1).rev().map(point).collect())
}
