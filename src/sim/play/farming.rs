//! Work on one tile of the field, by hand or by pointing.

use super::market;
use crate::rules::{Deed, Id};
use crate::sim::event::{Chore, Event, Gain, Refusal};
use crate::sim::grid::Cell;
use crate::sim::input::{Deal, Item};
use crate::sim::parts::{Edit, Plant, Planting, Price};
use crate::sim::world::World;

/// How many crops count as a row.
const ROW: usize = 4;

/// Whether the map lets a crop grow here.
pub fn is_arable(world: &World, cell: Cell) -> bool {
    cell.is_farmable(world.level()) && world.terrain.has_room(cell.core(world.level()))
}

/// The next thing to do on a tile, with what is in hand.
pub fn chore(world: &World, cell: Cell) -> Result<Chore, Refusal> {
    let (rules, land) = (world.rules(), &world.state.land);
    let Some(plot) = land.field.plot(cell) else {
        return match is_arable(world, cell) {
            true if land.can_hoe(cell, rules) => Ok(Chore::Hoe),
            true => Err(Refusal::NoRoom),
            false => Err(Refusal::NoSoil),
        };
    };
    match (plot.plant, world.state.farmer.holding) {
        (Some(plant), _) if plant.is_ripe(rules) => Ok(Chore::Harvest(plant.crop)),
        (Some(_), Item::Stardust) => Ok(Chore::Ripen),
        (Some(_), _) if !plot.watered => Ok(Chore::Water),
        (Some(_), _) => Err(Refusal::StillGrowing),
        (None, Item::Seeds(crop)) => Ok(Chore::Sow(crop)),
        (None, _) => Err(Refusal::NoSeeds),
    }
}

/// What the purse lacks for a chore.
pub fn lack(world: &World, chore: Chore, cell: Cell) -> Option<Refusal> {
    let (purse, plant) = (&world.state.purse, world.state.land.field.plant(cell));
    match chore {
        Chore::Sow(crop) if purse.seeds_of(crop) > 0 => None,
        Chore::Sow(crop) if world.rules().switches.mail_order => {
            market::offer(world, Deal::Seeds(crop)).refusal
        }
        Chore::Sow(_) => Some(Refusal::NoSeeds),
        Chore::Ripen => {
            (purse.stardust < ripening_cost(world, plant?)).then_some(Refusal::NoStardust)
        }
        _ => None,
    }
}

fn ripening_cost(world: &World, plant: Plant) -> u32 {
    let rules = world.rules();
    u32::from(rules.crops[plant.crop].ripe_at - plant.growth)
        .saturating_mul(rules.stardust.ripen_cost)
}

/// Does a chore that [`chore`] gave, and for which nothing is lacking.
pub fn perform(world: &mut World, chore: Chore, cell: Cell) -> Option<Gain> {
    world.revision += 1;
    let (rules, state) = (world.setting.rules.clone(), &mut world.state);
    match chore {
        Chore::Hoe => {
            state.land.hoe(cell, state.calendar.raining, &rules);
            state.ledger.learn(Deed::Hoe);
        }
        Chore::Sow(crop) => sow(world, crop, cell),
        Chore::Harvest(_) => return harvest(world, cell),
        Chore::Ripen => {
            let cost = ripening_cost(world, world.state.land.field.plant(cell)?);
            world.state.purse.take_stardust(cost);
            world.state.land.field.ripen(cell, &rules);
            world.land_changed();
        }
        _ => {
            state.land.field.water(cell);
            state.ledger.learn(Deed::Water);
        }
    }
    None
}

/// What pointing at a tile would do: an empty one is hoed, sown and watered all at once.
pub fn tending(world: &World, cell: Cell) -> Result<Chore, Refusal> {
    let chore = match (chore(world, cell)?, world.state.farmer.holding) {
        (Chore::Hoe, Item::Seeds(crop)) => Chore::Sow(crop),
        (chore, _) => chore,
    };
    lack(world, chore, cell).map_or(Ok(chore), Err)
}

pub fn tend(world: &mut World, cell: Cell) -> Result<(), Refusal> {
    let chore = tending(world, cell)?;
    let steps: &[Chore] = match chore {
        Chore::Sow(_) => &[Chore::Hoe, chore, Chore::Water],
        _ => &[chore],
    };
    let gain = steps
        .iter()
        .fold(None, |_, &step| perform(world, step, cell));
    world.events.push(Event::Worked {
        chore,
        at: cell.centre(world.level()),
        gain,
    });
    Ok(())
}

fn sow(world: &mut World, crop: Id, cell: Cell) {
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let from_purse = state.purse.take_seed(crop);
    let cost = Price::coins(if from_purse {
        0
    } else {
        rules.crops[crop].seed_price
    });
    state.purse.pay(cost);
    state.land.field.sow(cell, crop, 0);
    if rules.switches.building {
        let sown = Some(Planting {
            cell,
            crop,
            growth: 0,
            from_purse,
        });
        state.land.table.remember(Edit {
            sown,
            cost,
            ..Edit::default()
        });
    }
    state.ledger.learn(Deed::Sow);
    // The same kind while it lasts, then any other, so that a row is not left half sown.
    let mut kinds = [crop].into_iter().chain(rules.crops.ids());
    let next = kinds.find(|&crop| rules.switches.mail_order || state.purse.seeds_of(crop) > 0);
    state.farmer.hold(Item::Seeds(next.unwrap_or(crop)));
}

fn harvest(world: &mut World, cell: Cell) -> Option<Gain> {
    let plant = world.state.land.field.pick(cell)?;
    world.land_changed();
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let (grade, price) = (
        u32::from(plant.grade(rules)),
        rules.crops[plant.crop].sale_price,
    );
    state.ledger.learn(Deed::Harvest);
    if rules.switches.mail_order {
        market::earn(world, grade * price);
        return Some(Gain::Coins(grade * price));
    }
    state.purse.add_harvest(plant.crop, grade);
    if world.setting.level.trader.is_none() {
        // With nobody to trade with, a crop gives its seed back, and scores its price.
        state.purse.add_seed(plant.crop);
        state.ledger.add_points(price);
    }
    Some(Gain::Crop(plant.crop))
}

/// Picks and sells all that is ripe or carried, so that nobody falls short for want of a walk.
pub fn sell_everything(world: &mut World) {
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let ripe: Vec<_> = state
        .land
        .field
        .plants()
        .filter(|(_, plant)| plant.is_ripe(rules))
        .collect();
    for (cell, plant) in ripe {
        state.land.field.pick(cell);
        state
            .purse
            .add_harvest(plant.crop, plant.grade(rules).into());
    }
    for deal in [Deal::SellHarvest, Deal::SellStardust] {
        // With nothing to sell there is nothing to say.
        market::trade(world, deal).ok();
    }
}

/// The lesson that no single press completes.
pub fn notice_row(world: &mut World) {
    if world.state.land.field.plants().count() >= ROW {
        world.state.ledger.learn(Deed::SowRow);
    }
}
