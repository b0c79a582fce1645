//! What `lab` and `shot --lesson` do before any window opens.

use std::process::{Command, Output};

fn without_a_display(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starfall"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .output()
        .unwrap()
}

#[test]
fn the_list_is_the_names_one_a_line() {
    let output = without_a_display(&["lab", "--list"]);
    assert!(output.status.success() && output.stderr.is_empty());
    // Links and scripts use these names, so they stay. New lessons may come between them.
    let kept = "boxes circles hitboxes axes paddle turning masks bounces groups tunnelling \
                broad-phase choosing";
    let kept = Vec::from_iter(kept.split(' '));
    let printed = String::from_utf8(output.stdout).unwrap();
    let listed = printed.lines().filter(|name| kept.contains(name));
    assert_eq!(Vec::from_iter(listed), kept);
}

#[test]
fn an_unknown_lesson_is_explained() {
    for arguments in [
        &["lab", "mask"][..],
        &["shot", "--lesson", "mask", "-o", "unused.png"],
    ] {
        let output = without_a_display(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(
            message.contains("no lesson called \"mask\". Did you mean \"masks\"?"),
            "{message}"
        );
        assert!(message.contains("boxes, circles, "), "{message}");
    }
}

#[test]
fn a_lesson_and_a_map_at_once_is_bad_usage() {
    let output = without_a_display(&["shot", "farm.tmx", "--lesson", "masks", "-o", "unused.png"]);
    assert_eq!(output.status.code(), Some(2));
}
