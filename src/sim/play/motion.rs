//! Detection and response: the swarm moves the meteors. What each contact costs or pays is in `contacts`.

use super::shards::sunflower;
use crate::collision::{Aabb, Body, Hit, Stage, Stepping, Struck, Vec2};
use crate::meteorites::{self, Kind};
use crate::sim::event::{Event, Off};
use crate::sim::parts::Meteor;
use crate::sim::terrain::{Fixture, Part};
use crate::sim::world::World;
use crate::tick::TICK;

/// A well that pulls reaches this far.
const PULL_RADIUS: f32 = 150.0;
/// The search for room on the table tries this many places, about 24 px apart, out to 1,700 px.
const PLACES_TRIED: u32 = 20_000;
const PLACE_SPACING: f32 = 12.0;

/// A bounce, or a tick spent on something flat, with what the rules need to know of it.
pub struct Contact {
    pub hit: Hit,
    /// `None` if it did not bounce.
    pub off: Option<Off>,
    pub fixture: Option<Fixture>,
    /// Whether it was a stone, and fast enough to do harm.
    pub is_harmful: bool,
    /// The meteor's velocity before the tick.
    pub arrival: Vec2,
}

/// Who is there for a meteor to hit, beside the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Everyone,
    /// Neither the farmer nor another meteor, as in a forecast.
    Nobody,
}

pub fn turn_pieces(world: &mut World, flipping: bool) {
    if !world
        .terrain
        .fixtures
        .iter()
        .any(|fixture| fixture.surface.moves())
    {
        return;
    }
    if world.state.land.table.advance(flipping) && world.terrain.has_flippers() {
        world.events.push(Event::Flipped);
        world.state.ledger.learn(crate::rules::Deed::Flip);
    }
    world.terrain.turn(&world.state.land.table);
}

/// Moves every meteor by one tick, and returns what they met.
pub fn fly(world: &mut World, company: Company) -> Vec<Contact> {
    pull_sparks(world);
    let World {
        setting,
        state,
        terrain,
        swarm,
        bodies,
        masks,
        layers,
        events,
        ..
    } = world;
    let (rules, farmer) = (&setting.rules, &state.farmer);

    // A shield raised on top of a stone has batted it already, and lets it leave.
    let is_clear = |shield: &_| {
        !state
            .meteors
            .iter()
            .any(|meteor| meteor.rock.is_stone(rules) && meteor.overlaps(shield))
    };
    let boxes = match company {
        Company::Everyone if !rules.switches.spectator => {
            [Some(farmer.hitbox()), farmer.shield(rules).filter(is_clear)]
        }
        _ => [None; 2],
    };
    let velocity = if rules.switches.peaceful {
        Vec2::ZERO
    } else {
        farmer.velocity()
    };
    let paddles = terrain.place_farmer(boxes, velocity);

    let mut stage = Stage::new(
        masks.as_deref().unwrap_or(meteorites::masks()),
        &terrain.colliders,
    )
    .with_restitution(rules.meteors.restitution)
    .with_layers(layers);
    if rules.quirks.wait_after_hit {
        stage = stage
            .with_stepping(Stepping::HaltAtHit)
            .with_paddles(&paddles);
    }
    if company == Company::Nobody {
        stage = stage.without_pairs();
    }
    state.meteors.lead(bodies, |rock| match rock.kind {
        Kind::Own(_) => (setting.own_rocks.iter().position(|&own| own == rock))
            .map_or(rock.mask_index(), |own| meteorites::masks().len() + own),
        _ => rock.mask_index(),
    });

    let hits = swarm.step_in(bodies, &stage, TICK);
    let mut contacts = Vec::with_capacity(hits.len());
    events.reserve(hits.len());
    for &hit in hits {
        let part = match hit.struck {
            Struck::Collider(id) | Struck::Sensor(id) => terrain.colliders.data(id).copied(),
            _ => None,
        };
        let fixture = match part {
            Some(Part::Fixture(index)) => Some(terrain.fixtures[index]),
            _ => None,
        };
        let off = match (hit.struck, part) {
            (Struck::Sensor(_), _) => None,
            _ if hit.speed <= 0.0 => continue,
            (Struck::Body(_), _) => Some(Off::Meteor),
            (_, Some(Part::Rim)) => Some(Off::Rim),
            (_, Some(Part::Farmer)) => Some(Off::Farmer),
            (_, Some(Part::Shield)) => Some(Off::Shield),
            _ => Some(
                fixture
                    .and_then(|piece| Some(Off::Piece(piece.kind?, piece.centre)))
                    .unwrap_or(Off::Scenery),
            ),
        };
        let meteor = &state.meteors.all[hit.body];
        events.extend(off.map(|off| Event::Bounced {
            meteor: meteor.id,
            off,
            at: hit.contact.point,
            normal: hit.contact.normal,
            mass: meteor.rock.mass(),
            speed: hit.speed,
        }));
        let is_harmful = meteor.is_harmful(rules) && hit.speed > rules.meteors.harmless_speed;
        contacts.push(Contact {
            hit,
            off,
            fixture,
            is_harmful,
            arrival: meteor.velocity,
        });
    }
    if rules.switches.rim {
        for (body, meteor) in bodies.iter_mut().zip(&state.meteors.all) {
            keep_on_table(body, meteor.position, setting.table, &stage);
        }
    }
    state.meteors.follow(bodies);
    contacts
}

/// The swarm moves a wedged body to the nearest room, and that can be beyond the rim.
fn keep_on_table(body: &mut Body, from: Vec2, table: Aabb, stage: &Stage) {
    if table.contains(body.position) || !table.contains(from) {
        return;
    }
    let mut places = (0..PLACES_TRIED).map(|number| from + sunflower(number, PLACE_SPACING));
    let has_room =
        |&position: &Vec2| table.contains(position) && !stage.blocks(&Body { position, ..*body });
    body.position = places.find(has_room).unwrap_or(from);
}

fn pull_sparks(world: &mut World) {
    for well in world
        .terrain
        .fixtures
        .iter()
        .filter(|fixture| fixture.surface.pull > 0.0)
    {
        for meteor in world.state.meteors.each_mut() {
            let way = well.centre - meteor.position;
            if way.length() < PULL_RADIUS && !meteor.rock.is_stone(&world.setting.rules) {
                meteor.velocity += way.normalize_or_zero() * (well.surface.pull * TICK);
            }
        }
    }
}

pub fn cool(world: &mut World) {
    let cold = world.state.meteors.cool(&world.setting.rules);
    crumble(world, cold);
}

pub fn crumble(world: &mut World, meteors: Vec<Meteor>) {
    for meteor in meteors {
        world.events.push(Event::Cooled {
            at: meteor.position,
            size: meteor.rock.size,
        });
        world
            .state
            .stardust
            .drop_at(meteor.position, &world.setting.rules);
    }
}
