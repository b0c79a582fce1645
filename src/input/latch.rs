//! Hands each frame's input on to the game's ticks.
//!
//! A press is kept until a tick has used it, so that none is lost to a frame with no tick in it,
//! or to one so slow that the button is up again by its end.

use super::action::Action;
use super::frame::Input;

/// More presses of one button than this between two ticks are not played out.
const MOST_WAITING: u8 = 4;

#[derive(Clone, Copy, Default)]
struct State {
    is_held: bool,
    waiting: u8,
    was_down: bool,
}

pub struct Latch([State; Action::ALL.len()]);

impl Default for Latch {
    fn default() -> Self {
        Self([State::default(); Action::ALL.len()])
    }
}

impl Latch {
    /// Call it once a frame.
    pub fn feed(&mut self, input: &Input) {
        for &action in Action::ALL {
            self.0[action as usize].is_held = input.held(action);
        }
        input.actions().for_each(|action| self.press(action));
    }

    pub fn press(&mut self, action: Action) {
        let waiting = &mut self.0[action as usize].waiting;
        *waiting = (*waiting + 1).min(MOST_WAITING);
    }

    /// Holds the action down until the next [`feed`](Self::feed).
    pub fn hold(&mut self, action: Action) {
        self.0[action as usize].is_held = true;
    }

    /// Whether the action is down for one tick. Call it once a tick.
    pub fn take(&mut self, action: Action) -> bool {
        let state = &mut self.0[action as usize];
        state.was_down = match state.waiting {
            0 => state.is_held,
            // A tick with the button up comes first, or two presses would read as one.
            _ if state.was_down && !Action::WALKS.contains(&action) => false,
            _ => {
                state.waiting -= 1;
                true
            }
        };
        state.was_down
    }
}
