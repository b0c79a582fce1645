//! How one file finds another.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::level::{Source, load};

/// A map, its tileset and its image in three folders.
fn three_folders(tileset_path: &str) -> [(PathBuf, Vec<u8>); 3] {
    let map = testing::map(
        10,
        10,
        &format!(
            r#"<tileset firstgid="1" source="{tileset_path}"/>{}{START}"#,
            tile_layer("Fence", &["#"])
        ),
    );
    [
        ("maps/farm.tmx".into(), map.into()),
        (
            "sets/été/plain.tsx".into(),
            TILESET.replace("sheet.png", "../../art/a sheet.png").into(),
        ),
        ("art/a sheet.png".into(), testing::png(128, 128)),
    ]
}

fn load_from_disk(files: &[(PathBuf, Vec<u8>)]) -> (Result<Level, LoadError>, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    (
        load(&Source::Disk, &folder.path().join(&files[0].0)),
        folder.path().to_owned(),
    )
}

#[test]
fn an_image_is_found_from_its_tileset_with_either_slash() {
    for reference in ["../sets/été/plain.tsx", r"..\sets\.\été\plain.tsx"] {
        let files = three_folders(reference);
        let (level, root) = load_from_disk(&files);
        let level = level.unwrap();
        assert_eq!((level.hitboxes.len(), level.problems.len()), (1, 0));
        assert_eq!(*level.files, files.clone().map(|(path, _)| root.join(path)));
        assert_same(
            &load(&Source::Memory(files.into()), "maps/farm.tmx".as_ref()).unwrap(),
            &level,
        );
    }
}

#[test]
fn a_path_in_the_wrong_letter_case_is_found() {
    let (level, _) = load_from_disk(&three_folders("../Sets/ÉTÉ/Plain.TSX"));
    assert_eq!(level.unwrap().hitboxes.len(), 1);
}

#[test]
fn a_missing_image_names_the_referring_file_and_the_resolved_path_and_is_watched() {
    let (loaded, root) = load_from_disk(&three_folders("../sets/été/plain.tsx")[..2]);
    let image = root.join("art").join("a sheet.png");
    assert!(loaded.as_ref().unwrap_err().files.contains(&image));
    assert_refused(loaded, &["plain.tsx", &image.to_string_lossy()]);
}

#[test]
fn files_dropped_with_no_folders_are_matched_by_name() {
    let flat = three_folders("../sets/été/plain.tsx")
        .map(|(path, bytes)| (PathBuf::from(path.file_name().unwrap()), bytes));
    let all = Source::Memory(flat.clone().into());
    assert_eq!(
        load(&all, &all.find_map().unwrap()).unwrap().hitboxes.len(),
        1
    );
    let no_image = Source::Memory(flat.into_iter().take(2).collect());
    assert_refused(
        load(&no_image, "farm.tmx".as_ref()),
        &["a sheet.png", "Add that file"],
    );
}

#[test]
#[cfg(unix)]
fn a_pipe_or_a_folder_is_refused_without_being_opened() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe.tsx");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for (path, why) in [(&*pipe, "not a regular file"), (folder.path(), "a folder")] {
        assert_refused(
            load_from_disk(&three_folders(path.to_str().unwrap())).0,
            &[why],
        );
    }
}

#[test]
fn a_dropped_image_never_stands_in_for_another_of_the_same_name() {
    let picture = |path| format!(r#"<imagelayer><image source="{path}"/></imagelayer>"#);
    let map = testing::map(
        9,
        9,
        &(picture("sets/hut.png") + &picture("sets/props/hut.png")),
    );
    let png = testing::png(2, 2);
    let less_one = [
        ("m.tmx", map.as_bytes()),
        ("sets/hut.png", &png),
        ("sets/props/cat.png", &png),
    ];
    assert_refused(
        testing::load(&less_one),
        &["not found at sets/props/hut.png"],
    );
    let loose = [("m.tmx", map.as_bytes()), ("hut.png", &png)];
    assert_refused(
        testing::load(&loose),
        &["sets/hut.png and sets/props/hut.png", "whole folder"],
    );
}

#[test]
fn a_dropped_pack_is_found_and_played() {
    let zip = include_bytes!("../../../tests/samples/pack-v1.zip");
    let dropped = Source::Memory([("Pond.ZIP".into(), zip.to_vec())].into());
    let level = load(&dropped, &dropped.find_map().unwrap()).unwrap();
    assert_eq!((level.hitboxes.len(), level.problems.len()), (2, 0));
}
