//! The calendar: day, dusk, night and dawn, and how a season is won or lost.

use rand::RngExt;

use super::tuning::*;
use super::{Dialog, Event, Mode, Outcome, Phase, Plant, Tally, World};

impl World {
    /// The coins to earn by the last dawn. With none, surviving wins.
    pub fn goal(&self) -> Option<u32> {
        let can_earn = !self.level.farmable.is_empty() && self.level.trader.is_some();
        (self.mode() == Mode::Farm && can_earn).then_some(GOAL)
    }

    /// How long the present phase lasts, unless it is endless.
    pub fn phase_ticks(&self) -> Option<u32> {
        (self.mode() == Mode::Farm).then(|| match self.state.season.phase {
            Phase::Day if self.level.farmable.is_empty() => IDLE_DAY_TICKS,
            Phase::Day => DAY_TICKS,
            Phase::Dusk => DUSK_TICKS,
            Phase::Night => HUSH_TICKS + self.shower().ticks() + LULL_TICKS,
        })
    }

    /// From 0 in daylight to 1 at night.
    pub fn darkness(&self) -> f32 {
        let season = &self.state.season;
        let progress = |ticks: u32| (season.clock as f32 / ticks as f32).min(1.0);
        match season.phase {
            Phase::Day if season.day == 1 => 0.0,
            Phase::Day => DUSK_DARKNESS * (1.0 - progress(LIGHT_FADE_TICKS)),
            Phase::Dusk => DUSK_DARKNESS * progress(DUSK_TICKS),
            Phase::Night => DUSK_DARKNESS + (1.0 - DUSK_DARKNESS) * progress(LIGHT_FADE_TICKS),
        }
    }

    pub(super) fn goal_met(&self) -> bool {
        self.goal()
            .is_none_or(|goal| self.state.pocket.earned >= goal)
    }

    /// Adds to both the night's tally and the season's.
    pub(super) fn count(&mut self, add: impl Fn(&mut Tally)) {
        add(&mut self.state.season.tally);
        add(&mut self.state.season.total);
    }

    pub(super) fn advance_clock(&mut self) {
        self.state.season.clock = self.state.season.clock.saturating_add(1);
        if self
            .phase_ticks()
            .is_some_and(|ticks| self.state.season.clock >= ticks)
        {
            match self.state.season.phase {
                Phase::Day => self.begin(Phase::Dusk),
                Phase::Dusk => self.begin(Phase::Night),
                Phase::Night => self.dawn(),
            }
        }
    }

    pub(super) fn begin(&mut self, phase: Phase) {
        let season = &mut self.state.season;
        (season.phase, season.clock, season.sent) = (phase, 0, 0);
        self.events.push(Event::PhaseBegan(phase));
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.state.outcome = outcome;
        self.events.push(Event::Ended(outcome));
    }

    fn dawn(&mut self) {
        self.cool_every_meteor();
        self.state.season.raining = self.state.rng.random_bool(RAIN_CHANCE);
        self.grow_crops();
        self.grow_trees();
        self.state.player.health =
            (self.state.player.health + HEARTS_MENDED_AT_DAWN).min(MAX_HEALTH);
        if self.state.season.day >= NIGHTS && !self.state.season.won {
            self.judge_season();
        }
        if self.state.outcome != Outcome::Lost {
            self.start_next_day();
        }
    }

    fn judge_season(&mut self) {
        if self.goal().is_some() {
            self.harvest_everything();
            self.sell_everything();
        }
        if self.goal_met() {
            self.state.season.won = true;
            self.end(Outcome::Won);
        } else if !self.state.options.gentle {
            self.end(Outcome::Lost);
        }
    }

    fn start_next_day(&mut self) {
        let night = std::mem::take(&mut self.state.season.tally);
        if self.state.outcome == Outcome::Playing {
            let plants = self.state.plots.iter().filter_map(|plot| plot.plant);
            self.state.dialog = Some(Dialog::Dawn {
                night,
                crops_saved: plants.clone().count() as u32,
                crops_ripe: plants.filter(Plant::is_ripe).count() as u32,
                ticks_left: DAWN_SUMMARY_TICKS,
            });
        }
        self.state.season.day += 1;
        self.choose_bearings();
        self.begin(Phase::Day);
    }
}
