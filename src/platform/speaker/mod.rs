//! Where sound comes out. With no sound card, everything here is silent and succeeds.

#[cfg(all(unix, not(target_vendor = "apple")))]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_vendor = "apple"))]
#[path = "stock.rs"]
mod device;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::Speaker;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Speaker;

/// A sound file, and the name under which its decoded samples are remembered.
#[derive(Clone, Copy)]
pub struct Sound {
    pub name: &'static str,
    pub file: &'static [u8],
}
