//! Meteors on the ground: `collision::Swarm` moves and bounces them, and here they slow and cool.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::tuning::*;
use super::{Event, Meteor, Mode, Surface, World};
use crate::collision::{Arena, Body, Circle, Hit, Paddle, PlacedMask, Struck, Vec2};
use crate::meteorites::{self, COLOURS, Kind, Rock, SIZES};

/// The farmer's place among the paddles. The shield, when raised, is the other.
const FARMER: usize = 0;

impl Meteor {
    /// Its opaque pixels, as turned and drawn.
    pub fn mask(&self) -> PlacedMask<'static> {
        self.rock.mask().at(self.position, self.angle)
    }

    /// A circle that holds it at any angle.
    pub fn reach(&self) -> Circle {
        Circle::new(self.position, self.rock.mask().radius())
    }

    pub fn body(&self) -> Body {
        let Self {
            velocity,
            angle,
            spin,
            ..
        } = *self;
        Body {
            velocity,
            angle,
            spin,
            ..self.rock.body(self.position)
        }
    }

    pub fn is_harmful(&self) -> bool {
        self.velocity.length() > HARMLESS_SPEED
    }

    fn cool(&mut self) {
        self.velocity = (self.velocity * SPEED_KEPT).clamp_length_max(TOP_SPEED);
        self.spin = (self.spin * SPIN_KEPT).clamp(-TOP_SPIN, TOP_SPIN);
        let haste = if self.is_harmful() { 1.0 } else { IDLE_COOLING };
        self.heat -= haste / (HOT_TICKS + HOT_TICKS_PER_SIZE * f32::from(self.rock.size));
        self.batted = self.batted.saturating_sub(1);
    }
}

/// A meeting in this tick, with what the rules need to know of it.
pub(super) struct Blow {
    pub hit: Hit,
    pub off: Surface,
    /// Whether the meteor was fast enough to do harm.
    pub harmful: bool,
    /// The meteor's velocity before it bounced.
    pub arrival: Vec2,
}

impl World {
    pub(super) fn place_map_meteors(&mut self) {
        // On a farm they are last night's embers, so a new farmer is not met with a blow.
        let embers = self.mode() == Mode::Farm && !self.level.farmable.is_empty();
        for placed in self.level.meteors.clone() {
            let chosen = self.random_rock(0..=SIZES - 1);
            let rock = Rock {
                kind: placed
                    .kind
                    .map_or(chosen.kind, |kind| Kind::ALL[usize::from(kind)]),
                colour: placed.colour.unwrap_or(chosen.colour),
                size: placed.size.unwrap_or(chosen.size),
            };
            let meteor = self.add_meteor(rock, placed.position, placed.velocity);
            (meteor.angle, meteor.spin) = (placed.angle, placed.spin);
            if embers {
                (meteor.heat, meteor.batted) = (EMBER_HEAT, u16::MAX);
            }
        }
    }

    pub(super) fn random_rock(&mut self, sizes: RangeInclusive<u8>) -> Rock {
        let rng = &mut self.state.rng;
        Rock {
            kind: if rng.random() { Kind::A } else { Kind::B },
            colour: rng.random_range(0..COLOURS),
            size: rng.random_range(sizes),
        }
    }

    pub(super) fn add_meteor(&mut self, rock: Rock, position: Vec2, velocity: Vec2) -> &mut Meteor {
        let id = self.state.next_meteor_id;
        self.state.next_meteor_id = id.wrapping_add(1);
        self.state.meteors.push_mut(Meteor {
            id,
            rock,
            position,
            previous: position,
            velocity,
            angle: 0.0,
            spin: 0.0,
            heat: 1.0,
            batted: 0,
            links: 0,
        })
    }

    /// Moves every meteor by one tick, and returns what they struck.
    pub(super) fn bounce_meteors(&mut self) -> Vec<Blow> {
        let restitution = if self.mode() == Mode::Sandbox {
            1.0
        } else {
            RESTITUTION
        };
        let paddles = self.paddles();
        let arena = Arena::new(meteorites::masks(), &self.terrain.for_meteors.solids)
            .with_paddles(&paddles)
            .with_restitution(restitution);
        let mut bodies: Vec<Body> = self.state.meteors.iter().map(Meteor::body).collect();
        let hits = self.swarm.step(&mut bodies, &arena, TICK).to_vec();
        let bounces = hits.into_iter().filter(|hit| hit.speed > 0.0);
        let blows = bounces.map(|hit| self.report(hit)).collect();
        for (meteor, body) in self.state.meteors.iter_mut().zip(bodies) {
            (meteor.position, meteor.velocity) = (body.position, body.velocity);
            (meteor.angle, meteor.spin) = (body.angle, body.spin);
        }
        blows
    }

    fn paddles(&self) -> Vec<Paddle> {
        let still = self.mode() == Mode::Sandbox;
        let velocity = if still {
            Vec2::ZERO
        } else {
            self.state.player.velocity()
        };
        // A shield raised on top of a meteor has batted it already, and lets it leave.
        let covers = |shield: &_| {
            self.state
                .meteors
                .iter()
                .any(|meteor| meteor.mask().overlaps_box(shield))
        };
        let boxes = [
            Some(self.player_box()),
            self.shield_box().filter(|shield| !covers(shield)),
        ];
        boxes
            .into_iter()
            .flatten()
            .map(|bounds| Paddle { bounds, velocity })
            .collect()
    }

    fn report(&mut self, hit: Hit) -> Blow {
        let off = match hit.struck {
            Struck::Body(_) => Surface::Meteor,
            Struck::Solid(id) if self.terrain.for_meteors.is_built(id) => Surface::Fence,
            Struck::Paddle(FARMER) => Surface::Farmer,
            Struck::Paddle(_) => Surface::Shield,
            _ => Surface::Scenery,
        };
        let meteor = &self.state.meteors[hit.body];
        let (at, normal, mass) = (hit.contact.point, hit.contact.normal, meteor.rock.mass());
        self.events.push(Event::Bounced {
            off,
            at,
            normal,
            mass,
            speed: hit.speed,
        });
        Blow {
            hit,
            off,
            harmful: meteor.is_harmful() && hit.speed > HARMLESS_SPEED,
            arrival: meteor.velocity,
        }
    }

    pub(super) fn cool_meteors(&mut self) {
        self.state.meteors.iter_mut().for_each(Meteor::cool);
        let cold: Vec<_> = self
            .state
            .meteors
            .extract_if(.., |meteor| meteor.heat <= 0.0)
            .collect();
        cold.into_iter().for_each(|meteor| self.crumble(meteor));
    }

    pub(super) fn cool_every_meteor(&mut self) {
        std::mem::take(&mut self.state.meteors)
            .into_iter()
            .for_each(|meteor| self.crumble(meteor));
    }

    fn crumble(&mut self, meteor: Meteor) {
        self.events.push(Event::Cooled {
            at: meteor.position,
            size: meteor.rock.size,
        });
        self.drop_stardust(meteor.position);
    }
}
