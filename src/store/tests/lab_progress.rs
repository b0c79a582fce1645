use super::*;

fn done(store: &Store) -> Vec<(String, bool)> {
    Vec::from_iter(store.lab_progress().0)
}

#[test]
fn the_sample_opens_whole_and_is_what_is_written() {
    let (store, _folder) = holding("lab.json", sample("lab-v1.json"));
    let expected = [("boxes".into(), true), ("moving-walls".into(), false)];
    assert_eq!(done(&store), expected);

    let (store, folder) = scratch();
    store.record_challenge("moving-walls", false).unwrap();
    store.record_challenge("boxes", true).unwrap();
    let written = fs::read_to_string(folder.path().join("lab.json")).unwrap();
    assert!(written.lines().eq(sample("lab-v1.json").lines()));
}

#[test]
fn two_windows_keep_each_others_challenges_and_the_first_prediction_stands() {
    let (one, folder) = scratch();
    let other = store_at(folder.path());
    assert!(done(&one).is_empty() && done(&other).is_empty());
    one.record_challenge("masks", false).unwrap();
    other.record_challenge("of-a-later-release", true).unwrap();
    other.record_challenge("masks", true).unwrap();
    let expected = [("masks".into(), false), ("of-a-later-release".into(), true)];
    assert_eq!(done(&one), expected);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone_and_progress_goes_beside_it() {
    let sample = sample("lab-v1.json");
    let newer = sample.replace("\"version\": 1", "\"version\": 2");
    for (text, words) in [(&sample[..60], "cut short"), (&newer, "newer Starfall")] {
        let (store, folder) = holding("lab.json", text);
        assert_says(&store.lab_progress().1[0], words);
        store.record_challenge("axes", true).unwrap();
        assert_eq!(done(&store), [("axes".into(), true)]);
        assert_eq!(
            fs::read_to_string(folder.path().join("lab.json")).unwrap(),
            text
        );
    }
}
