//! Going fullscreen, and coming back.

#[cfg(not(target_arch = "wasm32"))]
use macroquad::miniquad::window;

#[cfg(target_arch = "wasm32")]
use super::bridge;

#[derive(Default)]
pub struct Fullscreen {
    #[cfg(not(target_arch = "wasm32"))]
    is_on: bool,
    /// The window's size and place from before, which miniquad does not restore on Windows.
    #[cfg(windows)]
    windowed: Option<((f32, f32), (u32, u32))>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Fullscreen {
    pub fn is_offered(&self) -> bool {
        true
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn set(&mut self, on: bool) {
        if std::mem::replace(&mut self.is_on, on) == on {
            return;
        }
        window::set_fullscreen(on);
        #[cfg(windows)]
        if on {
            self.windowed = Some((window::screen_size(), window::get_window_position()));
        } else if let Some(((width, height), (x, y))) = self.windowed.take() {
            window::set_window_size(width as u32, height as u32);
            window::set_window_position(x, y);
        }
    }
}

/// A browser may refuse, or leave fullscreen by itself, so it is asked each time.
#[cfg(target_arch = "wasm32")]
impl Fullscreen {
    pub fn is_offered(&self) -> bool {
        bridge::fullscreen_is_offered()
    }

    pub fn is_on(&self) -> bool {
        bridge::fullscreen_is_on()
    }

    pub fn set(&mut self, on: bool) {
        bridge::fullscreen_set(on);
    }
}
