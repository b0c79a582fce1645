//! The game that a map makes of its own: its properties, showers, surfaces and pieces.
//!
//! It is empty for a map that is read by the classic conventions.

use std::path::PathBuf;

use glam::Affine2;

use crate::collision::{Aabb, Mask, Shape, Vec2};
use crate::rules::{Changes, Id, Mode, Payment, Surface};

/// What is `None` or empty is left to the rules. Lengths are world pixels.
#[derive(Debug, Clone, Default)]
pub struct MapGame {
    pub title: Option<String>,
    /// A line for a puzzle's player, and the lesson of the lab that it turns on.
    pub hint: Option<String>,
    pub lesson: Option<String>,
    /// The map that follows a win. It loads from the same source as this one.
    pub next: Option<PathBuf>,
    pub mode: Option<Mode>,
    pub nights: Option<u32>,
    /// In seconds.
    pub day_length: Option<f32>,
    pub hearts: Option<u8>,
    pub coins: Option<u32>,
    /// Coins to earn by the last dawn; in a puzzle, meteors to collect.
    pub goal: Option<u32>,
    /// The charge to collect for a puzzle's third star.
    pub charge_goal: Option<u32>,
    pub payments: Option<Vec<Payment>>,
    /// The only pieces that can be built, each with the most that can, if there is a limit.
    pub allowed_pieces: Option<Vec<(Id, Option<u32>)>>,
    pub allowed_charms: Option<Vec<Id>>,
    /// All that the stall sells: crops, charms, `wood` and `heart`.
    pub shop: Option<Vec<Id>>,
    /// Laid over the rules in this order: the map's own crops and pieces, and its rules file.
    pub changes: Vec<Changes>,
    /// The pinball table: the rim runs round it, and the rules' showers land in it.
    pub table: Option<Aabb>,
    pub showers: Vec<MapShower>,
    pub surfaces: Vec<MapSurface>,
    pub pieces: Vec<MapPiece>,
    /// A puzzle's answer.
    pub solution: Vec<MapPiece>,
    /// The pictures of what the map adds to the rules.
    pub own_pieces: Vec<OwnPiece>,
    pub own_crops: Vec<OwnCrop>,
    pub own_meteors: Vec<OwnMeteor>,
    /// Those present at tick 0, each with its index into `own_meteors`.
    pub placed_meteors: Vec<(usize, MapMeteor)>,
    pub signs: Vec<Sign>,
    pub ground_texts: Vec<GroundText>,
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
    /// As for a [`MapMeteor`].
    pub kind: Option<u8>,
    pub colour: Option<u8>,
    /// An index into [`MapGame::own_meteors`]. It takes the place of size, kind and colour.
    pub own_meteor: Option<usize>,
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
    /// Its `one_way` is the side nearest to `passage`.
    pub surface: Surface,
    /// The direction in which it can be crossed, turned as the shape is, and of length 1.
    pub passage: Option<Vec2>,
    /// What it spins about.
    pub centre: Vec2,
    /// The solid that it takes the place of. With none, the farmer walks over it.
    pub replaces: Option<Solid>,
    /// Red, green, blue and alpha.
    pub fill: Option<[u8; 4]>,
}

/// An index into [`Level::hitboxes`](super::Level) or [`Level::fillers`](super::Level).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// A point on the `Meteors` layer. What is `None` is left to a seeded choice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MapMeteor {
    /// Its centre of mass.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    /// In radians a second.
    pub spin: f32,
    /// 0 to 29.
    pub size: Option<u8>,
    /// 0 for kind A, 1 for kind B.
    pub kind: Option<u8>,
    /// 0 to 3: one less than the map's `colour`.
    pub colour: Option<u8>,
}

/// A tile classed `Piece`. Its pivot is the middle of its picture.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnPiece {
    pub id: Id,
    /// An index into [`Scenery::tiles`](super::Scenery).
    pub tile: usize,
}

/// A tile classed `Crop`.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnCrop {
    pub id: Id,
    /// Its tiles from sown to ripe: the frames of its animation, or else the one tile.
    pub stages: [usize; 4],
}

/// A tile classed `Meteor`.
#[derive(Debug, Clone)]
pub struct OwnMeteor {
    pub id: Id,
    pub tile: usize,
    /// Its opaque pixels, scaled to the world's. It is never empty.
    pub mask: Mask,
}

/// An object with a `text` property, which is read when the farmer is near.
#[derive(Debug, Clone, PartialEq)]
pub struct Sign {
    pub area: Aabb,
    /// It holds no control characters but line ends.
    pub text: String,
}

/// A text object.
#[derive(Debug, Clone, PartialEq)]
pub struct GroundText {
    /// It holds no control characters but line ends.
    pub text: String,
    /// Turns and moves its box, whose top left is at the origin.
    pub transform: Affine2,
    pub size: Vec2,
    pub letter_height: f32,
    pub colour: [u8; 4],
    /// Whether lines break at the box's edge.
    pub wraps: bool,
    /// Where the text sits in the box, from 0 (left, top) to 1 (right, bottom).
    pub alignment: Vec2,
}

/// As the Tiled project spells it: `flipper-right` is `FlipperRight`.
pub fn class_name(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(letters.next().map(|it| it.to_ascii_uppercase())) + letters.as_str()
    };
    id.split('-').map(capitalised).collect()
}
