//! What happened during a tick, for sounds, particles and popups. No rule reads these.

use super::{Chore, Crop, Deal, Outcome, Phase};
use crate::collision::Vec2;

/// One thing that happened. `at` is where, in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Dashed {
        at: Vec2,
        direction: Vec2,
    },
    Hurt {
        at: Vec2,
        mass: f32,
    },
    /// Use did its job. `gain` is what went into the pocket.
    Worked {
        chore: Chore,
        at: Vec2,
        gain: Option<Gain>,
    },
    Refused {
        why: Refusal,
        at: Vec2,
    },
    Traded {
        deal: Deal,
        coins: u32,
    },
    TreeFell {
        at: Vec2,
    },
    /// A meteor's shadow has appeared.
    Falling {
        at: Vec2,
        size: u8,
    },
    Landed {
        at: Vec2,
        size: u8,
    },
    /// `normal` points away from the meteor; `speed` is how fast the two closed.
    Bounced {
        off: Surface,
        at: Vec2,
        normal: Vec2,
        mass: f32,
        speed: f32,
    },
    /// A batted meteor has struck another. `links` is 1 for the first.
    Chained {
        at: Vec2,
        links: u8,
        points: u32,
    },
    Slung {
        at: Vec2,
    },
    /// A pebble has hit something that is not a meteor.
    PebbleStopped {
        at: Vec2,
    },
    Split {
        at: Vec2,
        size: u8,
    },
    Burst {
        at: Vec2,
        size: u8,
    },
    /// A meteor has gone cold and crumbled into stardust.
    Cooled {
        at: Vec2,
        size: u8,
    },
    Collected {
        at: Vec2,
        points: u32,
    },
    CropHit {
        at: Vec2,
        crop: Crop,
        flattened: bool,
    },
    FenceHit {
        at: Vec2,
        broken: bool,
    },
    PhaseBegan(Phase),
    /// The earnings have just passed the season's goal.
    GoalReached,
    Ended(Outcome),
}

/// What a meteor bounced off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Meteor,
    /// A solid of the map, or its edge.
    Scenery,
    /// A fence that the player built.
    Fence,
    Farmer,
    Shield,
}

/// What a chore yielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Crop(Crop),
    Apples(u32),
    Wood(u32),
}

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSeeds,
    NoWood,
    NoStardust,
    NoCoins,
    NothingToSell,
    AlreadyOwned,
    FullHealth,
    StandingThere,
    NoRoom,
}

impl Refusal {
    /// A few words for the player.
    pub fn message(self) -> &'static str {
        match self {
            Self::NoSeeds => "No seeds of this kind",
            Self::NoWood => "No wood: chop a tree",
            Self::NoStardust => "Not enough stardust",
            Self::NoCoins => "Not enough coins",
            Self::NothingToSell => "Nothing to sell",
            Self::AlreadyOwned => "Already yours",
            Self::FullHealth => "Your hearts are full",
            Self::StandingThere => "Step back to build here",
            Self::NoRoom => "No room here",
        }
    }
}
