//! From keys and mouse buttons to the simulation's input.

mod bindings;
mod controls;
mod key_names;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings};
pub use controls::Controls;

/// Keys that cannot be rebound.
pub mod fixed {
    use macroquad::input::KeyCode::{self, *};

    pub const OVERLAY: KeyCode = F1;
    pub const PROBLEMS: KeyCode = F2;
    pub const FULLSCREEN: KeyCode = F11;
    pub const FREEZE: KeyCode = P;
    pub const STEP: KeyCode = Period;
    pub const HOTBAR: [KeyCode; 5] = [Key1, Key2, Key3, Key4, Key5];

    pub fn includes(key: KeyCode) -> bool {
        [Escape, OVERLAY, PROBLEMS, FULLSCREEN, FREEZE, STEP].contains(&key)
            || HOTBAR.contains(&key)
    }
}
