//! Simple surroundings for a swarm: still walls, and boxes that move between ticks.

use super::stage::{Paddle, Stage};
use crate::collision::{Body, PlacedMask, Solids, TurnedMask};

/// The surroundings of [`Swarm::step`](super::Swarm::step), for one tick. For layers, materials,
/// sensors, turning walls and exact bounces, use a [`Stage`].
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
        self.stage().mask_of(body)
    }

    /// Whether the body overlaps a wall, the bounds or a paddle.
    pub fn blocks(&self, body: &Body) -> bool {
        self.stage().blocks(body)
    }

    #[inline]
    pub(super) fn stage(&self) -> Stage<'a> {
        Stage::among_solids(self.masks, self.solids, self.paddles)
            .with_restitution(self.restitution)
    }
}
