//! What cannot be drawn or written gets one clear line, and exit status 1.

use std::fs;
use std::process::Command;

use super::{paint, write_map};
use crate::harness::Desktop;

/// A map about which there is nothing to warn.
fn tidy_map(desktop: &Desktop, side: u32) {
    let image = paint(desktop, "sky.png", [8, 8], |_, _| [9; 4]);
    let content = format!(
        r#"<imagelayer name="Sky">{image}</imagelayer>
           <objectgroup name="Collision"><object id="1" x="0" y="0" width="9" height="9"/></objectgroup>
           <objectgroup name="Player"><object id="2" name="Start" x="99" y="99"><point/></object></objectgroup>"#
    );
    write_map(desktop, [side; 2], [64; 2], "", &content);
}

#[track_caller]
fn fails(command: &mut Command, saying: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(
        message.contains(saying) && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_picture_that_cannot_or_must_not_be_written_is_explained() {
    let desktop = Desktop::start();
    tidy_map(&desktop, 4);
    let to = |output| desktop.command(&["shot", "map.tmx", "-o", output]);
    fails(
        &mut to("absent/map.png"),
        r#"cannot write "absent/map.png""#,
    );
    let sky = fs::read(desktop.path("sky.png")).unwrap();
    fails(&mut to("./sky.png"), "is an input of this command");
    assert_eq!(fs::read(desktop.path("sky.png")).unwrap(), sky);
    tidy_map(&desktop, 2048);
    fails(
        &mut to("map.png"),
        "131072 x 131072 pixels, which is too large",
    );
    assert!(!desktop.path("map.png").exists());
    assert!(
        to("map.png")
            .args(["--zoom", "0.01"])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_display_or_library_is_named() {
    let desktop = Desktop::start();
    tidy_map(&desktop, 4);
    let command = || desktop.command(&["shot", "map.tmx", "-o", "map.png"]);
    fails(command().env_remove("DISPLAY"), "there is no display");
    // Without libGL, libEGL is tried.
    for libraries in [
        &["libX11.so"][..],
        &["libXi.so"],
        &["libxkbcommon.so"],
        &["libGL.so", "libEGL.so"],
    ] {
        // The loader stops at the first file of the right name, even an empty one.
        let folder = desktop.path(libraries[0]);
        fs::create_dir(&folder).unwrap();
        for version in ["", ".0", ".1", ".6", ".0.0.0"] {
            for library in libraries {
                fs::write(folder.join(format!("{library}{version}")), "").unwrap();
            }
        }
        fails(command().env("LD_LIBRARY_PATH", folder), libraries[0]);
    }
}
