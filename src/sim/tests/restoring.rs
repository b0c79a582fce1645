use serde_json::{Value, json};

use super::*;
use crate::sim::play::{farming, season};
use crate::store::{MapSource, SavedGame};

/// A farm in the thick of its first night, with some of everything.
fn busy_farm() -> World {
    let mut world = farm();
    play(&mut world, "60 use\n1 select:fence\n1 use+aim:180");
    world.state.orchard.rig()[0].regrowing = 2;
    world
        .state
        .stardust
        .drop_at(vec2(100.0, 900.0), &classic(Mode::Farm));
    season::begin(&mut world, Phase::Night);
    play(&mut world, "300 wait\n2 sling+aim:270");
    world
}

#[test]
fn an_edited_map_keeps_what_still_fits_and_says_what_did_not() {
    let mut world = busy_farm();
    let (before, pocket) = (position(&world), world.state.purse.clone());
    assert_eq!(
        world.swap_level(homestead(&walls(&[[900.0, 900.0, 64.0, 64.0]]))),
        []
    );
    assert_eq!(
        (position(&world), world.state.orchard[0].regrowing),
        (before, 2)
    );

    let notes = world.swap_level(map(
        vec2(100.0, 100.0),
        &walls(&[[520.0, 520.0, 80.0, 50.0]]),
    ));
    assert_eq!(
        notes,
        [
            Mended::Plots(1),
            Mended::Pieces(1),
            Mended::Stumps(1),
            Mended::FarmerMoved
        ]
    );
    assert_eq!(position(&world), vec2(623.0, before.y));
    assert_eq!(world.state.purse.wood, pocket.wood + 1);
    assert_eq!(
        world.state.purse.seeds_of(id("turnip")),
        pocket.seeds_of(id("turnip")) + 1
    );
}

/// The JSON pointer of every number in `value`.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.to_string()],
        Value::Array(items) => (0..)
            .zip(items)
            .flat_map(|(n, item)| numbers(item, &format!("{path}/{n}")))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, item)| numbers(item, &format!("{path}/{name}")))
            .collect(),
        _ => Vec::new(),
    }
}

fn stored(world: &World) -> Value {
    serde_json::to_value(SavedGame::of(&MapSource::BuiltIn("x".into()), world)).unwrap()
}

/// Puts an extreme value in place of each number under `part` of a save, and plays on.
/// Of each list it tries the first `entries`.
pub fn assert_no_number_can_break(world: &World, part: &str, extremes: &[Value], entries: u32) {
    let (saved, mut loaded) = (stored(world), 0);
    let mut paths = numbers(&saved[part], &format!("/{part}"));
    paths.retain(|path| {
        path.split('/')
            .all(|key| key.parse::<u32>().ok().is_none_or(|index| index < entries))
    });
    for path in &paths {
        for extreme in extremes {
            let mut edited = saved.clone();
            *edited.pointer_mut(path).unwrap() = extreme.clone();
            let Ok(saved) = serde_json::from_value::<SavedGame>(edited) else {
                continue;
            };
            let (mut world, _) = saved.resume(world.level().clone());
            play(&mut world, "8 use+sling+flip\n8 shield+dash");
            farming::sell_everything(&mut world);
            world.state.calendar.rig().clock = u32::MAX;
            play(&mut world, "1 wait\n1 retry\n3 close\n1 undo");
            assert!(
                world.terrain.can_stand(position(&world)),
                "{path} = {extreme}"
            );
            assert!(
                serde_json::from_value::<SavedGame>(stored(&world)).is_ok(),
                "{path} = {extreme}"
            );
            loaded += 1;
        }
    }
    assert!(loaded > paths.len());
}

pub fn extremes() -> [Value; 7] {
    [
        json!(0),
        json!(255),
        json!(65_535),
        json!(u32::MAX),
        json!(i32::MIN),
        json!(u64::MAX),
        json!(-1e39),
    ]
}

#[test]
#[ignore = "long"]
fn no_number_in_a_save_can_break_the_game() {
    assert_no_number_can_break(&busy_farm(), "state", &extremes(), u32::MAX);
}
