//! Disks that refuse, and a process that dies.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::*;
use crate::platform::storage::write_file;

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let (_, folder) = holding("in-the-way", "");
    let store = store_at(&folder.path().join("in-the-way/starfall"));
    assert_eq!(store.load_settings(), (Settings::default(), vec![]));
    let error = store
        .save_settings(&Settings::default(), &Settings::default())
        .unwrap_err();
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

/// Kills a game that does nothing but save, `kills` times, and reads its save after each.
#[cfg(unix)]
fn kill_while_saving(test: &str, kills: u32) {
    use rand::{RngExt, SeedableRng};

    if let Some(folder) = std::env::var_os(WRITER_FOLDER) {
        let store = store_at(Path::new(&folder));
        let saved = store.load_game(&classic(&farm())).0.unwrap();
        let mut world = saved.resume(field(20)).0;
        for _ in 0..200 {
            let start = Instant::now();
            world.step(Input::default());
            store.save_game(&farm(), &world).unwrap();
            eprintln!("{}", start.elapsed().as_micros());
        }
        return;
    }
    let (store, folder) = scratch();
    store.save_game(&farm(), &new_world(Mode::Farm)).unwrap();
    let (mut random, mut last_tick) = (rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for kill in 0..kills {
        let mut child = writer("", test, folder.path()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        // The kill falls anywhere in the save after the first, however long one takes here.
        let one_save: u64 = lines.next().unwrap().unwrap().parse().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..=one_save)));
        child.kill().unwrap();
        child.wait().unwrap();

        let (saved, notes) = store.load_game(&classic(&farm()));
        let tick = saved.map_or(0, |saved| saved.progress().tick);
        assert!(
            tick > last_tick && notes.is_empty(),
            "kill {kill}: {notes:?}"
        );
        last_tick = tick;
    }
}

#[cfg(unix)]
#[test]
fn killed_while_it_saves_a_game_keeps_a_good_save() {
    kill_while_saving("killed_while_it_saves_a_game_keeps_a_good_save", 10);
}

#[cfg(unix)]
#[test]
#[ignore = "takes a minute or two"]
fn killed_at_a_thousand_random_moments_a_game_keeps_a_good_save() {
    kill_while_saving("killed_while_it_saves_a_game_keeps_a_good_save", 1000);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_the_last_good_file_is_kept() {
    if let Some(folder) = std::env::var_os(WRITER_FOLDER) {
        let error = store_at(Path::new(&folder))
            .save_settings(&Settings::default(), &Settings::default())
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
