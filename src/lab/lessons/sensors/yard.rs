//! A yard with a tripwire, a pond, a key and a gate, and the two ways of running it.

use crate::collision::{Aabb, Collider, ColliderId, Colliders, Controller, Layers};
use crate::collision::{Response, SensorEvent, Vec2, vec2};

pub const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(400.0, 170.0));
pub const FARMER: Vec2 = vec2(24.0, 38.0);
pub const START: Vec2 = vec2(30.0, 56.0);
pub const WIRE: Aabb = Aabb::new(vec2(104.0, 0.0), vec2(108.0, 170.0));
pub const GATE: Aabb = Aabb::new(vec2(304.0, 0.0), vec2(316.0, 170.0));
const POND: Aabb = Aabb::new(vec2(176.0, 0.0), vec2(246.0, 96.0));
const KEY: Aabb = Aabb::new(vec2(200.0, 124.0), vec2(224.0, 148.0));
const PEBBLE: Vec2 = vec2(10.0, 10.0);
const SHOT: Vec2 = vec2(5.0, 0.0);

pub const WALLS: Layers = Layers::bit(0);
pub const WATER: Layers = Layers::bit(1);
pub const TRIGGERS: Layers = Layers::bit(2);
pub const EVERYTHING: Layers = WALLS.union(WATER).union(TRIGGERS);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Farmer,
    Pebble,
    Wire,
    Pond,
    Key,
    Gate,
}

pub struct Yard {
    pub world: Colliders<Thing>,
    farmer: ColliderId,
    pebble: Option<ColliderId>,
    /// What stopped the last pebble.
    pub struck: Option<Thing>,
    pub rings: u32,
    pub exits: u32,
    pub has_key: bool,
}

impl Yard {
    pub fn new() -> Self {
        // ANCHOR: layers
        let mut world = Colliders::bounded(STAGE);
        world.insert(Collider::new(GATE).on(WALLS), Thing::Gate);
        world.insert(Collider::new(POND).on(WATER), Thing::Pond);
        world.insert(Collider::new(WIRE).on(TRIGGERS).sensor(), Thing::Wire);
        world.insert(Collider::new(KEY).on(TRIGGERS).sensor(), Thing::Key);
        // What a mover is on, and what it hits, are two different sets.
        let mover = Controller::top_down().hitting(WALLS | WATER | TRIGGERS);
        let body = Collider::new(Aabb::from_centre(Vec2::ZERO, FARMER)).on(Layers::NONE);
        let farmer = world.insert(body.at(START).character(mover), Thing::Farmer);
        // ANCHOR_END: layers
        Self {
            world,
            farmer,
            pebble: None,
            struck: None,
            rings: 0,
            exits: 0,
            has_key: false,
        }
    }

    pub fn farmer(&self) -> Aabb {
        (self.world.get(self.farmer)).map_or(Aabb::default(), Collider::bounds)
    }

    pub fn sling(&mut self, hits: Layers) {
        if let Some(last) = self.pebble {
            self.world.remove(last);
        }
        let body = Collider::new(Aabb::from_centre(Vec2::ZERO, PEBBLE)).on(Layers::NONE);
        let body =
            (body.at(self.farmer().centre())).character(Controller::top_down().hitting(hits));
        self.pebble = Some(self.world.insert(body, Thing::Pebble));
        self.struck = None;
    }

    pub fn fly(&mut self) {
        let flying = self.pebble.filter(|_| self.struck.is_none());
        let moved = flying.and_then(|id| self.world.move_with(id, SHOT, |_, _| Response::Stop));
        if let Some(id) = moved.and_then(|moved| moved.wall?.other) {
            self.struck = Some(self.world[id]);
        }
    }

    // ANCHOR: by_events
    /// The filter speaks for this mover alone, and each visit is told once, however fast.
    pub fn by_events(&mut self, step: Vec2) {
        self.world
            .move_with(self.farmer, step, |_, thing| match thing {
                Thing::Gate if self.has_key => Response::Ignore,
                _ => Response::Slide,
            });
        for event in self.world.sensor_events() {
            match event {
                SensorEvent::Entered { sensor, .. } => self.set_off(sensor),
                SensorEvent::Left { sensor, .. } => {
                    self.exits += u32::from(self.world.data(sensor) == Some(&Thing::Wire));
                }
            }
        }
    }
    // ANCHOR_END: by_events

    // ANCHOR: by_polling
    /// Asks what the farmer overlaps as each tick ends, and opens the gate by taking it away.
    pub fn by_polling(&mut self, step: Vec2) {
        self.world.move_by(self.farmer, step);
        for sensor in self.world.on(TRIGGERS).overlapping(self.farmer()) {
            self.set_off(sensor);
        }
        if self.has_key {
            for gate in self.world.on(WALLS).overlapping(GATE) {
                self.world.remove(gate);
            }
        }
    }
    // ANCHOR_END: by_polling

    fn set_off(&mut self, sensor: ColliderId) {
        match self.world.data(sensor) {
            Some(Thing::Wire) => self.rings += 1,
            _ => self.has_key |= self.world.remove(sensor).is_some(),
        }
    }
}
