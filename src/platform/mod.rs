//! What differs between a desktop and a browser.
