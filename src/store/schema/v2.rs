//! The state of version 2. It shares with version 1 the records that have not changed. In those
//! that have only grown, each new field has a default, which is what version 1 meant.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::v1::{Cell, Outcome, Pebble, Phase, Player, Plot, Rock, Stardust, Tree};
use crate::collision::Vec2;
use crate::rules::{Deed, Id};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub options: Options,
    pub tick: u64,
    pub outcome: Outcome,
    pub dialog: Option<Dialog>,
    pub calendar: Calendar,
    pub ledger: Ledger,
    pub farmer: Player,
    pub purse: Purse,
    pub land: Land,
    pub orchard: Vec<Tree>,
    pub sky: Sky,
    pub meteors: Meteors,
    pub pebbles: Vec<Pebble>,
    pub stardust: Vec<Stardust>,
    pub rng: Xoshiro256PlusPlus,
    pub evening: Option<Box<State>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub seed: u64,
    pub gentle: bool,
    #[serde(default)]
    pub tier: u8,
    #[serde(default)]
    pub skipped: u32,
    #[serde(default)]
    pub solution: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Shop,
    Dawn {
        night: Tally,
        crops_saved: u32,
        crops_ripe: u32,
        #[serde(default)]
        paid: u32,
        ticks_left: u16,
    },
    Charms {
        ticks_left: u16,
    },
    Showers {
        ticks_left: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub day: u32,
    pub phase: Phase,
    pub clock: u32,
    pub raining: bool,
    pub won: bool,
    #[serde(default)]
    pub payments_made: u32,
    #[serde(default)]
    pub chosen_night: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub score: u32,
    pub tally: Tally,
    pub total: Tally,
    pub learned: Vec<Deed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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
    pub bounces: u32,
    pub meteor_hits: u32,
    pub collected: u32,
    pub charge_collected: u32,
    pub best_charge: u32,
    pub banked: u32,
    pub ripened: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub coins: u32,
    pub earned: u32,
    pub wood: u32,
    pub apples: u32,
    pub stardust: u32,
    pub seeds: BTreeMap<Id, u32>,
    pub harvest: BTreeMap<Id, u32>,
    pub charms: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Land {
    pub field: Vec<Plot>,
    pub table: Table,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub pieces: Vec<Piece>,
    pub history: Vec<Edit>,
    pub clock: u32,
    pub flip: u8,
    pub previous_flip: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Id,
    pub cell: Cell,
    pub turn: Degrees,
    pub damage: u8,
    pub paid: Price,
    pub day: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Degrees(pub i32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub coins: u32,
    pub wood: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub removed: Option<Piece>,
    pub added: Option<Piece>,
    pub dug: Option<Planting>,
    pub sown: Option<Planting>,
    pub cost: Price,
    pub refund: Price,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planting {
    pub cell: Cell,
    pub crop: Id,
    pub growth: u16,
    pub from_purse: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    pub falling: Vec<Falling>,
    pub bearings: Vec<Vec2>,
    pub sent: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Falling {
    pub rock: Rock,
    pub at: Vec2,
    pub velocity: Vec2,
    pub spin: f32,
    pub ticks_left: u16,
    #[serde(default)]
    pub blows: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meteors {
    pub all: Vec<Meteor>,
    pub next_id: u32,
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
    #[serde(default)]
    pub charge: u8,
    #[serde(default)]
    pub pollen: bool,
    #[serde(default)]
    pub blows: u8,
    #[serde(default)]
    pub recent: [u32; 3],
}
