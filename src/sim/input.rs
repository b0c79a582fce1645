//! The one way into the simulation. Keys, scripts, replays and the autoplayer all make [`Input`].

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{Deal, Item};
use crate::collision::{Vec2, vec2};

/// What a person does during one tick. The flags say what is *held*.
///
/// `Display` and `FromStr` give and read its script words, such as `up+left+shield`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Input {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
    /// The Use key: does whatever `World::chore` says. Field work repeats while it is held.
    pub work: bool,
    pub dash: bool,
    pub shield: bool,
    pub sling: bool,
    /// Where a mouse or finger points. Without it the farmer aims the way they walk.
    pub aim: Option<Aim>,
    /// A choice from the hotbar or a dialog. Send it for one tick only.
    pub command: Option<Command>,
}

impl Input {
    /// Nothing held, and one choice made.
    pub fn choosing(command: Command) -> Self {
        Self {
            command: Some(command),
            ..Self::default()
        }
    }

    /// The direction walked: of length 1, or zero.
    pub fn direction(&self) -> Vec2 {
        let axis = |less: bool, more: bool| f32::from(i8::from(more) - i8::from(less));
        vec2(axis(self.left, self.right), axis(self.up, self.down)).normalize_or_zero()
    }
}

/// A direction in whole degrees clockwise from the right, so that it is stored exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim(u16);

impl Aim {
    /// `None` from 360 up.
    pub fn from_degrees(degrees: u16) -> Option<Self> {
        (degrees < 360).then_some(Self(degrees))
    }

    /// The nearest aim to `direction`, which may have any length.
    pub fn toward(direction: Vec2) -> Self {
        let degrees = libm::atan2f(direction.y, direction.x) * (360.0 / TAU);
        Self((libm::roundf(degrees) as i32).rem_euclid(360) as u16)
    }

    pub fn degrees(self) -> u16 {
        self.0
    }

    pub fn direction(self) -> Vec2 {
        unit(f32::from(self.0) * (TAU / 360.0))
    }
}

/// The unit vector at `angle`, the same to the last bit on every platform.
pub(super) fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin)
}

/// A choice that is made once, not held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes an item of the hotbar in hand.
    Select(Item),
    /// Buys or sells, while the shop is open.
    Trade(Deal),
    /// Closes the shop or the dawn summary.
    Close,
    /// Goes on farming after a win.
    PlayOn,
    /// Turns the gentle setting on or off.
    Gentle(bool),
}
