//! The score, the counts of what has happened, and what the player has learned.

use super::owned::{MOST, Owned, raise};
use crate::rules::Deed;

pub type Ledger = Owned<Record>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub score: u32,
    /// Since the last dawn.
    pub tally: Tally,
    /// Since the first day.
    pub total: Tally,
    /// What has been done at least once, and so needs no prompt.
    pub learned: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Landed.
    pub meteors: u32,
    pub batted: u32,
    /// Split or burst by the sling.
    pub shot: u32,
    pub best_chain: u32,
    pub stardust: u32,
    pub hearts_lost: u32,
    pub crops_lost: u32,
    pub fences_lost: u32,
    pub earned: u32,
    /// Off anything. Two meteors that hit make one.
    pub bounces: u32,
    pub meteor_hits: u32,
    /// Taken by a well, and the charge that they had.
    pub collected: u32,
    pub charge_collected: u32,
    pub best_charge: u32,
    /// The part of `earned` that pieces paid.
    pub banked: u32,
    /// Grades that crops have reached on the food of sparks.
    pub ripened: u32,
}

impl Tally {
    fn counts(&mut self) -> [&mut u32; 16] {
        [
            &mut self.meteors,
            &mut self.batted,
            &mut self.shot,
            &mut self.best_chain,
            &mut self.stardust,
            &mut self.hearts_lost,
            &mut self.crops_lost,
            &mut self.fences_lost,
            &mut self.earned,
            &mut self.bounces,
            &mut self.meteor_hits,
            &mut self.collected,
            &mut self.charge_collected,
            &mut self.best_charge,
            &mut self.banked,
            &mut self.ripened,
        ]
    }
}

impl Ledger {
    pub fn add_points(&mut self, points: u32) {
        raise(&mut self.0.score, points);
    }

    /// Adds to one count, in both the night's tally and the season's.
    pub fn count(&mut self, which: fn(&mut Tally) -> &mut u32, more: u32) {
        raise(which(&mut self.0.tally), more);
        raise(which(&mut self.0.total), more);
    }

    /// Keeps `value` in both, where it is the highest yet.
    pub fn note_best(&mut self, which: fn(&mut Tally) -> &mut u32, value: u32) {
        for best in [which(&mut self.0.tally), which(&mut self.0.total)] {
            *best = value.max(*best);
        }
    }

    /// Gives the night's tally, and starts the next.
    pub fn close_night(&mut self) -> Tally {
        std::mem::take(&mut self.0.tally)
    }

    pub fn learn(&mut self, deed: Deed) {
        if !self.learned.contains(&deed) {
            self.0.learned.push(deed);
        }
    }

    pub fn mend(&mut self) {
        let Record {
            score,
            tally,
            total,
            ..
        } = &mut self.0;
        for count in tally
            .counts()
            .into_iter()
            .chain(total.counts())
            .chain([score])
        {
            *count = MOST.min(*count);
        }
    }
}
