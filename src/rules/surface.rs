//! What happens to a meteor that meets something. Pieces and a map's own shapes share it.

use serde::{Deserialize, Serialize};

use crate::collision::{Vec2, vec2};

/// The default is a plain wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Surface {
    pub meteors: Response,
    /// Restitution, 0 to 1. By default, that of the meteors.
    pub bounce: Option<f32>,
    /// Speed added along the normal at each bounce.
    pub kick: f32,
    /// The direction in which it can be crossed, before it is turned.
    pub one_way: Option<Side>,
    /// Radians a second about its centre, clockwise.
    pub spin: f32,
    /// Radians that it swings while the flip button is held, clockwise.
    pub swing: f32,
    /// The share of its speed that a meteor loses in each tick spent on it.
    pub drag: f32,
    /// How hard it draws in the sparks about it, in pixels a second each second.
    pub pull: f32,
    /// Points for each bounce.
    pub score: u32,
    /// Charge for a meteor that has not just come from here. So are all that follow.
    pub charge: u8,
    pub coins: u32,
    /// Coins for each unit of the meteor's charge, which is spent.
    pub pay: f32,
    /// Food for the nearest crop.
    pub feed: u16,
    /// It waters the nearest dry crop.
    pub water: bool,
    /// How many sparks a stone breaks into.
    pub split: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Response {
    #[default]
    Bounce,
    /// They cross it.
    Pass,
    /// They are gone.
    Sink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl Surface {
    pub fn moves(&self) -> bool {
        self.spin != 0.0 || self.swing != 0.0
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The nearest of the four; a diagonal counts as sideways.
    pub fn of(direction: Vec2) -> Self {
        match direction.x.abs() >= direction.y.abs() {
            true if direction.x < 0.0 => Self::Left,
            true => Self::Right,
            false if direction.y < 0.0 => Self::Up,
            false => Self::Down,
        }
    }

    pub fn direction(self) -> Vec2 {
        match self {
            Self::Up => vec2(0.0, -1.0),
            Self::Down => vec2(0.0, 1.0),
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
        }
    }
}
