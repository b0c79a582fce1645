//! What a character that stands does besides sliding: finding its floor, staying on it, and
//! walking up steps.

use glam::Vec2;

use super::mover::Mover;
use super::neighbours::Candidate;
use super::{Collision, Response};
use crate::collision::Side;

/// A floor within this many times the slop is stood on.
const STANDING_SLOPS: f32 = 3.0;

impl<'a> Mover<'a> {
    /// The floors that it stands on, the one that most of it is on first.
    pub fn floors(&mut self) -> Vec<Candidate<'a>> {
        let controller = self.controller;
        let down = -controller.up * self.near.slop * STANDING_SLOPS;
        let is_floor = |normal| controller.side(normal) == Side::Floor;
        let mut floors = self.near.blockers(&self.shape, down, is_floor);
        floors.retain(|(other, _)| other.response == Response::Slide);
        floors.sort_by(|(_, a), (_, b)| b.patch.length.total_cmp(&a.patch.length));
        floors
    }

    pub fn floor(&mut self) -> Option<Collision> {
        let floors = self.floors();
        Some(self.collision_of(floors.first()?, 1.0))
    }

    /// Goes down to a floor no lower than a step or a slope could have fallen away in `walked` px.
    pub fn snap_down(&mut self, walked: f32) -> bool {
        let steepest = libm::tanf(self.controller.max_slope.min(1.5));
        let from = self.position;
        let landed = self.drop_to_floor(self.controller.step_height + walked * steepest);
        self.report_crossings(from, (1.0, 1.0));
        landed
    }

    /// Tries to get over what is in the way of `level`: up, across and down. Returns the share of
    /// `level` made, or stays where it is.
    pub fn step_up(&mut self, level: Vec2) -> Option<f32> {
        let (from, slop) = (self.position, self.near.slop);
        let lift = self.controller.step_height + slop * STANDING_SLOPS;
        let raised = self.travel(self.controller.up * lift).share * lift;
        // No farther than it rose, or it could pass over a hole as well as the step.
        let most = (lift / level.length()).min(1.0);
        let share = self.travel(level * most).share * most;
        let got_on = level.length() * share > slop * STANDING_SLOPS;
        if got_on && self.drop_to_floor(raised + slop * STANDING_SLOPS) {
            return Some(share);
        }
        self.put(from);
        None
    }

    /// Goes down by up to `most`, if that ends on a floor.
    fn drop_to_floor(&mut self, most: f32) -> bool {
        let from = self.position;
        let leg = self.travel(-self.controller.up * most);
        let landed = !leg.blockers.is_empty() && !self.floors().is_empty();
        if !landed {
            self.put(from);
        }
        landed
    }
}
