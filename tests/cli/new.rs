//! `starfall new`.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn it_writes_a_map_with_no_problems_and_a_project() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().join("my levels/first");
    cargo_bin_cmd!("starfall")
        .arg("new")
        .arg(&dir)
        .assert()
        .success();
    let checked = cargo_bin_cmd!("starfall")
        .arg("check")
        .arg(dir.join("farm.tmx"))
        .assert()
        .success();
    assert!(checked.get_output().stdout.ends_with(b" 0 warnings\n"));
    assert!(dir.join("starfall.tiled-project").is_file());
    assert!(!dir.join("arena.tmx").exists());
}

#[test]
fn if_any_file_is_in_the_way_it_writes_nothing() {
    for name in ["farm.tmx", "tilesets/fence.png", "tilesets"] {
        let folder = tempfile::tempdir().unwrap();
        let mine = folder.path().join(name);
        fs::create_dir_all(mine.parent().unwrap()).unwrap();
        fs::write(&mine, "mine").unwrap();
        cargo_bin_cmd!("starfall")
            .arg("new")
            .arg(folder.path())
            .assert()
            .code(1);
        assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name}");
    }
}

#[test]
fn a_new_puzzle_is_won_by_its_solution_and_lost_without() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| {
        cargo_bin_cmd!("starfall")
            .current_dir(&folder)
            .args(words)
            .assert()
            .success()
    };
    run(&["new", "first", "--puzzle"]);
    let said = String::from_utf8(
        run(&["check", "first/puzzle.tmx"])
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap();
    for fact in ["solution:  wins", "no pieces: loses", " 0 warnings"] {
        assert!(said.contains(fact), "{said}");
    }
}

#[test]
fn check_names_an_unknown_lesson_a_broken_next_and_a_solution_off_the_grid() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("starfall");
        let run = command.current_dir(&folder).args(words.split(' ')).assert();
        String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
    };
    run("new . --puzzle");
    let path = folder.path().join("puzzle.tmx");
    let map = std::fs::read_to_string(&path).unwrap();
    let properties = r#""maks"/><property name="next" value="objecttypes.xml""#;
    let map = (map.replace(r#""bounces""#, properties))
        .replace(r#"name="Solution""#, r#"name="Solution" offsetx="5""#);
    std::fs::write(path, map).unwrap();
    let said = run("check puzzle.tmx");
    for words in [
        "\"maks\"",
        "the next map cannot be played",
        "move it by (-5, 0)",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn tiled_is_told_to_open_each_starter_on_its_pieces_layer() {
    for (words, map, layer) in [
        ("new .", "farm.tmx", 18),
        ("new . --puzzle", "puzzle.tmx", 16),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("starfall");
        command
            .current_dir(&folder)
            .args(words.split(' '))
            .assert()
            .success();
        let session = std::fs::read(folder.path().join("starfall.tiled-session")).unwrap();
        let session: serde_json::Value = serde_json::from_slice(&session).unwrap();
        assert_eq!(session["fileStates"][map]["selectedLayer"], layer);
    }
}
