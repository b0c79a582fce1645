//! What happened during a tick, for sounds, particles and popups.

use super::input::Deal;
use crate::collision::Vec2;
use crate::rules::Id;

/// One thing that happened. `at` is where, in world pixels, and `meteor` is a meteor's id.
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
    /// A chore was done. `gain` is what went into the purse.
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
    Placed {
        piece: Id,
        at: Vec2,
    },
    /// A piece was turned, or moved to `at`.
    Moved {
        piece: Id,
        at: Vec2,
    },
    TakenBack {
        piece: Id,
        at: Vec2,
    },
    /// The flippers have begun to swing.
    Flipped,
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
        meteor: u32,
        off: Off,
        at: Vec2,
        normal: Vec2,
        mass: f32,
        speed: f32,
    },
    /// It has `gained` some, and now has `charge`.
    Charged {
        meteor: u32,
        at: Vec2,
        gained: u8,
        charge: u8,
    },
    /// A spark, or a hive, has fed the crop at `at`.
    Fed {
        meteor: Option<u32>,
        at: Vec2,
        growth: u16,
    },
    /// The crop has reached a new grade: 1 is ripe.
    Ripened {
        at: Vec2,
        crop: Id,
        grade: u16,
    },
    /// Something at `from` has watered the crop at `at`.
    Watered {
        from: Vec2,
        at: Vec2,
    },
    /// The piece or surface at `at` has paid for a meteor's charge.
    Banked {
        meteor: u32,
        at: Vec2,
        charge: u8,
        coins: u32,
    },
    /// A meteor last seen at `from` has gone into the well or water at `at`.
    Sunk {
        meteor: u32,
        from: Vec2,
        at: Vec2,
        size: u8,
        piece: Option<Id>,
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
    /// With no blows left it has burst, and paid `coins`.
    CometHit {
        at: Vec2,
        blows_left: u8,
        coins: u32,
    },
    /// A comet that is still whole has taken `coins`.
    CometToll {
        at: Vec2,
        coins: u32,
    },
    /// A meteor has gone cold and crumbled into stardust.
    Cooled {
        at: Vec2,
        size: u8,
    },
    /// Stardust was picked up.
    Collected {
        at: Vec2,
        points: u32,
    },
    CropHit {
        at: Vec2,
        crop: Id,
        flattened: bool,
    },
    PieceHit {
        at: Vec2,
        broken: bool,
    },
    PhaseBegan(Phase),
    CharmTaken(Id),
    Paid {
        coins: u32,
    },
    /// The earnings have just passed the season's goal.
    GoalReached,
    /// The game has gone back to before the night.
    Retried,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Day,
    /// The last of the day: all work still goes on.
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    /// Every heart is gone or, if some are left, a goal or a payment was missed.
    Lost,
}

/// What a meteor bounced off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Off {
    Meteor,
    /// A solid of the map, or its edge.
    Scenery,
    Rim,
    /// Its kind, and its centre.
    Piece(Id, Vec2),
    Farmer,
    Shield,
}

/// What the Use key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Hoe,
    Sow(Id),
    Water,
    Harvest(Id),
    Ripen,
    Shake,
    Chop,
    Build,
    Repair,
    TakeDown,
    Trade,
    Sleep,
}

/// What a chore yielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Crop(Id),
    Apples(u32),
    Wood(u32),
    Coins(u32),
}

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSeeds,
    NoWood,
    NoStardust,
    NoCoins,
    NothingToSell,
    NotSold,
    NoneLeft,
    AlreadyOwned,
    FullHealth,
    StandingThere,
    NoRoom,
    OffTable,
    WouldShutIn,
    NotYours,
    NothingToUndo,
    NotNow,
    NoSoil,
    StillGrowing,
    TooCrowded,
}
