//! Everything that changes in play, as plain data. A save is one [`State`], and so is what the
//! hash covers. Lengths are world pixels and times are ticks.

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Chore, Crop, Deed, Item, Pocket};
use crate::collision::{Vec2, vec2};
use crate::meteorites::Rock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A season of seven days and nights
    Farm,
    /// Survive an endless shower
    Dodge,
    /// Walk about among the map's own meteors, unharmed
    Sandbox,
}

/// What a game is started from, beside its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    pub seed: u64,
    /// The season cannot be lost: the last heart stays, and days go on until the goal is met.
    pub gentle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Playing,
    Won,
    /// Every heart is gone or, if some are left, the goal was missed.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub options: Options,
    pub tick: u64,
    pub outcome: Outcome,
    pub score: u32,
    pub player: Player,
    pub pocket: Pocket,
    pub season: Season,
    /// While one is open, time stands still.
    pub dialog: Option<Dialog>,
    pub plots: Vec<Plot>,
    pub fences: Vec<Fence>,
    /// One for each of the level's trees, in the same order.
    pub trees: Vec<Tree>,
    pub falling: Vec<Falling>,
    pub meteors: Vec<Meteor>,
    pub pebbles: Vec<Pebble>,
    pub stardust: Vec<Stardust>,
    /// What the player has done at least once, and so needs no prompt for.
    pub learned: Vec<Deed>,
    pub(super) next_meteor_id: u32,
    pub(super) rng: Xoshiro256PlusPlus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The centre of the hitbox.
    pub position: Vec2,
    /// The position a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// Of length 1: where the sling and shield point. `Player::facing` is the nearest of four.
    pub heading: Vec2,
    pub health: u8,
    pub holding: Item,
    /// A direction is held, even if a wall is in the way.
    pub walking: bool,
    pub shielding: bool,
    /// The chore being swung at. It took effect on the swing's first tick.
    pub swing: Option<Swing>,
    /// Ticks of dash left.
    pub dashing: u16,
    /// Ticks until the next dash.
    pub dash_wait: u16,
    /// Ticks until the next pebble.
    pub sling_wait: u16,
    /// Ticks of safety left after a hit.
    pub safe: u16,
    pub knock_back: Vec2,
    pub(super) dash_direction: Vec2,
    pub(super) was_working: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub chore: Chore,
    /// Counts down from `tuning::SWING_TICKS`.
    pub ticks_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Up,
    Down,
    Left,
    Right,
}

impl Facing {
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

/// The calendar. Dodge is one endless night, and the sandbox one endless day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    /// From 1. A night has the number of the day before it.
    pub day: u32,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub clock: u32,
    pub raining: bool,
    /// The season has been won, and this is play after it.
    pub won: bool,
    /// What has happened since the last dawn.
    pub tally: Tally,
    /// What has happened since the first day.
    pub total: Tally,
    /// Unit vectors toward where tonight's meteors come from.
    pub(super) bearings: Vec<Vec2>,
    /// How many of tonight's meteors have been sent.
    pub(super) sent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Day,
    /// The last of the day: all work still goes on.
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub meteors: u32,
    pub batted: u32,
    /// Split or burst by the sling.
    pub shot: u32,
    pub best_chain: u32,
    pub stardust: u32,
    pub hearts_lost: u32,
    pub crops_lost: u32,
    pub fences_lost: u32,
    pub earned: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialog {
    /// Takes `Command::Trade` and `Command::Close`.
    Shop,
    /// The night just past. It closes on `Command::Close`, or by itself in the end.
    Dawn {
        night: Tally,
        crops_saved: u32,
        crops_ripe: u32,
        ticks_left: u16,
    },
}

/// A tile of the map, by column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// Hoed soil.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub cell: Cell,
    pub watered: bool,
    pub plant: Option<Plant>,
    /// The remains of a crop lie here, until it is sown again.
    pub flattened: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plant {
    pub crop: Crop,
    /// Watered nights so far.
    pub growth: u8,
    pub damage: u8,
    /// Ticks left of reeling from a hit, during which it takes no other.
    pub reeling: u16,
}

impl Plant {
    pub fn is_ripe(&self) -> bool {
        self.growth >= self.crop.facts().days
    }

    /// 0 when sown, to 3 when ripe.
    pub fn stage(&self) -> u8 {
        (self.growth.saturating_mul(3) / self.crop.facts().days).min(3)
    }
}

/// A fence that the player built. Those of the map are permanent, and not listed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fence {
    pub cell: Cell,
    /// Cracked above 0, and gone at `tuning::FENCE_STRENGTH`.
    pub damage: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// The centre of its hitbox, by which a save finds it again in an edited map.
    pub at: Vec2,
    pub apples: u8,
    /// Blows of the axe so far.
    pub cuts: u8,
    /// Above 0 it is a stump, still solid, for this many more dawns.
    pub regrowing: u8,
}

/// A meteor still in the sky, casting a shadow where it will land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Falling {
    pub rock: Rock,
    pub at: Vec2,
    /// How it will skid.
    pub velocity: Vec2,
    pub spin: f32,
    /// Counts down from `tuning::FALL_TICKS`.
    pub ticks_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meteor {
    pub id: u32,
    pub rock: Rock,
    /// The centre of mass.
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub spin: f32,
    /// 1 on landing. At 0 it crumbles into stardust.
    pub heat: f32,
    /// Ticks left of being the player's: it harms nothing, and scores on other meteors.
    pub batted: u16,
    /// How long the chain that it belongs to is.
    pub links: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pebble {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stardust {
    pub position: Vec2,
    pub previous: Vec2,
    /// It fades away at 0.
    pub ticks_left: u16,
}
