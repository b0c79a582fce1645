//! The moves that a world offers.

use glam::Vec2;

use super::mover::Mover;
use super::{Moved, Response};
use crate::collision::{ColliderId, Colliders};

impl<T> Colliders<T> {
    /// Moves a collider by `step`, sliding along what it meets, and says what that was.
    /// `None` if it has been removed.
    ///
    /// The move is swept, so nothing is skipped at any speed. One that starts inside something
    /// solid leaves it first, by the shortest way. Its [`Controller`](crate::collision::Controller)
    /// says which layers it meets, and how it treats floors.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Collider, Colliders, vec2};
    ///
    /// let mut world = Colliders::new();
    /// let wall = world.insert(Collider::new(Aabb::new(vec2(50.0, -99.0), vec2(51.0, 99.0))), ());
    /// let hero = world.insert(Collider::new(Aabb::from_centre(vec2(0.0, 0.0), vec2(20.0, 20.0))), ());
    /// let moved = world.move_by(hero, vec2(80.0, 30.0)).unwrap();
    /// assert_eq!(moved.position, vec2(40.0, 30.0));
    /// assert_eq!((moved.collisions[0].other, moved.collisions[0].time), (Some(wall), 0.5));
    /// ```
    #[doc(alias("move", "move_and_slide", "move_shape"))]
    pub fn move_by(&mut self, id: ColliderId, step: Vec2) -> Option<Moved> {
        let moved = self.mover(id, &|_| Response::Slide)?.go(step);
        self.apply(id, &moved);
        Some(moved)
    }

    /// Like [`move_by`](Self::move_by), where `filter` chooses what to do about each collider
    /// nearby, from its id and data. It may be asked more than once about one.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Circle, Collider, Colliders, Response, vec2};
    ///
    /// let mut world = Colliders::new();
    /// world.insert(Collider::new(Aabb::new(vec2(10.0, -9.0), vec2(12.0, 9.0))), "mist");
    /// world.insert(Collider::new(Aabb::new(vec2(35.0, -9.0), vec2(40.0, 9.0))), "brick");
    /// let ball = world.insert(Collider::new(Circle::new(vec2(0.0, 0.0), 5.0)), "ball");
    /// let moved = world.move_with(ball, vec2(40.0, 0.0), |_, &name| match name {
    ///     "brick" => Response::Bounce,
    ///     _ => Response::Cross,
    /// }).unwrap();
    /// assert_eq!(moved.position, vec2(20.0, 0.0));
    /// assert!(moved.others().map(|id| world[id]).eq(["mist", "brick"]));
    /// ```
    #[doc(alias = "move_and_collide")]
    pub fn move_with(
        &mut self,
        id: ColliderId,
        step: Vec2,
        filter: impl Fn(ColliderId, &T) -> Response,
    ) -> Option<Moved> {
        let moved = self.test_move(id, step, filter)?;
        self.apply(id, &moved);
        Some(moved)
    }

    /// What [`move_with`](Self::move_with) would give, with nothing moved.
    #[doc(alias = "check")]
    pub fn test_move(
        &self,
        id: ColliderId,
        step: Vec2,
        filter: impl Fn(ColliderId, &T) -> Response,
    ) -> Option<Moved> {
        Some(
            self.mover(id, &|other| filter(other, &self[other]))?
                .go(step),
        )
    }

    pub(super) fn mover<'a>(
        &'a self,
        id: ColliderId,
        filter: &'a dyn Fn(ColliderId) -> Response,
    ) -> Option<Mover<'a>> {
        let collider = self.get(id)?;
        let hits = collider.controller.unwrap_or_default().hits;
        Some(Mover::new(collider, self.on(hits).except(id), filter))
    }

    pub(super) fn apply(&mut self, id: ColliderId, moved: &Moved) {
        self.update(id, |collider| collider.set_position(moved.position));
        let crossed = (moved.collisions.iter()).filter(|it| it.response == Response::Cross);
        for other in crossed.filter_map(|it| it.other) {
            self.note_crossing(other, id);
        }
    }
}
