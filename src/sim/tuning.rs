//! Every number that shapes play. Lengths are world pixels, speeds are per second, and times are
//! ticks. Each night's own numbers are in the table of `showers`.

use std::ops::Range;

use super::{Crop, CropFacts};
use crate::collision::{Vec2, vec2};
pub use crate::tick::{TICK, TICKS_PER_SECOND};

// The season.
pub const NIGHTS: u32 = 7;
pub const GOAL: u32 = 1000;
pub const DAY_TICKS: u32 = 72 * TICKS_PER_SECOND;
/// The day of a map with no field, where there is little to do.
pub const IDLE_DAY_TICKS: u32 = 20 * TICKS_PER_SECOND;
pub const DUSK_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// The quiet start of a night: time to get from the bed to the field.
pub const HUSH_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The quiet end of a night, in which its last meteors cool.
pub const LULL_TICKS: u32 = 8 * TICKS_PER_SECOND;
pub const DAWN_SUMMARY_TICKS: u16 = 600;
pub const LIGHT_FADE_TICKS: u32 = 150;
pub const DUSK_DARKNESS: f32 = 0.7;
pub const RAIN_CHANCE: f64 = 0.25;

// The farmer.
pub const MAX_HEALTH: u8 = 5;
pub const HEARTS_MENDED_AT_DAWN: u8 = 2;
pub const SAFE_TICKS: u16 = 110;
pub const DASH_TICKS: u16 = 11;
pub const DASH_WAIT: u16 = 50;
pub const DASH_PACE: f32 = 3.2;
pub const SHIELD_PACE: f32 = 0.75;
/// The speed of being thrown back by the lightest meteor, and by the heaviest.
pub const KNOCK_BACK: Range<f32> = 260.0..720.0;
pub const KNOCK_BACK_KEPT: f32 = 0.86;
pub const LEAST_KNOCK_BACK: f32 = 10.0;
/// A corner clipped by this much or less is slid round.
pub const CORNER_SLIP: f32 = 6.0;

// Work.
pub const SWING_TICKS: u16 = 14;
/// Slow enough that walking with Use held leaves each tile hoed, sown and watered.
pub const WORK_PACE: f32 = 0.4;
/// From the farmer's centre to the point whose tile is worked.
pub const TILE_REACH: f32 = 52.0;
/// A fence goes further out, so that it is seldom in the farmer's own way.
pub const FENCE_REACH: f32 = 72.0;
/// How far beyond the farmer's hitbox the axe reaches.
pub const AXE_REACH: f32 = 30.0;
pub const SMALL_TREE: TreeFacts = TreeFacts {
    cuts: 3,
    wood: 4,
    apples: 1,
};
pub const LARGE_TREE: TreeFacts = TreeFacts {
    cuts: 5,
    wood: 7,
    apples: 2,
};
pub const REGROW_DAYS: u8 = 3;
pub const APPLE_CHANCE: f64 = 0.4;
pub const FENCE_STRENGTH: u8 = 8;
pub const FENCE_THICKNESS: f32 = 24.0;
/// The length of a fence that has no neighbour.
pub const HURDLE_LENGTH: f32 = 56.0;

/// What it takes to fell a tree, and what it gives.
pub struct TreeFacts {
    pub cuts: u8,
    pub wood: u32,
    /// The most that it bears at once.
    pub apples: u8,
}

impl Crop {
    pub fn facts(self) -> CropFacts {
        let (days, seed_price, sale_price, toughness) = match self {
            Self::Turnip => (1, 4, 16, 1),
            Self::Tomato => (2, 8, 38, 2),
            Self::Pumpkin => (3, 15, 70, 4),
        };
        CropFacts {
            days,
            seed_price,
            sale_price,
            toughness,
        }
    }
}

// Money and points.
pub const FIRST_COINS: u32 = 20;
pub const FIRST_SEEDS: [u32; 3] = [8, 3, 1];
pub const FIRST_WOOD: u32 = 2;
pub const APPLE_PRICE: u32 = 3;
pub const STARDUST_PRICE: u32 = 3;
pub const WOOD_BUNDLE: u32 = 5;
pub const WOOD_PRICE: u32 = 20;
pub const HEART_PRICE: u32 = 25;
pub const WIDE_SHIELD_PRICE: u32 = 120;
pub const QUICK_SLING_PRICE: u32 = 150;
/// Stardust for each day of growth that ripening skips.
pub const RIPEN_COST: u32 = 2;
pub const STARDUST_POINTS: u32 = 10;
/// For the first link of a chain; the second scores twice this, and so on.
pub const CHAIN_POINTS: u32 = 25;

// Meteors.
pub const FALL_TICKS: u16 = 90;
/// How far short of the crops, or of the farmer, a meteor lands where there is room.
pub const RUN_UP: Range<f32> = 240.0..340.0;
pub const SHORTEST_RUN_UP: f32 = 128.0;
/// Crops further apart than this count as separate fields.
pub const FIELD_SPAN: f32 = 560.0;
/// A bearing with this much open ground is as good as any.
pub const OPEN_ENOUGH: f32 = 416.0;
pub const BEARING_LUCK: Range<f32> = 0.7..1.0;
pub const SPEED_LUCK: Range<f32> = 0.85..1.15;
/// Radians either side of the forecast.
pub const BEARING_SPREAD: f32 = 0.2;
pub const LANDING_SPIN: f32 = 4.0;
pub const RESTITUTION: f32 = 0.88;
/// The share of its speed, and of its spin, that a meteor keeps each tick.
pub const SPEED_KEPT: f32 = 0.9975;
pub const SPIN_KEPT: f32 = 0.992;
pub const TOP_SPEED: f32 = 720.0;
pub const TOP_SPIN: f32 = 14.0;
/// How long the smallest meteor stays hot, and how much longer each size does.
pub const HOT_TICKS: f32 = 300.0;
pub const HOT_TICKS_PER_SIZE: f32 = 14.0;
/// Slower than this, a meteor harms nothing and soon goes cold.
pub const HARMLESS_SPEED: f32 = 45.0;
pub const IDLE_COOLING: f32 = 5.0;
/// The heat of a map's own meteors on the first morning.
pub const EMBER_HEAT: f32 = 0.15;
/// A meteor does one damage to a crop, and one more for each this many sizes.
pub const SIZES_PER_CROP_DAMAGE: u8 = 8;
/// It does one damage to a fence, and one more for each this much mass.
pub const MASS_PER_FENCE_DAMAGE: f32 = 38.0;
pub const SPEED_KEPT_BY_FENCE: f32 = 0.75;
/// The part of a crop that a meteor can hit.
pub const CROP_SIZE: Vec2 = vec2(34.0, 34.0);
pub const REELING_TICKS: u16 = 40;
/// The share of its speed that the lightest meteor keeps through a crop, and the heaviest.
pub const SPEED_KEPT_BY_CROP: Range<f32> = 0.45..0.95;

// The shield, the sling and stardust.
pub const SHIELD_LENGTH: f32 = 64.0;
pub const WIDE_SHIELD_LENGTH: f32 = 96.0;
pub const SHIELD_THICKNESS: f32 = 16.0;
/// The least speed at which the lightest meteor leaves the shield, and the heaviest.
pub const BAT_SPEED: Range<f32> = 460.0..260.0;
pub const BATTED_TICKS: u16 = 100;
pub const SLING_WAIT: u16 = 45;
pub const QUICK_SLING_WAIT: u16 = 24;
pub const PEBBLE_SPEED: f32 = 1100.0;
pub const PEBBLE_WIDTH: f32 = 12.0;
pub const PEBBLE_TICKS: u16 = 24;
/// The cosine of the widest angle by which a shot aimed with keys bends toward a meteor.
pub const AIM_HELP: f32 = 0.92;
pub const LARGEST_TO_BURST: u8 = 12;
/// How fast the halves of a split meteor fly apart.
pub const SPLIT_SPEED: f32 = 130.0;
pub const STARDUST_TICKS: u16 = 600;
pub const STARDUST_RADIUS: f32 = 14.0;
pub const MAGNET_RADIUS: f32 = 90.0;
pub const MAGNET_SPEED: f32 = 330.0;

// Dodge.
/// Ticks between meteors at first; each `DODGE_RAMP_TICKS` adds as many meteors again.
pub const DODGE_FIRST_GAP: u32 = 100;
pub const DODGE_RAMP_TICKS: u32 = 40 * TICKS_PER_SECOND;
pub const DODGE_SPEED: Range<f32> = 190.0..330.0;
pub const DODGE_FIRST_SIZE: u32 = 10;
/// The largest size grows by one in this time.
pub const DODGE_SIZE_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// A value between the ends of `range`: its start for no mass, and its end for the heaviest.
pub fn by_mass(mass: f32, range: Range<f32>) -> f32 {
    const HEAVIEST: f32 = 290.0;
    range.start + (range.end - range.start) * (mass / HEAVIEST).sqrt()
}
