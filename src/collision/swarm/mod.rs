//! One tick for a crowd of spinning, masked bodies.
//!
//! 1. A broad phase pairs up the boxes that the bodies sweep.
//! 2. Each pair, and each body near a wall, is stepped along its way a few pixels at a time,
//!    until masks meet. A slow pair takes one step, so only fast bodies pay for their speed.
//! 3. A body that meets something stops there for the rest of the tick. Whatever passes near
//!    it is then looked at again.
//! 4. All move, and those that met bounce and are pushed apart.
//!
//! No body that starts a tick clear of the walls ends it inside one.

mod arena;
mod flight;
mod looks;
mod near_miss;
mod pair_bounce;
mod stops;
mod touches;
mod wall_bounce;

pub use arena::{Arena, Paddle};
#[cfg(test)]
pub(super) use flight::Flight;

use self::stops::Stops;
use super::broad::{BroadPhase, Grid, Pair};
use super::{Aabb, Body, Contact};

/// What a body struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Struck {
    /// Another body, by its place in the list.
    Body(usize),
    /// One of [`Arena::solids`], by its id.
    Solid(usize),
    /// The bounds of [`Arena::solids`].
    Bounds,
    /// One of [`Arena::paddles`], by its place.
    Paddle(usize),
}

/// One meeting in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body's place in the list. Of two bodies, the earlier.
    pub body: usize,
    /// What it met.
    pub struck: Struck,
    /// Where, with the normal from the body to what it met.
    pub contact: Contact,
    /// How fast they were closing: 0 for a brush that needed no bounce.
    pub speed: f32,
}

/// Moves and bounces bodies by their masks, and lets none pass through anything at any speed.
///
/// It keeps only working memory between ticks, so the bodies are the whole state.
/// A body that meets something waits there until the next tick, and none goes more than
/// 1,024 px in one. With the `threads` feature, large crowds use the current rayon pool.
///
/// ```
/// use starfall::collision::{Aabb, Arena, Body, Mask, Solids, Swarm, TurnedMask, vec2};
///
/// let masks = [TurnedMask::new(Mask::from_fn(24, 10, |_, _| true))];
/// let room = Solids::new(Aabb::new(vec2(0.0, 0.0), vec2(200.0, 200.0)));
/// let mut bodies = [50.0, 150.0].map(|x| Body::new(vec2(x, 100.0), 2.0, masks[0].inertia(2.0)));
/// bodies[0].velocity = vec2(6000.0, 500.0);
/// let energy = bodies[0].energy();
///
/// let mut swarm = Swarm::default();
/// for _ in 0..600 {
///     swarm.step(&mut bodies, &Arena::new(&masks, &room), 1.0 / 60.0);
/// }
/// assert!(bodies.iter().all(|body| room.bounds().contains(body.position)));
/// assert!(((bodies[0].energy() + bodies[1].energy()) / energy - 1.0).abs() < 1e-5);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Swarm {
    /// How the close pairs are found. It changes the speed, and never the result.
    pub broad_phase: BroadPhase,
    grid: Grid,
    swept: Vec<Aabb>,
    pairs: Vec<Pair>,
    stops: Stops,
    hits: Vec<Hit>,
}

impl Swarm {
    /// A swarm that finds its pairs by `broad_phase`.
    pub fn new(broad_phase: BroadPhase) -> Self {
        Self {
            broad_phase,
            ..Self::default()
        }
    }

    /// Advances the bodies by `seconds`, and returns what they hit.
    ///
    /// # Panics
    /// If a body's [`mask`](Body::mask) is not in the arena.
    pub fn step(&mut self, bodies: &mut [Body], arena: &Arena, seconds: f32) -> &[Hit] {
        self.stops.start(bodies, arena, seconds, &mut self.swept);
        self.pairs.clear();
        self.broad_phase
            .find_pairs(&self.swept, &mut self.grid, &mut self.pairs);
        let met = self.stops.settle(bodies, arena, &self.pairs);

        self.hits.clear();
        let mut at_walls = Vec::new();
        for index in met.walls {
            let flight = self.stops.flight(index, bodies, arena);
            let (body, hit) = wall_bounce::respond(index as usize, &flight, arena);
            at_walls.push((index as usize, body));
            self.hits.extend(hit);
        }
        self.stops.advance(bodies);
        for (index, body) in at_walls {
            bodies[index] = body;
        }
        pair_bounce::respond(bodies, &met.pairs, arena, &mut self.hits);
        &self.hits
    }
}
