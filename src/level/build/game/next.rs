//! The map that follows a win.

use std::path::{Path, PathBuf};

use crate::level::limits;
use crate::level::read::Files;
use crate::level::report::{Place, Quoted, Report};

/// The path of the map that `map` calls `reference`, unless it is missing or leads in a circle.
pub fn find(
    map: &Path,
    reference: &str,
    files: &mut Files,
    report: &mut Report,
) -> Option<PathBuf> {
    let next = files.resolve(map, reference, report);
    let fault = if !files.exists(&next) {
        files.note(&next);
        format!(
            "there is no map at {}. Put it there, or correct the path",
            next.display()
        )
    } else if let Err(fault) = follow(map, &next, files) {
        fault
    } else {
        return Some(next);
    };
    let reference = Quoted(reference);
    report.warn(
        &Place::file(map),
        format_args!("next is {reference}, which is ignored: {fault}"),
    );
    None
}

/// Follows the chain to its end. A later map's own faults are for its own check.
fn follow(first: &Path, second: &Path, files: &Files) -> Result<(), String> {
    // These maps are not watched, and have limits of their own.
    let (mut files, mut unheard) = (files.fresh(), Report::default());
    let mut chain = vec![files.resolve(
        first,
        &first.file_name().unwrap_or_default().to_string_lossy(),
        &mut unheard,
    )];
    let mut next = Some(second.to_owned());
    while let Some(map) = next {
        if chain.contains(&map) {
            let names = chain.iter().chain([&map]).filter_map(|map| map.file_name());
            let names = Vec::from_iter(names.map(|name| name.to_string_lossy())).join(" > ");
            return Err(format!(
                "it makes a circle, {names}. Clear next in the last map"
            ));
        }
        if chain.len() == limits::MAPS {
            return Err(format!(
                "the chain is past the limit of {} maps. Shorten it",
                limits::MAPS
            ));
        }
        let reference = files.map_property(&map, "next");
        next = reference.map(|reference| files.resolve(&map, &reference, &mut unheard));
        chain.push(map);
    }
    Ok(())
}
