//! Named files that outlive the program: a data folder on a desktop, `localStorage` in a browser.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::Storage;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Storage, read_file, write_file};
