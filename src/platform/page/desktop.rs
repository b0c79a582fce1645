//! A window has no address to keep up to date, and asks before it closes.

pub fn is_leaving() -> bool {
    false
}

pub fn is_touch_screen() -> bool {
    false
}

pub fn announce(_screen: &str) {}

pub fn remind(_message: &str) {}

pub fn choose_files() {}

pub fn kept_maps() -> Vec<String> {
    Vec::new()
}

pub fn pixel_ratio() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}
