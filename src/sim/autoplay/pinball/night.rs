//! The night: keep safe, break the stones, sweep up crumbs, and bat sparks from the post.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::plan::Post;
use crate::collision::Vec2;
use crate::sim::autoplay::reflex::{self, GLANCE_TICKS};
use crate::sim::autoplay::route::{Walker, steer};
use crate::sim::grid::unit;
use crate::sim::play::sling;
use crate::sim::{Aim, Input, Meteor, World};
use crate::tick::TICK;

/// The most that a shot is off, in radians.
const AIM_ERROR: f32 = 0.09;
/// It takes no shot beyond this share of the sling's reach.
const SURE_RANGE: f32 = 0.75;
/// A stone this near is batted, and one further off is shot.
const TOO_CLOSE: f32 = 130.0;
/// It leaves its post for crumbs that pay this many coins for each second of the walk.
const CRUMBS_WORTH_A_WALK: usize = 14;
const AT_POST: f32 = 14.0;
const FLIP_HOLD_TICKS: u64 = 7;

#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// What it means to do until the next glance.
    intent: Intent,
    flips: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Intent {
    #[default]
    Wait,
    Hold(Input),
    Go(Vec2),
    Bat(Post),
}

impl Watch {
    pub fn input(&mut self, world: &World, walker: &mut Walker, post: Option<Post>) -> Input {
        let (since, position) = (
            world.state().tick % GLANCE_TICKS,
            world.state().farmer.position,
        );
        if since == 0 {
            self.intent = decide(world, post);
            self.flips = is_anything_at_a_flipper(world);
        }
        let mut walk = |goal: Vec2, near: f32| {
            let keys = walker.toward(world, goal, |at| at.distance(goal) < near);
            keys.unwrap_or_else(|| steer(world, goal))
        };
        let keys = match self.intent {
            Intent::Wait => Input::default(),
            Intent::Hold(keys) => keys,
            Intent::Go(goal) => {
                let keys = walk(goal, TOO_CLOSE / 2.0);
                let dash = since == 0 && is_worth_a_dash(world, keys.direction());
                Input { dash, ..keys }
            }
            Intent::Bat(post) => Input {
                shield: position.distance(post.at) < 4.0 * AT_POST,
                aim: Some(Aim::toward(post.facing.direction())),
                ..walk(post.at, AT_POST)
            },
        };
        Input {
            flip: self.flips && since < FLIP_HOLD_TICKS,
            ..keys
        }
    }
}

fn decide(world: &World, post: Option<Post>) -> Intent {
    let (state, rules) = (world.state(), world.rules());
    let (farmer, position) = (&state.farmer, state.farmer.position);
    let stones = (state.meteors.iter()).filter(|meteor| meteor.rock.is_stone(rules));
    let is_pressed = (stones.clone()).any(|stone| stone.position.distance(position) < TOO_CLOSE);
    let reflex = reflex::react(world, true).map(Intent::Hold);
    let shot = shot(world, stones.clone()).map(|aim| {
        Intent::Hold(Input {
            sling: true,
            aim: Some(aim),
            ..Input::default()
        })
    });
    let answer = if is_pressed {
        reflex.or(shot)
    } else {
        shot.or(reflex)
    };
    answer
        .or_else(|| (farmer.nearest(stones.map(|stone| stone.position))).map(Intent::Go))
        .or_else(|| heap_of_crumbs(world, post.is_some()).map(Intent::Go))
        .or(post.map(Intent::Bat))
        .unwrap_or_default()
}

/// Where to sling at the nearest stone in sight, with a hand that is not quite steady.
fn shot<'a>(world: &World, stones: impl Iterator<Item = &'a Meteor>) -> Option<Aim> {
    let (farmer, numbers) = (&world.state().farmer, &world.rules().sling);
    let range = SURE_RANGE * numbers.speed * f32::from(numbers.flight_ticks) * TICK;
    let is_in_sight = |&spot: &Vec2| {
        spot.distance(farmer.position) < range
            && world.terrain().is_clear_between(farmer.position, spot)
    };
    let spots = stones.map(|stone| sling::lead(world, stone));
    let spot = farmer.nearest(spots.filter(is_in_sight))?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(world.state().tick);
    let error = unit(rng.random_range(-AIM_ERROR..AIM_ERROR));
    (u64::from(farmer.sling_wait) < GLANCE_TICKS / 2)
        .then(|| Aim::toward(error.rotate(spot - farmer.position)))
}

/// The best place to sweep up crumbs, if it is worth the walk.
fn heap_of_crumbs(world: &World, has_post: bool) -> Option<Vec2> {
    const PLACES_TRIED: usize = 12;
    let (state, numbers) = (world.state(), &world.rules().stardust);
    let crumbs = state.stardust.iter().map(|dust| dust.position);
    let worth = |heap: Vec2| {
        let near = (crumbs.clone()).filter(|crumb| crumb.distance(heap) < numbers.magnet);
        let walk = 1.0 + heap.distance(state.farmer.position) / world.level().player_speed;
        (near.count() as f32 * numbers.price as f32 / walk) as usize
    };
    let places = crumbs.clone().step_by(1 + crumbs.len() / PLACES_TRIED);
    let heap = places.max_by_key(|&heap| worth(heap))?;
    (!has_post || worth(heap) >= CRUMBS_WORTH_A_WALK).then_some(heap)
}

/// Whether a dash that way would charge some sparks.
fn is_worth_a_dash(world: &World, direction: Vec2) -> bool {
    let ahead = world.state().farmer.position + direction * TOO_CLOSE / 2.0;
    let mut near =
        (world.state().meteors.iter()).filter(|meteor| meteor.position.distance(ahead) < TOO_CLOSE);
    direction != Vec2::ZERO
        && near.clone().count() >= 3
        && near.all(|meteor| !meteor.rock.is_stone(world.rules()))
}

fn is_anything_at_a_flipper(world: &World) -> bool {
    let fixtures = world.terrain().fixtures.iter();
    let mut flippers = fixtures.filter(|fixture| fixture.surface.swing != 0.0);
    flippers.any(|flipper| {
        let is_near = |meteor: &Meteor| meteor.position.distance(flipper.centre) < flipper.radius;
        world.state().meteors.iter().any(is_near)
    })
}
