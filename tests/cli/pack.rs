//! `starfall pack`, and packs as maps.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// What the command printed, if it exited with `code`.
#[track_caller]
fn run(folder: &TempDir, arguments: &[&str], code: i32) -> String {
    let mut command = cargo_bin_cmd!("starfall");
    let output = command
        .current_dir(folder)
        .args(arguments)
        .assert()
        .code(code);
    let output = output.get_output();
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

fn map(content: &str) -> String {
    format!(
        r#"<map width="9" height="9" tilewidth="64" tileheight="64">{content}
        <objectgroup name="Walls"><object width="9" height="9"/><object name="Start" x="99" y="99"/></objectgroup></map>"#
    )
}

fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_pack_holds_only_what_is_used_and_plays_like_its_map_zipped_or_not() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, &["new", "mi granja é"], 0);
    let expected = run(&folder, &["check", "mi granja é/farm.tmx", "--json"], 0);
    run(&folder, &["pack", "mi granja é/farm.tmx", "-o", "a.zip"], 0);
    run(&folder, &["pack", "a.zip", "-o", "b.zip"], 0);
    let bytes = fs::read(folder.path().join("a.zip")).unwrap();
    assert!(bytes == fs::read(folder.path().join("b.zip")).unwrap());

    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let props = fs::read_dir(folder.path().join("mi granja é/tilesets/props")).unwrap();
    assert!(zip.len() < props.count(), "{} files", zip.len());
    zip.extract(folder.path().join("unzipped")).unwrap();
    fs::remove_dir_all(folder.path().join("mi granja é")).unwrap();
    for pack in ["a.zip", "unzipped", "a.zip/farm.tmx"] {
        assert_eq!(run(&folder, &["check", pack, "--json"], 0), expected);
    }
}

#[test]
fn the_maps_that_follow_their_rules_and_the_solid_names_go_in_too() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let property = |name, value| {
        format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
    };
    fs::create_dir(folder.path().join("first")).unwrap();
    write("first/z.tmx", &map(&property("next", "../b.tmx")));
    let pond = r#"<objectgroup name="Water"><object x="300" width="9" height="9"/></objectgroup>"#;
    write("b.tmx", &map(&(property("rules", "b.toml") + pond)));
    write("b.toml", "season.nights = 2");
    let said = run(
        &folder,
        &["pack", "first/z.tmx", "-o", "p.zip", "--solid", "water"],
        0,
    );
    assert!(said.contains("2 maps, 3 files"), "{said}");
    assert!(run(&folder, &["check", "p.zip"], 0).contains("1 hitbox,"));
    assert!(run(&folder, &["check", "p.zip/b.tmx"], 0).contains("2 hitboxes, 0 warnings"));
}

#[test]
fn a_pack_replaces_only_another_pack() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.tmx"), map("")).unwrap();
    write_zip(&folder.path().join("photos.zip"), &[("a.jpg", b"")]);
    run(&folder, &["pack", "a.tmx"], 0);
    run(&folder, &["pack", "a.tmx"], 0);
    for (input, output, cause) in [
        ("a.tmx", "a.tmx", "End its name in .zip"),
        ("a.tmx", "photos.zip", "not a pack"),
        ("a.zip", "./a.zip", "an input"),
    ] {
        let before = fs::read(folder.path().join(output)).unwrap();
        assert!(run(&folder, &["pack", input, "-o", output], 1).contains(cause));
        assert_eq!(fs::read(folder.path().join(output)).unwrap(), before);
    }
}

#[test]
fn a_pack_reaches_nothing_outside_itself() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("outside.tx");
    fs::write(&outside, "<template><object/></template>").unwrap();
    let using = |path: &str| {
        map(&format!(
            r#"<objectgroup><object template="{path}"/></objectgroup>"#
        ))
    };
    fs::create_dir(folder.path().join("open")).unwrap();
    let mut ways_out = vec!["../outside.tx", outside.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.path().join("open/link.tx")).unwrap();
        ways_out.push("link.tx");
    }
    for path in &ways_out {
        fs::write(folder.path().join("open/m.tmx"), using(path)).unwrap();
        run(&folder, &["check", "open/m.tmx"], 0);
        assert!(run(&folder, &["check", "open"], 1).contains("outside the pack"));
    }
    for path in &ways_out[..2] {
        write_zip(
            &folder.path().join("p.zip"),
            &[("m.tmx", using(path).as_bytes())],
        );
        assert!(run(&folder, &["check", "p.zip"], 1).contains("outside the pack"));
    }
    fs::write(folder.path().join("m.tmx"), using(ways_out[1])).unwrap();
    assert!(run(&folder, &["pack", "m.tmx"], 1).contains("absolute path"));
}

#[test]
fn a_zip_that_is_no_sound_pack_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (path, map) = (folder.path().join("p.zip"), map(""));
    let map = map.as_bytes();
    let manifest =
        |version| format!(r#"{{"starfall":"pack","version":{version},"map":"../m.tmx"}}"#);
    for (files, cause) in [
        (&[("a.txt", &b""[..])][..], "holds no map"),
        (&[("a.tmx", map), ("b.tmx", map)], "Name one"),
        (&[("../a.tmx", map)], "outside the pack"),
        (
            &[("starfall-pack.json", manifest(1).as_bytes())],
            "outside the pack",
        ),
        (
            &[("starfall-pack.json", manifest(2).as_bytes())],
            "newer Starfall",
        ),
    ] {
        write_zip(&path, files);
        let said = run(&folder, &["check", "p.zip"], 1);
        assert!(said.contains(cause), "{said}");
    }

    write_zip(&path, &[("Farm/M.TMX", map), ("__MACOSX/._M.tmx", b"")]);
    run(&folder, &["check", "p.zip"], 0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert!(run(&folder, &["check", "p.zip"], 1).contains("damaged"));

    // The size that the zip's directory declares for its first entry.
    let size = 24 + whole.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    for (declared, cause) in [(1_u32 << 30, "past the limit"), (9, "cannot read")] {
        let mut forged = whole.clone();
        forged[size..size + 4].copy_from_slice(&declared.to_le_bytes());
        fs::write(&path, forged).unwrap();
        assert!(run(&folder, &["check", "p.zip"], 1).contains(cause));
    }
}

#[test]
fn a_pack_of_version_1_opens() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/pack-v1.zip");
    let said = run(
        &tempfile::tempdir().unwrap(),
        &["check", sample.to_str().unwrap()],
        0,
    );
    assert!(said.contains("2 hitboxes, 0 warnings"), "{said}");
}

#[test]
fn a_folder_zipped_by_the_finder_opens_though_its_accents_are_stored_apart() {
    let folder = tempfile::tempdir().unwrap();
    let map = map("<imagelayer><image source=\"a\u{f1}o.png\"/></imagelayer>");
    let path = folder.path().join("p.zip");
    let files: [(_, &[u8]); 3] = [
        ("Granja/m.tmx", map.as_bytes()),
        ("Granja/._m.tmx", b"metadata"),
        ("Granja/an??o.png", include_bytes!("../samples/soil.png")),
    ];
    write_zip(&path, &files);
    // The name goes in afterwards, so that the zip does not mark it as UTF-8.
    let mut bytes = fs::read(&path).unwrap();
    while let Some(at) = bytes.windows(5).position(|it| it == b"an??o") {
        bytes[at..at + 5].copy_from_slice("an\u{303}o".as_bytes());
    }
    fs::write(&path, bytes).unwrap();
    let said = run(&folder, &["check", "p.zip"], 0);
    assert!(said.contains(" 0 warnings"), "{said}");
}
