//! A loaded map, and where it came from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::level::{self, Conventions, Level, Source};
use crate::platform::window::Failure;
use crate::reload::{self, Watcher};

use crate::store::MapSource;

#[derive(Clone)]
pub struct Map {
    pub source: MapSource,
    pub level: Arc<Level>,
    /// The file to watch for edits.
    on_disk: Option<PathBuf>,
}

impl Map {
    pub fn new(source: MapSource, level: Level) -> Self {
        let on_disk = matches!(source, MapSource::File(_))
            .then(|| level.files.first().cloned())
            .flatten();
        Self {
            source,
            level: Arc::new(level),
            on_disk,
        }
    }

    pub fn open(source: MapSource) -> Result<Self, Failure> {
        Self::open_with(source, &Conventions::default())
    }

    pub fn open_with(source: MapSource, conventions: &Conventions) -> Result<Self, Failure> {
        if let MapSource::BuiltIn(name) = &source
            && let (Source::Disk, path) = reload::built_in(name)
        {
            let level = Arc::new(level::load_with(&Source::Disk, &path, conventions)?);
            return Ok(Self {
                source,
                level,
                on_disk: Some(path),
            });
        }
        let level = source.load_with(conventions)?;
        Ok(Self::new(source, level))
    }

    /// The map that this one names as its `next`.
    pub(super) fn following(&self) -> Result<Self, Failure> {
        let level = &self.level;
        let path = level.game.next.as_ref().ok_or("no map follows this one")?;
        let source = match &self.source {
            MapSource::BuiltIn(name) => {
                // In a checkout the paths begin with its maps folder.
                let root = level.path.ancestors().nth(name.split('/').count());
                let inner = root.and_then(|root| path.strip_prefix(root).ok());
                let name = inner.unwrap_or(path).to_string_lossy().replace('\\', "/");
                return Self::open(MapSource::BuiltIn(name));
            }
            MapSource::File(_) => MapSource::file(path),
            MapSource::Dropped(_) => MapSource::Dropped(path.to_string_lossy().into_owned()),
        };
        // From the same source, so that a pack's next map is held inside the pack too.
        let next = level::load_with(&level.source, path, &level.conventions)?;
        Ok(Self::new(source, next))
    }

    pub(super) fn watch(&self) -> Option<Watcher> {
        self.on_disk
            .clone()
            .map(|path| Watcher::new(path, &self.level))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_of_a_built_in_map_is_built_in_and_that_of_a_file_is_a_file() {
        let names = level::built_in_puzzles();
        let built_in = |index: usize| MapSource::BuiltIn(names[index].clone());
        let maps = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("maps");
        let file = |index: usize| MapSource::file(&maps.join(&names[index]));
        for (first, expected) in [
            (Map::open(built_in(0)).unwrap(), built_in(1)),
            (
                Map::new(built_in(0), built_in(0).load().unwrap()),
                built_in(1),
            ),
            (Map::open(file(0)).unwrap(), file(1)),
        ] {
            assert_eq!(first.following().unwrap().source, expected);
        }
    }
}
