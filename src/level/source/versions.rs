//! Which files a map was read from, and which version of each.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Source;

/// Tells one version of a file on disk from another; `None` while it is missing.
pub type Stamp = Option<(SystemTime, Option<SystemTime>, u64)>;

/// The version of a file that is on disk now.
pub fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.created().ok(), file.len()))
}

/// A list of paths, each with the version that was there just before it was read.
#[derive(Debug, Clone, Default)]
pub struct FileList {
    paths: Vec<PathBuf>,
    stamps: Vec<Stamp>,
}

impl FileList {
    /// Notes a file that is about to be read.
    pub(in crate::level) fn add(&mut self, source: &Source, path: &Path) {
        let is_on_disk = source.is_on_disk();
        self.paths.push(path.to_owned());
        self.stamps.push(is_on_disk.then(|| stamp(path)).flatten());
    }

    /// Each path with its version.
    pub fn versions(&self) -> impl Iterator<Item = (&PathBuf, Stamp)> {
        self.paths.iter().zip(self.stamps.iter().copied())
    }
}

impl Deref for FileList {
    type Target = [PathBuf];

    fn deref(&self) -> &[PathBuf] {
        &self.paths
    }
}
