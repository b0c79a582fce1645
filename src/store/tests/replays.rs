use super::*;

/// Ten seconds of Dodge, as the text of its replay, and the hash that it ended on.
fn recorded() -> (String, u64) {
    let mut world = new_world(Mode::Dodge);
    let mut recording = Recording::start(&farm(), &world);
    for (ticks, words) in [(200, "up+left"), (100, "sling+aim:90"), (300, "right")] {
        for input in std::iter::repeat_n(words.parse().unwrap(), ticks) {
            world.step(input);
            recording.push(input, &world);
        }
    }
    let (_, folder) = scratch();
    let path = folder.path().join("run.replay");
    recording.finish(&world).write(&path).unwrap();
    (fs::read_to_string(path).unwrap(), hash(&world).0)
}

fn verify(text: &str, level: Arc<Level>) -> Result<u64, StoreError> {
    Ok(Replay::parse("run.replay", text.as_bytes())?
        .verify(level, |_| ())?
        .0)
}

#[test]
fn a_replay_holds_runs_of_input_and_ends_on_the_same_hash() {
    let (text, hash) = recorded();
    assert!(text.contains("\"200 up+left\""), "{text}");
    assert_eq!(verify(&text, field(20)), Ok(hash));
}

#[test]
fn a_replay_says_what_differs() {
    let (text, _) = recorded();
    assert_says(
        &verify(&text, field(21)).unwrap_err(),
        "the map has changed",
    );

    for (from, to, explanation) in [
        (
            "\"hearts\": 5",
            "\"hearts\": 0",
            "in its rules, farmer.hearts",
        ),
        (
            "\"hearts\": 5",
            "\"hearts\": 4",
            "after tick 0 and by tick 60",
        ),
        ("\"version\": 2", "\"version\": 3", "newer Starfall"),
        ("300 right", "300 down", "after tick 300 and by tick 360"),
        ("300 right", "4000000000 right", "should hold 600 ticks"),
        ("300 right", "300 sideways", "sideways"),
        ("300 right", "right", "not a tick count"),
    ] {
        assert_says(
            &verify(&text.replace(from, to), field(20)).unwrap_err(),
            explanation,
        );
    }
}

/// It pins the layout, and none of the rules.
#[test]
fn the_version_1_sample_reads() {
    let replay = Replay::parse("sample", sample("replay-v1.json").as_bytes()).unwrap();
    assert_eq!(replay.map.source, farm());
    assert_eq!(
        (replay.rules().preset, replay.rules().mode),
        (Preset::Classic, Mode::Farm)
    );
    let inputs: Vec<String> = replay.inputs().map(|input| input.to_string()).collect();
    assert_eq!(inputs.len(), 91);
    assert_eq!([&inputs[59], &inputs[60]], ["down+right", "sling+aim:90"]);
}
