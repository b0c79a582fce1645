//! The keys that a layout can move: letters, digits and punctuation.

use macroquad::input::KeyCode::{self, *};

/// Each row of a US keyboard: the scan code of its first key, its symbols and its keys.
#[rustfmt::skip]
const ROWS: [(u8, &str, &[KeyCode]); 4] = [
    (2, "1234567890-=", &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (16, "qwertyuiop[]", &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (30, "asdfghjkl;'`", &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (43, "\\zxcvbnm,./", &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];

#[derive(Clone, Copy)]
pub struct Position {
    pub key: KeyCode,
    #[cfg_attr(target_vendor = "apple", allow(dead_code))]
    pub scan_code: u8,
    pub us_symbol: char,
}

impl Position {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.into_iter().flat_map(|(first, symbols, keys)| {
            let row = keys.iter().zip(first..).zip(symbols.chars());
            row.map(|((&key, scan_code), us_symbol)| Self {
                key,
                scan_code,
                us_symbol,
            })
        })
    }

    pub fn of(key: KeyCode) -> Option<Self> {
        Self::all().find(|position| position.key == key)
    }
}
