//! Building and farming by pointing: the palette, the ghost and the lessons.
//!
//! Each frame `gestures` reads the devices, `hand` makes commands of that, and each command is
//! played at once as a tick of its own, so that the next gesture meets the world as it is now.

mod advice;
mod builder;
mod display;
mod entries;
mod gestures;
mod ghost;
mod hand;
mod layout;
mod lens;
mod palette;
#[cfg(test)]
mod tests;

pub use builder::Builder;
