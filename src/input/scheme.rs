//! What a screen asks of the devices.

use super::action::{Action, Context};

/// How a screen is worked.
#[derive(Clone, Debug)]
pub struct Scheme {
    pub context: Context,
    /// What the touch screen's stick presses: up, left, down, right.
    pub touch_stick: Option<[Action; 4]>,
    /// The touch screen's buttons. The first is nearest the thumb.
    pub touch_buttons: Vec<Action>,
    /// Keeps them small and out of a table's way, above this many screen pixels of palette.
    pub touch_floor: Option<f32>,
    /// A pad's right stick moves the pointer, and its right trigger clicks.
    pub has_pad_pointer: bool,
}

impl Scheme {
    pub fn new(context: Context) -> Self {
        Self {
            context,
            touch_stick: None,
            touch_buttons: Vec::new(),
            touch_floor: None,
            has_pad_pointer: false,
        }
    }
}
