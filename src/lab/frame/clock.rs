//! Pause, slow motion, and the buttons for them.

use macroquad::prelude::*;

use super::chrome::{self, GAP};
use super::keys::Command;
use crate::input::Action;
use crate::ui::{Input, Painter};

const SLOW_MOTION: f32 = 0.2;
/// A lesson opens at the moment that shows its point, and waits there for this many seconds.
const LINGER: f32 = 1.5;
/// A slow frame loses time rather than causing a slower one.
const MOST_TICKS_A_FRAME: f32 = 6.0;

pub struct Clock {
    paused: bool,
    slow: bool,
    /// Seconds that have passed and are not yet ticks.
    owed: f32,
}

impl Clock {
    pub fn new(paused: bool) -> Self {
        Self {
            paused,
            slow: false,
            owed: -LINGER,
        }
    }

    pub fn linger(&mut self) {
        self.owed = -LINGER;
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    pub fn toggle_pause(&mut self) {
        (self.paused, self.owed) = (!self.paused, 0.0);
    }

    pub fn toggle_slow(&mut self) {
        (self.slow, self.owed) = (!self.slow, 0.0);
    }

    pub fn ticks_due(&mut self, seconds: f32, pace: f32) -> u32 {
        if self.paused {
            return 0;
        }
        self.owed += seconds * if self.slow { SLOW_MOTION } else { 1.0 };
        let ticks = (self.owed * pace).floor().max(0.0);
        self.owed -= ticks / pace;
        ticks.min(MOST_TICKS_A_FRAME) as u32
    }

    pub fn show(&self, painter: &mut Painter, input: &Input, area: Rect) -> Option<Command> {
        let buttons = [
            (
                if self.paused { "Play" } else { "Pause" },
                Action::LabPause,
                false,
                Command::Pause,
            ),
            ("Step", Action::LabStep, false, Command::Step),
            (
                if self.slow { "✓ Slow" } else { "Slow" },
                Action::Slow,
                self.slow,
                Command::Slow,
            ),
            ("Reset", Action::Restart, false, Command::Reset),
        ];
        let width = (area.w + GAP) / buttons.len() as f32;
        let mut clicked = None;
        for (index, (label, action, lit, command)) in buttons.into_iter().enumerate() {
            let face = Rect::new(area.x + index as f32 * width, area.y, width - GAP, area.h);
            let key = input.label(action).unwrap_or_default();
            if chrome::key_button(painter, input, face, (label, &key), lit) {
                clicked = Some(command);
            }
        }
        clicked
    }
}
