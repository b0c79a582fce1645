//! The real program in a real window, driven by real keys. Each test gets a display of its own.
//!
//! These need Xvfb and xdotool: `cargo test --profile dev --test window -- --ignored`.

#![cfg(all(feature = "game", target_os = "linux"))]

mod building;
mod devices;
mod gamepad;
mod harness;
mod lab;
mod live_reload;
mod play;
mod shot;
mod small_screens;
mod smoke;
mod sound;
