//! How a save, a score or a replay names its map.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::StoreError;
use super::format::{Digest, crc32};
use crate::level::{self, Conventions, Level, Source};
use crate::rules::{Mode, Preset, Rules};
use crate::sim::World;

/// Enough of a map's name to recognise its save by.
const NAME_LETTERS: usize = 40;

/// Where a map comes from. It stays the same map however it is edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MapSource {
    /// Such as `farm.tmx`.
    BuiltIn(String),
    /// An absolute path; [`MapSource::file`] makes one.
    File(PathBuf),
    /// The name of a file dropped on the web page.
    Dropped(String),
}

impl MapSource {
    /// The same source from whichever folder, and by whichever link, the file is named.
    pub fn file(path: &Path) -> Self {
        Self::File(path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }

    /// The map that these rules are played on when no other is named.
    pub fn default_for(rules: &Rules) -> Self {
        let folder = if rules.preset == Preset::Classic {
            "classic/"
        } else {
            ""
        };
        let name = match rules.mode {
            Mode::Dodge => "arena",
            Mode::Workshop => "workshop",
            _ => "farm",
        };
        Self::BuiltIn(format!("{folder}{name}.tmx"))
    }

    /// Loads the map as it is now.
    pub fn load(&self) -> Result<Level, StoreError> {
        self.load_with(&Conventions::default())
    }

    pub fn load_with(&self, conventions: &Conventions) -> Result<Level, StoreError> {
        let loaded = match self {
            Self::BuiltIn(name) => level::load_with(&Source::BuiltIn, Path::new(name), conventions),
            Self::File(path) => level::load_with(&Source::Disk, path, conventions),
            #[cfg(target_arch = "wasm32")]
            Self::Dropped(name) if let Some(files) = crate::platform::page::kept_files(name) => {
                level::load_with(&Source::Memory(files), Path::new(name), conventions)
            }
            Self::Dropped(name) => {
                return Err(StoreError::new(format_args!(
                    "{name} has to be dropped in again"
                )));
            }
        };
        loaded.map_err(|error| StoreError::new(&error.problems[0].message))
    }

    /// The map's file name, with no folder.
    pub fn file_name(&self) -> String {
        let path = match self {
            Self::BuiltIn(name) | Self::Dropped(name) => Path::new(name),
            Self::File(path) => path,
        };
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// A name that is safe in any file system, and differs from map to map.
    pub(super) fn key(&self) -> String {
        let name = self.file_name();
        let stem = name.split('.').next().unwrap_or_default();
        let stem: String = stem
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(NAME_LETTERS)
            .collect();
        match self {
            Self::BuiltIn(_) => stem,
            _ => format!("{stem}-{:08x}", crc32(self.to_string().as_bytes())),
        }
    }
}

impl fmt::Display for MapSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => write!(f, "the built-in {name}"),
            Self::File(path) => write!(f, "{}", path.display()),
            Self::Dropped(name) => f.write_str(name),
        }
    }
}

/// `level` by the conventions that go with `rules`: Classic reads a map as release 1 did.
pub fn level_for(level: Arc<Level>, rules: &Rules) -> Result<Arc<Level>, StoreError> {
    level::read_as(level, !rules.switches.map_game)
        .map_err(|error| StoreError::new(&error.problems[0].message))
}

/// A map as it was at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapRef {
    #[serde(flatten)]
    pub source: MapSource,
    fingerprint: Digest,
    /// The names that were given with `--solid`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solid: Vec<String>,
}

impl MapRef {
    pub(super) fn new(source: &MapSource, world: &World) -> Self {
        Self {
            source: source.clone(),
            fingerprint: fingerprint(world.level()),
            solid: world.level().conventions.solid.clone(),
        }
    }

    /// How it is read for these rules.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn conventions(&self, rules: &Rules) -> Conventions {
        Conventions {
            classic: !rules.switches.map_game,
            solid: self.solid.clone(),
        }
    }

    /// `level` with the walls that this map was given by `--solid`.
    pub fn fit(&self, level: Arc<Level>) -> Result<Arc<Level>, StoreError> {
        level::with_solid(level, &self.solid)
            .map_err(|error| StoreError::new(&error.problems[0].message))
    }

    /// Whether `level` plays just as this map did.
    pub fn matches(&self, level: &Level) -> bool {
        self.fingerprint == fingerprint(level)
    }
}

fn fingerprint(level: &Level) -> Digest {
    Digest(level.fingerprint ^ level.game.fingerprint)
}

/// What a save or a score belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId {
    pub map: MapSource,
    pub preset: Preset,
}

impl GameId {
    /// A built-in game on its own map.
    ///
    /// # Panics
    /// If the preset has no such mode. Each has `Farm` and `Dodge`.
    pub fn built_in(preset: Preset, mode: Mode) -> Self {
        let rules = preset.rules(mode).expect("the preset has this mode");
        Self::new(&MapSource::default_for(&rules), &rules)
    }

    pub fn new(map: &MapSource, rules: &Rules) -> Self {
        Self {
            map: map.clone(),
            preset: rules.preset,
        }
    }
}
