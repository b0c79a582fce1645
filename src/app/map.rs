//! A loaded map, and where it came from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::level::{self, Level, Source};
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
        if let MapSource::BuiltIn(name) = &source
            && let (Source::Disk, path) = reload::built_in(name)
        {
            let level = Arc::new(level::load(&Source::Disk, &path)?);
            return Ok(Self {
                source,
                level,
                on_disk: Some(path),
            });
        }
        let level = source.load()?;
        Ok(Self::new(source, level))
    }

    pub(super) fn watch(&self) -> Option<Watcher> {
        self.on_disk
            .clone()
            .map(|path| Watcher::new(path, &self.level))
    }
}
