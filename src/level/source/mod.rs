//! Where a map's files come from.

#[cfg(any(test, target_arch = "wasm32"))]
mod memory;
mod pack;
mod versions;

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub use pack::{MANIFEST, Manifest, Pack};
pub use versions::{FileList, Stamp, stamp};

use super::limits;
use crate::assets;

/// A set of files that holds a map, its tilesets, its templates and its images.
#[derive(Debug, Clone, Default)]
pub enum Source {
    /// The file system.
    #[default]
    Disk,
    /// The `maps/` folder that is built into the program.
    BuiltIn,
    /// A pack that has been opened. To load one, give its path with another source.
    Pack(Arc<Pack>),
    /// Files by their paths. A browser gives no folders, so a name alone also matches.
    #[cfg(any(test, target_arch = "wasm32"))]
    Memory(std::collections::BTreeMap<PathBuf, Vec<u8>>),
}

impl Source {
    /// A file's contents, unless it has more than `limit` bytes.
    pub(super) fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = match self {
            Self::Disk => return read_from_disk(path, limit),
            Self::Pack(pack) => return pack.read(path, limit),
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
            Self::Pack(pack) => pack.exists(path),
            Self::BuiltIn => assets::MAPS.contains(path),
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(files) => files.contains_key(path),
        }
    }

    /// Whether it can be read: a folder on disk exists, but is no file.
    pub(super) fn holds_file(&self, path: &Path) -> bool {
        self.exists(path) && !(self.is_on_disk() && path.is_dir())
    }

    fn is_on_disk(&self) -> bool {
        match self {
            Self::Pack(pack) => pack.is_on_disk(),
            other => matches!(other, Self::Disk),
        }
    }

    /// The pack that `path` names or lies in: a zip file, a folder, or a pack's manifest.
    /// The error is what is wrong, and the cure.
    pub(super) fn open_pack(
        &self,
        path: &Path,
        files: &mut FileList,
    ) -> Result<Option<Pack>, String> {
        if matches!(self, Self::Pack(_)) {
            return Ok(None);
        }
        let root = |path: &Path| {
            if self.is_on_disk() {
                absolute(path)
            } else {
                path.into()
            }
        };
        let is_zip = |path: &&Path| lower(path.extension()) == "zip" && self.holds_file(path);
        if let Some(zip) = path.ancestors().find(is_zip) {
            if zip != path {
                files.add(self, zip);
            }
            let bytes = self
                .read(zip, limits::BYTES)
                .map_err(|error| match error.kind() {
                    ErrorKind::FileTooLarge => {
                        format!("too large: past the limit of {} MB", limits::BYTES >> 20)
                    }
                    _ => format!("cannot read the pack: {error}"),
                })?;
            return Pack::of_zip(bytes, root(zip)).map(Some);
        }
        let folder = match path.parent() {
            Some(_) if path.ends_with(MANIFEST) => root(path).with_file_name(""),
            _ if self.is_on_disk() && path.is_dir() => root(path),
            _ => return Ok(None),
        };
        Ok(Some(Pack::of_folder(self, folder)))
    }

    /// For files in memory, the path that `reference` spells, less any leading `..`.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), allow(unused_variables))]
    pub(super) fn loose_path(&self, referrer: &Path, reference: &str) -> Option<PathBuf> {
        match self {
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Memory(_) => {
                let path = without_dots(&referrer.with_file_name(reference.replace('\\', "/")));
                Some(path.iter().skip_while(|part| *part == "..").collect())
            }
            _ => None,
        }
    }

    /// The Tiled project in the map's folder, or else in the nearest folder above it.
    pub(super) fn find_project(&self, map: &Path) -> Option<PathBuf> {
        let is_project =
            |path: &PathBuf| lower(path.extension()) == "tiled-project" && !is_metadata(path);
        let map = match self {
            Self::Disk => absolute(map),
            _ => map.to_owned(),
        };
        let mut folders = map.ancestors().skip(1);
        folders.find_map(|folder| self.list(folder).into_iter().filter(is_project).min())
    }

    /// The paths of the files in a folder.
    pub(super) fn list(&self, folder: &Path) -> Vec<PathBuf> {
        match self {
            Self::Disk => {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).collect()
            }
            Self::Pack(pack) => pack.list(folder),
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

    /// For a missing file, one whose path differs only in letter case or in how accents are stored,
    /// as Windows or macOS would find.
    pub(super) fn respell(&self, path: &Path) -> Option<PathBuf> {
        if let Self::Pack(pack) = self {
            return pack.respell(path);
        }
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

/// The path from the root, with no `.` or `..` in it. Links are not followed.
pub fn absolute(path: &Path) -> PathBuf {
    without_dots(&std::path::absolute(path).unwrap_or(path.into()))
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

/// In lower case, and with each accent apart from its letter, as macOS stores it.
fn lower(name: Option<&std::ffi::OsStr>) -> String {
    let name = name.unwrap_or_default().to_string_lossy().to_lowercase();
    name.nfd().collect()
}

/// macOS puts a `._NAME` beside each file that it zips, or copies to another kind of disk.
pub(super) fn is_metadata(path: &Path) -> bool {
    lower(path.file_name()).starts_with("._")
}
