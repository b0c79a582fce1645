//! One frame's input, as the screen on top reads it.

use std::rc::Rc;

use macroquad::math::Vec2;

use super::action::Action;
use super::bindings::Bindings;
use super::names;
use super::pinch::Pinch;
use super::pointer::Pointer;
use super::stick::WAYS;
use crate::platform::devices::{Button, PadButton, PadKind};

/// What the player used last. Prompts name its buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Touch,
    Pad(PadKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub action: Action,
    /// It has been held for a while, and counts again.
    pub is_repeat: bool,
}

/// The default is a frame in which nothing happens.
#[derive(Clone, Default)]
pub struct Input {
    /// In the order in which they happened.
    pub presses: Vec<Press>,
    pub pointer: Pointer,
    /// While building, a second finger ends the pointer's drag and begins this.
    pub pinch: Option<Pinch>,
    /// Notches of the wheel. Up is positive.
    pub wheel: i32,
    /// How a gamepad's right stick leans, or zero.
    pub aim: Vec2,
    /// The first button that went down, whether or not it has an action.
    pub any_button: Option<Button>,
    /// A mouse button that has an action is down, or was during this frame.
    pub uses_mouse_button: bool,
    /// Another window has the keyboard, or the gamepad in use has been unplugged.
    pub is_away: bool,
    pub device: Device,
    pub bindings: Rc<Bindings>,
    pub(super) held: Vec<Action>,
}

impl Input {
    /// A frame in which nothing happens, with the same device and bindings.
    pub fn idle(&self) -> Self {
        Self {
            device: self.device,
            bindings: Rc::clone(&self.bindings),
            ..Self::default()
        }
    }

    /// Whether it went down in this frame.
    pub fn pressed(&self, action: Action) -> bool {
        self.actions().any(|own| own == action)
    }

    /// All that went down in this frame, in order.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let first_presses = self.presses.iter().filter(|press| !press.is_repeat);
        first_presses.map(|press| press.action)
    }

    /// How often it went down or repeated in this frame.
    pub fn count(&self, action: Action) -> usize {
        let presses = self.presses.iter();
        presses.filter(|press| press.action == action).count()
    }

    /// Whether it is down at the end of this frame.
    pub fn held(&self, action: Action) -> bool {
        self.held.contains(&action)
    }

    /// The sum of this frame's presses and repeats of four directions: up, left, down, right.
    pub fn steps(&self, directions: [Action; 4]) -> Vec2 {
        let steps = directions.into_iter().zip(WAYS);
        steps
            .map(|(action, way)| way * self.count(action) as f32)
            .sum()
    }

    /// The way that the held ones of four directions point: -1, 0 or 1 on each axis.
    pub fn heading(&self, directions: [Action; 4]) -> Vec2 {
        let ways = directions.into_iter().zip(WAYS);
        ways.map(|(action, way)| way * f32::from(self.held(action)))
            .sum()
    }

    /// What is printed on the action's first button on the device in use. A finger has none.
    pub fn label(&self, action: Action) -> Option<String> {
        self.labels(action).next()
    }

    /// The same for each of its buttons on that device.
    pub fn labels(&self, action: Action) -> impl Iterator<Item = String> {
        let is_in_use = |button: &&Button| match self.device {
            Device::Keyboard => !matches!(button, Button::Pad(_)),
            Device::Touch => false,
            Device::Pad(_) => matches!(button, Button::Pad(_)),
        };
        let buttons = self.bindings.buttons(action).iter().filter(is_in_use);
        buttons.map(|&button| self.button_label(button))
    }

    pub fn button_label(&self, button: Button) -> String {
        match self.device {
            Device::Pad(kind) => names::label(button, kind),
            _ => names::label(button, PadKind::default()),
        }
    }

    /// A name for each set of buttons that works four directions, such as `Arrows` and `WASD`.
    pub fn direction_labels(&self, directions: [Action; 4]) -> Vec<String> {
        let set = |place| {
            let labels = directions.map(|action| self.labels(action).nth(place));
            let labels: Vec<_> = labels.into_iter().collect::<Option<_>>()?;
            let is_letters = labels.iter().all(|label| label.chars().count() == 1);
            Some(match labels.join(" ").as_str() {
                "Up Left Down Right" if self.device == Device::Keyboard => "Arrows".into(),
                "Up Left Down Right" => "Left stick".into(),
                _ if is_letters => labels.concat(),
                spaced => spaced.into(),
            })
        };
        (0..).map_while(set).collect()
    }

    /// The pad's button that clicks, where its right stick moves the pointer.
    pub const PAD_CLICK: Button = Button::Pad(PadButton::RightTrigger);
}
