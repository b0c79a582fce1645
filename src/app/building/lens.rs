//! Pan and zoom, for a large map or a small screen.

use super::hand::reach;
use crate::collision::{Aabb, Vec2};
use crate::level::TILE;
use crate::sim::World;

/// The closest look is this many tiles across.
const CLOSEST: f32 = 9.0 * TILE;
const OPENING: Vec2 = Vec2::new(24.0 * TILE, 13.0 * TILE);
/// A narrower screen opens on fewer tiles.
const OPENING_WIDTH: f32 = 600.0;
const NOTCH: f32 = std::f32::consts::SQRT_2;

/// The part of the world that is looked at. With none, it is all in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens(pub Option<Aabb>);

impl Lens {
    /// A large workshop opens near enough to build, on a screen that is `width` interface units wide.
    pub fn opening(world: &World, width: f32) -> Self {
        let mut lens = Self::default();
        if world.rules().switches.tap && is_large(world) {
            lens.0 = Some(Aabb::from_centre(
                world.level().start,
                OPENING * (width / OPENING_WIDTH).min(1.0),
            ));
            lens.pan(Vec2::ZERO, world);
        }
        lens
    }

    /// What the camera must show, if not what it would by itself.
    pub fn area(self, world: &World, follows_farmer: bool) -> Option<Aabb> {
        let shows_whole = is_large(world) && !follows_farmer
            || !world.rules().switches.rim && world.rules().switches.tap;
        self.0.or(shows_whole.then(|| whole(world)))
    }

    /// In by `notches`, or out if they are negative. `about` stays where it is on the screen.
    pub fn zoom(&mut self, notches: i32, about: Vec2, world: &World) {
        self.magnify(NOTCH.powi(notches), about, world);
    }

    pub fn magnify(&mut self, times: f32, about: Vec2, world: &World) {
        let (whole, old) = (whole(world), self.0.unwrap_or(whole(world)));
        let width = (old.size().x / times).max(CLOSEST);
        let factor = width / old.size().x;
        let area = Aabb::from_centre(about + (old.centre() - about) * factor, old.size() * factor);
        self.0 = (width < whole.size().x - 0.1).then_some(area);
        self.pan(Vec2::ZERO, world);
    }

    /// Twice as close, or from the closest back to the whole.
    pub fn cycle(&mut self, about: Vec2, world: &World) {
        match self.0 {
            Some(area) if area.size().x < CLOSEST * NOTCH => self.0 = None,
            _ => self.zoom(2, about, world),
        }
    }

    pub fn pan(&mut self, by: Vec2, world: &World) {
        if let Some(area) = &mut self.0 {
            let (whole, size) = (whole(world), area.size());
            let corner = (area.min + by).min(whole.max - size).max(whole.min);
            *area = Aabb::from_corner(corner, size);
        }
    }

    /// Pans just far enough to have `point` well in view.
    pub fn show(&mut self, point: Vec2, world: &World) {
        if let Some(area) = self.0 {
            let middle = Aabb::from_centre(area.centre(), area.size() * 0.6);
            self.pan(point - middle.closest_point(point), world);
        }
    }
}

fn is_large(world: &World) -> bool {
    whole(world).size().cmpgt(OPENING * NOTCH).any()
}

fn whole(world: &World) -> Aabb {
    reach(world).inflated(Vec2::splat(TILE / 2.0))
}
