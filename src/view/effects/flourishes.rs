//! Small things that run their course: ripples, sparks going down a well, and coins flying home.

use macroquad::prelude::*;

use crate::ui::{Halo, Look, Painter, Space};

/// Of each kind. Beyond this, more would add nothing that can be seen.
const MOST: usize = 24;
const RIPPLE_SECONDS: f32 = 0.3;
const SINKING_SECONDS: f32 = 0.4;
const FLIGHT_SECONDS: f32 = 0.7;

struct Ripple {
    at: Vec2,
    radius: f32,
    colour: Color,
}

struct Sinking {
    from: Vec2,
    to: Vec2,
    radius: f32,
    colour: Color,
}

/// Each thing has an age, from 0 to 1. A coin that waits its turn is younger than 0.
#[derive(Default)]
pub struct Flourishes {
    ripples: Vec<(Ripple, f32)>,
    sinking: Vec<(Sinking, f32)>,
    /// Where each set off from.
    coins: Vec<(Vec2, f32)>,
}

impl Flourishes {
    pub fn ripple(&mut self, at: Vec2, radius: f32, colour: Color) {
        add(&mut self.ripples, Ripple { at, radius, colour }, 0.0);
    }

    pub fn sink(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Color) {
        add(
            &mut self.sinking,
            Sinking {
                from,
                to,
                radius,
                colour,
            },
            0.0,
        );
    }

    /// More coins fly for a larger sum, though far from one each.
    pub fn pay(&mut self, from: Vec2, coins: u32) {
        for coin in 0..=coins.max(1).ilog(4) {
            add(&mut self.coins, from, -0.12 * coin as f32);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        age(&mut self.ripples, seconds / RIPPLE_SECONDS);
        age(&mut self.sinking, seconds / SINKING_SECONDS);
        age(&mut self.coins, seconds / FLIGHT_SECONDS);
    }

    /// In the world's space.
    pub fn draw(&self, painter: &mut Painter) {
        for &(Ripple { at, radius, colour }, age) in &self.ripples {
            let spread = 0.3 + 0.7 * age * (2.0 - age);
            painter.halo(
                Halo::Ring,
                at,
                radius * spread,
                0.0,
                colour.with_alpha(1.0 - age * age),
            );
        }
        for &(
            Sinking {
                from,
                to,
                radius,
                colour,
            },
            age,
        ) in &self.sinking
        {
            let offset = Vec2::from_angle(4.0 * age).rotate(from - to) * (1.0 - age);
            painter.halo(
                Halo::Star4,
                to + offset,
                radius * (1.0 - 0.7 * age),
                9.0 * age,
                colour,
            );
        }
    }

    /// In interface units, from a world that lies in `world` to the counter at `purse`.
    pub fn draw_coins(&self, painter: &mut Painter, world: Space, purse: Vec2) {
        for &(from, age) in self.coins.iter().filter(|(_, age)| *age >= 0.0) {
            let from = painter.space.under(world.to_screen(from));
            let at = from.lerp(purse, age.powi(3)) - Vec2::Y * 70.0 * age * (1.0 - age);
            let scale = vec2((age * 12.0).cos().abs().max(0.3), 1.0) * 0.5;
            painter.frame(
                "icon/coin",
                0,
                at,
                Look {
                    scale,
                    ..Look::PLAIN
                },
            );
        }
    }
}

fn add<T>(things: &mut Vec<(T, f32)>, thing: T, age: f32) {
    if things.len() < MOST {
        things.push((thing, age));
    }
}

fn age<T>(things: &mut Vec<(T, f32)>, more: f32) {
    things.retain_mut(|(_, age)| {
        *age += more;
        *age < 1.0
    });
}
