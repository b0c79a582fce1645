//! Disks that refuse, and a process that dies.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::platform::storage::write_file;

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let (_, folder) = holding("in-the-way", "");
    let store = store_at(&folder.path().join("in-the-way/starfall"));
    assert_eq!(store.load_settings(), (Settings::default(), vec![]));
    let error = store.save_settings(&Settings::default()).unwrap_err();
    assert_says(&error, "Could not save");
    assert_says(&error, "in-the-way");
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_not_replaced() {
    let (_, folder) = holding("real", "old");
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    write_file(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(real).unwrap(), b"new");
}

const WRITER_FOLDER: &str = "STARFALL_TEST_WRITER_FOLDER";

/// Large enough that most of the writer's life is spent inside a write.
fn bulky(letter: u8) -> Vec<u8> {
    vec![letter; 1 << 20]
}

/// This test binary again, running only `test`, which finds `folder` in its environment.
fn writer(shell_setup: &str, test: &str, folder: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{shell_setup} exec \"$0\" --exact --nocapture \"$1\""),
    ]);
    command
        .arg(std::env::current_exe().unwrap())
        .arg(format!("store::tests::disk::{test}"));
    command
        .env(WRITER_FOLDER, folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    command
}

#[cfg(unix)]
#[test]
fn killed_at_any_moment_the_last_good_file_is_kept() {
    if let Some(folder) = std::env::var_os(WRITER_FOLDER) {
        let storage = Storage::at(Path::new(&folder));
        eprintln!("writing");
        (0..=u8::MAX).for_each(|letter| storage.write("save", &bulky(letter)).unwrap());
        return;
    }
    let (store, folder) = holding("save", bulky(0));
    for moment in 0..25 {
        let test = "killed_at_any_moment_the_last_good_file_is_kept";
        let mut child = writer("", test, folder.path()).spawn().unwrap();
        let started = BufReader::new(child.stderr.take().unwrap()).lines().next();
        assert_eq!(started.unwrap().unwrap(), "writing");
        std::thread::sleep(Duration::from_micros(400 * moment));
        child.kill().unwrap();
        child.wait().unwrap();

        let kept = store.storage.read("save").unwrap().unwrap();
        assert!(
            kept.first().is_some_and(|&letter| kept == bulky(letter)),
            "torn at {moment}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_the_last_good_file_is_kept() {
    if let Some(folder) = std::env::var_os(WRITER_FOLDER) {
        let error = store_at(Path::new(&folder))
            .save_settings(&Settings::default())
            .unwrap_err();
        return eprintln!("{error}");
    }
    let good = sample("settings-v1.json");
    let (_, folder) = holding("settings.json", &good);
    // A file size limit of zero refuses every byte, as a full disk does.
    let test = "a_full_disk_is_reported_and_the_last_good_file_is_kept";
    let output = writer("trap '' XFSZ; ulimit -f 0;", test, folder.path())
        .output()
        .unwrap();

    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("Could not save") && said.contains("Make room"),
        "{said}"
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.json")).unwrap(),
        good
    );
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        1,
        "a draft was left behind"
    );
}
