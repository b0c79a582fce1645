//! Pause, slow motion, and the buttons for them.

use super::chrome::Button;
use super::command::Command;
use super::panel::Panel;
use crate::input::Action;
use crate::ui::Input;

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

    pub fn stop_lingering(&mut self) {
        self.owed = self.owed.max(0.0);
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

    pub fn add_buttons(&self, panel: &mut Panel, input: &Input) {
        let button = |label, action, command| Button::new(label, command).key(input, action);
        let pause = if self.paused { "Play" } else { "Pause" };
        let slow = if self.slow { "✓ Slow" } else { "Slow" };
        panel.fill_row(vec![
            button(pause, Action::LabPause, Command::Pause),
            button("Step", Action::LabStep, Command::Step),
            button(slow, Action::Slow, Command::Slow).lit(self.slow),
            button("Reset", Action::Restart, Command::Reset),
        ]);
    }
}
