//! Replays on disk, wherever the user keeps them.

use std::path::Path;

use super::Replay;
use crate::level::Level;
use crate::platform::storage::{read_file, write_file};
use crate::store::{MapSource, StoreError, format};

impl Replay {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let name = path.display().to_string();
        let unreadable = |error| StoreError::new(format!("cannot read the replay {name}: {error}"));
        Self::parse(&name, &read_file(path).map_err(unreadable)?)
    }

    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        let name = path.display();
        let written = format::encode(self).and_then(|bytes| write_file(path, &bytes));
        written.map_err(|error| StoreError::new(format!("cannot write the replay {name}: {error}")))
    }

    /// Loads the map of the replay at `path`: from where it was, else from beside the replay,
    /// so that the two can be sent to someone together.
    pub fn load_map(&self, path: &Path) -> Result<Level, StoreError> {
        let source = &self.map.source;
        let recorded = source.load();
        if recorded.as_ref().is_ok_and(|level| self.map.matches(level)) {
            return recorded;
        }
        match MapSource::File(path.with_file_name(source.file_name())).load() {
            Ok(level) if self.map.matches(&level) => Ok(level),
            _ => recorded.map_err(|error| {
                StoreError::new(format_args!(
                    "the replay needs its map, which may also be put beside it: {error}"
                ))
            }),
        }
    }
}
