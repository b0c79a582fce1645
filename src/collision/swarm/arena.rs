//! What the bodies are shaped like, and what they bounce off.

use glam::Vec2;

use super::Struck;
use crate::collision::{Aabb, Body, Contact, PlacedMask, Shape, Solids, TurnedMask};

/// Walls this close to a mask shape its contact normal.
const FELT_WITHIN: f32 = 4.0;

/// A box that bodies bounce off and cannot move, such as a player.
///
/// Move it between ticks. With the bodies' masks among its [obstacles](crate::collision::Obstacle)
/// it stops against them. Moved freely, it bats any body that it lands on, which then hops to the
/// nearest free spot on its own side of the walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// Where it is during the tick.
    pub bounds: Aabb,
    /// The velocity that a bounce feels.
    pub velocity: Vec2,
}

/// The surroundings of a [`Swarm`](super::Swarm), for one tick.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Arena<'a> {
    /// The shapes that [`Body::mask`] picks from. None should be thinner than 8 px.
    pub masks: &'a [TurnedMask],
    /// The walls.
    pub solids: &'a Solids,
    /// Boxes that move between ticks.
    pub paddles: &'a [Paddle],
    /// The share of its closing speed that a bounce gives back.
    pub restitution: f32,
}

impl<'a> Arena<'a> {
    /// An arena with no paddles, where bounces lose nothing.
    pub fn new(masks: &'a [TurnedMask], solids: &'a Solids) -> Self {
        Self {
            masks,
            solids,
            paddles: &[],
            restitution: 1.0,
        }
    }

    /// The same arena with `paddles`.
    pub fn with_paddles(self, paddles: &'a [Paddle]) -> Self {
        Self { paddles, ..self }
    }

    /// The same arena with another restitution.
    pub fn with_restitution(self, restitution: f32) -> Self {
        Self {
            restitution,
            ..self
        }
    }

    /// The body's mask, where the body is.
    #[inline]
    pub fn mask_of(&self, body: &Body) -> PlacedMask<'a> {
        self.masks[body.mask].at(body.position, body.angle)
    }

    /// Whether the body overlaps a wall, the bounds or a paddle.
    pub fn blocks(&self, body: &Body) -> bool {
        let placed = self.mask_of(body);
        let area = placed.bounds();
        let boxes = self
            .solids
            .rim()
            .into_iter()
            .chain(self.paddles.iter().map(|paddle| paddle.bounds));
        self.may_block(area)
            && (boxes
                .filter(|aabb| aabb.overlaps(&area))
                .any(|aabb| placed.overlaps_box(&aabb))
                || self
                    .solids
                    .near(area)
                    .any(|(_, shape)| placed.overlaps_shape(shape)))
    }

    /// False only if there is no wall or paddle in `area`.
    #[inline(always)]
    pub(super) fn may_block(&self, area: Aabb) -> bool {
        !self.solids.bounds().encloses(&area) || self.is_furnished() && self.any_near(area)
    }

    /// A box known to hold no wall or paddle. It may have no size.
    pub(super) fn open_ground(&self) -> Aabb {
        if self.is_furnished() {
            Aabb::default()
        } else {
            self.solids.bounds()
        }
    }

    #[inline(always)]
    fn is_furnished(&self) -> bool {
        !(self.solids.is_bare() && self.paddles.is_empty())
    }

    #[inline(never)]
    fn any_near(&self, area: Aabb) -> bool {
        self.solids.near(area).next().is_some()
            || self
                .paddles
                .iter()
                .any(|paddle| paddle.bounds.overlaps(&area))
    }

    /// Where the body meets the walls, taken as one, and which of them is nearest that point.
    pub(super) fn wall_contact(&self, body: &Body) -> Option<(Struck, Contact)> {
        let placed = self.mask_of(body);
        let area = placed.bounds().inflated(Vec2::splat(2.0 * FELT_WITHIN));
        let rim = self.solids.rim().map(|aabb| (Struck::Bounds, aabb));
        let paddles = self
            .paddles
            .iter()
            .enumerate()
            .map(|(place, paddle)| (Struck::Paddle(place), paddle.bounds));
        let boxes: Vec<_> = (rim.into_iter().chain(paddles))
            .filter(|(_, aabb)| aabb.overlaps(&area))
            .map(|(struck, aabb)| (struck, Shape::Box(aabb)))
            .collect();
        let solids = self
            .solids
            .near(area)
            .map(|(id, shape)| (Struck::Solid(id), shape));
        let walls: Vec<_> = boxes
            .iter()
            .map(|(struck, shape)| (*struck, shape))
            .chain(solids)
            .collect();

        let contact = placed.wall_contact(walls.iter().map(|(_, shape)| *shape))?;
        // Ties go by place, not by id, which depends on the order that the walls were built in.
        let rank = |shape: &Shape| {
            let Aabb { min, max } = shape.bounds();
            [shape.distance_to(contact.point), min.x, min.y, max.x, max.y].map(f32::to_bits)
        };
        let touched = walls
            .iter()
            .filter(|(_, shape)| placed.overlaps_shape(shape));
        let (struck, _) = touched.min_by_key(|(_, shape)| rank(shape))?;
        Some((*struck, contact))
    }
}
