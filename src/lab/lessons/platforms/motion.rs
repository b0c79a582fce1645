//! One tick of a farmer, a floor and a platform: by pushing out of overlaps, and by the library.

use crate::collision::{Aabb, Collider, Colliders, Controller, Vec2, contact, vec2};

pub const FLOOR: Aabb = Aabb::new(vec2(-20.0, 176.0), vec2(420.0, 186.0));
pub const FARMER: Vec2 = vec2(24.0, 38.0);
const PLATFORM: Vec2 = vec2(110.0, 12.0);
/// Pixels a tick, each tick.
pub const GRAVITY: f32 = 0.25;

/// What one pane shows.
#[derive(Clone, Copy, Default)]
pub struct Side {
    pub farmer: Vec2,
    pub platform: Vec2,
    /// Pixels a tick. It is less than 0 on the way up.
    pub fall: f32,
    /// Where the feet were, when they were put on a ledge that they had not reached.
    pub snapped_from: Option<f32>,
    pub crushed: bool,
}

impl Side {
    pub fn farmer(&self) -> Aabb {
        Aabb::from_centre(self.farmer, FARMER)
    }

    pub fn platform(&self) -> Aabb {
        Aabb::from_centre(self.platform, PLATFORM)
    }

    pub fn stands_on(&self, floor: Aabb) -> bool {
        let farmer = self.farmer();
        (farmer.max.y - floor.min.y).abs() < 0.5 && farmer.moved(Vec2::Y).overlaps(&floor)
    }

    // ANCHOR: carried
    /// A game keeps its world from tick to tick. This one is made afresh, to show all of it.
    pub fn carried(&mut self, step: Vec2, is_one_way: bool) {
        let mut world = Colliders::new();
        world.insert(Collider::new(FLOOR), ());
        let mut platform = Collider::new(self.platform());
        platform.one_way = is_one_way.then_some(Vec2::NEG_Y);
        let platform = world.insert(platform, ());
        let body = Collider::new(Aabb::from_centre(Vec2::ZERO, FARMER)).at(self.farmer);
        let farmer = world.insert(body.character(Controller::platformer()), ());

        // The platform moves first, and takes along whoever is on it or in its way.
        self.platform += step;
        self.crushed = (world.move_platform(platform, step).iter()).any(|it| it.crushed);
        if !self.crushed
            && let Some(moved) = world.move_by(farmer, Vec2::Y * self.fall)
        {
            (self.farmer, self.fall) = (moved.position, moved.velocity(Vec2::Y * self.fall).y);
        }
    }
    // ANCHOR_END: carried

    // ANCHOR: solid_if_falling
    /// Asks which way the farmer is going, and not where the feet came from.
    pub fn solid_if_falling(&mut self, step: Vec2) {
        self.platform += step;
        self.farmer.y += self.fall;
        let (feet, top) = (self.farmer().max.y, self.platform().min.y);
        if self.fall > 0.0 && self.farmer().overlaps(&self.platform()) {
            if feet - self.fall > top - step.y {
                self.snapped_from = Some(feet);
            }
            (self.farmer.y, self.fall) = (top - FARMER.y / 2.0, 0.0);
        }
        self.push_out_of(FLOOR);
    }
    // ANCHOR_END: solid_if_falling

    // ANCHOR: pushed_out
    /// Treats the platform as a wall that is somewhere new on each tick.
    pub fn pushed_out(&mut self, step: Vec2) {
        self.platform += step;
        self.farmer.y += self.fall;
        self.push_out_of(FLOOR);
        self.push_out_of(self.platform());
    }

    fn push_out_of(&mut self, wall: Aabb) {
        if let Some(contact) = contact(self.farmer(), wall) {
            self.farmer -= contact.normal * contact.depth;
            if contact.normal.y * self.fall > 0.0 {
                self.fall = 0.0;
            }
        }
    }
    // ANCHOR_END: pushed_out
}
