//! Meteors in a walled square.

use std::f32::consts::TAU;
use std::hash::Hasher;

use fnv::FnvHasher;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::collision::{Aabb, Arena, Body, Shape, Solids, Swarm, Vec2, vec2};
use crate::meteorites::{self, Kind, Rock};
use crate::tick::TICK;

const LARGEST_SIZE: u8 = 24;
const SPEEDS: std::ops::Range<f32> = 50.0..200.0;
const MOST_SPIN: f32 = 2.0;
/// Room for the largest meteor to turn in, however few there are.
const SMALLEST_SIDE: f32 = 192.0;

#[derive(Clone)]
pub struct Scene {
    pub room: Solids,
    pub bodies: Vec<Body>,
}

impl Scene {
    /// `count` meteors that start apart, in a square of which they `cover` that share.
    pub fn new(count: usize, cover: f32) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut random_body = || {
            let kind = Kind::ALL[usize::from(dice.random::<bool>())];
            let rock = Rock {
                kind,
                colour: 0,
                size: dice.random_range(0..=LARGEST_SIZE),
            };
            let (sin, cos) = libm::sincosf(dice.random_range(0.0..TAU));
            Body {
                velocity: vec2(cos, sin) * dice.random_range(SPEEDS),
                angle: dice.random_range(0.0..TAU),
                spin: dice.random_range(-MOST_SPIN..MOST_SPIN),
                ..rock.body(Vec2::ZERO)
            }
        };
        let bodies: Vec<Body> = (0..count).map(|_| random_body()).collect();
        let areas: Vec<u32> = meteorites::masks()
            .iter()
            .map(|mask| mask.upright().area())
            .collect();
        let covered: f64 = bodies.iter().map(|body| f64::from(areas[body.mask])).sum();
        let side = ((covered as f32 / cover).sqrt().ceil()).max(SMALLEST_SIDE);
        let mut scene = Self {
            room: Solids::new(Aabb::new(Vec2::ZERO, Vec2::splat(side))),
            bodies,
        };
        scene.scatter(&mut dice);
        scene
    }

    pub fn arena(&self) -> Arena<'_> {
        Arena::new(meteorites::masks(), &self.room)
    }

    pub fn step(&mut self, swarm: &mut Swarm) {
        swarm.step(
            &mut self.bodies,
            &Arena::new(meteorites::masks(), &self.room),
            TICK,
        );
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        for Body {
            position,
            velocity,
            angle,
            spin,
            ..
        } in &self.bodies
        {
            for number in [
                position.x, position.y, velocity.x, velocity.y, *angle, *spin,
            ] {
                hasher.write(&number.to_le_bytes());
            }
        }
        hasher.finish()
    }

    /// The scene as another engine would need it.
    pub fn to_json(&self) -> Value {
        let meteor = |body: &Body| {
            json!({
                "x": body.position.x, "y": body.position.y,
                "vx": body.velocity.x, "vy": body.velocity.y,
                "angle": body.angle, "spin": body.spin,
                "mass": body.mass, "inertia": body.inertia,
                "kind": Kind::ALL[body.mask / usize::from(meteorites::SIZES)],
                "size": body.mask % usize::from(meteorites::SIZES),
                "area": meteorites::masks()[body.mask].upright().area(),
            })
        };
        let meteors: Vec<Value> = self.bodies.iter().map(meteor).collect();
        json!({"side": self.room.bounds().max.x, "meteors": meteors})
    }

    /// Finds each a free spot, the heaviest first while there is still room for them.
    fn scatter(&mut self, dice: &mut Xoshiro256PlusPlus) {
        let arena = Arena::new(meteorites::masks(), &self.room);
        let mut order: Vec<usize> = (0..self.bodies.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.bodies[index].mass.to_bits()));
        let (mut placed, side) = (self.room.clone(), self.room.bounds().max);
        for &index in &order {
            loop {
                self.bodies[index].position = vec2(dice.random(), dice.random()) * side;
                let mask = arena.mask_of(&self.bodies[index]);
                let taken = |(id, _): (usize, &Shape)| {
                    arena.mask_of(&self.bodies[order[id]]).overlaps(&mask)
                };
                if !arena.blocks(&self.bodies[index]) && !placed.near(mask.bounds()).any(taken) {
                    placed.insert(Shape::Box(mask.bounds()));
                    break;
                }
            }
        }
    }
}
