//! A command ends as it would have, though no one reads what it prints.

use std::io;
use std::path::Path;
use std::process::Command;

fn status_unread(folder: &Path, words: &str) -> Option<i32> {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let status = Command::new(env!("CARGO_BIN_EXE_starfall"))
        .current_dir(folder)
        .args(words.split(' '))
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .status();
    status.unwrap().code()
}

#[test]
fn no_command_fails_or_panics_for_want_of_a_reader() {
    let folder = tempfile::tempdir().unwrap();
    for (words, status) in [
        ("new farm", 0),
        ("check farm/farm.tmx", 0),
        ("check missing.tmx", 1),
        ("sim farm/farm.tmx --ticks 1 --record game.replay", 0),
        ("sim --mode sandbox --autoplay --ticks 1", 0),
        ("replay game.replay --verify", 0),
        ("lab --list", 0),
        ("bench --meteors 1 --ticks 1", 0),
    ] {
        assert_eq!(status_unread(folder.path(), words), Some(status), "{words}");
    }
}
