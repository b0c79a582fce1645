//! Finds files among those dropped on the web page, which may have lost their folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{MANIFEST, Source, lower};

impl Source {
    /// The first pack or map among files in memory.
    pub fn find_map(&self) -> Option<PathBuf> {
        let Self::Memory(files) = self else {
            return None;
        };
        let mentions = |bytes: &[u8], word| String::from_utf8_lossy(bytes).contains(word);
        let is_map = |path: &Path, bytes| match lower(path.extension()).as_str() {
            "tmx" | "tmj" => true,
            "json" => mentions(bytes, "\"layers\""),
            "xml" => mentions(bytes, "<map"),
            _ => false,
        };
        let is_pack = |path: &&PathBuf| path.ends_with(MANIFEST);
        let map = || {
            files
                .iter()
                .find(|(path, bytes)| is_map(path, bytes))
                .map(|(path, _)| path)
        };
        let zip = || files.keys().find(|path| lower(path.extension()) == "zip");
        files
            .keys()
            .find(is_pack)
            .or_else(map)
            .or_else(zip)
            .cloned()
    }
}

/// The file of the same name whose folders agree the longest with those of `wanted`.
pub fn best_match(files: &BTreeMap<PathBuf, Vec<u8>>, wanted: &Path) -> Option<PathBuf> {
    let agreement = |path: &Path| {
        let pairs = path.iter().rev().zip(wanted.iter().rev());
        pairs
            .take_while(|(a, b)| lower(Some(a)) == lower(Some(b)))
            .count()
    };
    // If its own folder was dropped, a file of that name in another folder is another file.
    let has_folder = files.keys().any(|path| path.parent() == wanted.parent());
    let is_loose = |path: &Path| path.iter().count() == 1;
    files
        .keys()
        .filter(|path| {
            !has_folder
                || is_loose(wanted)
                || is_loose(path)
                || agreement(path) == wanted.iter().count()
        })
        .max_by_key(|path| agreement(path))
        .filter(|path| agreement(path) > 0)
        .cloned()
}
