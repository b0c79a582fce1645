//! The plain numbers of play, a table each. A pair "by mass" runs from the lightest meteor to the
//! heaviest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Id;

/// What the farmer has on the first morning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub coins: u32,
    pub wood: u32,
    pub seeds: BTreeMap<Id, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farmer {
    pub hearts: u8,
    pub hearts_mended: u8,
    /// Of safety, after a hit.
    pub safe_ticks: u16,
    /// Multiplies the map's walking speed.
    pub pace: f32,
    pub dash_ticks: u16,
    pub dash_wait_ticks: u16,
    pub dash_pace: f32,
    /// The speed of being thrown back, by mass.
    pub knock_back: [f32; 2],
    /// The share of that speed that is left after each tick.
    pub knock_back_kept: f32,
    /// The least speed at which a spark that is waded through leaves.
    #[serde(default)]
    pub scatter_speed: f32,
    /// For each spark that a dash goes through.
    #[serde(default)]
    pub dash_charge: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub length: f32,
    /// Multiplies walking speed while it is raised.
    pub pace: f32,
    /// The least speed at which a meteor leaves it, by mass.
    pub bat_speed: [f32; 2],
    /// A batted meteor cannot hurt the farmer for this long.
    pub batted_ticks: u16,
    /// For the first link of a chain; the second scores twice this. With none there are no chains.
    pub chain_points: u32,
    #[serde(default)]
    pub charge: u8,
    /// How many sparks a batted stone breaks into.
    #[serde(default)]
    pub split: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sling {
    pub wait_ticks: u16,
    pub speed: f32,
    pub flight_ticks: u16,
    /// A stone up to this size bursts. A larger one splits in two.
    pub bursts_up_to: u8,
    /// How fast the halves fly apart.
    pub split_speed: f32,
    /// How many sparks a burst stone gives. With none it gives stardust.
    #[serde(default)]
    pub sparks: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeteorRules {
    /// Meteors under this size are sparks, which are harmless. The rest are stones.
    #[serde(default)]
    pub stone_size: u8,
    /// The warning before one lands.
    pub fall_ticks: u16,
    pub landing_spin: f32,
    pub restitution: f32,
    /// Whether they slow, cool and crumble.
    pub cool: bool,
    /// The share of its speed, and of its spin, that one keeps each tick.
    pub speed_kept: f32,
    pub spin_kept: f32,
    /// With none there is no limit.
    pub top_speed: f32,
    pub top_spin: f32,
    /// How long the smallest stays hot, and how much longer each size does.
    pub hot_ticks: f32,
    pub hot_ticks_per_size: f32,
    /// Slower than this it harms nothing, and cools `idle_cooling` times as fast.
    pub harmless_speed: f32,
    pub idle_cooling: f32,
    /// A stone does one damage to a crop, and one more for each this many sizes.
    pub sizes_per_crop_damage: u8,
    /// It does one damage to a piece, and one more for each this much mass.
    pub mass_per_piece_damage: f32,
    /// The share of its speed that it keeps through a piece that breaks.
    pub speed_kept_by_wreck: f32,
    /// The same through a crop, by mass.
    pub speed_kept_by_crop: [f32; 2],
}

/// What bounces are worth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Charge {
    /// With none, meteors take no charge.
    pub most: u8,
    /// For each of two meteors that hit, up to `most_from_meteors`.
    pub from_meteor: u8,
    pub most_from_meteors: u8,
    /// The heat that a piece gives back with its charge, from 0 to 1.
    pub reheat: f32,
    /// Multiplies the pay for a spark that has fed a crop.
    pub pollen_pay: f32,
    /// Multiplies the pay for a stone.
    pub stone_pay: f32,
    /// A dry crop is watered at every this many charging bounces.
    pub water_every: u32,
    /// The charge of the sparks that a stone breaks into.
    pub of_shards: u8,
    /// What a comet bursts into, and pays.
    pub comet_sparks: u8,
    pub comet_coins: u32,
    /// The share of the coins in hand that each comet takes, every second until it bursts.
    pub comet_toll: f32,
}

/// What a cold meteor leaves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stardust {
    pub ticks: u16,
    pub points: u32,
    pub price: u32,
    /// It is drawn to the farmer from this far.
    pub magnet: f32,
    /// For each unit of growth that ripening a crop skips.
    pub ripen_cost: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farming {
    /// How many times over a crop can ripen. It dries out at each.
    pub grades: u16,
    pub small_tree: TreeRules,
    pub large_tree: TreeRules,
    pub regrow_days: u8,
    pub apple_chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreeRules {
    pub cuts: u8,
    pub wood: u32,
    /// The most that it bears at once.
    pub apples: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub apple_price: u32,
    /// A bundle, and its price. With no price it is not sold, nor is a heart.
    pub wood: u32,
    pub wood_price: u32,
    pub heart_price: u32,
    /// The share of its price that a piece from an earlier day gives back.
    #[serde(default)]
    pub refund: f32,
}

/// Things to try. The first that is undone and possible is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lessons {
    /// They stop after this day, or this far into an endless night.
    pub last_day: u32,
    pub endless_seconds: f32,
    pub day: Vec<Deed>,
    pub first_night: Vec<Deed>,
    pub later_nights: Vec<Deed>,
}

/// Something that a new player is taught by doing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// Sow a few tiles by pointing at them.
    Plant,
    /// Place a piece that charges.
    Place,
    /// Have a forecast path cross a crop with a charge.
    Feed,
    /// Have one end in a piece that pays.
    Bank,
    StartNight,
    Flip,
    /// Pick a ripe crop by pointing.
    Pick,
    /// Water what has dried out, by pointing.
    Tend,
    /// See sparks ripen a crop.
    Ripen,
    /// Hear what is owed. It is told each day until the first payment is made.
    Pay,
}
