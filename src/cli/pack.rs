//! `starfall pack`: puts a map, those that follow it, and what they use into one file.

use std::path::{Path, PathBuf};

use super::destination::{self, Kind};
use super::output::{self, counted};
use super::{Failure, conventions};
use crate::level::packing::{self, Packed};
use crate::level::printable;
use crate::platform::storage::write_file;

/// Make one file of a map, the maps that follow it, and what they use
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, saved as TMX or JSON
    map: PathBuf,
    /// The .zip file to write. By default it is named after the map, in the current folder
    #[arg(short, long, value_name = "FILE.zip")]
    output: Option<PathBuf>,
    #[command(flatten)]
    flags: conventions::Flags,
}

pub fn run(Arguments { map, output, flags }: Arguments) -> Result<(), Failure> {
    let named = || Path::new(map.file_name().unwrap_or("farm".as_ref())).with_extension("zip");
    let is_named = output.is_some();
    let output = output.unwrap_or_else(named);
    let shown = printable(&output.to_string_lossy());
    if !output
        .extension()
        .is_some_and(|kind| kind.eq_ignore_ascii_case("zip"))
    {
        return Err(format!("{shown} would not be known as a pack. End its name in .zip").into());
    }
    let Packed { zip, levels, files } = packing::pack(&map, &flags.conventions())?;
    for problem in levels.iter().flat_map(|level| &level.problems) {
        output::warn(problem);
    }
    let inputs = levels.iter().flat_map(|level| level.files.iter());
    let origin = packing::origin(&levels[0]);
    let (kind, zip) = match is_named {
        true => (Kind::Pack, zip),
        false => (Kind::PackOf(&origin), packing::with_origin(zip, &origin)?),
    };
    destination::check(&output, kind, inputs.chain([&map]))?;
    write_file(&output, &zip).map_err(|error| format!("cannot write {shown}: {error}"))?;
    output::print(format_args!(
        "Wrote {shown}: {}, {}, {} KB.\nPlay it:  starfall \"{shown}\"",
        counted(levels.len(), "map", "maps"),
        counted(files, "file", "files"),
        zip.len().div_ceil(1024)
    ))
}
