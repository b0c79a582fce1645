//! The trader's stall, and earning.

use crate::rules::{Deed, Id};
use crate::sim::event::{Event, Refusal};
use crate::sim::input::{Deal, Item};
use crate::sim::parts::Price;
use crate::sim::world::World;

/// What a deal costs or, for a sale, pays; and why it cannot be made, if it cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub coins: u32,
    pub refusal: Option<Refusal>,
}

/// The rows of the shop.
pub fn deals(world: &World) -> Vec<Deal> {
    let rules = world.rules();
    let sales = [Deal::SellHarvest, Deal::SellStardust]
        .into_iter()
        .filter(|_| !rules.switches.mail_order);
    let wares = (rules.crops.ids().map(Deal::Seeds))
        .chain([Deal::Wood, Deal::Heart])
        .chain(rules.charms.ids().map(Deal::Charm));
    sales
        .chain(wares.filter(|&deal| price(world, deal).is_some()))
        .collect()
}

/// `None` for what is not sold.
fn price(world: &World, deal: Deal) -> Option<u32> {
    let (rules, purse) = (world.rules(), &world.state.purse);
    let stocked =
        |name: &str, price: u32| (price > 0 && world.setting.stocks(name)).then_some(price);
    match deal {
        Deal::SellHarvest => Some(purse.harvest_worth(rules)),
        Deal::SellStardust => Some(purse.stardust.saturating_mul(rules.stardust.price)),
        Deal::Seeds(crop) => stocked(&crop, rules.crops.find(crop)?.seed_price),
        Deal::Wood => stocked("wood", rules.shop.wood_price),
        Deal::Heart => stocked("heart", rules.shop.heart_price),
        Deal::Charm(charm) => stocked(&charm, rules.charms.find(charm)?.price),
    }
}

pub fn offer(world: &World, deal: Deal) -> Offer {
    let (state, price) = (&world.state, price(world, deal));
    let coins = price.unwrap_or(0);
    let refusal = match deal {
        _ if price.is_none() => Some(Refusal::NotSold),
        _ if deal.is_sale() => (coins == 0).then_some(Refusal::NothingToSell),
        Deal::Heart if state.farmer.health >= world.rules().farmer.hearts => {
            Some(Refusal::FullHealth)
        }
        Deal::Charm(charm) if state.purse.charms.contains(&charm) => Some(Refusal::AlreadyOwned),
        _ => (coins > state.purse.coins).then_some(Refusal::NoCoins),
    };
    Offer { coins, refusal }
}

pub fn trade(world: &mut World, deal: Deal) -> Result<(), Refusal> {
    let Offer { coins, refusal } = offer(world, deal);
    refusal.map_or(Ok(()), Err)?;
    world.events.push(Event::Traded { deal, coins });
    if deal.is_sale() {
        earn(world, coins);
        world.state.ledger.learn(Deed::Sell);
    } else {
        world.state.purse.pay(Price::coins(coins));
    }
    let (rules, state) = (&world.setting.rules, &mut world.state);
    match deal {
        Deal::SellHarvest => state.purse.hand_over_harvest(),
        Deal::SellStardust => state.purse.take_stardust(state.purse.stardust),
        Deal::Seeds(crop) => {
            let holding = state.farmer.holding;
            if matches!(holding, Item::Seeds(_))
                && state.purse.count(holding) == 0
                && !rules.quirks.blunt_hands
            {
                state.farmer.hold(Item::Seeds(crop));
            }
            state.purse.add_seed(crop);
        }
        Deal::Wood => state.purse.receive(Price::wood(rules.shop.wood)),
        Deal::Heart => state.farmer.heal(1, rules),
        Deal::Charm(charm) => take_charm(world, charm),
    }
    Ok(())
}

pub fn take_charm(world: &mut World, charm: Id) {
    let hearts = world.rules().farmer.hearts;
    world.state.purse.add_charm(charm);
    world.rules_changed();
    // New hearts come full.
    let rules = &world.setting.rules;
    (world.state.farmer).heal(rules.farmer.hearts.saturating_sub(hearts), rules);
}

/// Whether the earnings have reached the season's goal, if it has one.
pub fn is_goal_met(world: &World) -> bool {
    (world.rules().season.goal).is_none_or(|goal| world.state.purse.earned >= goal)
}

pub fn earn(world: &mut World, coins: u32) {
    let was_short = !is_goal_met(world);
    let state = &mut world.state;
    state.purse.earn(coins);
    state.ledger.add_points(coins);
    state.ledger.count(|tally| &mut tally.earned, coins);
    if was_short && is_goal_met(world) && world.setting.is_season() {
        world.events.push(Event::GoalReached);
    }
}
