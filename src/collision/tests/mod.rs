//! Seeded properties, against plain per-pixel and brute-force versions and against parry2d.

mod against_parry;
mod any_pair;
mod bouncing;
mod boxes;
mod broad_phases;
mod crowds;
mod exact_bounces;
mod masks;
mod moves;
mod platforms;
mod queries;
mod raster;
mod same_results;
mod shortcuts;
mod surfaces;
mod swarms;
mod walking;

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Aabb, Circle, Geometry, Mask, Shape, Solids, Vec2, vec2};

/// Random test shapes, the same on every run.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The kinds of [`Self::geometry_of_kind`], the convex ones first.
    const KINDS: u32 = 7;
    const CONVEX_KINDS: u32 = 4;
    const DART: u32 = 5;
    const MASK: u32 = 6;

    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.random_range(low..high)
    }

    fn point(&mut self, low: f32, high: f32) -> Vec2 {
        vec2(self.between(low, high), self.between(low, high))
    }

    fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    fn aabb(&mut self, room: f32, largest: f32) -> Aabb {
        Aabb::from_corner(self.point(0.0, room), self.point(1.0, largest))
    }

    fn circle(&mut self, room: f32) -> Circle {
        Circle::new(self.point(0.0, room), self.between(1.0, 40.0))
    }

    /// A box, a turned box, an ellipse or a polyline.
    fn shape(&mut self, room: f32, largest: f32) -> Shape {
        let aabb = self.aabb(room, largest);
        match self.0.random_range(0..4_u32) {
            0 => Shape::Box(aabb),
            1 => Shape::Box(aabb).turned(self.between(0.0, TAU), aabb.centre()),
            2 => Shape::ellipse(aabb),
            _ => Shape::Polyline(vec![
                aabb.min,
                aabb.max,
                aabb.max + self.point(-largest, largest),
            ]),
        }
    }

    /// A box, circle, turned box, ellipse, polyline, concave dart or mask, of up to about 60 px.
    fn geometry_of_kind(&mut self, kind: u32, room: f32) -> Geometry {
        let aabb = Aabb::from_corner(self.point(0.0, room), self.point(10.0, 50.0));
        let ([a, b, c, d], middle) = (aabb.corners(), aabb.centre());
        let angle = self.between(0.0, TAU);
        match kind {
            0 => aabb.into(),
            1 => Circle::new(middle, aabb.size().x / 2.0).into(),
            2 => Shape::Box(aabb).turned(angle, middle).into(),
            3 => Shape::ellipse(aabb).into(),
            4 => Shape::Polyline(vec![a, c, d]).turned(angle, middle).into(),
            Self::DART => {
                let dart = Shape::Polygon(vec![middle, a, b.midpoint(c), d]);
                dart.turned(angle, middle).into()
            }
            _ => self.rock(24, true).at(a.round()).into(),
        }
    }

    /// A lumpy rock `across` pixels long, with a hollow waist if it is `long`.
    fn rock(&mut self, across: u16, long: bool) -> Mask {
        let phase = self.between(0.0, TAU);
        Mask::from_fn(across, across, |x, y| {
            let at = (vec2(x.into(), y.into()) + 0.5) / f32::from(across) * 2.0 - 1.0;
            let lumps = 0.92 + 0.08 * (at.to_angle() * 3.0 + phase).sin();
            let waist = if long { 0.5 + 0.25 * at.x.abs() } else { 1.0 };
            (at / vec2(1.0, waist)).length() < lumps
        })
    }
}

fn disc(across: u16) -> Mask {
    let radius = f32::from(across) / 2.0;
    Mask::from_fn(across, across, |x, y| {
        (vec2(x.into(), y.into()) + 0.5 - radius).length() < radius
    })
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Aabb {
    Aabb::from_corner(vec2(x, y), vec2(width, height))
}

fn room(side: f32, shapes: impl IntoIterator<Item = Shape>) -> Solids {
    let mut solids = Solids::new(rect(0.0, 0.0, side, side));
    solids.extend(shapes);
    solids
}

fn pixels(mask: &Mask) -> impl Iterator<Item = (i32, i32)> {
    let all = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    all.filter(|&(x, y)| mask.get(x, y))
}
