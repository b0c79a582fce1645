//! The packs and maps that the player keeps in the data folder, or that the web page remembers.

use std::path::{Path, PathBuf};

use super::{MapSource, Store};
use crate::level::{self, Source, printable};
use crate::platform::page;

/// The data folder itself, and the one in it that the workshop saves to.
const FOLDERS: [&str; 2] = ["", "workshop"];
/// A larger file goes by its name, so that the list opens at once.
const MOST_BYTES_TO_READ: u64 = 16 << 20;

pub struct OwnMap {
    pub source: MapSource,
    /// Its title, with its file's name if another has that title too. With no title, that name.
    pub label: String,
}

impl Store {
    /// Where a person would look for it.
    pub fn folder(&self) -> String {
        self.storage.place("")
    }

    pub fn own_maps(&self) -> Vec<OwnMap> {
        let folders = FOLDERS.map(|name| PathBuf::from(self.storage.place(name)));
        let real = folders.iter().filter(|folder| folder.is_absolute());
        let paths = Vec::from_iter(real.flat_map(|folder| level::maps_in(&Source::Disk, folder)));
        let titles = Vec::from_iter(paths.iter().map(|path| title(path)));
        let labelled = paths.into_iter().zip(&titles).map(|(path, title)| {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let is_shared = titles.iter().filter(|other| *other == title).count() > 1;
            let label = match title {
                Some(title) if is_shared => format!("{title} ({name})"),
                Some(title) => title.clone(),
                None => name,
            };
            let source = MapSource::file(&path);
            OwnMap { source, label }
        });
        let remembered = page::kept_maps().into_iter().map(|path| OwnMap {
            // An unzipped pack goes by its folder's name.
            label: printable(path.trim_end_matches("/starfall-pack.json")),
            source: MapSource::Dropped(path),
        });
        labelled.chain(remembered).collect()
    }
}

fn title(path: &Path) -> Option<String> {
    let is_small = path.metadata().ok()?.len() <= MOST_BYTES_TO_READ;
    is_small.then(|| level::title_of(&Source::Disk, path))?
}
