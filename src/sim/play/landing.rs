//! How meteors come onto the table: from the map, and from the sky.

use super::{aiming, walking};
use crate::meteorites::{Rock, SIZES};
use crate::rules::Clock;
use crate::sim::event::{Event, Phase};
use crate::sim::parts::{Falling, Meteor};
use crate::sim::world::World;

/// The heat of a map's own meteors on a farm's first morning.
const EMBER_HEAT: f32 = 0.15;

pub fn place_map_meteors(world: &mut World) {
    let (level, state) = (&world.setting.level, &mut world.state);
    // On a farm they are last night's embers, so a new farmer is not met with a blow.
    let are_embers = world.setting.is_season() && !level.farmable.is_empty();
    let plain = level.meteors.iter().map(|placed| (None, placed));
    let own = level
        .game
        .placed_meteors
        .iter()
        .map(|(index, placed)| (Some(world.setting.own_rocks[*index]), placed));
    for (own, placed) in plain.chain(own) {
        let chosen = Rock::random(&mut state.rng, 0..=SIZES - 1).styled(placed.kind, placed.colour);
        let rock = Rock {
            size: placed.size.unwrap_or(chosen.size),
            ..chosen
        };
        let meteor = state
            .meteors
            .add(own.unwrap_or(rock), placed.position, placed.velocity);
        (meteor.angle, meteor.spin) = (placed.angle, placed.spin);
        if are_embers {
            (meteor.heat, meteor.batted) = (EMBER_HEAT, u16::MAX);
        }
    }
}

/// Casts the shadows of the meteors that are due.
pub fn send(world: &mut World) {
    let (rules, date) = (&world.setting.rules, &world.state.calendar);
    let has_own_showers = world.tonight.night.is_none();
    let is_falling = match rules.switches.clock {
        Clock::Season | Clock::OneShower => date.phase == Phase::Night,
        Clock::EndlessNight | Clock::EndlessDay => has_own_showers,
    };
    if !is_falling {
        if rules.switches.clock == Clock::EndlessNight {
            aiming::send_endless_shower(world);
        }
        return;
    }
    // With no dawn to end it, a map's own shower starts again when it has run out.
    let clock = match rules.switches.clock {
        Clock::EndlessNight => {
            date.clock % (world.tonight.ticks + u32::from(rules.meteors.fall_ticks))
        }
        Clock::EndlessDay => (world.state.tick - 1).try_into().unwrap_or(u32::MAX),
        _ => date.clock,
    };
    for falling in world.tonight.due(clock, rules.meteors.fall_ticks) {
        world.events.push(Event::Falling {
            at: falling.at,
            size: falling.rock.size,
        });
        world.state.sky.add(falling);
    }
    aiming::send_waves(world);
}

pub fn land(world: &mut World) {
    for falling in world.state.sky.fall() {
        let (rock, farmer) = (falling.rock, world.state.farmer.hitbox());
        if touch_down(world, &falling).overlaps(&farmer) && rock.is_stone(world.rules()) {
            walking::hurt(world, rock.mass(), falling.velocity.normalize_or_zero());
        }
        world.state.ledger.count(|tally| &mut tally.meteors, 1);
        world.events.push(Event::Landed {
            at: falling.at,
            size: rock.size,
        });
    }
}

pub fn touch_down<'a>(world: &'a mut World, falling: &Falling) -> &'a Meteor {
    let meteor = world
        .state
        .meteors
        .add(falling.rock, falling.at, falling.velocity);
    (meteor.spin, meteor.blows) = (falling.spin, falling.blows);
    meteor
}
