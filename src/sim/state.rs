//! Everything that changes in play. `store` turns it into a file and back.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::event::{Outcome, Phase};
use super::parts::*;
use super::setting::{Options, Setting};
use crate::rules::Clock;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub options: Options,
    pub tick: u64,
    pub outcome: Outcome,
    /// While one is open, time stands still.
    pub dialog: Option<Dialog>,
    pub calendar: Calendar,
    pub ledger: Ledger,
    pub farmer: Farmer,
    pub purse: Purse,
    pub land: Land,
    pub orchard: Orchard,
    pub sky: Sky,
    pub meteors: Meteors,
    pub pebbles: Pebbles,
    pub stardust: Stardust,
    pub rng: Xoshiro256PlusPlus,
    /// The game as it was before this night, to try again from.
    pub evening: Option<Box<State>>,
}

/// Those with `ticks_left` close by themselves in the end, so that a script never waits for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Takes `Command::Trade` and `Command::Close`.
    Shop,
    /// The night just past. `paid` is the payment that it ended with, or 0.
    Dawn {
        night: Tally,
        crops_saved: u32,
        crops_ripe: u32,
        paid: u32,
        ticks_left: u16,
    },
    /// Takes `Command::Choose`, for one of `World::charm_offer`.
    Charms { ticks_left: u16 },
    /// The same, for one of `World::night_offer`.
    Showers { ticks_left: u16 },
}

impl State {
    pub(super) fn at_start(setting: &Setting, options: Options) -> Self {
        let (level, rules, skipped) = (&setting.level, &setting.rules, options.skipped);
        let season = &rules.season;
        let phase = match rules.switches.clock {
            Clock::EndlessNight => Phase::Night,
            _ => Phase::Day,
        };
        // A game that skips nights starts with the means, and the progress, of that day.
        let means = season.means.get(skipped as usize).or(season.means.last());
        let coins = means
            .filter(|_| skipped > 0)
            .map_or(0, |&coins| coins)
            .max(rules.start.coins);
        let earned = season.goal.unwrap_or(0) / season.nights * skipped.min(season.nights);
        let paid = season
            .payments
            .iter()
            .filter(|payment| payment.day <= skipped);
        Self {
            options,
            tick: 0,
            outcome: Outcome::Playing,
            dialog: None,
            calendar: Calendar::starting(
                skipped.min(season.nights - 1) + 1,
                phase,
                paid.count() as u32,
            ),
            ledger: Ledger::default(),
            farmer: Farmer::at(level.start, rules),
            purse: Purse::starting(rules, coins, earned),
            land: Land::default(),
            orchard: Orchard::of(level),
            sky: Sky::default(),
            meteors: Meteors::default(),
            pebbles: Pebbles::default(),
            stardust: Stardust::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(options.seed),
            evening: None,
        }
    }

    pub(super) fn remember_positions(&mut self) {
        self.farmer.remember_position();
        self.meteors.remember_positions();
        self.pebbles.remember_positions();
        self.stardust.remember_positions();
    }
}
