//! Gamepads on Windows and macOS, through gilrs.

use gilrs::{Axis, Button, Gamepad, Gilrs};
use macroquad::math::vec2;

use super::state::{PadState, Report};
use crate::platform::devices::event::PadKind;

/// In the order of `PadButton::ALL`.
#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub struct Backend(Option<Gilrs>);

impl Backend {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn poll(&mut self) -> Vec<Report> {
        let next = || {
            let gilrs = self.0.as_mut()?;
            let id = gilrs.next_event()?.id;
            Some((id.into(), gilrs.connected_gamepad(id).map(state)))
        };
        std::iter::from_fn(next).collect()
    }
}

fn state(pad: Gamepad) -> PadState {
    let stick = |x, y| vec2(pad.value(x), -pad.value(y));
    PadState {
        kind: PadKind::of_vendor(pad.vendor_id().unwrap_or_default()),
        buttons: BUTTONS.map(|button| pad.is_pressed(button)),
        sticks: [
            stick(Axis::LeftStickX, Axis::LeftStickY),
            stick(Axis::RightStickX, Axis::RightStickY),
        ],
    }
}
