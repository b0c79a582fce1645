use super::*;

#[test]
fn only_a_higher_score_is_kept_for_each_map_and_mode() {
    let (store, _folder) = scratch();
    let other = MapSource::Dropped("farm.tmx".into());
    assert_eq!(store.record_score(&farm(), Mode::Dodge, 50), Ok(true));
    assert_eq!(store.record_score(&farm(), Mode::Dodge, 50), Ok(false));
    assert_eq!(store.record_score(&farm(), Mode::Dodge, 70), Ok(true));
    assert_eq!(store.record_score(&farm(), Mode::Farm, 10), Ok(true));
    assert_eq!(store.record_score(&other, Mode::Dodge, 20), Ok(true));
    assert_eq!(store.best_score(&farm(), Mode::Dodge), (70, vec![]));
}

#[test]
fn the_version_1_sample_reads() {
    let (store, _folder) = holding("scores.json", sample("scores-v1.json"));
    assert_eq!(store.best_score(&farm(), Mode::Dodge).0, 1250);
    assert_eq!(
        store
            .best_score(&MapSource::File("/maps/pond.tmx".into()), Mode::Farm)
            .0,
        90
    );
}
