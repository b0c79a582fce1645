//! Starfall Farm, and the 2D collision library that it runs on.
//!
//! [`collision`] is the public part. With default features off it is all that the crate holds.

// A browser has no command line, so what only the commands use is idle there.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub mod collision;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod assets;
#[cfg(feature = "game")]
mod audio;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod bench;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod lab;
#[cfg(feature = "game")]
mod level;
#[cfg(feature = "game")]
mod meteorites;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod reload;
#[cfg(feature = "game")]
mod rules;
#[cfg(feature = "game")]
mod script;
#[cfg(feature = "game")]
mod sim;
#[cfg(feature = "game")]
mod spelling;
#[cfg(feature = "game")]
mod store;
#[cfg(feature = "game")]
mod tick;
#[cfg(feature = "game")]
mod ui;
#[cfg(feature = "game")]
mod view;
#[cfg(all(feature = "game", any(test, target_arch = "wasm32")))]
mod web;
#[cfg(feature = "game")]
mod words;

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub use cli::run;
#[cfg(all(feature = "game", target_arch = "wasm32"))]
pub use web::run;
