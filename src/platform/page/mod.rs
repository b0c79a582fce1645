//! The web page round the game. A desktop has none.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

/// In a browser there is nothing to quit to.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
