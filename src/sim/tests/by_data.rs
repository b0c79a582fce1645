//! New things come from data alone, and leave old saves as they were.

use super::*;
use crate::store::{MapSource, SavedGame};

const LEEKS_AND_AN_EIGHTH_NIGHT: &str = r#"
season.nights = 8
start.seeds.leek = 1

[[crops]]
id = "leek"
seed_price = 5
sale_price = 333
ripe_at = 1
night_growth = 1
toughness = 50

[[nights]]
id = "encore"
days = [8, 8]
streams = [{ from = [0.1, 0.9], count = 17, seconds = [0, 3], steady = true }]
"#;

#[test]
fn a_crop_and_a_night_are_added_by_data_and_an_older_save_still_opens() {
    for preset in Preset::ALL {
        let (level, old_rules) = (homestead(""), preset.rules(Mode::Farm).unwrap());
        let mut old_game = World::new(level.clone(), old_rules.clone(), Options::seeded(1));
        play(&mut old_game, "60 use");
        let old_save =
            serde_json::to_string(&SavedGame::of(&MapSource::BuiltIn("x".into()), &old_game))
                .unwrap();

        let rules = Arc::new(
            old_rules
                .changed(&LEEKS_AND_AN_EIGHTH_NIGHT.parse().unwrap())
                .unwrap(),
        );
        let mut world = World::new(
            level.clone(),
            rules,
            Options {
                skipped: 7,
                gentle: true,
                ..Options::seeded(1)
            },
        );
        assert_eq!(world.tonight().night, Some(id("encore")));
        play(&mut world, "1 select:leek\n60 use");
        assert_eq!(
            world.state.land.field.plant(AHEAD).unwrap().crop,
            id("leek")
        );
        let earned = world.state.purse.earned;
        while world.state.calendar.day == 8 {
            world.step(Input::default());
        }
        assert_eq!(world.state.ledger.total.meteors, 17);
        if preset == Preset::Standard {
            play(&mut world, "1 play-on\n3 close\n1 use");
        }
        assert!(
            world.state.purse.earned >= earned + 333,
            "{preset:?}: the leek was sold"
        );

        let (mut reopened, notes) = serde_json::from_str::<SavedGame>(&old_save)
            .unwrap()
            .resume(level);
        assert!(notes.is_empty() && !reopened.rules().crops.has(id("leek")));
        assert_eq!(
            play(&mut reopened, "300 left"),
            play(&mut old_game, "300 left")
        );
        assert_eq!(hash(&reopened), hash(&old_game));
    }
}

#[test]
fn a_state_from_before_a_crop_existed_plays_by_the_rules_that_have_it() {
    let mut old = farm();
    play(&mut old, "60 use");
    let rules = Arc::new(
        classic(Mode::Farm)
            .changed(&LEEKS_AND_AN_EIGHTH_NIGHT.parse().unwrap())
            .unwrap(),
    );
    let (world, notes) = World::restore(old.level().clone(), rules, old.state());
    assert!(
        notes.is_empty()
            && world.state == old.state
            && world.items().contains(&Item::Seeds(id("leek")))
    );
}
