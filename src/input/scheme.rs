//! What a screen asks of the devices.

use macroquad::math::RectOffset;

use super::action::{Action, Context};

/// How a screen is worked.
#[derive(Clone, Debug)]
pub struct Scheme {
    pub context: Context,
    /// What the touch screen's stick presses: up, left, down, right.
    pub touch_stick: Option<[Action; 4]>,
    /// The touch screen's buttons. The first is nearest the thumb.
    pub touch_buttons: Vec<Action>,
    /// Keeps them out of a table's way, and this many screen pixels from each edge.
    pub touch_margins: Option<RectOffset>,
    /// A pad's right stick moves the pointer, and its right trigger clicks.
    pub has_pad_pointer: bool,
}

impl Scheme {
    pub fn new(context: Context) -> Self {
        Self {
            context,
            touch_stick: None,
            touch_buttons: Vec::new(),
            touch_margins: None,
            has_pad_pointer: false,
        }
    }
}
