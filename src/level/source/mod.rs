//! Where a map's files come from.

#[cfg(any(test, target_arch = "wasm32"))]
mod memory;
mod versions;

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

pub use versions::{FileList, Stamp, stamp};

use crate::assets;

/// A set of files that holds a map, its tilesets, its templates and its images.
#[derive(Debug, Clone, Default)]
pub enum Source {
    /// The file system.
    #[default]
    Disk,
    /// The `maps/` folder that is built into the program.
    BuiltIn,
    /// Files by their paths. A browser gives no folders, so a name alone also matches.
    #[cfg(any(test, target_arch = "wasm32"))]
    Memory(std::collections::BTreeMap<PathBuf, Vec<u8>>),
}

impl Source {
    /// A file's contents, unless it has more than `limit` bytes.
    pub(super) fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = match self {
            Self::Disk => return read_from_disk(path, limit),
            Self::BuiltIn => assets::MAPS.get_file(path).map(|file| file.contents()),
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(files) => files.get(path).map(Vec::as_slice),
        };
        match bytes {
            None => Err(ErrorKind::NotFound.into()),
            Some(bytes) if bytes.len() as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => Ok(bytes.to_vec()),
        }
    }

    pub(super) fn exists(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.exists(),
            Self::BuiltIn => assets::MAPS.contains(path),
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(files) => files.contains_key(path),
        }
    }

    /// The Tiled project in the map's folder, or else in the nearest folder above it.
    pub(super) fn find_project(&self, map: &Path) -> Option<PathBuf> {
        let is_project = |path: &PathBuf| lower(path.extension()) == "tiled-project";
        let map = match self {
            Self::Disk => without_dots(&std::path::absolute(map).ok()?),
            _ => map.to_owned(),
        };
        let mut folders = map.ancestors().skip(1);
        folders.find_map(|folder| self.list(folder).into_iter().filter(is_project).min())
    }

    /// The paths of the files in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        match self {
            Self::Disk => {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).collect()
            }
            Self::BuiltIn => {
                let is_root = folder.as_os_str().is_empty();
                let folder = (assets::MAPS.get_dir(folder)).or(is_root.then_some(&assets::MAPS));
                let files = folder.into_iter().flat_map(|folder| folder.files());
                files.map(|file| file.path().to_owned()).collect()
            }
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(files) => {
                let inside = files.keys().filter(|path| path.parent() == Some(folder));
                inside.cloned().collect()
            }
        }
    }

    /// The path of the file that `referrer` calls `reference`, whether or not it is there.
    pub(super) fn resolve(&self, referrer: &Path, reference: &str) -> PathBuf {
        let joined = referrer
            .parent()
            .unwrap_or(referrer)
            .join(reference.replace('\\', "/"));
        let path = without_dots(&joined);
        let found = match self {
            // `..` out of a linked folder leads somewhere else than its spelling says.
            Self::Disk if !path.exists() && joined.exists() => Some(joined),
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(files) if !files.contains_key(&path) => memory::best_match(files, &path),
            _ => None,
        };
        found.unwrap_or(path)
    }

    /// For a missing file, one whose path differs only in letter case, as Windows would find.
    pub(super) fn respell(&self, path: &Path) -> Option<PathBuf> {
        if !matches!(self, Self::Disk) || path.exists() {
            return None;
        }
        let mut found = PathBuf::new();
        for part in path {
            found.push(part);
            if !found.exists() {
                found.pop();
                let entries = fs::read_dir(Path::new(".").join(&found)).ok()?.flatten();
                let names = entries.map(|entry| entry.file_name());
                found.push(
                    names
                        .filter(|name| lower(Some(name)) == lower(Some(part)))
                        .min()?,
                );
            }
        }
        Some(found)
    }
}

fn read_from_disk(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever, and a device has no end.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder. Name a file in it"));
    }
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    fs::File::open(path)?
        .take(metadata.len())
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if clean.file_name().is_some() => _ = clean.pop(),
            _ => clean.push(part),
        }
    }
    clean
}

fn lower(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}
