//! A Tiled file becomes a checked level.
//!
//! [`load`] works in two steps. `read` gets the files safely through the tiled crate, and `build`
//! applies the game's conventions to the result. The crate's types go no further.

mod build;
mod conventions;
mod fingerprint;
#[allow(dead_code)]
pub mod game;
mod hitbox;
mod limits;
mod model;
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

use std::path::Path;
use std::sync::Arc;

pub use conventions::Conventions;
pub use game::MapMeteor;
pub use hitbox::{Filler, Hitbox, Origin, Rule};
pub use model::{Level, MARKER_REACH, TILE, Tree, TreeSize};
pub use problem::{LoadError, Problem, Severity};
pub use report::printable;
use report::{Place, Report};
pub use scenery::Scenery;
pub use source::{FileList, Source, Stamp, stamp};
pub use walkable::PLAYER_SIZE;

/// Loads and checks the map at `path`, finding as many of its problems as it can in one go.
pub fn load(source: &Source, path: &Path) -> Result<Level, LoadError> {
    load_with(source, path, &Conventions::default())
}

/// The same, by other conventions than the default.
pub fn load_with(
    source: &Source,
    path: &Path,
    conventions: &Conventions,
) -> Result<Level, LoadError> {
    let (mut files, mut report) = (read::Files::new(source), Report::default());
    let place = Place::file(path);
    files.note(path);
    let project = match conventions.classic {
        true => read::Project::default(),
        false => read::Project::of_map(path, &mut files, &mut report),
    };
    let level = read::read(path, &project, &mut files, &mut report).and_then(|document| {
        build::build(
            document,
            &project,
            path,
            conventions,
            &mut files,
            &mut report,
        )
    });
    let level = report.note(level).filter(|_| !report.has_errors());
    let ((problems, notes), files) = (report.finish(&place), files.into_paths());
    match level {
        Some(level) => Ok(Level {
            problems,
            notes,
            source: Arc::new(source.clone()),
            path: path.into(),
            files,
            conventions: conventions.clone(),
            ..level
        }),
        None => Err(LoadError { problems, files }),
    }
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
