//! Pebbles from the sling. One crosses 18 px a tick, more than the smallest meteor, so its way is swept.

use super::meteors::Meteor;
use super::owned::{Owned, is_sane};
use crate::collision::{Query, Ray, Vec2};
use crate::rules::Rules;
use crate::tick::TICK;

const WIDTH: f32 = 12.0;

pub type Pebbles = Owned<Vec<Pebble>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pebble {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u16,
}

impl Pebble {
    /// How far along this tick's way it meets `meteor`, from 0 to 1.
    pub fn time_of_impact(&self, meteor: &Meteor) -> Option<f32> {
        let way = Ray::new(self.previous, self.position);
        way.hits_mask(&meteor.mask(), WIDTH)
            .map(|impact| impact.time)
    }
}

impl Pebbles {
    pub fn shoot(&mut self, position: Vec2, direction: Vec2, rules: &Rules) {
        self.0.push(Pebble {
            position,
            previous: position,
            velocity: direction * rules.sling.speed,
            ticks_left: rules.sling.flight_ticks,
        });
    }

    pub fn remember_positions(&mut self) {
        for pebble in &mut self.0 {
            pebble.previous = pebble.position;
        }
    }

    /// Moves each as far as the walls let it. One that is stopped has no ticks left.
    pub fn fly(&mut self, walls: Query) {
        for pebble in &mut self.0 {
            let way = Ray::new(pebble.position, pebble.position + pebble.velocity * TICK);
            (pebble.position, pebble.ticks_left) = match walls.cast_ray(&way) {
                Some((_, impact)) => (way.at(impact.time), 0),
                None => (way.to, pebble.ticks_left.saturating_sub(1)),
            };
        }
    }

    pub fn remove_if(&mut self, mut is_gone: impl FnMut(&Pebble) -> bool) -> Vec<Pebble> {
        self.0.extract_if(.., |pebble| is_gone(pebble)).collect()
    }

    pub fn mend(&mut self) {
        self.0
            .retain(|pebble| is_sane(pebble.position) && is_sane(pebble.velocity));
    }
}
