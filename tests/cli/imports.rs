//! Imports run one way, as docs/source-tour.md says.

mod circles;

use std::fs;
use std::path::{Path, PathBuf};

/// Each module in `src/`, and the modules that it may use. All of those stand above it.
const MAY_USE: &[(&str, &str)] = &[
    ("collision", ""),
    ("assets", ""),
    ("spelling", ""),
    ("tick", ""),
    ("meteorites", "collision assets"),
    ("rules", "collision assets meteorites"),
    ("platform", "assets"),
    ("input", "platform"),
    ("audio", "assets platform"),
    ("ui", "collision assets meteorites platform input"),
    ("lab", "collision assets meteorites input ui"),
    ("bench", "collision meteorites"),
    ("level", "collision assets"),
    ("reload", "level"),
    ("sim", "collision meteorites level"),
    ("script", "sim"),
    ("words", "assets level sim"),
    ("store", "collision assets meteorites platform level sim"),
    (
        "view",
        "collision meteorites platform input audio ui level sim words",
    ),
    (
        "app",
        "collision platform input audio ui lab level reload sim script words store view",
    ),
    ("web", "platform lab level sim store app"),
    (
        "cli",
        "collision assets meteorites platform ui lab bench level reload sim script words store view app",
    ),
];

/// Small modules that any part of the game may use.
const ANY_MAY_USE: [&str; 3] = ["spelling", "tick", "rules"];

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

/// The first word after each `crate::`, or every word of a `crate::{..}`.
fn names_after_crate(source: &str) -> impl Iterator<Item = &str> {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
    source.split("crate::").skip(1).flat_map(move |rest| {
        let count = if rest.starts_with('{') { usize::MAX } else { 1 };
        words(rest.split(';').next().unwrap()).take(count)
    })
}

#[test]
fn each_module_uses_only_those_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let place = |name: &str| MAY_USE.iter().position(|(module, _)| *module == name);
    for file in files_under(src.clone()) {
        let top = Path::new(file.strip_prefix(&src).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        if file.extension().is_none_or(|kind| kind != "rs") || ["lib", "main"].contains(&module) {
            continue;
        }
        // A test may drive its module through those above it.
        if file
            .strip_prefix(&src)
            .unwrap()
            .iter()
            .any(|part| part == "tests" || part == "tests.rs")
        {
            continue;
        }
        let own = place(module).unwrap_or_else(|| panic!("add {module} to MAY_USE"));
        let source = fs::read_to_string(&file).unwrap();
        for used in names_after_crate(&source).filter(|&name| name != module) {
            let allowed = MAY_USE[own].1.split(' ').any(|name| name == used)
                || (ANY_MAY_USE.contains(&used) && module != "collision");
            let sound = place(used).is_none_or(|other| allowed && other < own);
            assert!(sound, "{} uses {used}", file.display());
        }
    }
}
