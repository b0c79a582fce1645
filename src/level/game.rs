//! The game that a map makes of its own: its properties, showers, surfaces and pieces.
//!
//! Classic reads none of this, so none of it changes [`Level::fingerprint`](super::Level).

use crate::collision::{Aabb, Shape, Vec2};
use crate::rules::{Changes, Id, Mode, Payment, Surface};

/// What is `None` or empty is left to the rules. Lengths are world pixels.
#[derive(Debug, Clone, Default)]
pub struct MapGame {
    pub title: Option<String>,
    pub mode: Option<Mode>,
    pub nights: Option<u32>,
    /// In seconds.
    pub day_length: Option<f32>,
    pub hearts: Option<u8>,
    pub coins: Option<u32>,
    /// Coins to earn by the last dawn; in a puzzle, meteors to collect.
    pub goal: Option<u32>,
    pub payments: Option<Vec<Payment>>,
    /// The only pieces that can be built, each with the most that can, if there is a limit.
    pub allowed_pieces: Option<Vec<(Id, Option<u32>)>>,
    pub allowed_charms: Option<Vec<Id>>,
    /// All that the stall sells: crops, charms, `wood` and `heart`.
    pub shop: Option<Vec<Id>>,
    /// Laid over the rules in this order: the map's rules file, and its own crops and pieces.
    pub changes: Vec<Changes>,
    /// The pinball table: the rim runs round it, and the rules' showers land in it.
    pub table: Option<Aabb>,
    pub showers: Vec<MapShower>,
    pub surfaces: Vec<MapSurface>,
    pub pieces: Vec<MapPiece>,
    /// A puzzle's answer.
    pub solution: Vec<MapPiece>,
    /// A hash of all of this that affects play, and 0 if there is none.
    pub fingerprint: u64,
}

/// Where meteors land, and how they set off.
#[derive(Debug, Clone, PartialEq)]
pub struct MapShower {
    /// Of no size for a point.
    pub area: Aabb,
    /// From 1. `None` is every night.
    pub night: Option<u32>,
    pub count: u32,
    /// Seconds into the night, and seconds between meteors.
    pub start: f32,
    pub interval: f32,
    /// The smallest and largest.
    pub sizes: [u8; 2],
    /// As for a [`MapMeteor`](super::MapMeteor).
    pub kind: Option<u8>,
    pub colour: Option<u8>,
    pub launch: Launch,
    /// Radians either side.
    pub spread: f32,
    /// A comet: it bursts after this many blows.
    pub blows: u8,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Launch {
    Velocity(Vec2),
    /// From wherever it lands.
    Toward {
        target: Vec2,
        speed: f32,
    },
}

/// A shape of the map that is more than a plain wall.
#[derive(Debug, Clone)]
pub struct MapSurface {
    pub shape: Shape,
    /// Its `one_way` is already turned as the shape is.
    pub surface: Surface,
    /// What it spins about.
    pub centre: Vec2,
    /// The solid that it takes the place of. With none, the farmer walks over it.
    pub replaces: Option<Solid>,
    /// Red, green, blue and alpha.
    pub fill: Option<[u8; 4]>,
}

/// An index into [`Level::hitboxes`](super::Level) or [`Level::fillers`](super::Level).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solid {
    Hitbox(usize),
    Filler(usize),
}

/// An object classed as a piece.
#[derive(Debug, Clone, PartialEq)]
pub struct MapPiece {
    pub kind: Id,
    /// The point on which it turns.
    pub position: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    /// The piece's own surface with the object's properties laid over it, if it has any.
    pub surface: Option<Surface>,
}
