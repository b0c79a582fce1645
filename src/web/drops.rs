//! Works out what a drop is: a map, a file that the last map lacked, a replay, or a stray.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pile::{Files, Pile};
use crate::level::{Level, Source};
use crate::store::{MapSource, Replay};

/// A stored file names its kind within this many bytes.
const HEADER_BYTES: usize = 48;

pub enum Opened {
    Map {
        name: PathBuf,
        level: Box<Level>,
        /// It is the map that was opened last, perhaps mended.
        is_again: bool,
    },
    Replay(Box<Replay>, Arc<Level>),
}

type Outcome = Result<Opened, Box<dyn Error>>;

#[derive(Default)]
pub struct Drops {
    pile: Pile,
    /// The map or pack in the pile.
    map: Option<PathBuf>,
    /// The last map that opened.
    playing: Option<PathBuf>,
    /// A replay that waits for its map.
    replay: Option<Replay>,
}

impl Drops {
    /// The files of the map.
    pub fn files(&self) -> &Files {
        &self.pile.files
    }

    /// The error says what to drop next.
    pub fn open(&mut self, dropped: Files) -> Outcome {
        let (replays, files): (Files, Files) = dropped
            .into_iter()
            .partition(|(path, bytes)| is_replay(path, bytes));
        let map = Source::Memory(files.clone()).find_map();
        // A folder that holds a map is dropped for the map, whatever was once recorded in it.
        let mut wanted = (replays.iter()).filter(|(path, _)| map.is_none() || is_loose(path));
        let replay = wanted.next();
        if let Some((path, bytes)) = replay {
            self.replay = None;
            self.replay = Some(Replay::parse(&path.to_string_lossy(), bytes)?);
        }
        let has_map = map.is_some();
        if replay.is_none() || !files.is_empty() {
            self.take_in(files, map)?;
        }
        match self.replay.take() {
            Some(replay) => self.watch(replay, has_map),
            None => self.play(),
        }
    }

    fn take_in(&mut self, files: Files, map: Option<PathBuf>) -> Result<(), String> {
        let is_zip = |path: &PathBuf| has_ending(path, "zip");
        // A map that comes with its own files must not borrow another map's.
        let comes_whole = map
            .as_ref()
            .is_some_and(|map| files.len() > 1 || !is_loose(map));
        if comes_whole && self.map.is_some()
            || map.is_some() && map.iter().chain(&self.map).any(is_zip)
        {
            (self.pile, self.map) = Default::default();
        }
        let placed = self.pile.place(files)?;
        if !self.pile.wants(&placed) {
            if map.is_some() {
                self.map = Source::Memory(placed.clone()).find_map();
            } else if self.pile.has_loaded && self.replay.is_none() {
                return Err(
                    "That is not a map, a replay, or a file of this map. The game goes on.".into(),
                );
            }
        }
        self.pile.add(placed);
        Ok(())
    }

    fn play(&mut self) -> Outcome {
        let name = (self.map.clone()).ok_or(
            "There is no map in that. Drop a pack (.zip), a map (.tmx or .tmj) or a replay.",
        )?;
        Ok(Opened::Map {
            level: Box::new(self.load(&name)?),
            is_again: self.playing.replace(name.clone()).as_ref() == Some(&name),
            name,
        })
    }

    fn load(&mut self, map: &Path) -> Result<Level, String> {
        let is_zipped = map.ancestors().any(|path| has_ending(path, "zip"));
        self.pile.load(map).map_err(|error| match is_zipped {
            true => error.to_string(),
            false => format!("{error}\n\nA missing or mended file can be dropped by itself."),
        })
    }

    /// The replay waits on until a map that loads has been dropped for it.
    fn watch(&mut self, replay: Replay, has_new_map: bool) -> Outcome {
        let source = &replay.map.source;
        let request = format!("Now drop {}, the map of this replay.", source.file_name());
        let loaded = match (source, self.map_of(source)) {
            (MapSource::BuiltIn(_), _) => Ok(source.load()?),
            (_, Some(map)) => self.load(&map),
            (_, None) => Err(request.clone()),
        };
        let level = match loaded {
            Ok(level) => replay.map.fit(Arc::new(level))?,
            Err(why) => {
                self.replay = Some(replay);
                return Err(why.into());
            }
        };
        match replay.world(level.clone()) {
            Ok(_) => {
                self.playing = None;
                Ok(Opened::Replay(Box::new(replay), level))
            }
            Err(error) if matches!(source, MapSource::BuiltIn(_)) => Err(error.into()),
            Err(error) if has_new_map => Err(format!(
                "That map does not fit: {error}, and drop both again. To play the map, drop it alone."
            )
            .into()),
            Err(_) => {
                self.replay = Some(replay);
                Err(request.into())
            }
        }
    }

    /// The map in the pile that `source` names, or else the one that the pile starts with.
    fn map_of(&self, source: &MapSource) -> Option<PathBuf> {
        // It may have been recorded on Windows.
        let recorded = source.to_string().replace('\\', "/");
        let recorded = Path::new(&recorded);
        let named = recorded.ancestors().find_map(|outer| {
            let file = (self.files().keys()).find(|it| it.file_name() == outer.file_name())?;
            let inside_zip = recorded.strip_prefix(outer).ok()?;
            Some(file.iter().chain(inside_zip).collect())
        });
        named.or_else(|| self.map.clone())
    }
}

/// Even one that is cut short, which must be called damaged.
fn is_replay(path: &Path, bytes: &[u8]) -> bool {
    let header = String::from_utf8_lossy(&bytes[..bytes.len().min(HEADER_BYTES)]);
    has_ending(path, "replay") || header.contains("\"replay\"") || Replay::is_in(bytes)
}

fn is_loose(path: &Path) -> bool {
    path.iter().count() == 1
}

fn has_ending(path: &Path, ending: &str) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(ending))
}
