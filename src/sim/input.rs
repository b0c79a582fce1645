//! The one way into the simulation. Keys, scripts, replays and the autoplayer all make [`Input`].

use std::f32::consts::TAU;

use super::grid::{Cell, Turn, unit};
use crate::collision::{Vec2, vec2};
use crate::rules::Id;

/// What a person does during one tick. The flags say what is *held*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Swings every flipper.
    pub flip: bool,
    /// The player is building, reading or choosing: the day's clock and any dialog wait for them.
    pub plan: bool,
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

/// A choice that is made once, not held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes an item in hand.
    Select(Item),
    /// Opens the shop from anywhere.
    Shop,
    /// Buys or sells, while the shop is open.
    Trade(Deal),
    /// Closes a dialog. A choice takes its first option.
    Close,
    /// Takes one of the charms or showers on offer, from 0.
    Choose(u8),
    /// Picks, plants, waters or repairs what is on a tile, from anywhere.
    Tend(Cell),
    /// Buys a piece and stands it on a tile.
    Place(Id, Cell, Turn),
    /// Gives the piece on the first tile a place, perhaps the same, and a turn.
    Move(Cell, Cell, Turn),
    TakeBack(Cell),
    /// Takes back the last of today's changes to the table.
    Undo,
    /// Ends the day.
    Night,
    /// Goes back to the day before a lost night, or to the building of a puzzle.
    Retry,
    /// Pours meteors round a tile.
    Pour {
        cell: Cell,
        count: u16,
        stones: bool,
    },
    /// Removes every meteor that was poured.
    Drain,
    /// Goes on farming after a win.
    PlayOn,
    /// Turns the gentle setting on or off.
    Gentle(bool),
}

/// What is in hand. The hoe, can and axe are not among these: Use picks them itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Seeds(Id),
    Fence,
    Stardust,
}

/// One row of the shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// All the crops and apples carried.
    SellHarvest,
    /// All the stardust carried.
    SellStardust,
    /// One seed.
    Seeds(Id),
    /// A bundle of wood.
    Wood,
    /// Restores one heart.
    Heart,
    Charm(Id),
}

impl Deal {
    pub fn is_sale(self) -> bool {
        matches!(self, Self::SellHarvest | Self::SellStardust)
    }
}
