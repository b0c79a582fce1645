//! The farmer among the walls and meteors.

use super::market;
use crate::collision::Vec2;
use crate::level::PLAYER_SIZE;
use crate::rules::Deed;
use crate::sim::event::Event;
use crate::sim::input::Input;
use crate::sim::parts::Meteor;
use crate::sim::world::World;

/// How far from the start counts as having walked.
const WALKED: f32 = 80.0;

pub fn walk(world: &mut World, input: Input) {
    let World {
        setting,
        state,
        terrain,
        events,
        ..
    } = world;
    let (rules, farmer) = (&setting.rules, &mut state.farmer);
    if farmer.ready(input, rules) {
        events.push(Event::Dashed {
            at: farmer.position,
            direction: farmer.dash_direction,
        });
        state.ledger.learn(Deed::Dash);
    }
    let step = farmer.steer(input, setting.level.player_speed, rules);
    if step != Vec2::ZERO {
        let reach = PLAYER_SIZE.length() + step.length();
        let is_in_the_way = |meteor: &&Meteor| {
            meteor.position.distance(farmer.position) < reach + meteor.bounding_circle().radius
                && meteor.rock.is_stone(rules)
                && !rules.switches.spectator
        };
        let stones: Vec<_> = state
            .meteors
            .iter()
            .filter(is_in_the_way)
            .map(Meteor::mask)
            .collect();
        farmer.walk(step, &(&terrain.for_farmer(), stones.as_slice()));
    }
    if !rules.switches.peaceful && farmer.position.distance(setting.level.start) > WALKED {
        state.ledger.learn(Deed::Walk);
    }
}

/// Takes a heart and throws the farmer along `direction`, unless they are safe or dashing.
pub fn hurt(world: &mut World, mass: f32, direction: Vec2) {
    let World {
        setting,
        state,
        events,
        ..
    } = world;
    let rules = &setting.rules;
    let is_spared = state.options.gentle || state.calendar.day <= rules.season.safe_nights;
    let spared = u8::from(is_spared && setting.is_season());
    if !rules.switches.peaceful
        && let Some(lost) = state.farmer.hurt(mass, direction, spared, rules)
    {
        events.push(Event::Hurt {
            at: state.farmer.position,
            mass,
        });
        state
            .ledger
            .count(|tally| &mut tally.hearts_lost, lost.into());
    }
}

pub fn gather_stardust(world: &mut World) {
    let (rules, farmer) = (world.setting.rules.clone(), &world.state.farmer);
    for dust in (world.state.stardust).gather(farmer.position, &farmer.hitbox(), &rules) {
        let (ledger, points) = (&mut world.state.ledger, rules.stardust.points);
        ledger.add_points(points);
        ledger.count(|tally| &mut tally.stardust, 1);
        ledger.learn(Deed::Collect);
        world.events.push(Event::Collected {
            at: dust.position,
            points,
        });
        if rules.switches.mail_order {
            market::earn(world, rules.stardust.price);
        } else {
            world.state.purse.add_stardust();
        }
    }
}
