//! What is held down, the action that each began as, and its repeats.

use super::action::Action;
use super::frame::Press;
use crate::platform::devices::{Button, PadButton};

const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.07;

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Button(Button),
    /// The left stick, leaning the way of this direction button.
    PadStick(PadButton),
    /// One direction of the touch screen's stick.
    TouchStick(usize),
    /// A finger on one of the touch screen's buttons.
    Finger(u64),
}

struct Entry {
    source: Source,
    /// None if it means nothing here, or went down on another screen.
    action: Option<Action>,
    until_repeat: f32,
}

#[derive(Default)]
pub struct Held(Vec<Entry>);

impl Held {
    pub fn has(&self, source: Source) -> bool {
        self.0.iter().any(|entry| entry.source == source)
    }

    /// Returns false if it was down already.
    pub fn press(&mut self, source: Source, action: Option<Action>) -> bool {
        let is_new = !self.has(source);
        self.0.extend(is_new.then_some(Entry {
            source,
            action,
            until_repeat: REPEAT_AFTER,
        }));
        is_new
    }

    /// Returns whether it was down.
    pub fn release(&mut self, source: Source) -> bool {
        let was_down = self.has(source);
        self.0.retain(|entry| entry.source != source);
        was_down
    }

    /// Gives all that is down a new meaning, or none.
    pub fn remap(&mut self, action_of: impl Fn(Source) -> Option<Action>) {
        for entry in &mut self.0 {
            entry.action = action_of(entry.source);
        }
    }

    pub fn actions(&self) -> Vec<Action> {
        self.0.iter().filter_map(|entry| entry.action).collect()
    }

    pub fn has_mouse_action(&self) -> bool {
        let mut live = self.0.iter().filter(|entry| entry.action.is_some());
        live.any(|entry| matches!(entry.source, Source::Button(Button::Mouse(_))))
    }

    /// Lets time pass, and adds the repeats that fall due to `presses`.
    pub fn repeat(&mut self, seconds: f32, presses: &mut Vec<Press>) {
        for entry in &mut self.0 {
            entry.until_repeat -= seconds;
            if let Some(action) = entry.action.filter(|_| entry.until_repeat <= 0.0) {
                entry.until_repeat = REPEAT_EVERY;
                presses.push(Press {
                    action,
                    is_repeat: true,
                });
            }
        }
    }
}
