//! The files of one dropped map. Later drops add to them, and the newest copy of a file wins.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::level::{self, Level, LoadError, Source};

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Default)]
pub struct Pile {
    pub files: Files,
    /// The last load succeeded.
    pub has_loaded: bool,
    /// What the last load read or looked for.
    sought: Vec<PathBuf>,
}

impl Pile {
    pub fn load(&mut self, map: &Path) -> Result<Level, LoadError> {
        let loaded = level::load(&Source::Memory(self.files.clone()), map);
        let sought = match &loaded {
            Ok(level) => &level.files,
            Err(error) => &error.files,
        };
        // A file inside a zip cannot be replaced.
        let is_zipped =
            |path: &Path| (path.ancestors().skip(1)).any(|it| self.files.contains_key(it));
        self.sought = sought.iter().filter(|it| !is_zipped(it)).cloned().collect();
        self.has_loaded = loaded.is_ok();
        loaded
    }

    /// Whether the map uses, or lacks, any of these files.
    pub fn wants(&self, placed: &Files) -> bool {
        self.sought.iter().any(|path| placed.contains_key(path))
    }

    /// A drop has lost the folders above it. This gives its files the paths that the map knows.
    pub fn place(&self, dropped: Files) -> Result<Files, String> {
        let mut homes = BTreeMap::new();
        let mut placed = Files::new();
        for (path, bytes) in dropped {
            let mut parts = path.iter();
            let top = parts.next().unwrap_or_default();
            if !homes.contains_key(top) {
                homes.insert(top.to_owned(), self.home(top)?);
            }
            placed.insert(homes[top].iter().chain(parts).collect(), bytes);
        }
        Ok(placed)
    }

    /// Where a file or folder of this name belongs: in a gap if one fits, or else over an old copy.
    fn home(&self, name: &OsStr) -> Result<PathBuf, String> {
        let missing = self
            .sought
            .iter()
            .filter(|it| !self.files.contains_key(*it));
        let choices = [
            named(missing, name),
            named(self.sought.iter(), name),
            named(self.files.keys(), name),
        ];
        let Some(homes) = choices.into_iter().find(|homes| !homes.is_empty()) else {
            return Ok(name.into());
        };
        match homes[..] {
            [first, second, ..] => Err(format!(
                "{} could be {} or {}. Drop the folder that holds it.",
                name.display(),
                first.display(),
                second.display()
            )),
            _ => Ok(homes[0].into()),
        }
    }

    pub fn add(&mut self, placed: Files) {
        self.files.extend(placed);
    }
}

/// Those of the files, and of the folders above them, that have this name in any letter case.
fn named<'a>(paths: impl Iterator<Item = &'a PathBuf>, name: &OsStr) -> Vec<&'a Path> {
    let has_name = |path: &&Path| {
        path.file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let found = paths.flat_map(|path| path.ancestors()).filter(has_name);
    Vec::from_iter(BTreeSet::from_iter(found))
}
