//! Short-lived sprites that fly out from a point.

use std::f32::consts::TAU;

use ::rand::rngs::Xoshiro256PlusPlus;
use ::rand::{RngExt, SeedableRng};
use macroquad::prelude::*;

use crate::ui::{Look, Painter};

/// With thousands of meteors on a map, further particles are dropped.
const MOST: usize = 3000;
/// The width of the `glow` sprite.
const GLOW_SIZE: f32 = 128.0;

/// A kind of particle.
#[derive(Clone, Copy)]
pub struct Spray {
    pub sprite: &'static str,
    pub seconds: f32,
    /// The furthest that one flies, and the highest that it arcs.
    pub distance: f32,
    pub hop: f32,
    /// Whether it is as bright by night as by day.
    pub glowing: bool,
}

impl Spray {
    pub const SPARK: Self = Self::new("fx/spark", 0.35, 56.0, 0.0).glowing();
    pub const EMBER: Self = Self::new("fx/ember", 0.6, 26.0, 10.0).glowing();
    pub const BURST: Self = Self::new("fx/burst", 0.35, 0.0, 0.0).glowing();
    pub const DUST: Self = Self::new("fx/dust", 0.45, 34.0, 0.0);
    pub const LEAF: Self = Self::new("fx/leaf", 0.8, 56.0, 18.0);
    pub const SPLASH: Self = Self::new("fx/splash", 0.4, 22.0, 0.0);
    pub const DROP: Self = Self::new("fx/drop", 0.4, 26.0, 20.0);
    pub const CHIP: Self = Self::new("fx/chip", 0.5, 50.0, 28.0);
    pub const CLOD: Self = Self::new("fx/clod", 0.4, 34.0, 22.0);
    pub const ROCK: Self = Self::new("fx/rock", 0.55, 70.0, 32.0);

    const fn new(sprite: &'static str, seconds: f32, distance: f32, hop: f32) -> Self {
        Self {
            sprite,
            seconds,
            distance,
            hop,
            glowing: false,
        }
    }

    const fn glowing(self) -> Self {
        Self {
            glowing: true,
            ..self
        }
    }

    pub const fn reaching(self, distance: f32) -> Self {
        Self { distance, ..self }
    }
}

struct Particle {
    spray: Spray,
    from: Vec2,
    flight: Vec2,
    /// From 0 to 1.
    age: f32,
}

/// One soft spot of a meteor's trail.
struct Smear {
    at: Vec2,
    radius: f32,
    colour: Color,
    age: f32,
}

pub struct Particles {
    flying: Vec<Particle>,
    trails: Vec<Smear>,
    /// Not the simulation's generator: what is drawn must never change what happens.
    rng: Xoshiro256PlusPlus,
}

impl Particles {
    const TRAIL_SECONDS: f32 = 0.42;

    pub fn new() -> Self {
        Self {
            flying: Vec::new(),
            trails: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    pub fn spray(&mut self, spray: Spray, count: u8, from: Vec2) {
        for _ in 0..usize::from(count).min(MOST - self.flying.len()) {
            let direction = Vec2::from_angle(self.rng.random_range(0.0..TAU));
            let flight = direction * spray.distance * self.rng.random_range(0.35..1.0);
            let spray = Spray {
                seconds: spray.seconds * self.rng.random_range(0.8..1.2),
                ..spray
            };
            self.flying.push(Particle {
                spray,
                from,
                flight,
                age: 0.0,
            });
        }
    }

    pub fn smear(&mut self, at: Vec2, radius: f32, colour: Color) {
        if self.trails.len() < MOST {
            self.trails.push(Smear {
                at,
                radius,
                colour,
                age: 0.0,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.flying.retain_mut(|particle| {
            particle.age += seconds / particle.spray.seconds;
            particle.age < 1.0
        });
        self.trails.retain_mut(|smear| {
            smear.age += seconds / Self::TRAIL_SECONDS;
            smear.age < 1.0
        });
    }

    pub fn draw(&self, painter: &mut Painter, glowing: bool) {
        for &Particle {
            spray,
            from,
            flight,
            age,
        } in &self.flying
        {
            if spray.glowing == glowing {
                let (slowing, arc) = (age * (2.0 - age), 4.0 * age * (1.0 - age));
                let at = from + flight * slowing - Vec2::Y * spray.hop * arc;
                let frame = age * painter.frames(spray.sprite).len() as f32;
                let look = Look::tinted(WHITE.with_alpha((4.0 * (1.0 - age)).min(1.0)));
                painter.frame(spray.sprite, frame as usize, at, look);
            }
        }
    }

    /// Laid over the ground, not added to it: fire added to grass comes out white.
    pub fn draw_trails(&self, painter: &mut Painter) {
        for &Smear {
            at,
            radius,
            colour,
            age,
        } in &self.trails
        {
            let scale = Vec2::splat(2.0 * radius * (1.0 - 0.7 * age) / GLOW_SIZE);
            let tint = colour.with_alpha(colour.a * (1.0 - age));
            painter.frame(
                "glow",
                0,
                at,
                Look {
                    scale,
                    ..Look::tinted(tint)
                },
            );
        }
    }
}
