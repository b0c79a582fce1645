//! The calendar, and what wins.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Season {
    pub nights: u32,
    /// Coins to earn by the last dawn, spent or not; with one shower, meteors to collect.
    /// With no goal and no payments, surviving wins.
    pub goal: Option<u32>,
    pub payments: Vec<Payment>,
    pub day_seconds: f32,
    /// The day of a map with no field, where there is little to do.
    pub idle_day_seconds: f32,
    pub dusk_seconds: f32,
    /// The quiet start of a night.
    pub hush_seconds: f32,
    /// The end of a night, in which its last meteors cool.
    pub lull_seconds: f32,
    /// How long a summary or a choice waits for a script before it takes its default.
    pub dialog_ticks: u16,
    pub rain_chance: f64,
    /// The last heart cannot be lost on this many first nights.
    pub safe_nights: u32,
    /// By day, what the count of each stream of sparks is multiplied by. The last holds on.
    pub sparks: Vec<f32>,
    /// The same for stones.
    pub stones: Vec<f32>,
    /// How many charms each dawn offers.
    pub charms_offered: u8,
    /// The share of the coins in hand that each dawn adds.
    pub interest: f32,
    /// By day, the coins of a game that starts on that day.
    pub means: Vec<u32>,
}

/// Taken from the coins in hand, at the dawn after night `day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    pub day: u32,
    pub coins: u32,
}

/// What a harder season multiplies the payments and the stones by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub payments: f32,
    pub stones: f32,
}
