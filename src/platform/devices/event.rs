//! What the devices report, in the same terms on every platform.

use macroquad::miniquad::TouchPhase;
use macroquad::prelude::{KeyCode, MouseButton, Vec2};

/// Positions are in the screen's real pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A held key sends this again and again.
    Down(Button),
    Up(Button),
    MouseAt(Vec2),
    /// In notches, or parts of one. Up is positive.
    Wheel(f32),
    Touch(TouchPhase, u64, Vec2),
    /// How far a gamepad's stick leans, from -1 to 1. Right and down are positive.
    Stick(Side, Vec2),
    /// The gamepad events that follow come from this kind of pad.
    PadUsed(PadKind),
    PadUnplugged,
    /// Whether this window has the keyboard.
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The key that is in this position on a US keyboard, whatever the layout.
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A gamepad's buttons, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// In the order of the W3C's standard gamepad.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::South, Self::East, Self::West, Self::North,
        Self::LeftBumper, Self::RightBumper, Self::LeftTrigger, Self::RightTrigger,
        Self::Select, Self::Start, Self::LeftStick, Self::RightStick,
        Self::Up, Self::Down, Self::Left, Self::Right,
    ];
}

/// Whose names are printed on the buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadKind {
    /// From the maker's USB vendor id. Most other makers copy the Xbox names.
    pub fn of_vendor(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}
