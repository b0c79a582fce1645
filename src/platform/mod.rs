//! What differs between a desktop and a browser.

#[cfg(target_arch = "wasm32")]
mod bridge;
pub mod devices;
#[cfg(not(target_arch = "wasm32"))]
mod frame_stats;
pub mod fullscreen;
pub mod page;
pub mod screen;
pub mod speaker;
pub mod storage;
#[cfg(windows)]
mod win32;
pub mod window;
