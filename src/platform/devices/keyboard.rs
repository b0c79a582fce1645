//! Keys by position, and what the layout prints on them.
//!
//! miniquad reports a key's position everywhere but on X11, where it reports the key's symbol.

use macroquad::input::KeyCode;

pub use super::positions::Position;
#[cfg(target_os = "linux")]
use super::x11;

/// The position of the key that miniquad has reported. Call it once for each key event, in order.
pub(super) fn position(reported: KeyCode) -> KeyCode {
    #[cfg(target_os = "linux")]
    if let Some(position) = x11::take_position() {
        return position.key;
    }
    reported
}

/// The position of the key that miniquad reports under this name.
pub fn position_named(reported: KeyCode) -> KeyCode {
    #[cfg(target_os = "linux")]
    if let Some(position) = Position::of(reported).and_then(|own| x11::find(own.us_symbol)) {
        return position.key;
    }
    reported
}

/// What the key types in the layout now in use, where that can be known.
pub fn symbol(position: Position) -> Option<char> {
    cfg_select! {
        target_os = "linux" => x11::symbol(position),
        windows => crate::platform::win32::symbol(position.scan_code),
        target_arch = "wasm32" => {
            char::from_u32(crate::platform::bridge::key_symbol(position.us_symbol.into()))
                .filter(|&symbol| symbol != '\0')
        }
        _ => Some(position.us_symbol),
    }
}
