//! A gamepad at one moment, and the events between two moments.

use macroquad::math::Vec2;

use crate::platform::devices::event::{Button, Event, PadButton, PadKind, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    pub kind: PadKind,
    /// In the order of [`PadButton::ALL`].
    pub buttons: [bool; PadButton::ALL.len()],
    /// Left, then right.
    pub sticks: [Vec2; 2],
}

/// A stick at rest leans up to this far, and trembles.
const DEAD_ZONE: f32 = 0.2;

impl PadState {
    /// Becomes `next`, and reports what that changes.
    pub fn change_to(&mut self, mut next: Self, events: &mut Vec<Event>) {
        for stick in &mut next.sticks {
            if !stick.is_finite() || stick.length() < DEAD_ZONE {
                *stick = Vec2::ZERO;
            }
        }
        if (self.buttons, self.sticks) != (next.buttons, next.sticks) {
            events.push(Event::PadUsed(next.kind));
        }
        for (index, side) in [Side::Left, Side::Right].into_iter().enumerate() {
            if self.sticks[index] != next.sticks[index] {
                events.push(Event::Stick(side, next.sticks[index]));
            }
        }
        for (index, button) in PadButton::ALL.map(Button::Pad).into_iter().enumerate() {
            match (self.buttons[index], next.buttons[index]) {
                (false, true) => events.push(Event::Down(button)),
                (true, false) => events.push(Event::Up(button)),
                _ => {}
            }
        }
        *self = next;
    }
}

/// A pad's number, and its new state. `None` means that it has been unplugged.
pub type Report = (usize, Option<PadState>);
