//! What falls from the sky.

use serde::{Deserialize, Serialize};

use super::catalogue::{Id, Named};
use crate::collision::Vec2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Night {
    pub id: Id,
    /// The first and last day of a season on which it may come.
    pub days: [u32; 2],
    /// More sparks and more stones: offered beside a safe night.
    pub rich: bool,
    pub streams: Vec<Stream>,
    /// Where the waves come from, in eighths of a turn from a bearing chosen at dawn.
    pub lanes: Vec<u8>,
    pub waves: Vec<Wave>,
}

impl Named for Night {
    fn id(&self) -> Id {
        self.id
    }
}

/// Meteors that land in one band of the table and set off the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stream {
    /// The band's middle, as shares of the table's width and height.
    pub from: Vec2,
    /// Its width and height.
    pub band: Vec2,
    /// Degrees clockwise from the right.
    pub heading: f32,
    /// Radians either side.
    pub spread: f32,
    pub speed: f32,
    /// The smallest and largest.
    pub sizes: [u8; 2],
    /// When it starts and stops.
    pub seconds: [f32; 2],
    pub count: u32,
    /// The count is the same on every day and tier.
    pub steady: bool,
    /// A comet: it never cools or sinks, and bursts after this many blows.
    pub blows: u8,
}

impl Default for Stream {
    fn default() -> Self {
        Self {
            from: Vec2::splat(0.5),
            band: Vec2::splat(64.0),
            heading: 0.0,
            spread: 0.06,
            speed: 320.0,
            sizes: [0, 3],
            seconds: [0.0, 36.0],
            count: 1,
            steady: false,
            blows: 0,
        }
    }
}

/// Like meteors, sent at even intervals and aimed at a crop or at the farmer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// When it starts and stops.
    pub seconds: [u32; 2],
    pub volleys: u32,
    /// How many come at once. They take the lanes in turn.
    pub abreast: u32,
    pub sizes: [u8; 2],
    pub speed: f32,
    /// The share aimed at the farmer.
    pub at_farmer: f64,
}

/// A shower that is aimed at the farmer, and only thickens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    /// Between meteors, at first.
    pub gap_ticks: u32,
    /// Each such span adds as many meteors again.
    pub ramp_ticks: u32,
    /// The slowest and fastest.
    pub speed: [f32; 2],
    /// The largest size at first, and the time in which that grows by one.
    pub size: u32,
    pub size_ticks: u32,
}
