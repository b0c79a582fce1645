//! The one place that decides whether a command may replace a file.

use std::path::{Path, PathBuf};

use crate::level::{packing, printable};
use crate::platform::storage::read_file;
use crate::store::Replay;

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Kind {
    Replay,
    Picture,
    Pack,
}

/// Refuses a `path` that is one of `inputs`, or that holds a file of another kind.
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
    let refuse = |why: &str| {
        Err(format!(
            "{} {why}. Choose another name",
            printable(&path.to_string_lossy())
        ))
    };
    if inputs
        .into_iter()
        .any(|input| input.canonicalize().is_ok_and(|input| input == existing))
    {
        return refuse("is an input of this command");
    }
    let bytes = match read_file(&existing) {
        Ok(bytes) => bytes,
        Err(error) => return refuse(&format!("exists and cannot be read: {error}")),
    };
    let (name, is_same_kind) = match kind {
        Kind::Replay => ("replay", Replay::is_in(&bytes)),
        Kind::Picture => (
            "PNG picture",
            image::guess_format(&bytes).is_ok_and(|format| format == image::ImageFormat::Png),
        ),
        Kind::Pack => ("pack", packing::is_pack(&existing)),
    };
    match is_same_kind || bytes.is_empty() {
        true => Ok(()),
        false => refuse(&format!("exists and is not a {name}")),
    }
}
