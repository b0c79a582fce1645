//! Answering a stone that is about to hit the farmer, as quickly as a person could.

use super::route::steer;
use crate::collision::Vec2;
use crate::sim::{Aim, Input, Meteor, World};

/// It looks at the meteors this often, which gives it a person's reactions.
pub const GLANCE_TICKS: u64 = 15;
/// Seconds ahead that a hit on the farmer is worth answering.
const ALARM: f32 = 0.55;
pub const BODY_RADIUS: f32 = 40.0;

/// Seconds until a meteor passes nearest to `point`, if it will pass within `radius` of it.
pub fn passes(world: &World, meteor: &Meteor, point: Vec2, radius: f32) -> Option<f32> {
    let seconds = (point - meteor.position).dot(meteor.velocity) / meteor.velocity.length_squared();
    let miss = (meteor.position + meteor.velocity * seconds).distance(point);
    (meteor.is_harmful(world.rules())
        && seconds > 0.0
        && miss < radius + meteor.bounding_circle().radius)
        .then_some(seconds)
}

/// Answers whatever is about to hit the farmer.
pub fn react(world: &World, uses_shield: bool) -> Option<Input> {
    let state = world.state();
    let position = state.farmer.position;
    let soon = |meteor: &&Meteor| {
        let head_start = (BODY_RADIUS + meteor.bounding_circle().radius) / meteor.velocity.length();
        meteor.batted == 0
            && passes(world, meteor, position, BODY_RADIUS)
                .is_some_and(|at| at - head_start < ALARM)
    };
    let distance = |meteor: &Meteor| meteor.position.distance(position) as u32;
    let Some(meteor) = state
        .meteors
        .iter()
        .filter(soon)
        .min_by_key(|meteor| distance(meteor))
    else {
        let overhead = state
            .sky
            .falling
            .iter()
            .filter(|fall| fall.rock.is_stone(world.rules()))
            .find(|fall| fall.at.distance(position) < 2.5 * BODY_RADIUS)?;
        return Some(steer(
            world,
            position + sidestep(position - overhead.at, overhead.velocity),
        ));
    };
    Some(if uses_shield {
        Input {
            shield: true,
            aim: Some(Aim::toward(meteor.position - position)),
            ..Input::default()
        }
    } else {
        let away = sidestep(position - meteor.position, meteor.velocity);
        Input {
            dash: true,
            ..steer(world, position + away)
        }
    })
}

/// A step across the path of something, to the side that `offset` from it is already on.
fn sidestep(offset: Vec2, velocity: Vec2) -> Vec2 {
    let across = velocity.normalize_or_zero().perp();
    across * BODY_RADIUS.copysign(across.dot(offset))
}
