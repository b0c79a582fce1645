//! Meteors among the crops: stones flatten them, and charged sparks feed them.

use crate::collision::Vec2;
use crate::sim::event::Event;
use crate::sim::grid::Cell;
use crate::sim::parts::{Plot, by_mass};
use crate::sim::world::World;

/// Crops are no wall: a stone ploughs through, a little slower for each.
pub fn trample(world: &mut World) {
    let World {
        setting,
        state,
        events,
        ..
    } = world;
    let (rules, field) = (&setting.rules, &mut state.land.field);
    field.recover();
    let standing: Vec<_> = field
        .plants()
        .filter(|(_, plant)| plant.reeling == 0)
        .collect();
    if standing.is_empty() {
        return;
    }
    let mut stones: Vec<_> = (state.meteors.each_mut().iter_mut())
        .filter(|meteor| meteor.rock.is_stone(rules))
        // The first morning's embers count as batted for good. A mouse can sow before they cool.
        .filter(|stone| !rules.switches.building || stone.batted <= rules.shield.batted_ticks)
        .collect();
    let mut has_lost_a_piece = false;
    for (cell, plant) in standing {
        let area = cell.core(&setting.level);
        let Some(stone) = stones
            .iter_mut()
            .find(|stone| stone.is_harmful(rules) && stone.overlaps(&area))
        else {
            continue;
        };
        stone.velocity *= by_mass(stone.rock.mass(), rules.meteors.speed_kept_by_crop);
        let flattened = field.trample(
            cell,
            1 + stone.rock.size / rules.meteors.sizes_per_crop_damage,
            rules,
        );
        events.push(Event::CropHit {
            at: area.centre(),
            crop: plant.crop,
            flattened,
        });
        state
            .ledger
            .count(|tally| &mut tally.crops_lost, flattened.into());
        has_lost_a_piece |= flattened && rules.crops[plant.crop].ripe_piece.is_some();
    }
    if has_lost_a_piece {
        world.land_changed();
    }
}

/// A charged spark feeds each crop whose tile it enters.
pub fn feed(world: &mut World) {
    if world.state.land.field.is_empty() {
        return;
    }
    let (level, rules) = (world.setting.level.clone(), world.setting.rules.clone());
    for index in 0..world.state.meteors.all.len() {
        let spark = &mut world.state.meteors.each_mut()[index];
        if spark.charge == 0 || spark.rock.is_stone(&rules) {
            continue;
        }
        let cell = Cell::at(&level, spark.position);
        let entered =
            (cell != Cell::at(&level, spark.previous)).then(|| world.state.land.field.plant(cell));
        let crop = entered.flatten().map(|plant| &rules.crops[plant.crop]);
        let Some(crop) = crop.filter(|crop| spark.charge >= crop.least_charge) else {
            continue;
        };
        let (meteor, at, food) = (spark.id, spark.position, spark.charge.min(crop.appetite));
        spark.pollen = true;
        spark.velocity *= 1.0 - crop.drag;
        let gained = spark.add_charge(crop.gives_charge, rules.charge.most);
        if gained > 0 {
            world.events.push(Event::Charged {
                meteor,
                at,
                gained,
                charge: spark.charge,
            });
        }
        nourish(world, cell, food.into(), Some(meteor));
    }
}

fn nourish(world: &mut World, cell: Cell, food: u16, meteor: Option<u32>) {
    let (rules, field) = (&world.setting.rules, &mut world.state.land.field);
    let (Some(plant), Some((growth, reached))) = (field.plant(cell), field.feed(cell, food, rules))
    else {
        return;
    };
    let at = cell.centre(&world.setting.level);
    world.events.push(Event::Fed { meteor, at, growth });
    if let Some(grade) = reached {
        world.events.push(Event::Ripened {
            at,
            crop: plant.crop,
            grade,
        });
        world.state.ledger.count(|tally| &mut tally.ripened, 1);
        if grade == 1 && rules.crops[plant.crop].ripe_piece.is_some() {
            world.land_changed();
        }
    }
}

/// The nearest crop that can still grow and that `suits`.
fn nearest(world: &World, from: Vec2, suits: fn(&Plot) -> bool) -> Option<Cell> {
    let rules = world.rules();
    let can_grow = |plot: &&Plot| {
        plot.plant
            .is_some_and(|plant| plant.grade(rules) < rules.farming.grades)
    };
    let plots = world
        .state
        .land
        .field
        .iter()
        .filter(can_grow)
        .filter(|plot| suits(plot));
    plots
        .map(|plot| plot.cell)
        .min_by_key(|cell| cell.centre(world.level()).distance(from) as u32)
}

pub fn feed_nearest(world: &mut World, from: Vec2, food: u16) {
    if let Some(cell) = nearest(world, from, |_| true) {
        nourish(world, cell, food, None);
    }
}

pub fn water_nearest(world: &mut World, from: Vec2) {
    if let Some(cell) = nearest(world, from, |plot| !plot.watered) {
        world.state.land.field.water(cell);
        world.events.push(Event::Watered {
            from,
            at: cell.centre(&world.setting.level),
        });
    }
}
