//! What was built in the workshop, saved as a Tiled map.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{MapSource, Store, StoreError};
use crate::assets;
use crate::level::game::MapPiece;
use crate::level::{self, Level, Source};
use crate::sim::World;

/// In the data folder. Copies of built-in maps go there, with their tilesets.
const FOLDER: &str = "workshop";

impl Store {
    /// Writes a new file, beside the map if that is the player's own, and returns its path.
    pub fn save_map(&self, source: &MapSource, world: &World) -> Result<PathBuf, StoreError> {
        let level = world.level();
        let built = world.state().land.table.pieces.iter();
        let pieces = built.map(|piece| MapPiece {
            kind: piece.kind,
            position: world.cell_centre(piece.cell),
            angle: piece.turn.angle(),
            surface: None,
        });
        let text = level::with_pieces(level, &Vec::from_iter(pieces))
            .map_err(|error| StoreError::new(&error.problems[0].message))?;
        let original = match source {
            MapSource::BuiltIn(name) => self.unpack(name, level),
            _ if matches!(*level.source, Source::Pack(_)) => Err(io::Error::other(
                "its tilesets are inside the pack. Unzip it, and open the map itself",
            )),
            MapSource::File(path) => Ok(path.clone()),
            MapSource::Dropped(_) => Err(ErrorKind::Unsupported.into()),
        };
        let written = original.and_then(|original| write_beside(&original, &text));
        written.map_err(|error| {
            StoreError::new(format_args!("Could not save a copy of {source}: {error}"))
        })
    }

    /// Lays out what a built-in map needs, and returns the place that the map would have among it.
    fn unpack(&self, name: &str, level: &Level) -> io::Result<PathBuf> {
        let folder = self.storage.place(FOLDER);
        let mut folders = vec![&assets::MAPS];
        while let Some(next) = folders.pop() {
            let is_needed = |inner: &&include_dir::Dir| {
                let leaf = inner.path().file_name();
                inner.path() == Path::new("templates")
                    || level
                        .files
                        .iter()
                        .any(|file| file.iter().any(|part| Some(part) == leaf))
            };
            folders.extend(next.dirs().filter(is_needed));
            for file in next.files() {
                let is_map = file.path().extension().is_some_and(|kind| kind == "tmx");
                let name = format!("{FOLDER}/{}", file.path().display());
                // The player may have edited an earlier copy.
                if !is_map && self.storage.read(&name)?.is_none() {
                    self.storage.write(&name, file.contents())?;
                }
            }
        }
        let original = Path::new(&folder).join(name);
        fs::create_dir_all(original.parent().unwrap_or(&original))?;
        Ok(original)
    }
}

/// As `NAME-1.tmx`, or the first number that is free. Nothing is ever overwritten.
fn write_beside(original: &Path, text: &str) -> io::Result<PathBuf> {
    let stem = original.file_stem().unwrap_or_default().to_string_lossy();
    for number in 1..=u16::MAX {
        let path = original.with_file_name(format!("{stem}-{number}.tmx"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
