//! `starfall new`: writes a small map to start from, with its tilesets and a Tiled project.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use include_dir::Dir;
use serde_json::json;

use super::{Failure, output};
use crate::assets;
use crate::level::printable;

const STARTER: &str = "starter.tmx";
const PUZZLE_STARTER: &str = "starter-puzzle.tmx";
/// Folders that hold only the game's own maps.
const GAME_MAPS: [&str; 2] = ["classic", "puzzles"];
const PROJECT: &str = "starfall.tiled-project";

/// Without a session beside it, Tiled 1.8 does not open a project named on its command line.
const SESSION: &str = "starfall.tiled-session";

/// Write a small playable map, its tilesets and a Tiled project
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into. Nothing in it is ever overwritten
    dir: PathBuf,
    /// Start a puzzle, with a shower, a well and a solution, instead of a farm
    #[arg(long)]
    puzzle: bool,
}

pub fn run(Arguments { dir, puzzle }: Arguments) -> Result<(), Failure> {
    let (starter, map) = if puzzle {
        (PUZZLE_STARTER, "puzzle.tmx")
    } else {
        (STARTER, "farm.tmx")
    };
    let starter = assets::MAPS.get_file(starter).expect("it is built in");
    let session = session(map, starter.contents_utf8().unwrap_or_default());
    let mut files = vec![
        (dir.join(map), starter.contents()),
        (dir.join(SESSION), session.as_bytes()),
    ];
    gather(&assets::MAPS, &dir, &mut files);
    // `exists` would miss a link that leads nowhere.
    let mut taken = files
        .iter()
        .map(|(path, _)| path)
        .filter(|path| path.symlink_metadata().is_ok());
    if let Some(path) = taken.next() {
        let path = shown(path);
        return Err(format!(
            "{path} already exists, so nothing was written. Choose another folder"
        )
        .into());
    }

    let mut created = Vec::new();
    for (path, contents) in &files {
        if let Err(error) = write_new(path, contents, &mut created) {
            // Half a project would stand in the way of the next try.
            for path in created.iter().rev() {
                _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            return Err(format!("cannot write {}: {error}", shown(path)).into());
        }
    }

    let (map, project) = (shown(&dir.join(map)), shown(&dir.join(PROJECT)));
    let next = format!("Play it:  starfall \"{map}\"\nEdit it:  tiled \"{project}\"");
    // The work is done, even if no one is listening.
    _ = output::print(format!(
        "Wrote {map}, its tilesets and a Tiled project.\n{next}"
    ));
    Ok(())
}

/// Opens `map` in Tiled with the whole table in view, its `Pieces` layer chosen and the templates listed.
fn session(map: &str, text: &str) -> String {
    let is_layer = |line: &&str| line.contains("<layer ") || line.contains("<objectgroup ");
    let pieces = (text.lines().filter(is_layer)).position(|it| it.contains(r#"name="Pieces""#));
    let view = json!({"selectedLayer": pieces, "scale": 0.33, "viewCenter": {"x": 295, "y": 190}});
    json!({
        "project": PROJECT,
        "openFiles": [map],
        "activeFile": map,
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {map: view},
    })
    .to_string()
}

/// Lists all the built-in files but the maps, each with where it goes.
fn gather<'a>(folder: &'a Dir, dir: &Path, files: &mut Vec<(PathBuf, &'a [u8])>) {
    for file in folder.files() {
        if file
            .path()
            .extension()
            .is_some_and(|kind| kind != "tmx" && kind != "tiled-session")
        {
            files.push((dir.join(file.path()), file.contents()));
        }
    }
    let shared = folder
        .dirs()
        .filter(|folder| !GAME_MAPS.iter().any(|own| folder.path() == Path::new(own)));
    shared.for_each(|folder| gather(folder, dir, files));
}

fn write_new(path: &Path, contents: &[u8], created: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders = path.ancestors().skip(1);
    let missing =
        Vec::from_iter(folders.take_while(|it| !it.as_os_str().is_empty() && !it.exists()));
    for folder in missing.into_iter().rev() {
        fs::create_dir_all(folder)?;
        created.push(folder.to_owned());
    }
    let mut file = fs::File::create_new(path)?;
    created.push(path.to_owned());
    file.write_all(contents)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
