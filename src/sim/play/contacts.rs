//! Consequence: what each contact costs or pays.

use std::collections::BTreeMap;

use super::motion::Contact;
use super::{building, crops, market, shards, walking};
use crate::collision::{Struck, Vec2};
use crate::rules::{Deed, Response};
use crate::sim::event::{Event, Off};
use crate::sim::grid::Cell;
use crate::sim::parts::{Meteor, Source, by_mass};
use crate::sim::terrain::Fixture;
use crate::sim::world::World;

const FROM_SHIELD: Source = 1;
const FROM_BOOTS: Source = 2;

/// How a meteor leaves the table.
#[derive(Clone, Copy)]
enum Exit {
    Sunk,
    /// Into this many sparks.
    Burst(u8),
}

/// By meteor id. They leave once all of a tick's contacts are dealt with, so that indices hold.
type Exits = BTreeMap<u32, Exit>;

fn meteor(world: &mut World, index: usize) -> &mut Meteor {
    &mut world.state.meteors.each_mut()[index]
}

pub fn resolve(world: &mut World, contacts: &[Contact]) {
    let mut exits = Exits::new();
    for contact in contacts {
        let (index, touch) = (contact.hit.body, contact.hit.contact);
        let Meteor {
            id, rock, batted, ..
        } = *meteor(world, index);
        if exits.contains_key(&id) {
            continue;
        }
        world
            .state
            .ledger
            .count(|tally| &mut tally.bounces, contact.off.is_some().into());
        let exit = match (contact.hit.struck, contact.off, contact.fixture) {
            (Struck::Body(other), ..) => {
                collide(world, [index, other], touch.point);
                None
            }
            (_, _, Some(fixture)) => meet(world, contact, &fixture),
            (_, Some(Off::Shield), _) => bat(world, index, -touch.normal),
            (_, Some(Off::Farmer), _) if contact.is_harmful && batted == 0 => {
                walking::hurt(world, rock.mass(), touch.normal);
                None
            }
            _ => None,
        };
        exits.extend(exit.map(|exit| (id, exit)));
    }
    leave(world, &exits);
}

fn leave(world: &mut World, exits: &Exits) {
    if exits.is_empty() {
        return;
    }
    for gone in world
        .state
        .meteors
        .remove_if(|meteor| exits.contains_key(&meteor.id))
    {
        if let Exit::Burst(sparks) = exits[&gone.id] {
            shards::burst(world, &gone, sparks);
        }
    }
}

/// Charges the meteor at `index`, up to `most`.
fn charge(world: &mut World, index: usize, at: Vec2, amount: u8, most: u8) {
    let most = most.min(world.rules().charge.most);
    let meteor = meteor(world, index);
    let (gained, id, charge) = (meteor.add_charge(amount, most), meteor.id, meteor.charge);
    if gained > 0 {
        world.events.push(Event::Charged {
            meteor: id,
            at,
            gained,
            charge,
        });
        world
            .state
            .ledger
            .note_best(|tally| &mut tally.best_charge, charge.into());
    }
}

fn collide(world: &mut World, pair: [usize; 2], at: Vec2) {
    world.state.ledger.count(|tally| &mut tally.meteor_hits, 1);
    let (amount, most) = (
        world.rules().charge.from_meteor,
        world.rules().charge.most_from_meteors,
    );
    for index in pair {
        charge(world, index, at, amount, most);
    }
    if world.rules().shield.chain_points > 0 {
        chain(world, pair, at);
    }
}

/// A batted meteor that strikes an unbatted one scores, and passes the chain on.
fn chain(world: &mut World, [one, other]: [usize; 2], at: Vec2) {
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let meteors = state.meteors.each_mut();
    let striker = match (meteors[one].batted, meteors[other].batted) {
        (1.., 0) => one,
        (0, 1..) => other,
        _ => return,
    };
    let links = meteors[striker].links.saturating_add(1);
    for index in [one, other] {
        (meteors[index].batted, meteors[index].links) = (rules.shield.batted_ticks, links);
    }
    let points = rules.shield.chain_points * u32::from(links);
    state.ledger.add_points(points);
    state
        .ledger
        .note_best(|tally| &mut tally.best_chain, links.into());
    state.stardust.drop_at(at, rules);
    world.events.push(Event::Chained { at, links, points });
}

/// A meteor meets a piece or a surface.
fn meet(world: &mut World, contact: &Contact, fixture: &Fixture) -> Option<Exit> {
    let (index, surface, rules) = (
        contact.hit.body,
        &fixture.surface,
        world.setting.rules.clone(),
    );
    let table = &world.state.land.table;
    // A flipper at rest is only a wall.
    let is_idle = surface.swing != 0.0 && table.flip <= table.previous_flip;
    let rock = meteor(world, index);
    let (is_comet, is_stone) = (rock.blows > 0, rock.rock.is_stone(&rules));
    let sinks = surface.meteors == Response::Sink;
    if sinks && is_comet {
        return None;
    }
    let is_new = !is_idle && rock.meet(fixture.source) || sinks;
    rock.velocity *= 1.0 - surface.drag;
    // A comet never cools, so one caught among pieces would earn all night.
    if !is_comet && (is_new || contact.off.is_some()) {
        world.state.ledger.add_points(surface.score);
    }
    if !is_comet && is_new {
        reward(world, index, contact.hit.contact.point, fixture);
    }
    if contact.is_harmful && !rules.switches.peaceful {
        ram(world, contact, fixture);
    }
    let is_a_blow = surface.split > 0 || is_comet && surface.swing != 0.0;
    if sinks {
        let &mut Meteor {
            id, position, rock, ..
        } = meteor(world, index);
        world.events.push(Event::Sunk {
            meteor: id,
            from: position,
            at: fixture.centre,
            size: rock.size,
            piece: fixture.kind,
        });
        Some(Exit::Sunk)
    } else if is_stone && is_a_blow && (is_new || !is_comet) {
        shards::strike(world, index, surface.split).map(Exit::Burst)
    } else {
        None
    }
}

/// All that a surface gives to a meteor that has not just come from it.
fn reward(world: &mut World, index: usize, at: Vec2, fixture: &Fixture) {
    let (surface, rules) = (&fixture.surface, world.setting.rules.clone());
    if surface.charge > 0 {
        charge(world, index, at, surface.charge, u8::MAX);
        let meteor = meteor(world, index);
        meteor.heat = (meteor.heat + rules.charge.reheat).min(1.0);
        let bounces = world.state.ledger.total.bounces;
        if bounces.checked_rem(rules.charge.water_every) == Some(0) {
            crops::water_nearest(world, at);
        }
    }
    if surface.pay > 0.0 || surface.coins > 0 {
        bank(world, index, fixture);
    }
    if surface.feed > 0 {
        crops::feed_nearest(world, fixture.centre, surface.feed);
    }
    if surface.water {
        crops::water_nearest(world, fixture.centre);
    }
}

fn bank(world: &mut World, index: usize, fixture: &Fixture) {
    let (surface, rules) = (&fixture.surface, world.setting.rules.clone());
    let meteor = meteor(world, index);
    let bonus = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
    let rate = surface.pay
        * bonus(meteor.pollen, rules.charge.pollen_pay)
        * bonus(meteor.rock.is_stone(&rules), rules.charge.stone_pay);
    let (id, charge) = (meteor.id, meteor.charge);
    let coins = surface
        .coins
        .saturating_add(libm::roundf(f32::from(charge) * rate) as u32);
    if surface.pay > 0.0 {
        (meteor.charge, meteor.pollen) = (0, false);
    }
    let ledger = &mut world.state.ledger;
    if surface.pay > 0.0 && surface.meteors == Response::Sink {
        ledger.count(|tally| &mut tally.collected, 1);
        ledger.count(|tally| &mut tally.charge_collected, charge.into());
    }
    ledger.count(|tally| &mut tally.banked, coins);
    world.events.push(Event::Banked {
        meteor: id,
        at: fixture.centre,
        charge,
        coins,
    });
    market::earn(world, coins);
}

/// A piece that holds has turned the stone. One that breaks only slows it.
fn ram(world: &mut World, contact: &Contact, fixture: &Fixture) {
    let (Some(kind), Some(built), rules) =
        (fixture.kind, fixture.built, world.setting.rules.clone())
    else {
        return;
    };
    // A run of rails is one box, so the tile says which post was struck.
    let cell = if rules.pieces[kind].joins {
        Cell::at(world.level(), contact.hit.contact.point)
    } else {
        built
    };
    let damage = 1
        + (meteor(world, contact.hit.body).rock.mass() / rules.meteors.mass_per_piece_damage) as u8;
    if building::crack(world, cell, damage) {
        meteor(world, contact.hit.body).velocity =
            contact.arrival * rules.meteors.speed_kept_by_wreck;
    }
}

/// The shield bats all that it covers, and the farmer's boots scatter sparks. Neither is a bounce,
/// so the swarm does not report them.
pub fn sweep(world: &mut World) {
    let (rules, farmer) = (world.setting.rules.clone(), (*world.state.farmer).clone());
    let (shield, ahead) = (farmer.shield(&rules), farmer.facing().direction());
    let is_wading = farmer.position != farmer.previous
        && rules.meteors.stone_size > 0
        && !rules.switches.spectator;
    if shield.is_none() && !is_wading {
        return;
    }
    let mut exits = Exits::new();
    for index in 0..world.state.meteors.all.len() {
        let met = meteor(world, index);
        let (id, position, mass) = (met.id, met.position, met.rock.mass());
        if let Some(shield) = shield.filter(|shield| met.overlaps(shield)) {
            if met.batted == 0 {
                let (at, speed) = (
                    shield.closest_point(position),
                    by_mass(mass, rules.shield.bat_speed),
                );
                world.events.push(Event::Bounced {
                    meteor: id,
                    off: Off::Shield,
                    at,
                    normal: -ahead,
                    mass,
                    speed,
                });
            }
            exits.extend(bat(world, index, ahead).map(|exit| (id, exit)));
        } else if is_wading && !met.rock.is_stone(&rules) && met.overlaps(&farmer.hitbox()) {
            let away = (position - farmer.position).normalize_or_zero();
            // A spark that is coming head on is only slowed, so that the farmer is no wall.
            met.push(
                away,
                (met.velocity.dot(away) + rules.farmer.scatter_speed / 4.0)
                    .min(rules.farmer.scatter_speed),
            );
            if farmer.dashing > 0 && met.meet(FROM_BOOTS) {
                charge(world, index, position, rules.farmer.dash_charge, u8::MAX);
            }
        }
    }
    leave(world, &exits);
}

/// Sends a meteor off the shield briskly, and slices it the way the farmer is sliding.
fn bat(world: &mut World, index: usize, away: Vec2) -> Option<Exit> {
    let (rules, slice) = (
        world.setting.rules.clone(),
        world.state.farmer.velocity().reject_from_normalized(away),
    );
    let batted = meteor(world, index);
    batted.push(away, by_mass(batted.rock.mass(), rules.shield.bat_speed));
    if std::mem::replace(&mut batted.batted, rules.shield.batted_ticks) > 0 {
        return None;
    }
    (batted.velocity, batted.links) = (batted.velocity + slice, 0);
    let is_a_blow = batted.blows > 0 || rules.shield.split > 0 && batted.rock.is_stone(&rules);
    let at = batted.position;
    if rules.shield.charge > 0 && batted.meet(FROM_SHIELD) {
        charge(world, index, at, rules.shield.charge, u8::MAX);
    }
    world.state.ledger.count(|tally| &mut tally.batted, 1);
    world.state.ledger.learn(Deed::Shield);
    is_a_blow
        .then(|| shards::strike(world, index, rules.shield.split))?
        .map(Exit::Burst)
}
