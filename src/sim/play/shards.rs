//! Stones that break into sparks, and the comet that takes several blows to.

use rand::RngExt;

use super::market;
use crate::collision::{Ray, Vec2};
use crate::meteorites::Rock;
use crate::sim::event::Event;
use crate::sim::grid::unit;
use crate::sim::parts::{Meteor, Price};
use crate::sim::terrain::SPARKS;
use crate::sim::world::World;
use crate::tick::TICKS_PER_SECOND;

const SHARD_SIZE: u8 = 1;
const SHARD_SPEED: std::ops::Range<f32> = 200.0..340.0;
/// Points this far apart in angle, at the square root of their number, fill a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The `number`th point of a sunflower pattern, whose points are about twice `spacing` apart.
pub fn sunflower(number: u32, spacing: f32) -> Vec2 {
    unit(number as f32 * GOLDEN_ANGLE) * (spacing * (number as f32 + 0.5).sqrt())
}

/// Scatters sparks from a stone that has been removed. Where there are none, it leaves stardust.
pub fn burst(world: &mut World, stone: &Meteor, sparks: u8) {
    let World {
        setting,
        state,
        terrain,
        events,
        ..
    } = world;
    let (rules, at) = (&setting.rules, stone.position);
    events.push(Event::Burst {
        at,
        size: stone.rock.size,
    });
    if sparks == 0 || rules.meteors.stone_size <= SHARD_SIZE {
        return state.stardust.drop_at(at, rules);
    }
    for number in 0..sparks {
        let way = Ray::new(at, at + sunflower(number.into(), 11.0));
        // None starts on the far side of a wall.
        let wall = terrain.colliders.on(SPARKS).cast_ray(&way);
        let position = way.at(wall.map_or(1.0, |(_, impact)| impact.time / 2.0));
        let outward = (way.to - at).normalize_or_zero() * state.rng.random_range(SHARD_SPEED);
        let rock = Rock::random(&mut state.rng, 0..=SHARD_SIZE);
        let spark = state
            .meteors
            .add(rock, position, stone.velocity / 2.0 + outward);
        spark.add_charge(
            stone.charge.saturating_add(rules.charge.of_shards),
            rules.charge.most,
        );
    }
}

/// Strikes the stone at `index`. Returns how many sparks it is to burst into, or nothing while a
/// comet has blows left.
pub fn strike(world: &mut World, index: usize, sparks: u8) -> Option<u8> {
    let (numbers, stone) = (
        &world.setting.rules.charge,
        &mut world.state.meteors.each_mut()[index],
    );
    let Some(blows_left) = stone.blows.checked_sub(1) else {
        return Some(sparks);
    };
    stone.blows = blows_left;
    let coins = if blows_left == 0 {
        numbers.comet_coins
    } else {
        0
    };
    let sparks = (blows_left == 0).then_some(numbers.comet_sparks);
    world.events.push(Event::CometHit {
        at: stone.position,
        blows_left,
        coins,
    });
    market::earn(world, coins);
    sparks
}

/// Once a second, each comet takes its share of the coins in hand.
pub fn take_tolls(world: &mut World) {
    let (state, share) = (&mut world.state, world.setting.rules.charge.comet_toll);
    if !state.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
        return;
    }
    for comet in state.meteors.iter().filter(|meteor| meteor.blows > 0) {
        let coins = (state.purse.coins as f32 * share) as u32;
        // A large sum may have been rounded up.
        let coins = coins.min(state.purse.coins);
        if coins > 0 {
            state.purse.pay(Price::coins(coins));
            let at = comet.position;
            world.events.push(Event::CometToll { at, coins });
        }
    }
}
