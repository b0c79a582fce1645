//! The keys that can be bound, and their names on screen and in the settings file.

use macroquad::input::KeyCode::{self, *};

#[rustfmt::skip]
const KNOWN: &[KeyCode] = &[
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0, Key6, Key7, Key8, Key9, Up, Down, Left, Right, Space, Enter, Tab, Backspace,
    Apostrophe, Comma, Minus, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket,
    GraveAccent, Insert, Delete, PageUp, PageDown, Home, End, CapsLock,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
    KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
    LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt,
];

pub fn can_bind(key: KeyCode) -> bool {
    KNOWN.contains(&key) && !super::fixed::includes(key)
}

pub fn name(key: KeyCode) -> String {
    match key {
        LeftShift => "Shift".into(),
        LeftControl => "Ctrl".into(),
        LeftAlt => "Alt".into(),
        _ => format!("{key:?}").replace("Key", "").replace("Kp", "Pad"),
    }
}

pub fn parse(text: &str) -> Option<KeyCode> {
    KNOWN
        .iter()
        .copied()
        .find(|&key| can_bind(key) && name(key).eq_ignore_ascii_case(text))
}
