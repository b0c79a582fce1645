//! The state of version 1. Its hash is of this JSON, so even the order of the fields is fixed.
//! What each field means is said on the live type of the same name, in `sim`.

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::collision::Vec2;
use crate::rules::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub options: Options,
    pub tick: u64,
    pub outcome: Outcome,
    pub score: u32,
    pub player: Player,
    pub pocket: Pocket,
    pub season: Season,
    pub dialog: Option<Dialog>,
    pub plots: Vec<Plot>,
    pub fences: Vec<Fence>,
    pub trees: Vec<Tree>,
    pub falling: Vec<Falling>,
    pub meteors: Vec<Meteor>,
    pub pebbles: Vec<Pebble>,
    pub stardust: Vec<Stardust>,
    pub learned: Vec<Deed>,
    pub next_meteor_id: u32,
    pub rng: Xoshiro256PlusPlus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    pub seed: u64,
    pub gentle: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Farm,
    Dodge,
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Day,
    Dusk,
    Night,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub position: Vec2,
    pub previous: Vec2,
    pub heading: Vec2,
    pub health: u8,
    pub holding: Item,
    pub walking: bool,
    pub shielding: bool,
    pub swing: Option<Swing>,
    pub dashing: u16,
    pub dash_wait: u16,
    pub sling_wait: u16,
    pub safe: u16,
    pub knock_back: Vec2,
    pub dash_direction: Vec2,
    pub was_working: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Seeds(Crop),
    Fence,
    Stardust,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub chore: Chore,
    pub ticks_left: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chore {
    Hoe,
    Sow(Crop),
    Water,
    Harvest(Crop),
    Ripen,
    Shake,
    Chop,
    Build,
    Repair,
    TakeDown,
    Trade,
    Sleep,
}

/// A crop's id, written with a capital: `Turnip`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String")]
pub struct Crop(pub Id);

impl From<Crop> for String {
    fn from(Crop(id): Crop) -> Self {
        let mut letters = id.chars();
        letters
            .next()
            .map(|first| first.to_ascii_uppercase())
            .into_iter()
            .chain(letters)
            .collect()
    }
}

/// Seeds and harvest are turnips, tomatoes and pumpkins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pocket {
    pub coins: u32,
    pub earned: u32,
    pub wood: u32,
    pub apples: u32,
    pub stardust: u32,
    pub seeds: [u32; 3],
    pub harvest: [u32; 3],
    pub wide_shield: bool,
    pub quick_sling: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub day: u32,
    pub phase: Phase,
    pub clock: u32,
    pub raining: bool,
    pub won: bool,
    pub tally: Tally,
    pub total: Tally,
    pub bearings: Vec<Vec2>,
    pub sent: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub meteors: u32,
    pub batted: u32,
    pub shot: u32,
    pub best_chain: u32,
    pub stardust: u32,
    pub hearts_lost: u32,
    pub crops_lost: u32,
    pub fences_lost: u32,
    pub earned: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Shop,
    Dawn {
        night: Tally,
        crops_saved: u32,
        crops_ripe: u32,
        ticks_left: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub cell: Cell,
    pub watered: bool,
    pub plant: Option<Plant>,
    pub flattened: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plant {
    pub crop: Crop,
    pub growth: u16,
    pub damage: u8,
    pub reeling: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fence {
    pub cell: Cell,
    pub damage: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    pub at: Vec2,
    pub apples: u8,
    pub cuts: u8,
    pub regrowing: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rock {
    pub kind: Kind,
    pub colour: u8,
    pub size: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    A,
    B,
    /// Since version 2.
    Own(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Falling {
    pub rock: Rock,
    pub at: Vec2,
    pub velocity: Vec2,
    pub spin: f32,
    pub ticks_left: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meteor {
    pub id: u32,
    pub rock: Rock,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub spin: f32,
    pub heat: f32,
    pub batted: u16,
    pub links: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pebble {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stardust {
    pub position: Vec2,
    pub previous: Vec2,
    pub ticks_left: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Walk,
    Hoe,
    Sow,
    Water,
    SowRow,
    Chop,
    Build,
    Sleep,
    Shield,
    Sling,
    Dash,
    Collect,
    Harvest,
    Sell,
}
