//! What the bodies are shaped like, what they bounce off, and by which rules.

use glam::Vec2;

use super::hit::Struck;
use super::wall::Wall;
use crate::collision::{
    Aabb, Body, Collider, ColliderId, Colliders, Layers, PlacedMask, Query, Solids, TurnedMask,
};

const DEFAULT_TOP_SPEED: f32 = 6000.0;

/// A box that bodies bounce off and cannot move, such as a player: a kinematic body.
///
/// Move it between ticks. With the bodies' masks among its [obstacles](crate::collision::Obstacle)
/// it stops against them. Moved freely, it bats any body that it lands on, which then hops to the
/// nearest free spot on its own side of the walls.
#[doc(alias = "kinematic")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// Where it is during the tick.
    pub bounds: Aabb,
    /// The velocity that a bounce feels.
    pub velocity: Vec2,
}

/// What a body does with the rest of a tick in which it hits something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stepping {
    /// It bounces at the time of impact and goes on, through further bounces. Colliders are
    /// swept along their way.
    #[default]
    Exact,
    /// It waits there until the next tick, as in [`Swarm::step`](super::Swarm::step). Colliders
    /// stand still, and lend their velocity to a bounce.
    HaltAtHit,
}

/// The surroundings of [`Swarm::step_in`](super::Swarm::step_in), for one tick.
///
/// # Moving colliders
/// A step never changes the world: **you move a collider, before the step**. Its pose is taken as
/// that at the end of the tick, and its velocity and spin as how it got there. So set both back to
/// zero when it stops. A pose that is set with no velocity or spin is a jump, and strikes nothing.
///
/// ```
/// use starfall::collision::{Aabb, Body, Collider, Colliders, Mask, Stage, Swarm, TurnedMask, vec2};
///
/// let mut world = Colliders::new();
/// let arm = Collider::new(Aabb::new(vec2(0.0, -6.0), vec2(96.0, 6.0)));
/// world.insert(arm.with_spin(-30.0), "flipper");
/// let masks = [TurnedMask::new(Mask::from_fn(12, 12, |_, _| true))];
/// let mut balls = [Body::new(vec2(70.0, -25.0), 1.0, masks[0].inertia(1.0))];
///
/// world.advance(1.0 / 60.0);
/// Swarm::default().step_in(&mut balls, &Stage::new(&masks, &world), 1.0 / 60.0);
/// assert!(balls[0].velocity.y < -1000.0);
/// ```
///
/// A body that is pinched between two walls is squeezed out to the nearest room.
#[derive(Clone, Copy, Debug)]
pub struct Stage<'a> {
    pub(super) masks: &'a [TurnedMask],
    pub(super) restitution: f32,
    pub(super) stepping: Stepping,
    pub(super) top_speed: f32,
    pub(super) has_pairs: bool,
    source: Source<'a>,
    layers: &'a [Layers],
    paddles: &'a [ColliderId],
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    World(Query<'a>),
    Solids(&'a Solids, &'a [Paddle]),
}

impl<'a> Stage<'a> {
    /// Exact bounces that lose nothing, off every collider of `world` and its bounds.
    /// [`Body::mask`] picks from `masks`, none of which should be thinner than 8 px.
    pub fn new<T>(masks: &'a [TurnedMask], world: &'a Colliders<T>) -> Self {
        Self::of(masks, Source::World(world.all()))
    }

    /// The same stage with another stepping.
    #[must_use]
    pub fn with_stepping(self, stepping: Stepping) -> Self {
        Self { stepping, ..self }
    }

    /// The same stage with another restitution: the share of its closing speed that a bounce
    /// gives back. A collider's [material](crate::collision::Material) may have its own.
    #[must_use]
    pub fn with_restitution(self, restitution: f32) -> Self {
        Self {
            restitution,
            ..self
        }
    }

    /// The same stage, where a body meets only the colliders on `layers[body.mask]`. A mask past
    /// the end of the list meets all of them. Every body meets the bounds and the other bodies.
    #[must_use]
    pub fn with_layers(self, layers: &'a [Layers]) -> Self {
        Self { layers, ..self }
    }

    /// The same stage with another limit than 6,000 px/s. In [exact](Stepping::Exact) stepping,
    /// no kick or moving wall speeds a body up past it.
    #[must_use]
    pub fn with_top_speed(self, top_speed: f32) -> Self {
        Self { top_speed, ..self }
    }

    /// The same stage, where [`Stepping::HaltAtHit`] treats these colliders as [`Paddle`]s: one
    /// that is put on a body bats it. Exact stepping does so for every collider.
    #[must_use]
    pub fn with_paddles(self, paddles: &'a [ColliderId]) -> Self {
        Self { paddles, ..self }
    }

    /// The same stage, where bodies pass through each other, as the paths of a forecast do.
    #[must_use]
    pub fn without_pairs(self) -> Self {
        Self {
            has_pairs: false,
            ..self
        }
    }

    /// The body's mask, where the body is.
    #[inline]
    pub fn mask_of(&self, body: &Body) -> PlacedMask<'a> {
        self.masks[body.mask].at(body.position, body.angle)
    }

    /// Whether the body overlaps the bounds, or a solid collider on its layers.
    /// Sensors and one-way colliders may be overlapped, and do not count.
    pub fn blocks(&self, body: &Body) -> bool {
        let placed = self.mask_of(body);
        self.any_near(body, placed.bounds(), |wall| {
            wall.faces(Vec2::ZERO) && wall.stops(&placed)
        })
    }

    pub(super) fn among_solids(
        masks: &'a [TurnedMask],
        solids: &'a Solids,
        paddles: &'a [Paddle],
    ) -> Self {
        Self::of(masks, Source::Solids(solids, paddles)).with_stepping(Stepping::HaltAtHit)
    }

    /// Whether `test` holds for any wall or sensor that the body can meet in `area`.
    /// They come in no set order, and stand as at the end of the tick.
    #[inline]
    pub(super) fn any_near(
        &self,
        body: &Body,
        area: Aabb,
        mut test: impl FnMut(Wall<'a>) -> bool,
    ) -> bool {
        self.any_side(area, &mut test) || self.any_inside(body, area, test)
    }

    /// The same, without the bounds.
    pub(super) fn any_inside(
        &self,
        body: &Body,
        area: Aabb,
        mut test: impl FnMut(Wall<'a>) -> bool,
    ) -> bool {
        match self.source {
            Source::World(world) => world.near(area).any(|(id, collider)| {
                self.meets(body, collider.layers) && test(self.wall(id, collider))
            }),
            Source::Solids(solids, paddles) => {
                (paddles.iter().enumerate()).any(|(index, paddle)| {
                    let Paddle { bounds, velocity } = *paddle;
                    bounds.overlaps(&area)
                        && test(Wall::paddle(Struck::Paddle(index), bounds, velocity))
                }) || (solids.near(area)).any(|(id, shape)| test(Wall::solid(id, shape)))
            }
        }
    }

    /// The same for the four sides of the bounds alone.
    #[inline]
    pub(super) fn any_side(&self, area: Aabb, test: impl FnMut(Wall<'a>) -> bool) -> bool {
        let crossed = self.bounds().filter(|room| !room.encloses(&area));
        crossed.is_some_and(|room| {
            let sides = room.rim().into_iter().filter(|side| side.overlaps(&area));
            sides.map(Wall::rim).any(test)
        })
    }

    #[inline]
    pub(super) fn wall(&self, id: ColliderId, collider: &'a Collider) -> Wall<'a> {
        Wall::collider(id, collider, self.paddles.contains(&id))
    }

    #[inline]
    pub(super) fn meets(&self, body: &Body, layers: Layers) -> bool {
        (self.layers.get(body.mask)).is_none_or(|own| own.meets(layers))
    }

    #[inline]
    pub(super) fn bounds(&self) -> Option<Aabb> {
        match self.source {
            Source::World(world) => world.bounds(),
            Source::Solids(solids, _) => Some(solids.bounds()),
        }
    }

    /// The nearest point that is inside the bounds.
    pub(super) fn confine(&self, point: Vec2) -> Vec2 {
        (self.bounds()).map_or(point, |room| room.closest_point(point))
    }

    /// A box known to hold no wall or sensor. It may have no size.
    pub(super) fn open_ground(&self) -> Aabb {
        let is_bare = match self.source {
            Source::World(world) => world.world_len() == 0,
            Source::Solids(solids, paddles) => solids.is_bare() && paddles.is_empty(),
        };
        (self.bounds().filter(|_| is_bare)).unwrap_or_default()
    }

    pub(super) fn world(&self) -> Option<Query<'a>> {
        match self.source {
            Source::World(world) => Some(world),
            Source::Solids(..) => None,
        }
    }

    #[inline]
    fn of(masks: &'a [TurnedMask], source: Source<'a>) -> Self {
        Self {
            masks,
            restitution: 1.0,
            stepping: Stepping::Exact,
            top_speed: DEFAULT_TOP_SPEED,
            has_pairs: true,
            source,
            layers: &[],
            paddles: &[],
        }
    }
}
