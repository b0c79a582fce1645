//! The packs and maps that the player keeps in the data folder.

use std::path::PathBuf;

use super::Store;
use crate::level::{self, Source};

/// The data folder itself, and the one in it that the workshop saves to.
const FOLDERS: [&str; 2] = ["", "workshop"];

impl Store {
    /// Where a person would look for it.
    pub fn folder(&self) -> String {
        self.storage.place("")
    }

    pub fn own_maps(&self) -> Vec<PathBuf> {
        let folders = FOLDERS.map(|name| PathBuf::from(self.storage.place(name)));
        let real = folders.iter().filter(|folder| folder.is_absolute());
        real.flat_map(|folder| level::maps_in(&Source::Disk, folder))
            .collect()
    }
}
