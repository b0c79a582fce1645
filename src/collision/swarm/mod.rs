//! One tick for a crowd of spinning, masked bodies.
//!
//! 1. A broad phase pairs up the boxes that the bodies sweep.
//! 2. Each pair, and each body near a wall, is tested in substeps of a few pixels, until masks
//!    meet. A slow pair takes one substep, so only fast bodies pay for their speed.
//! 3. Those that meet bounce. In `exact/` they go on for the rest of the tick; in `halting/` they
//!    wait for the next. `exact/plain.rs` is the place to start reading.
//!
//! No body that starts a tick clear of the walls ends it inside one.

mod arena;
mod crowd;
mod dig_out;
mod exact;
mod flight;
mod halting;
mod hit;
mod near_miss;
mod outline;
mod overlaps;
mod pair_bounce;
mod sensors;
mod stage;
mod substeps;
mod surroundings;
mod sweep;
mod wall;
mod wall_grid;

pub use arena::Arena;
#[cfg(test)]
pub(super) use exact::plain_step;
#[cfg(test)]
pub(super) use flight::Flight;
pub use hit::{Hit, Struck};
#[cfg(test)]
pub(super) use outline::Outline;
pub use stage::{Paddle, Stage, Stepping};

use self::crowd::Crowd;
use self::surroundings::Surroundings;
use self::wall_grid::WallGrid;
use super::Body;
use super::broad::BroadPhase;

/// Moves and bounces bodies by their masks, at any speed, with no tunnelling.
///
/// It is made for bodies in flight, and does not stack them: pressed together tick after tick, as
/// by gravity with little restitution, they sink into each other. Walls still hold them.
///
/// It keeps only working memory between ticks, so the bodies and the world are the whole state.
/// No body goes more than 1,024 px in one tick. With the `threads` feature, large crowds use the
/// current rayon pool.
///
/// ```
/// use starfall::collision::{Aabb, Body, Circle, Collider, Colliders, Mask, Material};
/// use starfall::collision::{Stage, Struck, Swarm, TurnedMask, vec2};
///
/// let mut world = Colliders::bounded(Aabb::new(vec2(0.0, 0.0), vec2(400.0, 200.0)));
/// let bumper = Collider::new(Circle::new(vec2(200.0, 100.0), 20.0));
/// world.insert(bumper.with_material(Material::default().with_kick(300.0)), "bumper");
///
/// let masks = [TurnedMask::new(Mask::from_fn(16, 16, |_, _| true))];
/// let mut bodies = [Body::new(vec2(170.0, 100.0), 2.0, masks[0].inertia(2.0))];
/// bodies[0].velocity = vec2(600.0, 0.0);
///
/// let mut swarm = Swarm::default();
/// let hits = swarm.step_in(&mut bodies, &Stage::new(&masks, &world), 1.0 / 60.0);
/// assert!(matches!(hits[0].struck, Struck::Collider(id) if world[id] == "bumper"));
/// assert_eq!(bodies[0].velocity, vec2(-900.0, 0.0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Swarm {
    /// How the close pairs are found. It changes the speed, and never the result.
    pub broad_phase: BroadPhase,
    crowd: Crowd,
    walls: WallGrid,
    exact: exact::Memory,
    stops: halting::Stops,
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

    /// Advances the bodies by `seconds` in a world of colliders, and returns what they hit, in
    /// time order for each body. Move the colliders first: see [`Stage`].
    ///
    /// A time that is not finite does nothing, and nor does a negative one in exact stepping.
    /// There, a body that bounces 32 times in one tick waits for the next, and a large pile of bodies
    /// on one spot is spread out at once.
    ///
    /// # Panics
    /// If a body's [`mask`](Body::mask) is not on the stage.
    pub fn step_in(&mut self, bodies: &mut [Body], stage: &Stage, seconds: f32) -> &[Hit] {
        let (crowd, hits) = (&mut self.crowd, &mut self.hits);
        hits.clear();
        crowd.broad_phase = self.broad_phase;
        let around = Surroundings::new(*stage, seconds).indexed_in(&mut self.walls, bodies.len());
        match stage.stepping {
            Stepping::Exact if seconds.is_finite() && seconds >= 0.0 => {
                exact::step(&mut self.exact, crowd, bodies, &around, hits);
            }
            Stepping::HaltAtHit if seconds.is_finite() => {
                halting::step(&mut self.stops, crowd, bodies, &around, hits);
            }
            _ => {}
        }
        hits
    }

    /// [`step_in`](Self::step_in) among plain walls and paddles, with [`Stepping::HaltAtHit`]:
    /// a body that meets something waits there until the next tick.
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
    ///
    /// # Panics
    /// If a body's [`mask`](Body::mask) is not in the arena.
    pub fn step(&mut self, bodies: &mut [Body], arena: &Arena, seconds: f32) -> &[Hit] {
        self.step_in(bodies, &arena.stage(), seconds)
    }

    /// How many pairs the broad phase found in the last step.
    #[cfg(test)]
    pub(super) fn close_pairs(&self) -> usize {
        self.crowd.pairs.len()
    }
}
