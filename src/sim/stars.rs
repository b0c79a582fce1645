//! The stars that a puzzle gives.

use super::event::Outcome;
use super::world::World;
use crate::rules::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    /// For meeting the goal.
    Win,
    /// For building no more pieces than the map's solution has.
    Thrift,
    /// For collecting the map's `charge_goal`.
    Charge,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Win, Self::Thrift, Self::Charge];

    /// Its place in a set of stars. These are stored, so the order is fixed.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// What a star asks for, and what the player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub wanted: u32,
    pub reached: u32,
    pub is_earned: bool,
}

impl World {
    /// `None` if this game has no such star.
    pub fn standing(&self, star: Star) -> Option<Standing> {
        let is_puzzle = self.rules().switches.clock == Clock::OneShower;
        let game = self.setting.map_game().filter(|_| is_puzzle)?;
        let (state, par) = (&self.state, game.solution.len() as u32);
        let built = state.land.table.pieces.len() as u32 + par * u32::from(state.options.solution);
        let (wanted, reached) = match star {
            Star::Win => (self.goal().unwrap_or(1), state.ledger.total.collected),
            Star::Thrift => ((par > 0).then_some(par)?, built),
            Star::Charge => (game.charge_goal?, state.ledger.total.charge_collected),
        };
        let is_met = match star {
            Star::Thrift => reached <= wanted,
            Star::Win | Star::Charge => reached >= wanted,
        };
        Some(Standing {
            wanted,
            reached,
            is_earned: is_met && state.outcome == Outcome::Won,
        })
    }

    /// The [`Star::bit`] of each star that has been earned.
    pub fn stars(&self) -> u8 {
        let is_earned = |star: &Star| self.standing(*star).is_some_and(|it| it.is_earned);
        Star::ALL.into_iter().filter(is_earned).map(Star::bit).sum()
    }
}
