//! `starfall sim`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder with `map.tmx`, 20 tiles a side, and `walk.txt`.
fn folder(tile: u32, meteors: &str, script: &str) -> TempDir {
    let middle = 10 * tile;
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="20" height="20" tilewidth="{tile}" tileheight="{tile}">
        <objectgroup name="Player"><object name="Start" x="{middle}" y="{middle}"><point/></object></objectgroup>
        <objectgroup name="Meteors">{meteors}</objectgroup></map>"#
    );
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("map.tmx"), map).unwrap();
    std::fs::write(folder.path().join("walk.txt"), script).unwrap();
    folder
}

fn meteor(x: u32, y: u32, size: u8, vx: i32) -> String {
    format!(
        r#"<object x="{x}" y="{y}"><properties><property name="size" type="int" value="{size}"/>
        <property name="vx" type="float" value="{vx}"/></properties><point/></object>"#
    )
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starfall"));
    command
        .current_dir(folder)
        .arg("sim")
        .args(arguments.split_whitespace());
    command
}

fn run(folder: &TempDir, arguments: &str) -> Output {
    command(folder, arguments).output().unwrap()
}

fn states(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{output:?}");
    output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn every_prints_tick_0_each_nth_tick_and_the_last_once() {
    let folder = folder(64, "", "25 right");
    for (arguments, expected) in [
        ("", json!([0])),
        ("--every 5", json!([0])),
        ("--script walk.txt", json!([25])),
        ("--script walk.txt --every 10", json!([0, 10, 20, 25])),
        (
            "--script walk.txt --every 10 --ticks 20",
            json!([0, 10, 20]),
        ),
        ("--script walk.txt --ticks 100", json!([100])),
    ] {
        let states = states(&folder, &format!("map.tmx {arguments}"));
        let ticks: Value = states.iter().map(|state| state["tick"].clone()).collect();
        assert_eq!(ticks, expected, "{arguments}");
    }
}

#[test]
fn a_16_px_map_plays_like_a_64_px_one_and_reports_in_its_own_pixels() {
    let [small, large] = [1, 4].map(|scale| {
        let meteors = meteor(40 * scale, 40 * scale, 12, 30 * scale as i32);
        states(
            &folder(16 * scale, &meteors, "60 right"),
            "map.tmx --script walk.txt --ticks 90",
        )
        .remove(0)
    });
    assert_eq!(
        (&small["outcome"], &small["score"]),
        (&json!("playing"), &json!(0))
    );
    assert_eq!(small["player"]["health"], 5);
    assert!((number(&small["player"]["x"]) - 210.0).abs() < 0.01);
    let (small, large) = (&small["meteors"][0], &large["meteors"][0]);
    assert_eq!(
        [&small["id"], &small["size"], &small["mass"]].map(number),
        [1.0, 12.0, 36.0]
    );
    assert_eq!(
        ["x", "y", "vx", "vy", "angle", "spin"].map(|key| number(&small[key])),
        [85.0, 40.0, 30.0, 0.0, 0.0, 0.0]
    );
    assert!((number(&large["inertia"]) / number(&small["inertia"]) - 16.0).abs() < 1e-4);
}

#[test]
fn a_bounce_keeps_the_momentum_and_energy_that_the_report_gives() {
    let folder = folder(
        64,
        &(meteor(200, 200, 25, 150) + &meteor(500, 200, 12, -100)),
        "",
    );
    let states = states(&folder, "map.tmx --ticks 80 --every 80");
    let [before, after] = [0, 1].map(|line| {
        let meteors = states[line]["meteors"].as_array().unwrap().iter();
        meteors.fold([0.0; 2], |[momentum, energy], meteor| {
            let [mass, inertia, vx, vy, spin] =
                ["mass", "inertia", "vx", "vy", "spin"].map(|key| number(&meteor[key]));
            [
                momentum + mass * vx,
                energy + mass * (vx * vx + vy * vy) + inertia * spin * spin,
            ]
        })
    });
    assert!(number(&states[1]["meteors"][1]["vx"]) > 0.0);
    assert!(
        (0..2).all(|n| (after[n] / before[n] - 1.0).abs() < 1e-5),
        "{before:?}, then {after:?}"
    );
}

#[test]
fn the_seed_changes_the_hash_and_the_broad_phase_does_not() {
    let folder = folder(64, "", "");
    let hash = |more: &str| {
        states(
            &folder,
            &format!("--mode dodge --autoplay --ticks 1500 {more}"),
        )[0]["hash"]
            .clone()
    };
    let usual = hash("");
    for broad_phase in ["brute", "sweep", "grid", "quadtree"] {
        assert_eq!(hash(&format!("--broad-phase {broad_phase}")), usual);
    }
    assert_ne!(hash("--seed 1"), usual);
}

#[test]
fn it_stops_when_the_game_ends() {
    let folder = folder(64, "", &format!("{} wait", u64::MAX));
    let end = &states(&folder, "map.tmx --mode dodge --script walk.txt")[0];
    assert_eq!(
        (&end["outcome"], &end["player"]["health"]),
        (&json!("lost"), &json!(0))
    );
}

#[test]
fn a_script_goes_on_past_a_win_if_it_says_play_on() {
    let folder = folder(64, "", "9000 wait\n1 play-on\n99 wait");
    let map = folder.path().join("map.tmx");
    let game = r#"<properties><property name="nights" value="1"/></properties>
        <objectgroup><object type="Shower" x="99" y="99"><properties><property name="count" value="1"/>
        <property name="size_max" value="0"/></properties></object></objectgroup><objectgroup"#;
    let text = std::fs::read_to_string(&map).unwrap();
    std::fs::write(map, text.replacen("<objectgroup", game, 1)).unwrap();
    assert_eq!(
        states(&folder, "map.tmx --mode farm --ticks 9000")[0]["outcome"],
        "won"
    );
    let end = &states(&folder, "map.tmx --mode farm --script walk.txt")[0];
    assert_eq!(
        (&end["outcome"], &end["season"]["day"]),
        (&json!("playing"), &json!(2))
    );
}

#[test]
fn a_script_with_a_byte_order_mark_is_read_as_the_mark_says() {
    let marked = "\u{feff}25 right\r\n";
    let folder = folder(64, "", marked);
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("wide.txt"), utf16).unwrap();
    for script in ["walk.txt", "wide.txt"] {
        let end = &states(&folder, &format!("map.tmx --script {script}"))[0];
        assert_eq!(end["tick"], 25);
    }
}

#[test]
fn a_bad_script_is_named_with_its_line_and_cure() {
    let folder = folder(64, "", "# a walk\n10 up\n5 rigth\n");
    for (script, expected) in [
        (
            "walk.txt",
            r#"walk.txt: line 3: unknown action "rigth"; did you mean "right"?"#,
        ),
        ("nowhere.txt", "cannot read the script nowhere.txt"),
    ] {
        let output = run(&folder, &format!("map.tmx --script {script}"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(expected),
            "{output:?}"
        );
    }
}

#[test]
fn bad_usage_exits_2() {
    let folder = folder(64, "", "");
    for arguments in [
        "--every 0",
        "--ticks -1",
        "--mode golf",
        "--broad-phase octree",
    ] {
        assert_eq!(
            run(&folder, arguments).status.code(),
            Some(2),
            "{arguments}"
        );
    }
}

#[test]
fn a_reader_that_leaves_ends_an_endless_run_quietly() {
    let folder = folder(64, "", "");
    let mut command = command(&folder, &format!("--ticks {} --every 1", u64::MAX));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with(r#"{"tick":0,"#));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn timing_goes_to_stderr_and_leaves_the_state_as_it_was() {
    let folder = folder(64, &meteor(200, 200, 5, 300), "");
    let timed = run(&folder, "map.tmx --ticks 70 --time");
    assert_eq!(timed.stdout, run(&folder, "map.tmx --ticks 70").stdout);
    let line = timed.stderr.lines().last().unwrap().unwrap();
    let timing: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(timing["timed_ticks"], 10);
    assert!(timing["ms_per_tick"].is_f64() && timing["forecast_ms"].is_f64());
}
