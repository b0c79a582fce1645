//! Files in the user's data folder, replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Far above any real save or replay; it stops a wrong path from filling the memory.
const LARGEST_FILE: u64 = 256 << 20;

/// The game's data folder.
#[derive(Clone, Debug)]
pub struct Storage {
    /// `None` when the user has no home folder.
    folder: Option<PathBuf>,
}

impl Storage {
    /// The user's own folder. It is not made until something is written.
    pub fn open() -> Self {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let data = chosen
            .filter(|path| path.is_absolute())
            .or_else(dirs::data_dir);
        Self {
            folder: data.map(|data| data.join("starfall")),
        }
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: Some(folder.to_owned()),
        }
    }

    /// Where a person would look for the file.
    pub fn place(&self, name: &str) -> String {
        self.path(name)
            .map_or(name.to_owned(), |path| path.display().to_string())
    }

    /// The file's bytes, or `None` when there is no such file.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.path(name).and_then(|path| read_file(&path)) {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        fs::create_dir_all(folder_of(&path))?;
        write_file(&path, bytes)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::new(ErrorKind::NotFound, "no data folder: set XDG_DATA_HOME");
        Ok(self.folder.as_ref().ok_or_else(homeless)?.join(name))
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Reads a whole file, unless it is absurdly large.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!(
            "it is larger than {} MB",
            LARGEST_FILE >> 20
        )));
    }
    Ok(bytes)
}

/// Replaces a file so that a crash or a power cut leaves either the old bytes or the new.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device, a pipe or a link would replace it instead of writing to it.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = folder_of(&path);

    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // This makes the rename last. Windows and some file systems cannot sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
