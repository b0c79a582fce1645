//! The one place that decides whether a command may replace a file.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::shot_file;
use crate::level::{packing, printable};
use crate::platform::storage::read_file;
use crate::store::Replay;

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Replay,
    /// Of this size.
    Picture(UVec2),
    /// Under a name that the user chose.
    Pack,
    /// Under the default name, which many maps share. It has this [`packing::origin`].
    PackOf(&'a str),
}

/// Refuses a `path` that is one of `inputs`, is read-only, or is not this command's earlier output.
/// Call it before the work, so that a slip costs no time.
pub fn check<'a>(
    path: &Path,
    kind: Kind,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), String> {
    // Writing to a new name, a pipe or a device replaces nothing.
    let Some(existing) = path.canonicalize().ok().filter(|path| path.is_file()) else {
        return Ok(());
    };
    let cure = match kind {
        Kind::PackOf(_) => "Name the file to write with -o",
        _ => "Choose another name",
    };
    let refuse = |why: &str| {
        Err(format!(
            "{} {why}. {cure}",
            printable(&path.to_string_lossy())
        ))
    };
    if inputs
        .into_iter()
        .any(|input| input.canonicalize().is_ok_and(|input| input == existing))
    {
        return refuse("is an input of this command");
    }
    if existing
        .metadata()
        .is_ok_and(|it| it.permissions().readonly())
    {
        return refuse("is read-only");
    }
    let bytes = match read_file(&existing) {
        Ok(bytes) => bytes,
        Err(error) => return refuse(&format!("exists and cannot be read: {error}")),
    };
    let (name, is_same_kind) = match kind {
        Kind::Replay => ("replay", Replay::is_in(&bytes)),
        Kind::Picture(size) => (
            "PNG picture that `shot` made",
            shot_file::is_shot(&bytes, size),
        ),
        Kind::Pack => ("pack", packing::is_pack(&existing)),
        Kind::PackOf(origin) => ("pack of this map", packing::is_from(&bytes, origin)),
    };
    match is_same_kind || bytes.is_empty() {
        true => Ok(()),
        false => refuse(&format!("exists and is not a {name}")),
    }
}
