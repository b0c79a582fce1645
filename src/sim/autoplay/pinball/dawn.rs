//! The choices that dawn brings: a charm, and a shower.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::estimate::{Estimator, income};
use super::plan::Plan;
use super::strategy::Strategy;
use crate::sim::{Command, World};

/// What a charm is taken to add if it helps the farmer, or the purse, which probes do not show.
const UNSEEN_GAIN: f32 = 1.05;
const HEARTS_FOR_A_RICH_NIGHT: u8 = 3;

/// Last night's table and showers, on which a charm can be tried.
#[derive(Clone, Debug)]
pub struct Hindsight {
    estimator: Estimator,
    plan: Plan,
}

impl Hindsight {
    pub fn new(world: &World, plan: Plan, strategy: Strategy) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(world.state().tick);
        Self {
            estimator: Estimator::new(world, !strategy.watches, &mut rng),
            plan,
        }
    }

    /// What last night would have earned with the charm on offer at `choice`.
    pub fn worth(&mut self, world: &World, choice: u8, strategy: Strategy) -> Option<f32> {
        let charmed = world.preview(Command::Choose(choice)).ok()?;
        let (old, new) = (world.rules(), charmed.rules());
        let is_known = self.plan.beds.len() == self.estimator.board.field.len()
            && (self.plan.pieces.iter()).all(|piece| new.pieces.has(piece.kind));
        let takings = is_known.then(|| self.estimator.run_all(&charmed, &self.plan))?;
        let helps_farmer = (&old.shield, &old.sling, &old.farmer, &old.stardust)
            != (&new.shield, &new.sling, &new.farmer, &new.stardust);
        let is_cheaper = (old.pieces.iter().zip(new.pieces.iter())).any(|(a, b)| b.price < a.price);
        let is_unseen = helps_farmer && !strategy.watches || is_cheaper || old.season != new.season;
        Some(income(new, &self.plan, &takings) * if is_unseen { UNSEEN_GAIN } else { 1.0 })
    }
}

pub fn shower(world: &World, strategy: Strategy) -> Command {
    let is_fit = world.state().farmer.health >= HEARTS_FOR_A_RICH_NIGHT;
    Command::Choose((strategy.is_bold && is_fit).into())
}
