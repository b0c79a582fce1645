//! Everything that the farmer owns.

use std::collections::BTreeMap;

use super::owned::{MOST, Owned, raise};
use crate::rules::{Id, Rules};
use crate::sim::input::Item;

pub type Purse = Owned<Pocket>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pocket {
    pub coins: u32,
    /// All the coins ever earned. A goal counts these, so spending costs nothing toward it.
    pub earned: u32,
    pub wood: u32,
    pub apples: u32,
    pub stardust: u32,
    /// By crop, with no entry of 0.
    pub seeds: BTreeMap<Id, u32>,
    pub harvest: BTreeMap<Id, u32>,
    /// In the order that they were taken.
    pub charms: Vec<Id>,
}

/// What something costs, or gives back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub coins: u32,
    pub wood: u32,
}

impl Price {
    pub fn coins(coins: u32) -> Self {
        Self { coins, wood: 0 }
    }

    pub fn wood(wood: u32) -> Self {
        Self { coins: 0, wood }
    }
}

impl Pocket {
    pub fn seeds_of(&self, crop: Id) -> u32 {
        self.seeds.get(&crop).copied().unwrap_or(0)
    }

    /// The number to show beside an item. For fences it is the wood.
    pub fn count(&self, item: Item) -> u32 {
        match item {
            Item::Seeds(crop) => self.seeds_of(crop),
            Item::Fence => self.wood,
            Item::Stardust => self.stardust,
        }
    }

    pub fn covers(&self, price: Price) -> bool {
        self.coins >= price.coins && self.wood >= price.wood
    }

    /// What the trader would pay for the crops and apples carried.
    pub fn harvest_worth(&self, rules: &Rules) -> u32 {
        let crops =
            (self.harvest.iter()).map(|(&crop, &count)| (count, rules.crops[crop].sale_price));
        let all = crops.chain([(self.apples, rules.shop.apple_price)]);
        all.fold(0, |sum, (count, price)| {
            sum.saturating_add(count.saturating_mul(price))
        })
    }
}

impl Purse {
    pub fn starting(rules: &Rules, coins: u32, earned: u32) -> Self {
        let mut purse = Self(Pocket {
            coins,
            earned,
            wood: rules.start.wood,
            seeds: rules.start.seeds.clone(),
            ..Pocket::default()
        });
        purse.mend(rules);
        purse
    }

    pub fn earn(&mut self, coins: u32) {
        raise(&mut self.0.coins, coins);
        raise(&mut self.0.earned, coins);
    }

    /// Takes the price, which the caller has seen that it [covers](Pocket::covers).
    pub fn pay(&mut self, price: Price) {
        self.0.coins -= price.coins;
        self.0.wood -= price.wood;
    }

    /// Adds what does not count as earned.
    pub fn receive(&mut self, price: Price) {
        raise(&mut self.0.coins, price.coins);
        raise(&mut self.0.wood, price.wood);
    }

    pub fn add_seed(&mut self, crop: Id) {
        raise(self.0.seeds.entry(crop).or_default(), 1);
    }

    /// Returns whether there was one.
    pub fn take_seed(&mut self, crop: Id) -> bool {
        let held = self.0.seeds.remove(&crop);
        self.0
            .seeds
            .extend(held.filter(|&held| held > 1).map(|held| (crop, held - 1)));
        held.is_some()
    }

    pub fn add_harvest(&mut self, crop: Id, count: u32) {
        raise(self.0.harvest.entry(crop).or_default(), count);
    }

    pub fn add_apples(&mut self, count: u32) {
        raise(&mut self.0.apples, count);
    }

    pub fn hand_over_harvest(&mut self) {
        (self.0.harvest, self.0.apples) = Default::default();
    }

    pub fn add_stardust(&mut self) {
        raise(&mut self.0.stardust, 1);
    }

    pub fn take_stardust(&mut self, count: u32) {
        self.0.stardust -= count;
    }

    pub fn add_charm(&mut self, charm: Id) {
        self.0.charms.push(charm);
    }

    pub fn mend(&mut self, rules: &Rules) {
        let Pocket {
            coins,
            earned,
            wood,
            apples,
            stardust,
            seeds,
            harvest,
            charms,
        } = &mut self.0;
        for basket in [&mut *seeds, &mut *harvest] {
            basket.retain(|&crop, count| *count > 0 && rules.crops.has(crop));
        }
        let counts = seeds.values_mut().chain(harvest.values_mut());
        for count in counts.chain([coins, earned, wood, apples, stardust]) {
            *count = MOST.min(*count);
        }
        let mut seen = std::collections::BTreeSet::new();
        charms.retain(|&charm| rules.charms.has(charm) && seen.insert(charm));
    }
}
