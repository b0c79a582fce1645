use super::*;

#[test]
fn only_a_higher_score_is_kept_for_each_map_and_mode() {
    let (store, _folder) = scratch();
    let other = MapSource::Dropped("farm.tmx".into());
    assert_eq!(
        store.record(
            &classic(&farm()),
            Mode::Dodge,
            Best {
                score: 50,
                ..Best::default()
            }
        ),
        Ok(true)
    );
    assert_eq!(
        store.record(
            &classic(&farm()),
            Mode::Dodge,
            Best {
                score: 50,
                ..Best::default()
            }
        ),
        Ok(false)
    );
    assert_eq!(
        store.record(
            &classic(&farm()),
            Mode::Dodge,
            Best {
                score: 70,
                ..Best::default()
            }
        ),
        Ok(true)
    );
    assert_eq!(
        store.record(
            &classic(&farm()),
            Mode::Farm,
            Best {
                score: 10,
                ..Best::default()
            }
        ),
        Ok(true)
    );
    assert_eq!(
        store.record(
            &classic(&other),
            Mode::Dodge,
            Best {
                score: 20,
                ..Best::default()
            }
        ),
        Ok(true)
    );
    assert_eq!(store.best(&classic(&farm()), Mode::Dodge).0.score, 70);
}

#[test]
fn the_version_1_sample_reads() {
    let (store, _folder) = holding("scores.json", sample("scores-v1.json"));
    assert_eq!(store.best(&classic(&farm()), Mode::Dodge).0.score, 1250);
    assert_eq!(
        store
            .best(
                &classic(&MapSource::File("/maps/pond.tmx".into())),
                Mode::Farm
            )
            .0
            .score,
        90
    );
}

#[test]
fn stars_from_different_tries_add_up_and_none_is_lost() {
    let ((store, _folder), game) = (scratch(), classic(&farm()));
    let is_new = [0b011, 0b101, 0b001].map(|stars| {
        let result = Best {
            stars,
            ..Best::default()
        };
        store.record(&game, Mode::Puzzle, result).unwrap()
    });
    assert_eq!(is_new, [true, true, false]);
    assert_eq!(store.best(&game, Mode::Puzzle).0.stars, 0b111);
}

#[test]
fn the_version_2_samples_of_the_scores_and_the_last_game_read() {
    let game = GameId {
        map: MapSource::File("/farms/table.tmx".into()),
        preset: Preset::Standard,
    };
    let (store, _folder) = holding("scores.json", sample("scores-v2.json"));
    let (best, notes) = store.best(&game, Mode::Farm);
    assert_eq!((best.score, best.tiers_won, notes), (21_400, 2, vec![]));
    let (store, _folder) = holding("last-played.json", sample("last-played-v2.json"));
    assert_eq!(store.last_played(), Some(game));
}
