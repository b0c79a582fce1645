//! Soil and crops. Only `Land` adds a plot, since it knows what else is on the tile.

use super::owned::Owned;
use crate::collision::Vec2;
use crate::level::Level;
use crate::rules::{Id, Rules};
use crate::sim::grid::Cell;

/// A crop that has been hit takes no other hit for this long.
const REELING_TICKS: u16 = 40;

pub type Field = Owned<Vec<Plot>>;

/// Hoed soil.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub cell: Cell,
    pub watered: bool,
    pub plant: Option<Plant>,
    /// The remains of a crop lie here, until it is sown again.
    pub flattened: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plant {
    pub crop: Id,
    pub growth: u16,
    pub damage: u8,
    /// Ticks left of reeling from a hit.
    pub reeling: u16,
}

impl Plant {
    /// How many times over it has ripened.
    pub fn grade(&self, rules: &Rules) -> u16 {
        (self.growth / rules.crops[self.crop].ripe_at).min(rules.farming.grades)
    }

    pub fn is_ripe(&self, rules: &Rules) -> bool {
        self.grade(rules) > 0
    }

    /// 0 when sown, to 3 when ripe.
    pub fn stage(&self, rules: &Rules) -> u8 {
        (u32::from(self.growth) * 3 / u32::from(rules.crops[self.crop].ripe_at)).min(3) as u8
    }

    /// Returns how much of it there was room for.
    fn grow(&mut self, growth: u16, rules: &Rules) -> u16 {
        let most = rules.crops[self.crop].ripe_at * rules.farming.grades;
        let taken = growth.min(most.saturating_sub(self.growth));
        self.growth += taken;
        taken
    }
}

impl Field {
    pub fn plot(&self, cell: Cell) -> Option<&Plot> {
        self.iter().find(|plot| plot.cell == cell)
    }

    pub fn plant(&self, cell: Cell) -> Option<Plant> {
        self.plot(cell)?.plant
    }

    pub fn plants(&self) -> impl Iterator<Item = (Cell, Plant)> + Clone {
        self.iter()
            .filter_map(|plot| Some((plot.cell, plot.plant?)))
    }

    /// Where each growing crop stands.
    pub fn crop_spots(&self, level: &Level) -> impl Iterator<Item = Vec2> + Clone {
        self.plants().map(|(cell, _)| cell.centre(level))
    }

    fn plot_mut(&mut self, cell: Cell) -> Option<&mut Plot> {
        self.0.iter_mut().find(|plot| plot.cell == cell)
    }

    pub fn sow(&mut self, cell: Cell, crop: Id, growth: u16) {
        if let Some(plot) = self.plot_mut(cell) {
            plot.plant = Some(Plant {
                crop,
                growth,
                damage: 0,
                reeling: 0,
            });
            plot.flattened = false;
        }
    }

    pub fn water(&mut self, cell: Cell) {
        if let Some(plot) = self.plot_mut(cell) {
            plot.watered = true;
        }
    }

    pub fn ripen(&mut self, cell: Cell, rules: &Rules) {
        if let Some(plant) = self.plot_mut(cell).and_then(|plot| plot.plant.as_mut()) {
            plant.growth = rules.crops[plant.crop].ripe_at;
        }
    }

    pub fn pick(&mut self, cell: Cell) -> Option<Plant> {
        self.plot_mut(cell)?.plant.take()
    }

    /// A watered crop grows double, and dries out on reaching a grade.
    /// Returns the growth, and the grade if it is a new one.
    pub fn feed(&mut self, cell: Cell, food: u16, rules: &Rules) -> Option<(u16, Option<u16>)> {
        let plot = self.plot_mut(cell)?;
        let plant = plot.plant.as_mut()?;
        let before = plant.grade(rules);
        let growth = plant.grow(food.saturating_mul(1 + u16::from(plot.watered)), rules);
        let reached = Some(plant.grade(rules)).filter(|&grade| grade > before);
        plot.watered &= reached.is_none();
        Some((growth, reached))
    }

    pub fn recover(&mut self) {
        for plant in self.0.iter_mut().filter_map(|plot| plot.plant.as_mut()) {
            plant.reeling = plant.reeling.saturating_sub(1);
        }
    }

    /// Returns whether the crop was flattened.
    pub fn trample(&mut self, cell: Cell, damage: u8, rules: &Rules) -> bool {
        let Some(plot) = self.plot_mut(cell) else {
            return false;
        };
        let fallen = plot.plant.take_if(|plant| {
            (plant.damage, plant.reeling) = (plant.damage.saturating_add(damage), REELING_TICKS);
            plant.damage >= rules.crops[plant.crop].toughness
        });
        plot.flattened |= fallen.is_some();
        fallen.is_some()
    }

    /// At dawn, watered crops grow and bruised ones mend.
    pub fn pass_night(&mut self, raining: bool, rules: &Rules) {
        for plot in &mut self.0 {
            if let Some(plant) = &mut plot.plant {
                plant.grow(
                    rules.crops[plant.crop].night_growth * u16::from(plot.watered),
                    rules,
                );
                plant.damage = 0;
            }
            plot.watered = raining;
        }
    }

    pub(super) fn mend(&mut self, rules: &Rules) {
        for plot in &mut self.0 {
            plot.plant.take_if(|plant| !rules.crops.has(plant.crop));
            if let Some(plant) = &mut plot.plant {
                plant.damage = plant.damage.min(rules.crops[plant.crop].toughness);
            }
        }
    }
}
