//! Replays and saves that are named by a path, wherever the user keeps them.

use std::path::Path;
use std::sync::Arc;

use super::map_ref::{MapRef, MapSource};
use super::replay::Replay;
use super::saves::SavedGame;
use super::{StoreError, format};
use crate::level::Level;
use crate::platform::storage::{read_file, write_file};
use crate::rules::Rules;

fn read(kind: &str, path: &Path) -> Result<Vec<u8>, StoreError> {
    read_file(path).map_err(|error| {
        StoreError::new(format!(
            "cannot read the {kind} {}: {error}",
            path.display()
        ))
    })
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        Self::parse(&path.display().to_string(), &read("replay", path)?)
    }

    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        let name = path.display();
        let written = format::encode(self).and_then(|bytes| write_file(path, &bytes));
        written.map_err(|error| StoreError::new(format!("cannot write the replay {name}: {error}")))
    }

    pub fn load_map(&self, path: &Path) -> Result<Arc<Level>, StoreError> {
        load_map("replay", &self.map, path, self.rules())
    }
}

impl SavedGame {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        format::decode(&read("save", path)?)
            .map_err(|fault| StoreError::new(format_args!("{} {fault}", path.display())))
    }

    pub fn load_map(&self, path: &Path) -> Result<Arc<Level>, StoreError> {
        load_map("save", &self.map, path, self.rules())
    }
}

/// Loads the map of the file at `path`: from where it was, else from beside that file, so that the
/// two can be sent to someone together.
fn load_map(
    kind: &str,
    map: &MapRef,
    path: &Path,
    rules: &Rules,
) -> Result<Arc<Level>, StoreError> {
    let load = |source: &MapSource| source.load_with(&map.conventions(rules)).map(Arc::new);
    let recorded = load(&map.source);
    if recorded.as_ref().is_ok_and(|level| map.matches(level)) {
        return recorded;
    }
    match load(&MapSource::File(
        path.with_file_name(map.source.file_name()),
    )) {
        Ok(level) if map.matches(&level) => Ok(level),
        _ => recorded.map_err(|error| {
            StoreError::new(format_args!(
                "the {kind} needs its map, which may also be put beside it: {error}"
            ))
        }),
    }
}
