//! `starfall check`.

use std::fs;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const MAP: &str = r#"<map orientation="orthogonal" width="10" height="8" tilewidth="16" tileheight="16">
 <objectgroup name="Walls">
  <object id="1" x="1.5" y="2" width="30" height="4"/>
  <object id="2" x="100" y="10" width="20" height="10"><ellipse/></object>
 </objectgroup>
 <objectgroup name="Playr"><object id="3" name="Start" x="80" y="64"><point/></object></objectgroup>
</map>"#;

fn check(map: &str, options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.tmx"), map).unwrap();
    cargo_bin_cmd!("starfall")
        .current_dir(&folder)
        .args(["check", "a.tmx"])
        .args(options)
        .output()
        .unwrap()
}

#[test]
fn json_is_in_the_maps_own_pixels_and_warnings_are_not_failure() {
    let output = check(MAP, &["--json"]);
    let warning =
        r#"a.tmx: layer "Playr": the name means nothing to the game; did you mean Player?"#;
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    let expected = json!({
        "ok": true, "width": 160, "height": 128, "start": {"x": 80, "y": 64},
        "hitboxes": [
            {"layer": "Walls", "shape": "rect", "x": 1.5, "y": 2, "w": 30, "h": 4},
            {"layer": "Walls", "shape": "ellipse", "x": 100, "y": 10, "w": 20, "h": 10},
        ],
        "open_layers": ["Playr"],
        "game": verdict["game"],
        "problems": [{"severity": "warning", "message": warning}],
    });
    assert_eq!(verdict, expected);
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_summary_follows_the_warnings() {
    let text = String::from_utf8(check(MAP, &[]).stdout).unwrap();
    assert!(
        text.starts_with("warning: a.tmx: layer \"Playr\""),
        "{text}"
    );
    assert!(
        text.ends_with("\na.tmx: ok. 10 x 8 tiles, 2 hitboxes, 1 warning\n"),
        "{text}"
    );
}

#[test]
fn a_map_that_cannot_load_exits_1_and_still_prints_json() {
    let broken = MAP.replace("orthogonal", "hexagonal");
    let output = check(&broken, &["--json"]);
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        (&verdict["ok"], &verdict["problems"][0]["severity"]),
        (&json!(false), &json!("error"))
    );

    let output = check(&broken, &[]);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("only orthogonal maps")
    );
}

#[test]
fn a_missing_map_exits_1_and_bad_usage_2() {
    let missing = cargo_bin_cmd!("starfall")
        .args(["check", "no/such.tmx"])
        .assert()
        .code(1);
    assert!(
        String::from_utf8_lossy(&missing.get_output().stderr).contains("not found at no/such.tmx")
    );
    cargo_bin_cmd!("starfall").arg("check").assert().code(2);
}

#[test]
fn json_escapes_what_could_steer_a_terminal_and_keeps_its_value() {
    let name = "a\u{9b}\u{202e}é blocking";
    let text = String::from_utf8(check(&MAP.replace("Walls", name), &["--json"]).stdout).unwrap();
    assert!(!text.contains(['\u{9b}', '\u{202e}']), "{text}");
    assert_eq!(
        serde_json::from_str::<Value>(&text).unwrap()["hitboxes"][0]["layer"],
        name
    );
}

#[test]
fn it_says_what_game_the_map_makes() {
    let game = r#"<properties><property name="nights" value="3"/><property name="goal" value="500"/>
        <property name="pieces" value="well:2"/></properties><objectgroup><object type="Bumper" x="40" y="40"/></objectgroup></map>"#;
    let map = MAP.replace("</map>", game);
    let text = String::from_utf8(check(&map, &[]).stdout).unwrap();
    for fact in [
        "farm, 3 nights",
        "500 coins",
        "0 plots",
        "bumper x 1",
        "well x 2",
    ] {
        assert!(text.contains(fact), "{text}");
    }
    let game = &serde_json::from_slice::<Value>(&check(&map, &["--json"]).stdout).unwrap()["game"];
    assert_eq!(
        (&game["goal"], &game["buildable"]),
        (&json!(500), &json!([{"kind": "well", "count": 2}]))
    );
}

#[test]
fn it_runs_a_puzzle_and_says_if_the_solution_fails_or_doing_nothing_wins() {
    let puzzle = |well_y: u32, solution_y: u32| {
        let map = format!(
            r#"<map width="12" height="12" tilewidth="64" tileheight="64"><properties><property name="mode" value="puzzle"/>
            <property name="goal" value="1"/></properties><objectgroup><object name="Start" x="40" y="40"/>
            <object type="Shower" x="96" y="352"><properties><property name="vx" value="60"/><property name="count" value="1"/>
            <property name="size_max" value="0"/></properties></object><object type="Well" x="160" y="{well_y}"/></objectgroup>
            <objectgroup name="Solution"><object type="Well" x="160" y="{solution_y}"/></objectgroup></map>"#
        );
        String::from_utf8(check(&map, &[]).stdout).unwrap()
    };
    for (text, says) in [
        (
            puzzle(672, 352),
            "ok. 12 x 12 tiles, 0 hitboxes, 0 warnings",
        ),
        (puzzle(672, 96), "the solution fails: it collects 0 of 1"),
        (puzzle(352, 96), "doing nothing wins"),
    ] {
        assert!(text.contains(says), "{text}");
    }
}

#[test]
fn solid_makes_a_wall_for_check_and_sim_and_a_replay_remembers_it() {
    let folder = tempfile::tempdir().unwrap();
    let moat = r#"<objectgroup name="Moat"><object x="100" y="0" width="16" height="128"/></objectgroup></map>"#;
    fs::write(folder.path().join("a.tmx"), MAP.replace("</map>", moat)).unwrap();
    fs::write(folder.path().join("right.txt"), "120 right").unwrap();
    let run = |words: &str| {
        let done = cargo_bin_cmd!("starfall")
            .current_dir(&folder)
            .args(words.split(' '))
            .assert()
            .success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    };
    assert!(run("check a.tmx").contains(r#"not solid: "Playr", "Moat". If one"#));
    assert!(run("check a.tmx --solid moat").contains("3 hitboxes"));
    let x = |words| {
        serde_json::from_str::<Value>(&run(words)).unwrap()["player"]["x"]
            .as_f64()
            .unwrap()
    };
    assert!(x("sim a.tmx --script right.txt") > 116.0);
    assert_eq!(
        x("sim a.tmx --script right.txt --solid moat --record a.replay"),
        94.25
    );
    run("replay a.replay --verify");
}

#[test]
fn a_solution_must_be_one_that_a_player_can_build_and_its_charge_is_told() {
    let puzzle = |charge_goal: u32, pieces: &str, solution: &str| {
        let map = format!(
            r#"<map width="12" height="12" tilewidth="64" tileheight="64"><properties><property name="mode" value="puzzle"/>
            <property name="goal" value="1"/><property name="charge_goal" value="{charge_goal}"/></properties>
            <objectgroup><object name="Start" x="40" y="40"/>{pieces}
            <object type="Shower" x="96" y="352"><properties><property name="vx" value="60"/><property name="count" value="1"/>
            <property name="size_max" value="0"/></properties></object></objectgroup>
            <objectgroup name="Solution">{solution}</objectgroup></map>"#
        );
        String::from_utf8(check(&map, &[]).stdout).unwrap()
    };
    let well = r#"<object type="Well" x="160" y="352"/>"#;
    let mud = &well.replace("Well", "Mud");
    let strong = r#"<object type="Well" x="160" y="608"><properties><property name="pull" value="3000"/></properties></object>"#;
    let refused = "cannot build the solution's well at (160, 352): a wall or another piece";
    for (text, says) in [
        (
            puzzle(0, "", strong),
            ["no properties of its own", "collects 0 of 1"],
        ),
        (puzzle(0, mud, well), [refused, "solution:  loses"]),
        (
            puzzle(0, "", &well.repeat(2)),
            [refused, "solution:  loses"],
        ),
        (
            puzzle(5, "", well),
            ["brings 0 of 5, so the third star needs", "0 warnings"],
        ),
        (
            puzzle(99999, "", well),
            ["charge_goal is 99999, but", "1 warning"],
        ),
    ] {
        assert!(says.iter().all(|it| text.contains(it)), "{text}");
    }
}
