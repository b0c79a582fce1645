//! Inside a folder too, imports run one way: no files use each other in a circle.
//!
//! A subfolder counts as one file. What `mod.rs` itself defines is open to the whole folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Folders that still have a circle, with all that is under them.
const STILL_TO_COME: &[&str] = &[];

/// The code of each module, by its path, such as `["view", "map"]`.
type Modules = BTreeMap<Vec<String>, String>;
/// For each module, the siblings that it uses.
type Uses = BTreeMap<Vec<String>, BTreeSet<Vec<String>>>;

fn read_modules(folder: &Path, module: &[String], modules: &mut Modules) {
    for path in fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()) {
        let mut inner = module.to_vec();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        inner.extend((stem != "mod").then(|| stem.to_owned()));
        if ["tests", "testing", "lib", "main"].contains(&stem) {
            continue;
        } else if path.is_dir() {
            read_modules(&path, &inner, modules);
        } else if path.extension().is_some_and(|kind| kind == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.lines().take_while(|line| *line != "mod tests {");
            let code = code.map(|line| line.split("//").next().unwrap());
            modules.insert(inner, Vec::from_iter(code).join("\n"));
        }
    }
}

/// Every path in `code`. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut found, mut path, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for piece in code.split_inclusive(|letter| !is_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_word(letter));
        path.extend((!word.is_empty()).then(|| word.to_owned()));
        match piece.chars().last() {
            Some(':') => continue,
            Some('{') if word.is_empty() => open.push(path.clone()),
            Some('{') => open.push(Vec::new()),
            Some('}') => _ = open.pop(),
            _ => {}
        }
        found.extend((!word.is_empty() && path.len() > 1).then(|| path.clone()));
        path = open.last().cloned().unwrap_or_default();
    }
    found
}

/// The module that `path` leads to from inside `from`, through any re-export in a `mod.rs`.
fn resolve(modules: &Modules, from: &[String], path: &[String]) -> Vec<String> {
    let mut at = from.to_vec();
    for name in path {
        let child = |name: &String| [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            _ if modules.contains_key(&child(name)) => at.push(name.clone()),
            _ => {
                let exporter = paths(modules.get(&at).map_or("", String::as_str))
                    .into_iter()
                    .filter(|path| path.last() == Some(name))
                    .map(|path| child(&path[usize::from(path[0] == "self")]))
                    .find(|module| modules.contains_key(module));
                return exporter.unwrap_or(at);
            }
        }
    }
    at
}

fn sibling_uses(modules: &Modules) -> Uses {
    let mut uses = Uses::new();
    for (from, code) in modules {
        let ours = |path: &Vec<String>| path[0] == "crate" || path[0] == "super";
        for path in paths(code).into_iter().filter(ours) {
            let to = resolve(modules, from, &path);
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                let used = uses.entry(from[..=fork].to_vec()).or_default();
                used.insert(to[..=fork].to_vec());
            }
        }
    }
    uses
}

/// The shortest circle through each module that is in one, such as `a/b -> a/c -> a/b`.
fn circles(modules: &Modules) -> Vec<String> {
    let uses = sibling_uses(modules);
    let next = |module: &Vec<String>| uses.get(module).cloned().unwrap_or_default();
    let circles = uses
        .keys()
        .filter_map(|start| pathfinding::prelude::bfs_loop(start, next));
    circles
        .map(|circle| Vec::from_iter(circle.iter().map(|module| module.join("/"))).join(" -> "))
        .collect()
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let mut modules = Modules::new();
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_modules(&src, &[], &mut modules);
    let mut circles = circles(&modules);
    circles.retain(|circle| !STILL_TO_COME.iter().any(|name| circle.starts_with(name)));
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_braces_subfolders_and_re_exports() {
    let files = [
        ("farm", "pub use barn::{Barn, Hay};"),
        ("farm/barn", "fn feed() { super::pond::fill(); }"),
        ("farm/pond", ""),
        ("farm/pond/duck", "use crate::farm::{\n  well::Well, Hay};"),
        ("farm/well", ""),
    ];
    let module =
        |(path, code): (&str, &str)| (path.split('/').map(String::from).collect(), code.into());
    assert_eq!(
        circles(&files.map(module).into()),
        [
            "farm/barn -> farm/pond -> farm/barn",
            "farm/pond -> farm/barn -> farm/pond"
        ]
    );
}
