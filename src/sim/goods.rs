//! What can be grown, held and carried.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Something to grow. `Crop::facts` gives its days, prices and toughness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crop {
    Turnip,
    Tomato,
    Pumpkin,
}

impl Crop {
    pub const ALL: [Self; 3] = [Self::Turnip, Self::Tomato, Self::Pumpkin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Turnip => "turnip",
            Self::Tomato => "tomato",
            Self::Pumpkin => "pumpkin",
        }
    }
}

/// How one crop differs from another.
#[derive(Clone, Copy, Debug)]
pub struct CropFacts {
    /// Watered nights until it is ripe.
    pub days: u8,
    pub seed_price: u32,
    pub sale_price: u32,
    /// The damage that flattens it.
    pub toughness: u8,
}

/// A count for each crop: `basket[Crop::Turnip]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerCrop(pub [u32; 3]);

impl Index<Crop> for PerCrop {
    type Output = u32;

    fn index(&self, crop: Crop) -> &u32 {
        &self.0[crop as usize]
    }
}

impl IndexMut<Crop> for PerCrop {
    fn index_mut(&mut self, crop: Crop) -> &mut u32 {
        &mut self.0[crop as usize]
    }
}

/// What is in hand. The hoe, can and axe are not among these: Use picks them itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Seeds(Crop),
    Fence,
    Stardust,
}

impl Item {
    pub const HOTBAR: [Self; 5] = [
        Self::Seeds(Crop::Turnip),
        Self::Seeds(Crop::Tomato),
        Self::Seeds(Crop::Pumpkin),
        Self::Fence,
        Self::Stardust,
    ];
}

/// Everything that the farmer owns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pocket {
    pub coins: u32,
    /// All the coins ever taken at the stall. The goal counts these, so spending costs nothing.
    pub earned: u32,
    pub wood: u32,
    pub apples: u32,
    pub stardust: u32,
    pub seeds: PerCrop,
    pub harvest: PerCrop,
    pub wide_shield: bool,
    pub quick_sling: bool,
}

impl Pocket {
    /// The number to show on a hotbar slot. For fences it is the wood.
    pub fn count(&self, item: Item) -> u32 {
        match item {
            Item::Seeds(crop) => self.seeds[crop],
            Item::Fence => self.wood,
            Item::Stardust => self.stardust,
        }
    }
}

/// One row of the shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// All the crops and apples carried.
    SellHarvest,
    /// All the stardust carried.
    SellStardust,
    /// One seed.
    Seeds(Crop),
    /// A bundle of wood.
    Wood,
    /// Restores one heart.
    Heart,
    WideShield,
    QuickSling,
}

impl Deal {
    pub const ALL: [Self; 9] = [
        Self::SellHarvest,
        Self::SellStardust,
        Self::Seeds(Crop::Turnip),
        Self::Seeds(Crop::Tomato),
        Self::Seeds(Crop::Pumpkin),
        Self::Wood,
        Self::Heart,
        Self::WideShield,
        Self::QuickSling,
    ];

    pub fn is_sale(self) -> bool {
        matches!(self, Self::SellHarvest | Self::SellStardust)
    }
}
