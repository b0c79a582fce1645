//! The sling, which breaks stones. Pebbles pass through sparks.

use super::shards;
use crate::collision::Vec2;
use crate::meteorites::{Kind, Rock};
use crate::rules::Deed;
use crate::sim::event::{Event, Phase};
use crate::sim::input::Input;
use crate::sim::parts::{Meteor, Pebble};
use crate::sim::world::World;

/// The cosine of the widest angle by which a shot aimed with keys bends toward a stone.
const AIM_HELP: f32 = 0.92;

/// About where a pebble slung now would meet `stone`.
pub fn lead(world: &World, stone: &Meteor) -> Vec2 {
    let distance = stone.position.distance(world.state.farmer.position);
    stone.position + stone.velocity * (distance / world.rules().sling.speed)
}

pub fn shoot(world: &mut World, input: Input) {
    if !(input.sling && world.state.farmer.try_sling(&world.setting.rules)) {
        return;
    }
    let (position, heading) = (world.state.farmer.position, world.state.farmer.heading);
    let direction = if input.aim.is_some() {
        heading
    } else {
        helped_aim(world)
    };
    let (rules, state) = (&world.setting.rules, &mut world.state);
    state.pebbles.shoot(position, direction, rules);
    world.events.push(Event::Slung { at: position });
    if state.calendar.phase == Phase::Night || rules.quirks.blunt_hands {
        state.ledger.learn(Deed::Sling);
    }
}

/// Keys give only eight directions, so the shot bends toward a stone that is nearly ahead.
fn helped_aim(world: &World) -> Vec2 {
    let farmer = &world.state.farmer;
    let toward = |spot: Vec2| (spot - farmer.position).normalize_or_zero();
    let stones = world
        .state
        .meteors
        .iter()
        .filter(|meteor| meteor.rock.is_stone(world.rules()));
    let ahead = stones
        .map(|stone| lead(world, stone))
        .filter(|&spot| toward(spot).dot(farmer.heading) > AIM_HELP);
    farmer.nearest(ahead).map_or(farmer.heading, toward)
}

pub fn fly_pebbles(world: &mut World) {
    let (rules, state) = (&world.setting.rules, &mut world.state);
    state.pebbles.fly(world.terrain.walls());
    // Each stone is struck once at most, by the first pebble to reach it.
    let mut struck: Vec<(u32, Vec2)> = Vec::new();
    state.pebbles.remove_if(|pebble: &Pebble| {
        let is_whole = |stone: &&Meteor| {
            stone.rock.is_stone(rules) && !struck.iter().any(|&(id, _)| id == stone.id)
        };
        let stones = state.meteors.iter().filter(is_whole);
        let mut hits: Vec<_> = stones
            .filter_map(|stone| Some((pebble.time_of_impact(stone)?, stone.id)))
            .collect();
        if !rules.quirks.rough_sling {
            hits = hits
                .into_iter()
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .into_iter()
                .collect();
        }
        struck.extend(
            hits.iter()
                .map(|&(_, id)| (id, pebble.velocity.normalize_or_zero())),
        );
        !hits.is_empty()
    });
    let spent = state.pebbles.remove_if(|pebble| pebble.ticks_left == 0);
    world
        .events
        .extend(spent.iter().map(|pebble| Event::PebbleStopped {
            at: pebble.position,
        }));
    for (id, shot) in struck {
        shatter(world, id, shot);
    }
}

fn shatter(world: &mut World, id: u32, shot: Vec2) -> Option<()> {
    let index = world
        .state
        .meteors
        .iter()
        .position(|meteor| meteor.id == id)?;
    let (stone, sling) = (world.state.meteors.all[index], world.rules().sling.clone());
    world.state.ledger.count(|tally| &mut tally.shot, 1);
    let sparks = shards::strike(world, index, sling.sparks)?;
    world.state.meteors.remove_if(|meteor| meteor.id == id);
    if stone.rock.size <= sling.bursts_up_to || stone.blows > 0 {
        shards::burst(world, &stone, sparks);
    } else {
        split(world, &stone, shot.perp());
    }
    Some(())
}

/// The halves weigh less than the whole and carry all its momentum, so they leave faster.
fn split(world: &mut World, whole: &Meteor, across: Vec2) {
    let rules = &world.setting.rules;
    world.events.push(Event::Split {
        at: whole.position,
        size: whole.rock.size,
    });
    let rock = Rock {
        kind: if whole.rock.kind == Kind::B {
            Kind::B
        } else {
            Kind::A
        },
        size: whole.rock.size * 2 / 3,
        ..whole.rock
    };
    let onward = whole.velocity * whole.rock.mass() / (2.0 * rock.mass());
    // They start within the whole's outline, so neither can begin on the far side of a wall.
    let apart = whole.bounding_circle().radius - rock.mask().radius();
    for side in [across, -across] {
        let half = (world.state.meteors).add(
            rock,
            whole.position + side * apart,
            onward + side * rules.sling.split_speed,
        );
        (half.angle, half.spin, half.heat) = (whole.angle, whole.spin, whole.heat);
        if !rules.quirks.rough_sling {
            (half.batted, half.charge) = (whole.batted, whole.charge);
        }
    }
}
