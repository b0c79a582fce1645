//! Gamepads, which may come and go at any time. Any of them plays.

#[cfg(target_arch = "wasm32")]
#[path = "browser.rs"]
mod backend;
#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod backend;
#[cfg(not(any(target_arch = "wasm32", target_os = "linux")))]
#[path = "stock.rs"]
mod backend;
mod state;

use std::collections::BTreeMap;

use super::event::Event;
use backend::Backend;
use state::{PadState, Report};

pub struct Gamepads {
    backend: Backend,
    pads: Pads,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            backend: Backend::open(),
            pads: Pads::default(),
        }
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        for report in self.backend.poll() {
            self.pads.take_in(report, events);
        }
    }
}

#[derive(Default)]
struct Pads(BTreeMap<usize, PadState>);

impl Pads {
    fn take_in(&mut self, (number, state): Report, events: &mut Vec<Event>) {
        if let Some(state) = state {
            self.0.entry(number).or_default().change_to(state, events);
        } else if let Some(mut last) = self.0.remove(&number) {
            let at_rest = PadState {
                kind: last.kind,
                ..PadState::default()
            };
            last.change_to(at_rest, events);
            events.push(Event::PadUnplugged);
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Vec2, vec2};

    use super::super::event::{Button, PadButton, PadKind, Side};
    use super::*;

    #[test]
    fn a_trembling_stick_says_nothing_and_an_unplugged_pad_lets_go() {
        let (mut pads, mut events, mut state) = (Pads::default(), Vec::new(), PadState::default());
        state.sticks[0] = vec2(0.1, -0.1);
        pads.take_in((3, Some(state)), &mut events);
        assert_eq!(events, []);

        (state.sticks[0], state.buttons[0]) = (Vec2::X, true);
        pads.take_in((3, Some(state)), &mut events);
        pads.take_in((3, None), &mut events);
        let (used, south) = (Event::PadUsed(PadKind::Xbox), Button::Pad(PadButton::South));
        let lean = |to| Event::Stick(Side::Left, to);
        assert_eq!(events[..3], [used, lean(Vec2::X), Event::Down(south)]);
        assert_eq!(
            events[3..],
            [
                used,
                lean(Vec2::ZERO),
                Event::Up(south),
                Event::PadUnplugged
            ]
        );
    }
}
