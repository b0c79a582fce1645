//! Finds the maps in a folder, without loading them.

use std::path::{Path, PathBuf};

use super::source::{MANIFEST, Source, is_metadata};

/// The maps and packs that lie directly in `folder`, in the order of their names.
pub fn maps_in(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let is_map = |path: &PathBuf| {
        let ending = path.extension().unwrap_or_default();
        let is_named = ["tmx", "tmj", "zip"].map(|it| ending.eq_ignore_ascii_case(it));
        is_named.contains(&true) && source.holds_file(path) || source.exists(&path.join(MANIFEST))
    };
    let mut maps = Vec::from_iter(
        source
            .list(folder)
            .into_iter()
            .filter(|path| is_map(path) && !is_metadata(path)),
    );
    maps.sort();
    maps
}

/// The names of the built-in puzzles, in the order that they are played.
pub fn built_in_puzzles() -> Vec<String> {
    let maps = maps_in(&Source::BuiltIn, Path::new("puzzles"));
    let names = maps.iter().filter_map(|path| path.file_name()?.to_str());
    names.map(|name| format!("puzzles/{name}")).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn maps_and_packs_are_listed_and_saves_and_tilesets_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let inside = |name: &str| folder.path().join(name);
        for name in ["pack", "tilesets", "folder.tmx"] {
            fs::create_dir(inside(name)).unwrap();
        }
        for name in [
            "b.ZIP",
            "a.tmx",
            "._a.tmx",
            "c.tmj",
            "scores.json",
            "ground.tsx",
        ] {
            fs::write(inside(name), "").unwrap();
        }
        fs::write(inside("pack").join(MANIFEST), "").unwrap();
        let expected = ["a.tmx", "b.ZIP", "c.tmj", "pack"].map(inside);
        assert_eq!(maps_in(&Source::Disk, folder.path()), expected);
        assert!(maps_in(&Source::Disk, &inside("missing")).is_empty());
    }
}
