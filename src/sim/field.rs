//! Soil and crops. The tile that is worked is the one that holds a point ahead of the farmer.

use super::tuning::*;
use super::{Cell, Chore, Crop, Deed, Gain, Item, Plant, Plot, Pocket, Refusal, Target, World};
use crate::collision::{Aabb, Vec2};

impl World {
    pub fn plot(&self, cell: Cell) -> Option<&Plot> {
        self.state.plots.iter().find(|plot| plot.cell == cell)
    }

    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        self.level.cell_box((cell.x, cell.y)).centre()
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Cell {
        let tile = (point / self.level.tile_size).floor();
        Cell {
            x: tile.x as i32,
            y: tile.y as i32,
        }
    }

    pub(super) fn cell_ahead(&self, reach: f32) -> Cell {
        let player = &self.state.player;
        self.cell_at(player.position + player.facing().direction() * reach)
    }

    pub(super) fn farmable(&self) -> impl Iterator<Item = Cell> {
        self.level.farmable.iter().map(|&(x, y)| Cell { x, y })
    }

    /// Whether the map lets a crop grow here.
    pub(super) fn is_arable(&self, cell: Cell) -> bool {
        self.level.farmable.binary_search(&(cell.x, cell.y)).is_ok()
            && self.has_room(self.crop_box(cell))
    }

    pub(super) fn crop_box(&self, cell: Cell) -> Aabb {
        Aabb::from_centre(self.cell_centre(cell), CROP_SIZE)
    }

    /// Where each growing crop stands.
    pub(super) fn crop_spots(&self) -> impl Iterator<Item = Vec2> {
        let sown = self.state.plots.iter().filter(|plot| plot.plant.is_some());
        sown.map(|plot| self.cell_centre(plot.cell))
    }

    pub(super) fn field_chore(&self) -> Option<Target> {
        let cell = self.cell_ahead(TILE_REACH);
        if !self.can_see(self.state.player.position, self.crop_box(cell)) {
            return None;
        }
        let target = |chore| self.tile_target(chore, cell);
        let Some(plot) = self.plot(cell) else {
            return self.is_arable(cell).then(|| target(Chore::Hoe));
        };
        let pocket = &self.state.pocket;
        match (plot.plant, self.state.player.holding) {
            (Some(plant), _) if plant.is_ripe() => Some(target(Chore::Harvest(plant.crop))),
            (Some(plant), Item::Stardust) => {
                let short = pocket.stardust < ripening_cost(plant);
                Some(target(Chore::Ripen).refused_if(short, Refusal::NoStardust))
            }
            (Some(_), _) => (!plot.watered).then(|| target(Chore::Water)),
            (None, Item::Seeds(crop)) => {
                Some(target(Chore::Sow(crop)).refused_if(pocket.seeds[crop] == 0, Refusal::NoSeeds))
            }
            (None, _) => None,
        }
    }

    pub(super) fn hoe(&mut self, cell: Cell) {
        let watered = self.state.season.raining;
        self.state.plots.push(Plot {
            cell,
            watered,
            plant: None,
            flattened: false,
        });
        self.learn(Deed::Hoe);
    }

    /// Sows, waters, ripens or harvests.
    pub(super) fn tend(&mut self, chore: Chore, cell: Cell) -> Option<Gain> {
        let plot = self.state.plots.iter_mut().find(|plot| plot.cell == cell)?;
        let pocket = &mut self.state.pocket;
        match chore {
            Chore::Sow(crop) => {
                pocket.seeds[crop] -= 1;
                plot.plant = Some(Plant {
                    crop,
                    growth: 0,
                    damage: 0,
                    reeling: 0,
                });
                plot.flattened = false;
                self.state.player.holding = Item::Seeds(next_seed(pocket, crop));
                self.learn(Deed::Sow);
            }
            Chore::Ripen => {
                let plant = plot.plant.as_mut()?;
                pocket.stardust -= ripening_cost(*plant);
                plant.growth = plant.crop.facts().days;
            }
            Chore::Harvest(crop) => {
                plot.plant = None;
                pocket.harvest[crop] += 1;
                if self.level.trader.is_none() {
                    // With nobody to trade with, a crop gives its seed back, and scores its price.
                    pocket.seeds[crop] += 1;
                    self.state.score += crop.facts().sale_price;
                }
                self.learn(Deed::Harvest);
                return Some(Gain::Crop(crop));
            }
            _ => {
                plot.watered = true;
                self.learn(Deed::Water);
            }
        }
        None
    }

    /// At dawn, watered crops grow and bruised ones mend.
    pub(super) fn grow_crops(&mut self) {
        for plot in &mut self.state.plots {
            if let Some(plant) = &mut plot.plant {
                plant.growth += u8::from(plot.watered && !plant.is_ripe());
                plant.damage = 0;
            }
            plot.watered = self.state.season.raining;
        }
    }

    pub(super) fn harvest_everything(&mut self) {
        for plot in &mut self.state.plots {
            if let Some(plant) = plot.plant.take_if(|plant| plant.is_ripe()) {
                self.state.pocket.harvest[plant.crop] += 1;
            }
        }
    }
}

/// The same kind while it lasts, then any other, so that a row is not left half sown.
fn next_seed(pocket: &Pocket, sown: Crop) -> Crop {
    let mut kinds = [sown].into_iter().chain(Crop::ALL);
    kinds.find(|&crop| pocket.seeds[crop] > 0).unwrap_or(sown)
}

fn ripening_cost(plant: Plant) -> u32 {
    u32::from(plant.crop.facts().days - plant.growth) * RIPEN_COST
}
