//! The autoplayer's night: keep safe, then guard the crops, then gather stardust.

use super::Habits;
use crate::collision::Vec2;
use crate::rules::Side;
use crate::sim::autoplay::reflex::{BODY_RADIUS, GLANCE_TICKS, passes, react};
use crate::sim::autoplay::route::{Walker, steer};
use crate::sim::play::sling;
use crate::sim::{Aim, Input, World};

/// Seconds ahead that a hit on a crop is worth running for.
const FORESIGHT: f32 = 2.2;
const CROP_RADIUS: f32 = 20.0;
const SLING_RANGE: f32 = 300.0;
/// How far from its post it goes for stardust.
const ROAM: f32 = 520.0;

/// What it means to do until the next glance.
#[derive(Clone, Copy, Debug, Default)]
enum Plan {
    #[default]
    Gather,
    /// Hold these keys.
    React(Input),
    /// Stand at `spot`, in the way of a meteor that comes from the side `facing`.
    Block { spot: Vec2, facing: Side },
}

#[derive(Clone, Debug, Default)]
pub struct Watch {
    plan: Plan,
}

impl Watch {
    pub fn input(
        &mut self,
        world: &World,
        walker: &mut Walker,
        habits: Habits,
        post: Vec2,
    ) -> Input {
        let glancing = world.state().tick.is_multiple_of(GLANCE_TICKS);
        if glancing {
            let block = || habits.uses_shield.then(|| block(world)).flatten();
            self.plan = react(world, habits.uses_shield)
                .map(Plan::React)
                .or_else(block)
                .unwrap_or_default();
        }
        let keys = match self.plan {
            Plan::React(keys) => return keys,
            Plan::Block { spot, facing } => Input {
                shield: spot.distance(world.state().farmer.position) < BODY_RADIUS,
                aim: Some(Aim::toward(facing.direction())),
                ..steer(world, spot)
            },
            Plan::Gather => gather(world, walker, post),
        };
        match shot(world).filter(|_| glancing && !keys.shield) {
            Some(aim) => Input {
                sling: true,
                aim: Some(aim),
                ..keys
            },
            None => keys,
        }
    }
}

/// The nearest place where it can get between a meteor and a crop in time.
fn block(world: &World) -> Option<Plan> {
    let position = world.state().farmer.position;
    let chances = world.state().meteors.iter().filter_map(|meteor| {
        let hits = world
            .state()
            .land
            .field
            .crop_spots(world.level())
            .filter_map(|crop| passes(world, meteor, crop, CROP_RADIUS));
        let last_hit = hits
            .filter(|&seconds| seconds < FORESIGHT)
            .reduce(f32::max)?;
        let seconds = passes(world, meteor, position, f32::INFINITY)?.min(last_hit);
        let spot = meteor.position + meteor.velocity * seconds;
        let in_time = spot.distance(position) < world.level().player_speed * seconds;
        let unfenced = world.terrain().is_clear_between(meteor.position, spot);
        (in_time && unfenced).then(|| (spot, Side::of(-meteor.velocity)))
    });
    let (spot, facing) = chances.min_by_key(|(spot, _)| spot.distance(position) as u32)?;
    Some(Plan::Block { spot, facing })
}

/// Where to sling at the nearest meteor that is small enough to burst.
fn shot(world: &World) -> Option<Aim> {
    let position = world.state().farmer.position;
    let small = world
        .state()
        .meteors
        .iter()
        .filter(|meteor| meteor.rock.size <= world.rules().sling.bursts_up_to);
    let spots = small.map(|meteor| sling::lead(world, meteor));
    let spot = world
        .state()
        .farmer
        .nearest(spots.filter(|&spot| world.terrain().is_clear_between(position, spot)))?;
    (spot.distance(position) < SLING_RANGE).then(|| Aim::toward(spot - position))
}

fn gather(world: &World, walker: &mut Walker, post: Vec2) -> Input {
    let stardust = world.state().stardust.iter().map(|dust| dust.position);
    let goal = world
        .state()
        .farmer
        .nearest(stardust.filter(|dust| dust.distance(post) < ROAM))
        .unwrap_or(post);
    let near = |position: Vec2| position.distance(goal) < 0.8 * world.rules().stardust.magnet;
    walker.toward(world, goal, near).unwrap_or_default()
}
