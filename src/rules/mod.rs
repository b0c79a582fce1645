//! The rules of a game as data: one checked [`Rules`] value, read from `assets/rules/`.
//!
//! A preset is a TOML file. A mode, a designer's own file and a charm are all [`Changes`] to it.
//! Saves and replays hold their rules under these same keys, so a key is never renamed, and a new
//! one needs a default that leaves old games as they were.
//!
//! Lengths are world pixels, speeds are per second, and times say their unit in their name.

mod catalogue;
mod changes;
mod charm;
mod check;
mod crop;
mod night;
mod numbers;
mod piece;
mod season;
mod surface;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use catalogue::{Catalogue, Id};
pub use changes::{Changes, Preset};
pub use charm::Charm;
#[cfg(test)]
use check::RulesError;
pub use crop::Crop;
pub use night::{Endless, Night, Stream, Wave};
pub use numbers::*;
pub use piece::{Outline, Piece};
pub use season::{Payment, Season, Tier};
pub use surface::{Response, Side, Surface};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// What these rules began as. Scores and saves of different presets are kept apart.
    pub preset: Preset,
    pub mode: Mode,
    pub switches: Switches,
    #[serde(default)]
    pub quirks: Quirks,
    pub season: Season,
    pub start: Start,
    pub farmer: Farmer,
    pub shield: Shield,
    pub sling: Sling,
    pub meteors: MeteorRules,
    #[serde(default)]
    pub charge: Charge,
    pub stardust: Stardust,
    pub farming: Farming,
    pub shop: Shop,
    pub lessons: Lessons,
    pub crops: Catalogue<Crop>,
    pub pieces: Catalogue<Piece>,
    pub charms: Catalogue<Charm>,
    pub nights: Catalogue<Night>,
    /// The shower of an endless night.
    pub endless: Endless,
    /// Harder seasons, from the second tier up.
    #[serde(default)]
    pub tiers: Vec<Tier>,
    /// Names and descriptions for what a designer adds, under the keys of `assets/words.toml`.
    #[serde(default)]
    pub words: BTreeMap<String, String>,
}

/// The name of a set of changes to a preset. No rule asks for it: they ask the [`Switches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Farm,
    Dodge,
    Sandbox,
    Puzzle,
    Workshop,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Farm,
        Self::Dodge,
        Self::Sandbox,
        Self::Puzzle,
        Self::Workshop,
    ];

    /// As written in files and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Farm => "farm",
            Self::Dodge => "dodge",
            Self::Sandbox => "sandbox",
            Self::Puzzle => "puzzle",
            Self::Workshop => "workshop",
        }
    }
}

/// What kind of game this is. Each is off unless a preset or a mode turns it on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Switches {
    pub clock: Clock,
    /// The farmer only walks, is a still wall to meteors, and takes no harm.
    pub peaceful: bool,
    /// Meteors pass through the farmer, who only watches.
    pub spectator: bool,
    /// The Use key hoes, sows, chops and trades.
    pub chores: bool,
    /// Pieces are placed, and tiles tended, by pointing at them from anywhere.
    pub building: bool,
    /// Pieces cost nothing.
    pub free_pieces: bool,
    /// Seeds are bought as they are sown, and crops sold as they are picked.
    pub mail_order: bool,
    /// A rim round the table returns meteors.
    pub rim: bool,
    /// There is a rim if the map marks a `Table` that leaves some of the map out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rim_if_table: bool,
    /// No meteor lands indoors. It holds only where there is a goal to miss by hiding.
    pub roofs_shelter: bool,
    /// A lost night can be tried again.
    pub retry: bool,
    /// Meteors can be poured from a tap.
    pub tap: bool,
    /// The map's own properties, showers, surfaces and pieces count.
    pub map_game: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    /// Days and nights take turns.
    #[default]
    Season,
    /// Time to build, then one shower, which ends as soon as it is decided.
    OneShower,
    EndlessNight,
    EndlessDay,
}

/// Faults of release 1 that its saves and replays depend on. Only Classic has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Quirks {
    /// A meteor that hits something waits there for the rest of the tick.
    pub wait_after_hit: bool,
    /// A tile with a fence on it can still be hoed.
    pub sow_under_fences: bool,
    /// A pebble shatters all that it crosses in a tick, and the halves are harmful again.
    pub rough_sling: bool,
    /// Use says nothing when it finds nothing, an empty hand takes no seed, and a shot by day
    /// passes the sling's lesson.
    pub blunt_hands: bool,
}
