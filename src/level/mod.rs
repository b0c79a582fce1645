//! A Tiled file becomes a checked level.
//!
//! [`load`] works in two steps. `read` gets the files safely through the tiled crate, and `build`
//! applies the game's conventions to the result. The crate's types go no further.

mod build;
mod conventions;
mod fingerprint;
pub mod game;
mod hitbox;
mod limits;
mod listing;
mod model;
#[cfg(not(target_arch = "wasm32"))]
pub mod packing;
mod problem;
mod read;
mod report;
pub mod scenery;
mod source;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod walkable;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use conventions::Conventions;
pub use game::MapMeteor;
pub use hitbox::{Filler, Hitbox, Origin, Rule};
pub use listing::{built_in_puzzles, maps_in};
pub use model::{Level, MARKER_REACH, TILE, Tree, TreeSize};
pub use problem::{LoadError, Problem, Severity};
pub use read::with_pieces;
use report::{Place, Report};
pub use report::{printable, steers_terminal};
pub use scenery::Scenery;
pub use source::{FileList, Source, Stamp, stamp};
pub use walkable::PLAYER_SIZE;

/// Loads and checks the map or the pack at `path`, finding as many of its problems as it can in one go.
pub fn load(source: &Source, path: &Path) -> Result<Level, LoadError> {
    load_with(source, path, &Conventions::default())
}

/// The same, by other conventions than the default.
pub fn load_with(
    source: &Source,
    path: &Path,
    conventions: &Conventions,
) -> Result<Level, LoadError> {
    let (mut sought, mut report) = (FileList::default(), Report::default());
    sought.add(source, path);
    let (source, map, conventions) = match unpack(source, path, conventions, &mut sought) {
        Ok(found) => found,
        Err(why) => {
            let place = Place::file(path);
            report.error(place.fault(why));
            return Err(LoadError {
                problems: report.finish(&place).0,
                files: sought,
            });
        }
    };
    let mut files = read::Files::new(&source, sought);
    let project = match conventions.classic {
        true => read::Project::default(),
        false => read::Project::of_map(&map, &mut files, &mut report),
    };
    let level = read::read(&map, &project, &mut files, &mut report).and_then(|document| {
        build::build(
            document,
            &project,
            &map,
            &conventions,
            &mut files,
            &mut report,
        )
    });
    let level = report.note(level).filter(|_| !report.has_errors());
    let ((problems, notes), files) = (report.finish(&Place::file(&map)), files.into_paths());
    match level {
        Some(level) => Ok(Level {
            problems,
            notes,
            source: Arc::new(source),
            path: map,
            files,
            ..level
        }),
        None => Err(LoadError { problems, files }),
    }
}

/// The `title` of the map or the pack at `path`, which is not loaded or checked.
pub fn title_of(source: &Source, path: &Path) -> Option<String> {
    let mut sought = FileList::default();
    let (source, map, _) = unpack(source, path, &Conventions::default(), &mut sought).ok()?;
    let title = read::Files::new(&source, sought).map_property(&map, "title")?;
    Some(printable(&title.replace(['\r', '\n'], " ")))
}

/// For a pack: the pack as a source, the map in it, and its conventions. Any other map is as given.
fn unpack(
    source: &Source,
    path: &Path,
    conventions: &Conventions,
    sought: &mut FileList,
) -> Result<(Source, PathBuf, Conventions), String> {
    let mut conventions = conventions.clone();
    let Some(pack) = source.open_pack(path, sought)? else {
        return Ok((source.clone(), path.into(), conventions));
    };
    let start = pack.start()?;
    conventions.add_solid(&start.solid);
    let named = if path.starts_with(pack.root()) {
        path.into()
    } else {
        source::absolute(path)
    };
    let map = match named == pack.root() || named.ends_with(source::MANIFEST) {
        true => start.map?,
        false => named,
    };
    Ok((Source::Pack(Arc::new(pack)), map, conventions))
}

/// `level` as the classic conventions read it, or as today's do. It is loaded again if need be.
pub fn read_as(level: Arc<Level>, classic: bool) -> Result<Arc<Level>, LoadError> {
    if level.conventions.classic == classic {
        return Ok(level);
    }
    let mut conventions = level.conventions.clone();
    conventions.classic = classic;
    load_with(&level.source, &level.path, &conventions).map(Arc::new)
}

/// `level` with more names that make a wall. It is loaded again if any of them is new.
pub fn with_solid(level: Arc<Level>, names: &[String]) -> Result<Arc<Level>, LoadError> {
    let mut conventions = level.conventions.clone();
    conventions.add_solid(names);
    if conventions == level.conventions {
        return Ok(level);
    }
    load_with(&level.source, &level.path, &conventions).map(Arc::new)
}
