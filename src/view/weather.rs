//! Rain, fireflies and drifting petals. Each speck's path follows from the clock alone.

use macroquad::prelude::*;

use super::Moment;
use crate::sim::Phase;
use crate::ui::{Look, Painter, palette};

/// The specks repeat in squares of this side, which are fixed to the ground.
const PATCH: f32 = 640.0;
const DROPS_PER_PATCH: u32 = 70;
const DROP_SECONDS: f64 = 0.8;
/// The share of a drop's time that is spent falling; the rest is its splash.
const FALLING: f32 = 0.7;
const FALL: Vec2 = vec2(-70.0, 380.0);
const PETALS_PER_PATCH: u32 = 4;
const PETAL_SECONDS: f64 = 7.0;
const BREEZE: Vec2 = vec2(260.0, 110.0);
const FIREFLIES_PER_PATCH: u32 = 7;
const FIREFLY_SECONDS: f64 = 5.0;

pub fn is_raining(state: &crate::sim::State) -> bool {
    state.calendar.raining && state.calendar.phase != Phase::Night
}

pub fn draw(painter: &mut Painter, now: Moment) {
    if is_raining(now.state) {
        draw_rain(painter, now);
    } else if now.state.calendar.phase == Phase::Day {
        draw_petals(painter, now);
    }
}

fn draw_rain(painter: &mut Painter, now: Moment) {
    let look = Look::tinted(WHITE.with_alpha(0.75));
    for (at, age) in specks(painter.view(), now, DROPS_PER_PATCH, DROP_SECONDS) {
        if age < FALLING {
            painter.frame("fx/rain", 0, at - FALL * (1.0 - age / FALLING), look);
        } else if !now
            .world
            .level()
            .indoors
            .iter()
            .any(|room| room.contains(at))
        {
            let frame =
                (age - FALLING) / (1.0 - FALLING) * painter.frames("fx/splash").len() as f32;
            painter.frame(
                "fx/splash",
                frame as usize,
                at,
                Look::tinted(WHITE.with_alpha(0.4)),
            );
        }
    }
}

fn draw_petals(painter: &mut Painter, now: Moment) {
    for (start, age) in specks(painter.view(), now, PETALS_PER_PATCH, PETAL_SECONDS) {
        let at = start + BREEZE * age + Vec2::Y * 10.0 * now.wave(0.6, start.x);
        let height = if now.wave(1.5, start.y) > 0.0 {
            4.0
        } else {
            2.0
        };
        painter.fill(
            Rect::new(at.x, at.y, 4.0, height),
            palette::CREAM.with_alpha(swell(age)),
        );
    }
}

pub fn draw_fireflies(painter: &mut Painter, now: Moment) {
    let darkness = now.world.darkness();
    // They would pass for sparks.
    if darkness == 0.0 || now.world.rules().meteors.stone_size > 0 || is_raining(now.state) {
        return;
    }
    for (home, age) in specks(painter.view(), now, FIREFLIES_PER_PATCH, FIREFLY_SECONDS) {
        let at = home + vec2(now.wave(0.13, home.x), now.wave(0.19, home.y)) * 36.0;
        let strength = swell(age) * darkness;
        painter.glow(at + 1.0, 10.0, palette::GREEN.with_alpha(0.4 * strength));
        painter.fill(
            Rect::new(at.x, at.y, 2.0, 2.0),
            palette::GOLD.with_alpha(strength),
        );
    }
}

/// Fades in and out over an age from 0 to 1.
fn swell(age: f32) -> f32 {
    (4.0 * age.min(1.0 - age)).min(1.0)
}

/// The place and age (0 to 1) of each speck round `view`. One that dies is born again elsewhere.
fn specks(view: Rect, now: Moment, per_patch: u32, lifetime: f64) -> Vec<(Vec2, f32)> {
    let first = ((view.point() - BREEZE) / PATCH).floor().as_ivec2();
    let last = ((view.point() + view.size() + FALL.abs()) / PATCH)
        .floor()
        .as_ivec2();
    let patches = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)));
    let speck = |patch: IVec2, index: u32| {
        let lives = now.seconds / lifetime + f64::from(index) / f64::from(per_patch);
        let count = lives.floor() * f64::from(per_patch) + f64::from(index);
        let count = count + f64::from(patch.x * 131 + patch.y * 719);
        (
            (patch.as_vec2() + scatter(count)) * PATCH,
            lives.fract() as f32,
        )
    };
    patches
        .flat_map(|patch| (0..per_patch).map(move |index| speck(patch, index)))
        .collect()
}

/// Hashes `count` to a point in the unit square.
fn scatter(count: f64) -> Vec2 {
    Vec2::from(
        [12.9898, 78.233].map(|step| ((count * step).sin() * 43758.5453).rem_euclid(1.0) as f32),
    )
}
