//! The day, the hour and the weather.

use super::owned::Owned;
use crate::rules::Id;
use crate::sim::event::Phase;
use crate::tick::TICKS_PER_SECOND;

const LAST_DAY: u32 = 1_000_000;

pub type Calendar = Owned<Date>;

#[derive(Clone, Debug, PartialEq)]
pub struct Date {
    /// From 1. A night has the number of the day before it.
    pub day: u32,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub clock: u32,
    pub raining: bool,
    /// The season has been won, and this is play after it.
    pub won: bool,
    /// How many of the season's payments have been made.
    pub payments_made: u32,
    /// Tonight's shower, if the player has chosen one.
    pub chosen_night: Option<Id>,
}

/// The whole number of ticks nearest to a time.
pub fn ticks(seconds: f32) -> u32 {
    libm::roundf(seconds * TICKS_PER_SECOND as f32) as u32
}

impl Calendar {
    pub fn starting(day: u32, phase: Phase, payments_made: u32) -> Self {
        Self(Date {
            day,
            phase,
            clock: 0,
            raining: false,
            won: false,
            payments_made,
            chosen_night: None,
        })
    }

    pub fn advance(&mut self) {
        self.0.clock = self.clock.saturating_add(1);
    }

    pub fn begin(&mut self, phase: Phase) {
        (self.0.phase, self.0.clock) = (phase, 0);
    }

    pub fn turn_day(&mut self) {
        self.0.day += 1;
        self.0.chosen_night = None;
    }

    pub fn set_rain(&mut self, raining: bool) {
        self.0.raining = raining;
    }

    pub fn choose_night(&mut self, night: Id) {
        self.0.chosen_night = Some(night);
    }

    pub fn note_payment(&mut self) {
        self.0.payments_made += 1;
    }

    pub fn note_win(&mut self) {
        self.0.won = true;
    }

    pub fn mend(&mut self) {
        self.0.day = self.day.clamp(1, LAST_DAY);
    }
}
