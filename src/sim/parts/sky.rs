//! Meteors that have yet to land.

use super::owned::{MOST, Owned, is_sane};
use crate::collision::{Aabb, Vec2};
use crate::meteorites::Rock;

pub type Sky = Owned<Air>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Air {
    pub falling: Vec<Falling>,
    /// Unit vectors toward where tonight's aimed waves come from.
    pub bearings: Vec<Vec2>,
    /// How many aimed meteors have been sent since the phase began.
    pub sent: u32,
}

/// A meteor in the sky, casting a shadow where it will land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub rock: Rock,
    pub at: Vec2,
    /// How it will skid.
    pub velocity: Vec2,
    pub spin: f32,
    pub ticks_left: u16,
    /// As [`Meteor::blows`](super::Meteor::blows).
    pub blows: u8,
}

impl Sky {
    pub fn set_bearings(&mut self, bearings: Vec<Vec2>) {
        self.0.bearings = bearings;
    }

    /// The lanes take turns.
    pub fn next_bearing(&self) -> Vec2 {
        let turn = (self.sent as usize).checked_rem(self.bearings.len());
        turn.map_or(Vec2::X, |turn| self.bearings[turn])
    }

    pub fn restart_count(&mut self) {
        self.0.sent = 0;
    }

    pub fn count_sent(&mut self) {
        self.0.sent += 1;
    }

    pub fn add(&mut self, falling: Falling) {
        self.0.falling.push(falling);
    }

    /// Lets them fall for a tick, and returns those that land.
    pub fn fall(&mut self) -> Vec<Falling> {
        let lands = |fall: &mut Falling| {
            fall.ticks_left = fall.ticks_left.saturating_sub(1);
            fall.ticks_left == 0
        };
        self.0.falling.extract_if(.., lands).collect()
    }

    pub fn keep_over(&mut self, bounds: Aabb) {
        self.0.falling.retain(|fall| bounds.contains(fall.at));
    }

    pub fn mend(&mut self, exists: impl Fn(Rock) -> bool) {
        let me = &mut self.0;
        me.falling.retain(|fall| {
            exists(fall.rock) && is_sane(fall.velocity) && is_sane(Vec2::splat(fall.spin))
        });
        me.bearings.retain(|bearing| bearing.is_normalized());
        me.sent = me.sent.min(MOST);
    }
}
