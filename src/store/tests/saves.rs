use super::*;

const SAVE: &str = "save-farm.json";

fn played(ticks: u64) -> World {
    let mut world = new_world(Mode::Farm);
    for _ in 0..ticks {
        world.step("up+left".parse().unwrap());
    }
    world
}

fn saved_tick(store: &Store, map: &MapSource) -> Option<u64> {
    store
        .load_game(&classic(map))
        .0
        .map(|saved| saved.resume(field(20)).0.state().tick)
}

fn good_save() -> String {
    let (store, folder) = scratch();
    store.save_game(&farm(), &played(7)).unwrap();
    fs::read_to_string(folder.path().join(SAVE)).unwrap()
}

#[test]
fn going_through_the_disk_at_any_time_of_day_changes_nothing() {
    let (store, _folder) = scratch();
    let (mut steady, mut stopping) = (played(0), played(0));
    let mut met_meteors = false;
    for tick in 0..7_000 {
        if tick % 333 == 0 && steady.state().outcome == crate::sim::Outcome::Playing {
            store.save_game(&farm(), &stopping).unwrap();
            stopping = store
                .load_game(&classic(&farm()))
                .0
                .unwrap()
                .resume(field(20))
                .0;
            met_meteors |= !stopping.state().meteors.all.is_empty();
        }
        let input: Input = ["up+sling", "left", "down+shield", "right"][tick / 50 % 4]
            .parse()
            .unwrap();
        steady.step(input);
        stopping.step(input);
    }
    assert!(met_meteors);
    assert_eq!(hash(&stopping).0, hash(&steady).0);
}

#[test]
fn maps_of_one_name_and_other_modes_leave_a_save_alone() {
    let (store, _folder) = scratch();
    let [mine, yours] =
        ["/mine/farm.tmx", "/yours/farm.tmx"].map(|path| MapSource::File(path.into()));
    store.save_game(&farm(), &played(1)).unwrap();
    store.save_game(&mine, &played(2)).unwrap();
    store.save_game(&yours, &played(3)).unwrap();
    store.save_game(&farm(), &new_world(Mode::Dodge)).unwrap();
    assert_eq!(store.last_played(), Some(classic(&yours)));

    store.forget_game(&yours, &played(3)).unwrap();
    assert_eq!(
        [farm(), mine, yours].map(|map| saved_tick(&store, &map)),
        [Some(1), Some(2), None]
    );
}

#[test]
fn an_unusable_save_is_explained_and_outlives_later_saves() {
    let good = good_save();
    let cases = [
        (
            good[..good.len() / 2].to_owned(),
            "is damaged: it is cut short",
        ),
        (String::new(), "is damaged"),
        ("[".repeat(100_000), "is damaged"),
        (good.replace("\"tick\": 7", "\"tick\": 8"), "checksum"),
        (
            good.replace("\"version\": 2", "\"version\": 3"),
            "newer Starfall",
        ),
        (sample("scores-v1.json"), "not a Starfall save file"),
    ];
    for (text, explanation) in cases {
        let (store, folder) = holding(SAVE, &text);
        let (saved, notes) = store.load_game(&classic(&farm()));
        assert!(saved.is_none());
        assert_says(&notes[0], explanation);
        assert_says(&notes[0], SAVE);

        store.save_game(&farm(), &played(3)).unwrap();
        assert_eq!(saved_tick(&store, &farm()), Some(3));
        store.forget_game(&farm(), &played(0)).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(SAVE)).unwrap(), text);
    }
}

#[test]
fn the_newer_save_is_still_found_once_the_damaged_one_is_deleted() {
    let (store, folder) = holding(SAVE, "damaged");
    store.save_game(&farm(), &played(3)).unwrap();
    fs::remove_file(folder.path().join(SAVE)).unwrap();
    assert_eq!(saved_tick(&store, &farm()), Some(3));
}

#[test]
fn a_save_survives_a_change_of_line_ends() {
    let (store, _folder) = holding(
        SAVE,
        format!("\u{feff}{}", good_save().replace('\n', "\r\n")),
    );
    assert_eq!(saved_tick(&store, &farm()), Some(7));
}

#[test]
fn the_version_1_sample_of_the_last_map_reads() {
    let (store, _folder) = holding("last-played.json", sample("last-played-v1.json"));
    assert_eq!(store.last_played(), Some(classic(&farm())));
}

/// Taken in the middle of a night. It pins the layout, and none of the rules.
#[test]
fn the_version_1_sample_reads_and_plays_on() {
    let (store, _folder) = holding(SAVE, sample("save-v1.json"));
    let (saved, notes) = store.load_game(&classic(&farm()));
    assert_eq!(notes, []);
    let (mut world, notes) = saved.unwrap().resume(Arc::new(farm().load().unwrap()));
    let (state, land) = (world.state(), &world.state().land);
    assert!(
        notes.is_empty()
            && !state.meteors.all.is_empty()
            && !land.field.is_empty()
            && !land.table.pieces.is_empty()
    );
    let tick = state.tick;
    world.step(Input::default());
    assert_eq!(
        (world.state().tick, world.state().options.seed),
        (tick + 1, 3)
    );
}
