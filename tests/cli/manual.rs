//! docs/commands.md names every command, flag, JSON key and script word that the program has.

use std::fs;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn run(words: &[&str]) -> Output {
    cargo_bin_cmd!("starfall")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(words)
        .output()
        .unwrap()
}

fn printed(words: &[&str]) -> String {
    String::from_utf8(run(words).stdout).unwrap()
}

/// What the manual says under a command's heading.
fn section(command: &str) -> String {
    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md")).unwrap();
    let found = page
        .split("\n## ")
        .find(|section| section.lines().next() == Some(command));
    found
        .unwrap_or_else(|| panic!("the manual has no section for {command}"))
        .to_owned()
}

/// The flags that start the rows of a table or of `--help`, in order of name.
fn flags<'a>(text: &'a str, row_start: &str) -> Vec<&'a str> {
    let flag_of = |row: &'a str| row.split([' ', '`']).find(|word| word.starts_with("--"));
    let rows = text
        .lines()
        .filter(|line| line.trim_start().starts_with(row_start));
    let mut flags: Vec<_> = rows
        .filter_map(flag_of)
        .filter(|&flag| flag != "--help")
        .collect();
    flags.sort();
    flags
}

fn keys(value: &Value) -> Vec<&String> {
    match value {
        Value::Object(object) => object
            .keys()
            .chain(object.values().flat_map(keys))
            .collect(),
        Value::Array(items) => items.iter().take(1).flat_map(keys).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn each_command_has_exactly_the_flags_in_the_manual() {
    let help = printed(&["-h"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.contains(&"sim"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        let (help, manual) = (printed(&[command, "-h"]), section(command));
        assert_eq!(flags(&manual, "| `-"), flags(&help, "-"), "{command}");
    }
}

#[test]
fn every_json_key_is_in_the_manual() {
    let runs: [&[&str]; 4] = [
        &["bench", "--meteors", "9", "--audit", "1", "--json"],
        &["check", "maps/farm.tmx", "--json"],
        &["sim", "--mode", "farm", "--ticks", "1"],
        &["sim", "--mode", "dodge", "--ticks", "400"],
    ];
    for words in runs {
        let manual = section(words[0]);
        for key in keys(&serde_json::from_str(&printed(words)).unwrap()) {
            assert!(
                manual.contains(&format!("`{key}`")),
                "{words:?} prints {key}"
            );
        }
    }
}

#[test]
fn every_script_word_is_in_the_manual() {
    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(&script, "1 somersault").unwrap();
    let refusal = run(&["sim", "--script", script.path().to_str().unwrap()]).stderr;
    let refusal = String::from_utf8(refusal).unwrap().replace(" or ", ", ");
    let manual = section("sim");
    for word in refusal.trim().split_once("; use ").unwrap().1.split(", ") {
        assert!(manual.contains(&format!("`{word}`")), "{word}");
    }
}
