//! The bodies part way through a tick, and what an event does to them.

use std::collections::BTreeSet;

use glam::Vec2;

use super::event::{Event, Kind};
use super::wall_bounce::{self, Freed};
use super::{pair_impact, wall_impact};
use crate::collision::broad::Pair;
use crate::collision::prefetch::prefetch;
use crate::collision::swarm::flight::Flight;
use crate::collision::swarm::hit::{Hit, Struck};
use crate::collision::swarm::pair_bounce::both;
use crate::collision::swarm::sensors::sense;
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::sweep::{allowed_share, unwind};
use crate::collision::{Body, ColliderId, Contact, impulse};

/// After so many events in one tick, a body that meets a wall slides along it.
const SLIDES_AFTER: u32 = 16;
/// After so many, it waits for the next tick. A body in a tight spot could bounce without end.
const RESTS_AFTER: u32 = 32;
/// After so many, not even a moving wall pushes it.
const GIVES_UP_AFTER: u32 = 2048;

/// Where a body is in the tick. Each is brought up to date only when something happens to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The time at which it has the position and angle that are written in it.
    pub time: f32,
    pub events: u32,
    /// Its true velocity and spin, while it is made to move otherwise. It gets them back at its
    /// next event, so no energy is lost.
    held: Option<(Vec2, f32)>,
}

pub struct Tick<'a> {
    pub bodies: &'a mut [Body],
    pub progress: &'a mut [Progress],
    pub around: &'a Surroundings<'a>,
    pub hits: &'a mut Vec<Hit>,
    sensed: BTreeSet<(u32, ColliderId)>,
}

impl<'a> Tick<'a> {
    pub fn new(
        bodies: &'a mut [Body],
        progress: &'a mut [Progress],
        around: &'a Surroundings<'a>,
        hits: &'a mut Vec<Hit>,
    ) -> Self {
        Self {
            bodies,
            progress,
            around,
            hits,
            sensed: BTreeSet::new(),
        }
    }

    /// The body's way from its last event to the end of the tick.
    #[inline(always)]
    pub fn flight(&self, index: u32) -> Flight<'_> {
        let start = self.progress[index as usize].time;
        self.around.flight(&self.bodies[index as usize], start, 1.0)
    }

    #[inline(always)]
    pub fn prefetch(&self, index: u32) {
        prefetch(&self.bodies[index as usize]);
        prefetch(&self.progress[index as usize]);
    }

    /// When the body next meets a wall, if nothing else happens to it first.
    pub fn wall_event(&self, index: u32) -> Option<Event> {
        let events = self.progress[index as usize].events;
        if events >= GIVES_UP_AFTER {
            return None;
        }
        let precise = events < RESTS_AFTER;
        let (clear, time) = wall_impact::find(&self.flight(index), self.around, precise)?;
        Some(Event {
            time,
            body: index,
            kind: Kind::Wall { clear },
        })
    }

    /// When the two next bounce, if nothing else happens to them first.
    /// The caller may know the first substep at which they overlap.
    pub fn pair_event(&self, (a, b): Pair, first_overlap: Option<f32>) -> Option<Event> {
        let (time, contact) = pair_impact::find(&self.flight(a), &self.flight(b), first_overlap)?;
        Some(Event {
            time,
            body: a,
            kind: Kind::Pair { other: b, contact },
        })
    }

    /// Bounces the body or bodies, and sets them on their new way.
    pub fn apply(&mut self, event: &Event) {
        match event.kind {
            Kind::Wall { clear } => self.bounce_off_wall(event.body, clear, event.time),
            Kind::Pair { other, contact } => {
                self.bounce_pair((event.body, other), contact, event.time);
            }
        }
    }

    /// Keeps a body that is about to fly within the limits.
    pub fn launch(&mut self, index: u32) {
        let body = &mut self.bodies[index as usize];
        unwind(body);
        if self.progress[index as usize].events >= RESTS_AFTER {
            self.hold(index, Vec2::ZERO, 0.0);
        } else if let Some(share) = allowed_share(body, self.around.seconds) {
            let (velocity, spin) = (body.velocity * share, body.spin * share);
            self.hold(index, velocity, spin);
        }
    }

    /// Flies the body on to `time`, and reports the sensors on its way.
    pub fn advance(&mut self, index: u32, time: f32) {
        let flight = Flight {
            stop: time,
            ..self.flight(index)
        };
        let (mut body, sensed) = (flight.at(time), sense(index as usize, &flight, self.around));
        for hit in sensed {
            if let Struck::Sensor(id) = hit.struck
                && self.sensed.insert((index, id))
            {
                self.hits.push(hit);
            }
        }
        let progress = &mut self.progress[index as usize];
        if let Some(true_motion) = progress.held.take() {
            (body.velocity, body.spin) = true_motion;
        }
        (self.bodies[index as usize], progress.time) = (body, time);
    }

    fn bounce_pair(&mut self, (a, b): Pair, contact: Contact, time: f32) {
        for index in [a, b] {
            self.advance(index, time);
            self.progress[index as usize].events += 1;
        }
        let [one, other] = both((a, b), self.bodies);
        let speed = impulse(one, other, &contact, self.around.stage.restitution);
        self.report(a, Struck::Body(b as usize), contact, speed, time);
        for index in [a, b] {
            if speed == 0.0 {
                // They were closing only because one was held back, so both wait.
                self.hold(index, Vec2::ZERO, 0.0);
            }
            self.launch(index);
        }
    }

    fn bounce_off_wall(&mut self, index: u32, clear: f32, time: f32) {
        let flight = self.flight(index);
        let (before, heading) = (flight.at(clear), flight.body.velocity);
        let was_held = self.progress[index as usize].held.is_some();
        self.advance(index, time);
        let (body, progress) = (
            &mut self.bodies[index as usize],
            &mut self.progress[index as usize],
        );
        let outcome = wall_bounce::respond(body, &before, heading, time, self.around);
        progress.events += 1;
        let is_wedged = outcome.freed == Freed::BackedUp;
        if is_wedged && was_held && outcome.speed == 0.0 {
            // It can neither slide nor bounce. The way that it came is clear, and costs no energy.
            (body.velocity, body.spin) = (-body.velocity, -body.spin);
        }
        if outcome.freed == Freed::No {
            progress.events = progress.events.max(GIVES_UP_AFTER);
        } else if is_wedged || progress.events >= SLIDES_AFTER {
            let normal = (outcome.met).map_or(Vec2::ZERO, |(_, contact)| contact.normal);
            let along_wall = body.velocity - normal * body.velocity.dot(normal);
            self.hold(index, along_wall, 0.0);
        }
        if let Some((struck, contact)) = outcome.met {
            self.report(index, struck, contact, outcome.speed, time);
        }
        self.launch(index);
    }

    /// Makes the body move otherwise until its next event, or the end of the tick.
    fn hold(&mut self, index: u32, velocity: Vec2, spin: f32) {
        let body = &mut self.bodies[index as usize];
        (self.progress[index as usize].held).get_or_insert((body.velocity, body.spin));
        (body.velocity, body.spin) = (velocity, spin);
    }

    fn report(&mut self, index: u32, struck: Struck, contact: Contact, speed: f32, time: f32) {
        self.hits.extend((speed > 0.0).then_some(Hit {
            body: index as usize,
            struck,
            contact,
            speed,
            time,
        }));
    }
}
