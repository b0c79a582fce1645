//! Whole maps, ours and other people's, against tmxrasterizer.

use std::fs;
use std::path::{Path, PathBuf};

use super::tiled::difference_with;
use crate::harness::Desktop;

const MOST_PERCENT: f64 = 1.0;

fn maps_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let is_map = |path: &Path| {
        path.extension()
            .is_some_and(|ending| ["tmx", "tmj", "json"].iter().any(|e| ending == *e))
    };
    let mut maps = Vec::new();
    for path in entries.map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            maps.extend(maps_under(&path));
        } else if is_map(&path) {
            maps.push(path);
        }
    }
    maps.sort();
    maps
}

fn compare_all(folder: &str, at_least: usize, flags: &[&str]) {
    let desktop = Desktop::start();
    let mut maps = maps_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    assert!(maps.len() >= at_least, "only {maps:?}");
    maps.retain(|map| {
        difference_with(
            &desktop,
            map,
            map.file_name().unwrap().to_str().unwrap(),
            flags,
        ) >= MOST_PERCENT
    });
    assert!(maps.is_empty(), "unlike Tiled's picture: {maps:?}");
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn the_shipped_maps_look_as_in_tiled() {
    // Their pieces are points, for which Tiled has no picture. Classic leaves those out.
    compare_all("maps", 3, &["--rules", "classic"]);
}

#[test]
#[ignore = "needs Xvfb, Tiled and ../shared"]
fn maps_from_other_projects_look_as_in_tiled() {
    compare_all("../shared/maps", 9, &[]);
}
