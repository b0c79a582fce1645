//! Two stores on one folder are two windows, or two tabs.

use super::*;
use crate::store::saves::Progress;

/// A season of this seed, `ticks` in.
fn season(seed: u64, ticks: u64) -> World {
    let rules = Preset::Classic.rules(Mode::Farm).unwrap();
    let mut world = World::new(field(20), rules, Options::seeded(seed));
    (0..ticks).for_each(|_| drop(world.step(Input::default())));
    world
}

fn save(store: &Store, seed: u64, ticks: u64) -> Option<bool> {
    let clash = store.save_game(&farm(), &season(seed, ticks)).unwrap();
    clash.map(|clash| clash.ours_is_aside)
}

/// The seed and tick of the save, and then of each season put aside.
fn kept(folder: &TempDir) -> Vec<(u64, u64)> {
    let (store, game) = (store_at(folder.path()), classic(&farm()));
    let games = store
        .load_game(&game)
        .0
        .into_iter()
        .chain(store.earlier_games(&game));
    games
        .map(|saved| saved.progress())
        .map(|Progress { seed, tick, .. }| (seed, tick))
        .collect()
}

/// Two windows that have both read a season at tick 10.
fn two_windows() -> (Store, Store, TempDir) {
    let (first, folder) = scratch();
    save(&first, 1, 10);
    let second = store_at(folder.path());
    second.load_game(&classic(&farm()));
    (first, second, folder)
}

#[test]
fn a_forgotten_window_does_not_replace_a_save_that_has_gone_further() {
    let (newer, older, folder) = two_windows();
    assert_eq!(save(&newer, 1, 30), None);
    assert_eq!([save(&older, 1, 11), save(&older, 1, 12)], [Some(true); 2]);
    assert_eq!(save(&newer, 1, 40), None);
    assert_eq!(kept(&folder), [(1, 40), (1, 12)]);
}

#[test]
fn the_window_that_is_further_on_takes_the_save_and_keeps_the_other() {
    let (newer, older, folder) = two_windows();
    assert_eq!(save(&older, 1, 11), None);
    assert_eq!(
        [save(&newer, 1, 30), save(&newer, 1, 31)],
        [Some(false), None]
    );
    assert_eq!(kept(&folder), [(1, 31), (1, 11)]);
}

#[test]
fn losing_in_one_window_does_not_remove_what_another_has_saved() {
    let (playing, losing, folder) = two_windows();
    save(&playing, 1, 30);
    losing.forget_game(&farm(), &season(1, 20)).unwrap();
    assert_eq!(kept(&folder), [(1, 30)]);
}

#[test]
fn a_replaced_season_can_be_got_back_however_often_new_ones_are_started() {
    let (store, folder) = scratch();
    save(&store, 1, 50);
    for seed in 2..8 {
        assert_eq!(save(&store, seed, seed), None);
    }
    assert_eq!(kept(&folder), [(7, 7), (1, 50), (6, 6), (5, 5)]);

    let earlier = store.earlier_games(&classic(&farm())).remove(0);
    store
        .save_game(&farm(), &earlier.resume(field(20)).0)
        .unwrap();
    assert_eq!(kept(&folder)[0], (1, 50));
    assert!(kept(&folder).contains(&(7, 7)));
}
