//! What differs between a desktop and a browser.

#[cfg(target_arch = "wasm32")]
mod bridge;
#[cfg(not(target_arch = "wasm32"))]
mod frame_stats;
pub mod page;
pub mod speaker;
pub mod storage;
pub mod window;
