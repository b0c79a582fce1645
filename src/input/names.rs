//! What buttons are called, in the settings file and on screen.

use macroquad::input::KeyCode::{self, *};
use macroquad::input::MouseButton;

use crate::platform::devices::keyboard::{self, Position};
use crate::platform::devices::{Button, PadButton, PadKind};

/// The keys that are the same in every layout.
#[rustfmt::skip]
const NAMED_KEYS: &[KeyCode] = &[
    Up, Down, Left, Right, Space, Enter, Tab, Backspace, Escape,
    Insert, Delete, PageUp, PageDown, Home, End, CapsLock,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
    KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
    LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt,
];

/// Every button that an action can have.
pub fn bindable() -> impl Iterator<Item = Button> {
    let keys = Position::all().map(|position| position.key);
    keys.chain(NAMED_KEYS.iter().copied())
        .map(Button::Key)
        .chain([MouseButton::Right, MouseButton::Middle].map(Button::Mouse))
        .chain(PadButton::ALL.map(Button::Pad))
}

/// In the settings file. A key has the name of its position on a US keyboard.
pub fn stored(button: Button) -> String {
    match button {
        Button::Key(LeftShift) => "Shift".into(),
        Button::Key(LeftControl) => "Ctrl".into(),
        Button::Key(LeftAlt) => "Alt".into(),
        Button::Key(key) => format!("{key:?}").replace("Key", "").replace("Kp", "Pad"),
        Button::Mouse(button) => format!("Mouse{button:?}"),
        Button::Pad(button) => format!("Gamepad{button:?}"),
    }
}

pub fn parse(name: &str) -> Option<Button> {
    bindable().find(|&button| stored(button).eq_ignore_ascii_case(name))
}

/// On screen: what is printed on the button.
pub fn label(button: Button, pad: PadKind) -> String {
    match button {
        Button::Key(Escape) => "Esc".into(),
        Button::Key(key) => Position::of(key).map_or_else(
            || stored(button),
            |position| key_cap(position.us_symbol, keyboard::symbol(position)),
        ),
        Button::Mouse(button) => format!("{button:?} click"),
        Button::Pad(button) => pad_label(button, pad).into(),
    }
}

/// Keyboards for other scripts also carry the US letters, and every top row shows its digits.
pub(super) fn key_cap(us_symbol: char, symbol: Option<char>) -> String {
    let is_latin = |symbol: &char| symbol.is_ascii_graphic() || ('à'..='ÿ').contains(symbol);
    let own = symbol.filter(|symbol| is_latin(symbol) && !us_symbol.is_ascii_digit());
    own.unwrap_or(us_symbol).to_uppercase().collect()
}

fn pad_label(button: PadButton, pad: PadKind) -> &'static str {
    let [xbox, playstation, nintendo] = match button {
        PadButton::South => ["A", "Cross", "B"],
        PadButton::East => ["B", "Circle", "A"],
        PadButton::West => ["X", "Square", "Y"],
        PadButton::North => ["Y", "Triangle", "X"],
        PadButton::LeftBumper => ["LB", "L1", "L"],
        PadButton::RightBumper => ["RB", "R1", "R"],
        PadButton::LeftTrigger => ["LT", "L2", "ZL"],
        PadButton::RightTrigger => ["RT", "R2", "ZR"],
        PadButton::Select => ["View", "Share", "Minus"],
        PadButton::Start => ["Start", "Options", "Plus"],
        PadButton::LeftStick => ["LS", "L3", "LS"],
        PadButton::RightStick => ["RS", "R3", "RS"],
        PadButton::Up => ["Up"; 3],
        PadButton::Down => ["Down"; 3],
        PadButton::Left => ["Left"; 3],
        PadButton::Right => ["Right"; 3],
    };
    match pad {
        PadKind::Xbox => xbox,
        PadKind::PlayStation => playstation,
        PadKind::Nintendo => nintendo,
    }
}
