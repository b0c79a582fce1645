//! What the visitor asks of the page, and what the game says to it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::platform::bridge::{self, Offer, Span};

/// Something the visitor did outside the canvas.
pub enum Request {
    /// Followed a link; this is the part after `#`.
    Link(String),
    /// Dropped the files in `newest`. With all the earlier ones, they make `files`.
    Drop {
        newest: Vec<PathBuf>,
        files: BTreeMap<PathBuf, Vec<u8>>,
    },
}

/// The visitor's latest request, once. The first is the link that opened the page.
pub fn take_request() -> Option<Request> {
    if let Some(link) = receive_text(bridge::page_take_link()) {
        return Some(Request::Link(link));
    }
    let newest = receive_text(bridge::page_take_drop())?
        .lines()
        .map(PathBuf::from)
        .collect();
    Some(Request::Drop {
        newest,
        files: (0..).map_while(dropped_file).collect(),
    })
}

fn dropped_file(index: usize) -> Option<(PathBuf, Vec<u8>)> {
    let name = receive_text(bridge::page_dropped_name(index))?;
    Some((
        name.into(),
        bridge::receive(bridge::page_dropped_bytes(index))?,
    ))
}

fn receive_text(offer: Offer) -> Option<String> {
    bridge::receive(offer).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// True for one frame, which may be the last: the tab is being hidden, reloaded or closed.
pub fn is_leaving() -> bool {
    bridge::page_is_leaving()
}

/// Whether the visitor's main pointer is a finger.
pub fn is_touch_screen() -> bool {
    bridge::page_is_touch_screen()
}

/// Names the screen now shown, for the address bar and for screen readers.
pub fn announce(screen: &str) {
    bridge::page_announce(&Span::of(screen));
}

/// Shows a message over the game until it is dismissed; an empty one clears it.
pub fn tell(message: &str) {
    bridge::page_tell(&Span::of(message));
}
