//! What a move may do about each collider, and what it reports.

use glam::Vec2;

use crate::collision::{ColliderId, Controller, Material, Side, bounce};

/// What a move does about a collider in its way. Of several met at once, the earliest here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Response {
    /// Ends the move there, like an arrow.
    #[doc(alias = "touch")]
    Stop,
    /// Turns the rest of the move away, like a ball.
    Bounce,
    /// Goes on along its surface.
    Slide,
    /// Goes through, and reports it. A sensor is crossed unless it is ignored.
    Cross,
    /// Goes through, and says nothing.
    Ignore,
}

/// One thing that a move met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// What it met. `None` is the bounds of the world.
    pub other: Option<ColliderId>,
    /// The share of the move made by then. It is 0 for what it started in.
    pub time: f32,
    /// Of length 1, into what it met: (0, 1) for a level floor.
    pub normal: Vec2,
    /// Where they touched.
    pub point: Vec2,
    /// Where the mover was.
    pub position: Vec2,
    /// Whether that is a floor, a wall or a ceiling.
    pub side: Side,
    /// What the move did about it.
    pub response: Response,
    /// The material of the pair.
    pub(super) material: Material,
}

/// Where a move ended, and what it met.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// Where the collider's position ended.
    pub position: Vec2,
    /// What it met, in order.
    pub collisions: Vec<Collision>,
    /// The floor that it met. For a character that [stands](Controller::stands), the floor that
    /// it is on at the end, even if it did not move.
    #[doc(alias("grounded", "is_on_floor"))]
    pub floor: Option<Collision>,
    /// The last wall that it met.
    pub wall: Option<Collision>,
    /// The last ceiling that it met.
    pub ceiling: Option<Collision>,
    /// Whether it is inside something solid, with no way out.
    pub stuck: bool,
    pub(super) controller: Controller,
}

impl Moved {
    pub(super) fn new(
        position: Vec2,
        collisions: Vec<Collision>,
        controller: Controller,
        stuck: bool,
    ) -> Self {
        let last = |side| {
            let on_side = |it: &&Collision| it.side == side && it.response != Response::Cross;
            collisions.iter().rfind(on_side).copied()
        };
        Self {
            position,
            floor: last(Side::Floor),
            wall: last(Side::Wall),
            ceiling: last(Side::Ceiling),
            collisions,
            stuck,
            controller,
        }
    }

    /// What is left of `velocity` after these collisions: a landing ends a fall, a wall ends a
    /// run, and a bounce goes by the [`Material`]s.
    pub fn velocity(&self, velocity: Vec2) -> Vec2 {
        let floor = self
            .floor
            .iter()
            .filter(|it| it.response == Response::Slide);
        self.collisions
            .iter()
            .chain(floor)
            .fold(velocity, |velocity, it| {
                let is_closing = velocity.dot(it.normal) > 0.0;
                match it.response {
                    Response::Stop => Vec2::ZERO,
                    Response::Bounce if is_closing => {
                        it.bounced(velocity) - it.normal * it.material.kick
                    }
                    // Climbing a slope must not turn a walk into a jump.
                    Response::Slide if self.controller.stands && it.side == Side::Floor => {
                        let up = self.controller.up;
                        velocity - up * velocity.dot(up).min(0.0)
                    }
                    Response::Slide if is_closing => self.controller.slide(velocity, it.normal),
                    _ => velocity,
                }
            })
    }

    /// The colliders that it met, in order, each once.
    pub fn others(&self) -> impl Iterator<Item = ColliderId> {
        let ids = || self.collisions.iter().filter_map(|it| it.other);
        let firsts = (ids().enumerate()).filter(move |&(n, id)| !ids().take(n).any(|it| it == id));
        firsts.map(|(_, id)| id)
    }
}

impl Collision {
    pub(super) fn bounced(&self, vector: Vec2) -> Vec2 {
        let restitution = self.material.restitution.unwrap_or(1.0);
        bounce(vector, self.normal, restitution)
    }
}
