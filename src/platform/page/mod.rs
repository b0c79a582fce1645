//! The web page round the game. A desktop has none.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::{Request, announce, has_touch_controls, is_leaving, take_request, tell};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{announce, has_touch_controls, is_leaving};

/// In a browser there is nothing to quit to.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
