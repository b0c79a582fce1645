//! Meteors in a walled square, among posts and a player.

use std::f32::consts::TAU;
use std::hash::Hasher;

use fnv::FnvHasher;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::collision::{Aabb, Body, Collider, Colliders, Stage, Swarm, Vec2, vec2};
use crate::meteorites::{self, Kind, Rock};
use crate::tick::TICK;

const LARGEST_SIZE: u8 = 24;
const SPEEDS: std::ops::Range<f32> = 50.0..200.0;
const MOST_SPIN: f32 = 2.0;
/// Room for the largest meteor to turn in, however few there are.
const SMALLEST_SIDE: f32 = 256.0;
const METEORS_A_POST: usize = 10;
const POST: Vec2 = Vec2::splat(16.0);
/// The player stands still, in the top left corner.
const PLAYER: Aabb = Aabb::new(vec2(9.0, 5.0), vec2(55.0, 59.0));

/// Which scene to build.
#[derive(Clone, Copy)]
pub struct Plan {
    pub meteors: usize,
    /// The share of the square that the meteors cover.
    pub cover: f32,
    /// Whether to leave out the posts and the player.
    pub is_empty: bool,
}

#[derive(Clone)]
pub struct Scene {
    pub room: Colliders,
    pub bodies: Vec<Body>,
}

impl Scene {
    /// The meteors start apart.
    pub fn new(plan: Plan) -> Self {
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
        let bodies: Vec<Body> = (0..plan.meteors).map(|_| random_body()).collect();
        let areas: Vec<u32> = meteorites::masks()
            .iter()
            .map(|mask| mask.upright().area())
            .collect();
        let covered: f64 = bodies.iter().map(|body| f64::from(areas[body.mask])).sum();
        let side = ((covered as f32 / plan.cover).sqrt().ceil()).max(SMALLEST_SIDE);
        let mut scene = Self {
            room: Colliders::bounded(Aabb::new(Vec2::ZERO, Vec2::splat(side))),
            bodies,
        };
        if !plan.is_empty {
            scene.furnish(&mut dice);
        }
        scene.scatter(&mut dice);
        scene
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage::new(meteorites::masks(), &self.room)
    }

    pub fn step(&mut self, swarm: &mut Swarm) {
        let stage = Stage::new(meteorites::masks(), &self.room);
        swarm.step_in(&mut self.bodies, &stage, TICK);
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
        let boxes = self.room.iter().map(|(_, collider, _)| {
            let (corner, size) = (collider.bounds().min, collider.bounds().size());
            json!({"x": corner.x, "y": corner.y, "width": size.x, "height": size.y})
        });
        json!({"side": self.side(), "meteors": meteors, "boxes": boxes.collect::<Value>()})
    }

    fn side(&self) -> f32 {
        self.room.bounds().map_or(0.0, |square| square.max.x)
    }

    /// Adds the player, and the posts at random whole pixels.
    fn furnish(&mut self, dice: &mut Xoshiro256PlusPlus) {
        self.room.insert(Collider::new(PLAYER), ());
        while self.room.len() <= self.bodies.len() / METEORS_A_POST {
            let corner = (vec2(dice.random(), dice.random()) * self.side()).floor();
            let post = Aabb::from_corner(corner, POST);
            if !self.room.all().blocks(&post) {
                self.room.insert(Collider::new(post), ());
            }
        }
    }

    /// Finds each a free spot, the heaviest first while there is still room for them.
    fn scatter(&mut self, dice: &mut Xoshiro256PlusPlus) {
        let stage = Stage::new(meteorites::masks(), &self.room);
        let mut order: Vec<usize> = (0..self.bodies.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.bodies[index].mass.to_bits()));
        let (mut placed, side) = (Colliders::<usize>::new(), self.side());
        for &index in &order {
            loop {
                self.bodies[index].position = vec2(dice.random(), dice.random()) * side;
                let mask = stage.mask_of(&self.bodies[index]);
                let taken = |(id, _)| stage.mask_of(&self.bodies[placed[id]]).overlaps(&mask);
                if !stage.blocks(&self.bodies[index])
                    && !placed.all().near(mask.bounds()).any(taken)
                {
                    placed.insert(Collider::new(mask.bounds()), index);
                    break;
                }
            }
        }
    }
}
