//! The instant that a frame shows.

use std::f64::consts::TAU;

use macroquad::prelude::*;

use crate::meteorites::CELL;
use crate::sim::{Meteor, State, World};
use crate::ui;

/// A world, part of the way from its last tick but one to its last.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    pub state: &'a State,
    /// From 0 to 1.
    pub between: f32,
    /// The clock of animations, which runs on while a dialog stops the world.
    pub seconds: f64,
}

impl Moment<'_> {
    /// Where to draw something that has moved from `previous` to `position`.
    pub fn interpolate(&self, previous: Vec2, position: Vec2) -> Vec2 {
        previous.lerp(position, self.between)
    }

    pub fn farmer(&self) -> Vec2 {
        self.interpolate(self.state.farmer.previous, self.state.farmer.position)
    }

    pub fn meteors_in(&self, view: Rect) -> impl Iterator<Item = &Meteor> {
        let meteors = self.state.meteors.iter();
        meteors.filter(move |meteor| is_near(view, meteor.position, CELL.into()))
    }

    /// The frame of an animation that loops.
    pub fn frame(&self, per_second: f64) -> usize {
        (self.seconds * per_second) as usize
    }

    /// Swings between -1 and 1. Things with different `phase` are out of step.
    pub fn wave(&self, per_second: f64, phase: f32) -> f32 {
        (self.seconds * per_second * TAU + f64::from(phase)).sin() as f32
    }
}

/// Whether anything within `margin` of `point` could be on screen.
pub fn is_near(view: Rect, point: Vec2, margin: f32) -> bool {
    ui::aabb(view)
        .inflated(Vec2::splat(2.0 * margin))
        .contains(point)
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}
