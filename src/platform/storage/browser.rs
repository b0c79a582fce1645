//! Files kept in `localStorage`, which replaces a value whole or not at all.

use std::io;

use crate::platform::bridge::{self, Span};

/// This site's storage in the visitor's browser.
#[derive(Clone, Debug)]
pub struct Storage;

impl Storage {
    pub fn open() -> Self {
        Self
    }

    /// Where a person would look for the file.
    pub fn place(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    /// The file's bytes, or `None` when there is no such file.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(bridge::receive(bridge::storage_read(&Span::of(name))))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        allowed(bridge::storage_write(&Span::of(name), &Span::of(bytes)))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        allowed(bridge::storage_remove(&Span::of(name)))
    }
}

fn allowed(done: bool) -> io::Result<()> {
    done.then_some(())
        .ok_or_else(|| io::Error::other("the storage is full or switched off"))
}
