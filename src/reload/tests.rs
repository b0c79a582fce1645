use std::fs;

use tempfile::TempDir;

use super::*;

/// A map in a folder of its own, polled one step at a time.
struct Desk {
    folder: TempDir,
    watched: Watched,
}

fn map(width: u32, content: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="{width}" height="4" tilewidth="64" tileheight="64">{content}</map>"#
    )
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("map.tmx");
        fs::write(&path, map(4, "")).unwrap();
        Self {
            folder,
            watched: Watched::new(&level::load(&Source::Disk, &path).unwrap()),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn step(&mut self) -> Option<Result<Level, LoadError>> {
        self.watched.reload_if_saved(&self.path("map.tmx"))
    }

    /// The width in tiles of the level that a save gives, one poll after it is seen.
    fn settle(&mut self) -> Result<f32, String> {
        assert!(self.step().is_none());
        let load = self.step().expect("the save was noticed");
        load.map(|level| level.bounds.max.x / 64.0)
            .map_err(|error| error.to_string())
    }
}

#[test]
fn a_save_loads_once_whether_in_place_or_by_renaming() {
    let mut desk = Desk::new();
    assert!(desk.step().is_none() && desk.step().is_none());
    fs::write(desk.path("map.tmx"), map(10, "")).unwrap();
    assert_eq!(desk.settle(), Ok(10.0));
    fs::write(desk.path("map.tmp"), map(100, "")).unwrap();
    fs::rename(desk.path("map.tmp"), desk.path("map.tmx")).unwrap();
    assert_eq!(desk.settle(), Ok(100.0));
    assert!(desk.step().is_none() && desk.step().is_none());
}

#[test]
fn a_save_between_loading_and_watching_is_not_missed() {
    let mut desk = Desk::new();
    let level = level::load(&Source::Disk, &desk.path("map.tmx")).unwrap();
    fs::write(desk.path("map.tmx"), map(10, "")).unwrap();
    desk.watched = Watched::new(&level);
    assert_eq!(desk.settle(), Ok(10.0));
}

#[test]
fn a_file_that_is_still_growing_is_not_read() {
    let (mut desk, text) = (Desk::new(), map(10, ""));
    for written in [0, 20, 40] {
        fs::write(desk.path("map.tmx"), &text[..written]).unwrap();
        assert!(desk.step().is_none());
    }
    assert!(
        desk.step().unwrap().is_err(),
        "a save that stops half way is reported"
    );
    fs::write(desk.path("map.tmx"), text).unwrap();
    assert_eq!(desk.settle(), Ok(10.0));
}

#[test]
fn a_missing_file_is_picked_up_when_it_appears() {
    let mut desk = Desk::new();
    fs::remove_file(desk.path("map.tmx")).unwrap();
    assert!(desk.settle().unwrap_err().contains("map.tmx"));
    let layer =
        r#"<imagelayer name="Sky"><image source="sky.png" width="2" height="2"/></imagelayer>"#;
    fs::write(desk.path("map.tmx"), map(10, layer)).unwrap();
    assert!(desk.settle().unwrap_err().contains("sky.png"));
    image::RgbaImage::new(2, 2)
        .save(desk.path("sky.png"))
        .unwrap();
    assert_eq!(desk.settle(), Ok(10.0));
}

#[test]
fn under_cargo_a_built_in_map_comes_from_the_checkout() {
    let farm = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps/farm.tmx");
    assert!(matches!(built_in("farm.tmx"), (Source::Disk, path) if path == farm));
    assert!(matches!(built_in("absent.tmx"), (Source::BuiltIn, _)));
}
