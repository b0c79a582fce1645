//! Writes a pack: a map, the maps that follow it, and only the files that they use.

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::Hasher;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::source::{MANIFEST, Manifest, Pack, absolute};
use super::{Conventions, Level, Source, limits, load_with, printable};

/// A pack that has not yet been saved.
pub struct Packed {
    pub zip: Vec<u8>,
    /// In the order of play.
    pub levels: Vec<Level>,
    pub files: usize,
}

/// The same files always give the same bytes.
pub fn pack(map: &Path, conventions: &Conventions) -> Result<Packed, Box<dyn Error>> {
    let mut levels = vec![load_with(&Source::Disk, map, conventions)?];
    while let Some(last) = levels.last()
        && let Some(next) = &last.game.next
    {
        levels.push(load_with(&last.source, next, &last.conventions)?);
    }
    let mut files = BTreeMap::new();
    for level in &levels {
        let is_used =
            |path: &&PathBuf| level.source.holds_file(path) && !level.unused_images.contains(path);
        for path in level.files.iter().filter(is_used) {
            files.insert(absolute(path), level.source.read(path, limits::BYTES)?);
        }
    }
    let first = absolute(&levels[0].path);
    let mut folders = first.ancestors().skip(1);
    let root = (folders.find(|folder| files.keys().all(|path| path.starts_with(folder))))
        .ok_or("the map's files are on several drives. Move them into one folder")?;
    let name = |path: &Path| {
        let parts = path.iter().skip(root.iter().count());
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    };

    let manifest = Manifest {
        starfall: "pack".into(),
        version: Manifest::VERSION,
        map: name(&first),
        solid: levels[0].conventions.solid.clone(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    zip.start_file(MANIFEST, options)?;
    serde_json::to_writer_pretty(&mut zip, &manifest)?;
    for (path, bytes) in &files {
        zip.start_file(name(path), options)?;
        zip.write_all(bytes)?;
    }
    let zip = zip.finish()?.into_inner();

    let packed = Source::Pack(Arc::new(Pack::of_zip(zip.clone(), "pack".into())?));
    for level in &levels {
        let inside = Path::new("pack").join(name(&absolute(&level.path)));
        verify(level, load_with(&packed, &inside, &level.conventions))?;
    }
    Ok(Packed {
        zip,
        levels,
        files: files.len(),
    })
}

/// A path that is absolute works here, and nowhere else.
fn verify(level: &Level, packed: Result<Level, super::LoadError>) -> Result<(), String> {
    let identity = |it: &Level| (it.fingerprint, it.game.fingerprint, it.game.next.is_some());
    let why = match packed {
        Ok(packed) if identity(&packed) == identity(level) => return Ok(()),
        Ok(_) => String::new(),
        Err(error) => format!("\n{error}"),
    };
    Err(format!(
        "{} would not play the same from a pack. If it names a file by an absolute path, make that \
         path relative{why}",
        printable(&level.path.to_string_lossy())
    ))
}

/// Whether the file at `path` is a zip with a pack's manifest in it.
pub fn is_pack(path: &Path) -> bool {
    let archive = (path
        .is_file()
        .then(|| std::fs::File::open(path).ok())
        .flatten())
    .and_then(|file| zip::ZipArchive::new(file).ok());
    archive.is_some_and(|archive| archive.index_for_name(MANIFEST).is_some())
}

/// Tells one map from another by its place and its title, and gives away neither.
pub fn origin(level: &Level) -> String {
    let path = (level.path.canonicalize()).unwrap_or_else(|_| absolute(&level.path));
    let mut hash = fnv::FnvHasher::default();
    hash.write(path.as_os_str().as_encoded_bytes());
    hash.write(level.game.title.as_deref().unwrap_or_default().as_bytes());
    format!("starfall map {:016x}", hash.finish())
}

/// A pack with an [`origin`] as its zip comment.
pub fn with_origin(zip: Vec<u8>, origin: &str) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new_append(Cursor::new(zip))?;
    zip.set_comment(origin);
    Ok(zip.finish()?.into_inner())
}

pub fn is_from(zip: &[u8], origin: &str) -> bool {
    zip::ZipArchive::new(Cursor::new(zip)).is_ok_and(|zip| zip.comment() == origin.as_bytes())
}
