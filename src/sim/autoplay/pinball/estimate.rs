//! What a plan would earn tonight, by the probes.

use rand::rngs::Xoshiro256PlusPlus;

use super::board::Board;
use super::plan::{Bed, Plan};
use super::probe::{self, Course, Probe, Takings};
use crate::collision::Vec2;
use crate::rules::{Crop, Rules};
use crate::sim::World;

/// The probes come in this many samples, so that a poor plan can be dropped after one.
pub const SAMPLES: usize = 6;
/// The damage to a crop from a stone that crosses its tile, and may miss it.
const TRAMPLING: f32 = 2.5;
/// Growth short of the next grade is not paid for: this much of a grade, on the mean.
const GRADE_LOST: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Estimator {
    pub board: Board,
    samples: Vec<Vec<Probe>>,
    is_guarded: bool,
}

impl Estimator {
    pub fn new(world: &World, is_guarded: bool, rng: &mut Xoshiro256PlusPlus) -> Self {
        let board = Board::of(world);
        let sample = |_| probe::sample(world, &board, SAMPLES, is_guarded, rng);
        Self {
            samples: (0..SAMPLES).map(sample).collect(),
            board,
            is_guarded,
        }
    }

    /// Follows one sample across the plan that the board has laid out.
    pub fn run(
        &self,
        rules: &Rules,
        plan: &Plan,
        sample: usize,
        mut visit: impl FnMut(Vec2),
    ) -> Takings {
        let crop = |bed: &Bed| rules.crops.find(bed.crop?);
        let course = Course {
            board: &self.board,
            rules,
            crops: &plan.beds.iter().map(crop).collect::<Vec<_>>(),
            flips: self.is_guarded,
        };
        let mut takings = Takings {
            coins: 0.0,
            food: vec![0.0; plan.beds.len()],
            tramplings: vec![0.0; plan.beds.len()],
        };
        for probe in &self.samples[sample] {
            probe.clone().follow(course, &mut takings, &mut visit);
        }
        takings
    }

    pub fn run_all(&mut self, world: &World, plan: &Plan) -> Vec<Takings> {
        self.board.lay_out(world, world.rules(), plan);
        let run = |sample| self.run(world.rules(), plan, sample, |_| {});
        (0..SAMPLES).map(run).collect()
    }
}

/// The coins that pieces pay and crops fetch, after the takings of all the samples.
pub fn income(rules: &Rules, plan: &Plan, samples: &[Takings]) -> f32 {
    let harvest = plan.beds.iter().enumerate().filter_map(|(index, bed)| {
        let crop = rules.crops.find(bed.crop?)?;
        let food = samples.iter().map(|takings| takings.food[index]).sum();
        let tramplings: f32 = (samples.iter())
            .map(|takings| takings.tramplings[index])
            .sum();
        let risk = tramplings * TRAMPLING / f32::from(crop.toughness.max(1));
        let grade = grade(rules, crop, bed.growth.unwrap_or(0), food);
        Some(grade * crop.sale_price as f32 / (1.0 + risk * risk))
    });
    harvest.sum::<f32>() + samples.iter().map(|takings| takings.coins).sum::<f32>()
}

/// About the grade that a watered crop reaches, with some credit for a start on the first.
fn grade(rules: &Rules, crop: &Crop, growth: u16, food: f32) -> f32 {
    let (growth, ripe_at) = (f32::from(growth), f32::from(crop.ripe_at));
    let doubled = food.min((ripe_at - growth).max(0.0) / 2.0);
    let grades = (growth + food + doubled + f32::from(crop.night_growth)) / ripe_at;
    (grades - GRADE_LOST)
        .max(grades * (1.0 - GRADE_LOST))
        .min(rules.farming.grades.into())
}
