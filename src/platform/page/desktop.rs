//! A window has no address to keep up to date, and asks before it closes.

pub fn is_leaving() -> bool {
    false
}

pub fn is_touch_screen() -> bool {
    false
}

pub fn announce(_screen: &str) {}
