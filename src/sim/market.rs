//! The trader's stall.

use super::tuning::*;
use super::{Crop, Deal, Deed, Event, PerCrop, Pocket, Refusal, World};

/// What a deal costs or, for a sale, pays; and why it cannot be made, if it cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub coins: u32,
    pub refusal: Option<Refusal>,
}

impl Deal {
    pub fn label(self) -> String {
        match self {
            Self::SellHarvest => "Sell crops and apples".into(),
            Self::SellStardust => "Sell stardust".into(),
            Self::Seeds(crop) => format!("Buy a {} seed", crop.name()),
            Self::Wood => format!("Buy {WOOD_BUNDLE} wood"),
            Self::Heart => "Mend a heart".into(),
            Self::WideShield => "Wide shield".into(),
            Self::QuickSling => "Quick sling".into(),
        }
    }

    pub fn detail(self) -> String {
        match self {
            Self::SellHarvest => {
                "Every coin earned counts toward the goal, even once spent.".into()
            }
            Self::SellStardust => {
                format!("{STARDUST_PRICE} coins each. Or keep it to ripen crops.")
            }
            Self::Seeds(crop) => {
                let (days, price) = (crop.facts().days, crop.facts().sale_price);
                let nights = if days == 1 { "night" } else { "nights" };
                let toughness = match crop {
                    Crop::Turnip => "Any hit flattens it.",
                    Crop::Tomato => "Survives one small hit.",
                    Crop::Pumpkin => "Only a giant fells it in one.",
                };
                format!("Ripe in {days} {nights}, sells for {price}. {toughness}")
            }
            Self::Wood => "One wood builds or repairs one fence.".into(),
            Self::Heart => format!("Each dawn mends {HEARTS_MENDED_AT_DAWN} for nothing."),
            Self::WideShield => "Half as wide again: bat more meteors away.".into(),
            Self::QuickSling => "Shoots almost twice as often.".into(),
        }
    }
}

impl Pocket {
    /// What the trader would pay for the crops and apples carried.
    pub fn harvest_worth(&self) -> u32 {
        let crops = Crop::ALL.map(|crop| self.harvest[crop] * crop.facts().sale_price);
        crops.iter().sum::<u32>() + self.apples * APPLE_PRICE
    }
}

impl World {
    pub fn offer(&self, deal: Deal) -> Offer {
        let pocket = &self.state.pocket;
        let coins = match deal {
            Deal::SellHarvest => pocket.harvest_worth(),
            Deal::SellStardust => pocket.stardust * STARDUST_PRICE,
            Deal::Seeds(crop) => crop.facts().seed_price,
            Deal::Wood => WOOD_PRICE,
            Deal::Heart => HEART_PRICE,
            Deal::WideShield => WIDE_SHIELD_PRICE,
            Deal::QuickSling => QUICK_SLING_PRICE,
        };
        let refusal = match deal {
            _ if deal.is_sale() => (coins == 0).then_some(Refusal::NothingToSell),
            Deal::Heart if self.state.player.health >= MAX_HEALTH => Some(Refusal::FullHealth),
            Deal::WideShield if pocket.wide_shield => Some(Refusal::AlreadyOwned),
            Deal::QuickSling if pocket.quick_sling => Some(Refusal::AlreadyOwned),
            _ => (coins > pocket.coins).then_some(Refusal::NoCoins),
        };
        Offer { coins, refusal }
    }

    pub(super) fn trade(&mut self, deal: Deal) {
        let Offer { coins, refusal } = self.offer(deal);
        if let Some(why) = refusal {
            self.events.push(Event::Refused {
                why,
                at: self.state.player.position,
            });
            return;
        }
        let pocket = &mut self.state.pocket;
        match deal {
            Deal::SellHarvest => (pocket.harvest, pocket.apples) = (PerCrop::default(), 0),
            Deal::SellStardust => pocket.stardust = 0,
            Deal::Seeds(crop) => pocket.seeds[crop] += 1,
            Deal::Wood => pocket.wood += WOOD_BUNDLE,
            Deal::Heart => self.state.player.health += 1,
            Deal::WideShield => pocket.wide_shield = true,
            Deal::QuickSling => pocket.quick_sling = true,
        }
        self.events.push(Event::Traded { deal, coins });
        if deal.is_sale() {
            self.earn(coins);
        } else {
            self.state.pocket.coins -= coins;
        }
    }

    /// Sells all that is carried, so that nobody misses the goal for want of a walk to the stall.
    pub(super) fn sell_everything(&mut self) {
        for deal in [Deal::SellHarvest, Deal::SellStardust] {
            if self.offer(deal).refusal.is_none() {
                self.trade(deal);
            }
        }
    }

    fn earn(&mut self, coins: u32) {
        let was_short = !self.goal_met();
        self.state.pocket.coins += coins;
        self.state.pocket.earned += coins;
        self.state.score += coins;
        self.count(|tally| tally.earned += coins);
        self.learn(Deed::Sell);
        if was_short && self.goal_met() {
            self.events.push(Event::GoalReached);
        }
    }
}
