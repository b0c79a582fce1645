//! A pack: a map and all that it uses, in a zip file or a folder. Nothing outside it can be read.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{Source, is_metadata, lower, without_dots};
use crate::level::limits;

/// The name of the file that says which map comes first.
pub const MANIFEST: &str = "starfall-pack.json";

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    /// Always `pack`.
    pub starfall: String,
    pub version: u32,
    /// Relative to the manifest.
    pub map: String,
    /// The names that were given with `--solid`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solid: Vec<String>,
}

impl Manifest {
    pub const VERSION: u32 = 1;
}

/// How to begin a pack.
pub struct Start {
    /// The first map, or why none can be chosen.
    pub map: Result<PathBuf, String>,
    pub solid: Vec<String>,
}

/// Its files have paths under `root`, as if a zip file were a folder.
#[derive(Debug)]
pub struct Pack {
    root: PathBuf,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Folder(Source),
    Zip {
        archive: ZipArchive<Cursor<Arc<[u8]>>>,
        /// Each entry's index, by its path.
        entries: BTreeMap<PathBuf, usize>,
        /// Those paths, by their [`lower`] spelling.
        spellings: BTreeMap<String, PathBuf>,
    },
}

impl Pack {
    pub fn of_folder(source: &Source, root: PathBuf) -> Self {
        let content = Content::Folder(source.clone());
        Self { root, content }
    }

    /// The error is what is wrong, and the cure.
    pub fn of_zip(bytes: Vec<u8>, root: PathBuf) -> Result<Self, String> {
        let mut archive = ZipArchive::new(Cursor::new(Arc::from(bytes))).map_err(|error| {
            format!("not a zip file, or a damaged one ({error}). Pack it again")
        })?;
        if archive.len() > limits::PACK_FILES {
            return Err(format!(
                "too large: past the limit of {} files in a pack",
                limits::PACK_FILES
            ));
        }
        let mut entries = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = (archive.by_index_raw(index))
                .map_err(|error| format!("it is damaged ({error}). Pack it again"))?;
            // The Finder writes UTF-8 without saying so.
            let name =
                (str::from_utf8(entry.name_raw()).unwrap_or(entry.name())).replace('\\', "/");
            let path = without_dots(&root.join(&name));
            if !path.starts_with(&root) {
                return Err(format!(
                    "its entry {name:?} lies outside the pack. Pack it again"
                ));
            }
            if !name.ends_with('/') && !is_metadata(&path) {
                entries.insert(path, index);
            }
        }
        let spelt = |path: &PathBuf| (lower(Some(path.as_os_str())), path.clone());
        let spellings = entries.keys().map(spelt).collect();
        let content = Content::Zip {
            archive,
            entries,
            spellings,
        };
        Ok(Self { root, content })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self.content, Content::Folder(Source::Disk))
    }

    /// A link on disk may lead out of the folder, however its path is spelled.
    fn holds(&self, path: &Path) -> bool {
        let leads_out = || match (path.canonicalize(), self.root.canonicalize()) {
            (Ok(path), Ok(root)) => !path.starts_with(root),
            _ => false,
        };
        let inside = path.strip_prefix(&self.root);
        inside.is_ok_and(|rest| !rest.has_root() && !rest.starts_with(".."))
            && !(self.is_on_disk() && leads_out())
    }

    pub fn exists(&self, path: &Path) -> bool {
        match &self.content {
            Content::Folder(source) => self.holds(path) && source.exists(path),
            Content::Zip { entries, .. } => entries.contains_key(path),
        }
    }

    /// As [`Source::respell`].
    pub fn respell(&self, path: &Path) -> Option<PathBuf> {
        match &self.content {
            _ if !self.holds(path) || self.exists(path) => None,
            Content::Folder(source) => source.respell(path),
            Content::Zip { spellings, .. } => {
                spellings.get(&lower(Some(path.as_os_str()))).cloned()
            }
        }
    }

    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        match &self.content {
            _ if !self.holds(folder) => Vec::new(),
            Content::Folder(source) => source.list(folder),
            Content::Zip { entries, .. } => entries
                .keys()
                .filter(|path| path.parent() == Some(folder))
                .cloned()
                .collect(),
        }
    }

    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if !self.holds(path) {
            return Err(io::Error::other(
                "it lies outside the pack. Make the pack with `starfall pack`",
            ));
        }
        match &self.content {
            Content::Folder(source) => source.read(path, limit),
            Content::Zip {
                archive, entries, ..
            } => {
                let mut archive = archive.clone();
                let entry = archive.by_index(*entries.get(path).ok_or(ErrorKind::NotFound)?)?;
                let size = entry.size();
                if size > limit {
                    return Err(ErrorKind::FileTooLarge.into());
                }
                // An entry may unpack to more than it declares.
                let mut bytes = Vec::new();
                entry.take(size + 1).read_to_end(&mut bytes)?;
                match bytes.len() as u64 == size {
                    true => Ok(bytes),
                    false => Err(io::Error::other("it is damaged. Pack it again")),
                }
            }
        }
    }

    /// The files at the top, or in the one folder that someone zipped.
    fn top_files(&self) -> Vec<PathBuf> {
        let Content::Zip { entries, .. } = &self.content else {
            return self.list(&self.root);
        };
        let starts = entries
            .keys()
            .filter(|path| path.ends_with(MANIFEST) || is_map(path));
        let top = starts.min_by_key(|path| path.components().count());
        top.and_then(|path| path.parent())
            .map_or(Vec::new(), |folder| self.list(folder))
    }

    /// The error is what is wrong, and the cure.
    pub fn start(&self) -> Result<Start, String> {
        let mut files = self.top_files();
        let Some(path) = files.iter().find(|path| path.ends_with(MANIFEST)) else {
            files.retain(|path| is_map(path));
            files.sort();
            let map = match &files[..] {
                [map] => Ok(map.clone()),
                [] => Err("it holds no map. Name a .tmx or .tmj file, or a pack".into()),
                [first, ..] => Err(format!(
                    "it holds {} maps. Name one, such as {}",
                    files.len(),
                    first.display()
                )),
            };
            return Ok(Start {
                map,
                solid: Vec::new(),
            });
        };
        let damaged = |error: &dyn std::fmt::Display| {
            format!("its {MANIFEST} is damaged ({error}). Pack it again")
        };
        let bytes = self
            .read(path, limits::RULES_BYTES)
            .map_err(|error| damaged(&error))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let manifest: Manifest = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        if manifest.version > Manifest::VERSION {
            return Err("a newer Starfall made this pack. Update the game".into());
        }
        if manifest.solid.len() > limits::LIST {
            return Err(damaged(&"too many names are solid"));
        }
        let map = Ok(without_dots(&path.with_file_name(manifest.map)));
        Ok(Start {
            map,
            solid: manifest.solid,
        })
    }
}

fn is_map(path: &Path) -> bool {
    matches!(lower(path.extension()).as_str(), "tmx" | "tmj") && !is_metadata(path)
}
