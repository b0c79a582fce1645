//! Loads a level again whenever one of its files is saved.
//!
//! The files are polled by name. That also catches a save by renaming, a file that did not exist
//! before, and a folder that is shared from another machine, none of which inotify does alone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::level::{self, Conventions, FileList, Level, LoadError, Source, Stamp, stamp};

/// A save is read once its files have stayed the same for this long.
const POLL: Duration = Duration::from_millis(40);

/// Where a built-in map is read from: under `cargo run`, the checkout, so that it can be edited.
pub fn built_in(name: &str) -> (Source, PathBuf) {
    let checkout = env!("CARGO_MANIFEST_DIR");
    // Cargo sets this for the programs that it runs; an installed binary finds it unset.
    let under_cargo =
        std::env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| folder == checkout);
    let path = Path::new(checkout).join("maps").join(name);
    if under_cargo && path.is_file() {
        (Source::Disk, path)
    } else {
        (Source::BuiltIn, name.into())
    }
}

/// Watches and loads on a thread of its own, which ends when this is dropped.
pub struct Watcher {
    loads: Receiver<Result<Level, LoadError>>,
    _alive: Sender<()>,
}

impl Watcher {
    /// Watches the map at `path`, and the other files that `level` was read from.
    /// A save made since they were read counts, however long ago that was.
    pub fn new(path: PathBuf, level: &Level) -> Self {
        let (report, loads) = mpsc::channel();
        let (alive, dropped) = mpsc::channel();
        let mut watched = Watched::new(level);
        // Where there are no threads, as in a browser, there are no files to watch either.
        _ = std::thread::Builder::new()
            .name("reload".into())
            .spawn(move || {
                while dropped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    if let Some(load) = watched.reload_if_saved(&path) {
                        _ = report.send(load);
                    }
                }
            });
        Self {
            loads,
            _alive: alive,
        }
    }

    /// What the latest save gave, if there has been one since the last call. Never waits.
    pub fn poll(&self) -> Option<Result<Level, LoadError>> {
        self.loads.try_iter().last()
    }
}

/// A file as it was before the last load, and at the last poll.
struct Versions {
    loaded: Stamp,
    seen: Stamp,
}

struct Watched {
    files: BTreeMap<PathBuf, Versions>,
    conventions: Conventions,
}

impl Watched {
    fn new(level: &Level) -> Self {
        let mut watched = Self {
            files: BTreeMap::new(),
            conventions: level.conventions.clone(),
        };
        watched.add(&level.files);
        watched
    }

    fn reload_if_saved(&mut self, map: &Path) -> Option<Result<Level, LoadError>> {
        let mut changing = false;
        for (path, file) in &mut self.files {
            changing |= std::mem::replace(&mut file.seen, stamp(path)) != file.seen;
        }
        if changing || self.files.values().all(|file| file.seen == file.loaded) {
            return None;
        }
        self.files
            .values_mut()
            .for_each(|file| file.loaded = file.seen);
        let load = level::load_with(&Source::Disk, map, &self.conventions);
        self.add(
            load.as_ref()
                .map_or_else(|error| &error.files, |level| &level.files),
        );
        Some(load)
    }

    /// No file is ever dropped from the watch: a broken save names only some of a map's files.
    fn add(&mut self, files: &FileList) {
        for (path, loaded) in files.versions() {
            let seen = loaded;
            self.files.insert(path.clone(), Versions { loaded, seen });
        }
    }
}

#[cfg(test)]
mod tests;
