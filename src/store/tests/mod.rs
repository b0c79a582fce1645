mod built_maps;
mod disk;
mod lab_progress;
mod replays;
mod saves;
mod scores;
mod seasons;
mod settings;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::level::{self, Level};
use crate::rules::{Mode, Preset};
use crate::sim::{Input, Options, World};

/// A store in a folder of its own.
fn scratch() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (store_at(folder.path()), folder)
}

fn store_at(folder: &Path) -> Store {
    Store {
        storage: Storage::at(folder),
        seen: Default::default(),
    }
}

/// A store that holds one file.
fn holding(name: &str, bytes: impl AsRef<[u8]>) -> (Store, TempDir) {
    let (store, folder) = scratch();
    fs::write(folder.path().join(name), bytes).unwrap();
    (store, folder)
}

fn sample(name: &str) -> String {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    fs::read_to_string(samples.join(name)).unwrap()
}

#[track_caller]
fn assert_says(error: &StoreError, words: &str) {
    assert!(
        error.to_string().contains(words),
        "{error:?} does not say {words:?}"
    );
}

/// An empty field, `width` tiles across.
fn field(width: u32) -> Arc<Level> {
    Arc::new(level::testing::from_layers(width, 20, ""))
}

fn new_world(mode: Mode) -> World {
    World::new(
        field(20),
        Preset::Classic.rules(mode).unwrap(),
        Options::seeded(u64::MAX),
    )
}

fn farm() -> MapSource {
    MapSource::BuiltIn("classic/farm.tmx".into())
}

fn classic(map: &MapSource) -> GameId {
    GameId {
        map: map.clone(),
        preset: Preset::Classic,
    }
}
