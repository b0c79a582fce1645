//! What the visitor asks of the page, and what the game says to it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::platform::bridge::{self, Offer, Span};

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Something the visitor did outside the canvas.
pub enum Request {
    /// Followed a link; this is the part after `#`.
    Link(String),
    /// Followed a link to a pack, which the page has fetched.
    Pack { link: String, files: Files },
    /// Dropped these files, or chose them.
    Drop(Files),
}

/// The visitor's next request, once. The first is the link that opened the page.
pub fn take_request() -> Option<Request> {
    let Some(link) = receive_text(bridge::page_take_link()) else {
        return bridge::page_take_drop().then(|| Request::Drop(receive_files()));
    };
    let files = receive_files();
    Some(match files.is_empty() {
        true => Request::Link(link),
        false => Request::Pack { link, files },
    })
}

fn receive_files() -> Files {
    let next = || {
        let name = receive_text(bridge::tray_take_name())?;
        Some((name.into(), bridge::receive(bridge::tray_take_bytes())?))
    };
    std::iter::from_fn(next).collect()
}

fn receive_text(offer: Offer) -> Option<String> {
    bridge::receive(offer).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Has the browser remember a map's files for later visits.
pub fn keep_map(name: &str, files: &Files) {
    for (path, bytes) in files {
        bridge::tray_put(&Span::of(&*path.to_string_lossy()), &Span::of(bytes));
    }
    bridge::maps_keep(&Span::of(name));
}

/// The names of the remembered maps, newest first.
pub fn kept_maps() -> Vec<String> {
    (0..)
        .map_while(|index| receive_text(bridge::maps_name(index)))
        .collect()
}

/// The remembered files that hold this map.
pub fn kept_files(name: &str) -> Option<Files> {
    bridge::maps_fetch(&Span::of(name)).then(receive_files)
}

/// Opens the browser's file picker. What is chosen arrives as a drop.
pub fn choose_files() {
    bridge::page_choose_files();
}

/// True for one frame, which may be the last: the tab is being hidden, reloaded or closed.
pub fn is_leaving() -> bool {
    bridge::page_is_leaving()
}

/// Whether the visitor's main pointer is a finger.
pub fn is_touch_screen() -> bool {
    bridge::page_is_touch_screen()
}

/// Real pixels to a CSS pixel. miniquad reads this once, but zooming changes it.
pub fn pixel_ratio() -> f32 {
    bridge::page_pixel_ratio()
}

/// Names the screen now shown, for the address bar and for screen readers.
pub fn announce(screen: &str) {
    bridge::page_announce(&Span::of(screen));
}

/// Puts this after the address's `#` until the title or the lab opens.
pub fn show_link(link: &str) {
    bridge::page_show_link(&Span::of(link));
}

/// Shows what has gone wrong, until it is dismissed or the visitor makes another request.
pub fn alert(message: &str) {
    bridge::page_alert(&Span::of(message));
}

/// Shows a message for long enough to read it.
pub fn notify(message: &str) {
    bridge::page_notify(&Span::of(message));
}

/// The same, once a visit, and never again after it has been dismissed.
pub fn remind(message: &str) {
    bridge::page_remind(&Span::of(message));
}
