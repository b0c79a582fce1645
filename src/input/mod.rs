//! From keyboard, mouse, touch and gamepad to actions.
//!
//! [`Controls`] takes the devices' events and makes one [`Input`] a frame, for the screen on top.
//! What each button means there is set by that screen's [`Scheme`] and the player's [`Bindings`].

mod action;
mod bindings;
mod controls;
mod frame;
mod held;
mod latch;
mod names;
mod pinch;
mod pointer;
mod scheme;
mod stick;
#[cfg(test)]
pub mod tests;
mod touch;
mod wheel;

pub use crate::platform::devices::Button;
pub use action::{Action, Context};
pub use bindings::Bindings;
pub use controls::Controls;
pub use frame::{Device, Input, Press};
pub use latch::Latch;
pub use scheme::Scheme;
pub use touch::TouchLayout;
