use serde_json::{Value, json};

use super::*;

/// A farm in the thick of its first night, with some of everything.
fn busy_farm() -> World {
    let mut world = farm();
    play(&mut world, "60 use\n1 select:fence\n1 use+aim:180");
    world.state.trees[0].regrowing = 2;
    world.drop_stardust(vec2(100.0, 900.0));
    world.begin(Phase::Night);
    play(&mut world, "300 wait\n2 sling+aim:270");
    world
}

#[test]
fn an_edited_map_keeps_what_still_fits_and_says_what_did_not() {
    let mut world = busy_farm();
    let (before, pocket) = (position(&world), world.state.pocket.clone());
    assert_eq!(
        world.swap_level(homestead(&walls(&[[900.0, 900.0, 64.0, 64.0]]))),
        [""; 0]
    );
    assert_eq!(
        (position(&world), world.state.trees[0].regrowing),
        (before, 2)
    );

    let notes = world.swap_level(map(
        vec2(100.0, 100.0),
        &walls(&[[520.0, 520.0, 80.0, 50.0]]),
    ));
    assert_eq!(
        notes,
        [
            "Plots that no longer fit the map: 1.",
            "Fences that no longer fit the map: 1.",
            "Felled trees that no longer fit the map: 1.",
            "You were moved to the nearest free spot.",
        ]
    );
    assert_eq!(position(&world), vec2(623.0, before.y));
    assert_eq!(world.state.pocket.wood, pocket.wood + 1);
    assert_eq!(
        world.state.pocket.seeds[Crop::Turnip],
        pocket.seeds[Crop::Turnip] + 1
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

#[test]
fn no_number_in_a_save_can_break_the_game() {
    let world = busy_farm();
    let saved = serde_json::to_value(world.state()).unwrap();
    let extremes = [
        json!(0),
        json!(255),
        json!(65_535),
        json!(u32::MAX),
        json!(i32::MIN),
        json!(u64::MAX),
        json!(-1e39),
    ];
    let mut loaded = 0;
    for path in numbers(&saved, "") {
        for extreme in &extremes {
            let mut edited = saved.clone();
            *edited.pointer_mut(&path).unwrap() = extreme.clone();
            let Ok(state) = serde_json::from_value(edited) else {
                continue;
            };
            let (mut world, _) = World::restore(world.level.clone(), state);
            play(&mut world, "8 use+sling\n8 shield+dash");
            world.sell_everything();
            assert!(world.can_stand(position(&world)), "{path} = {extreme}");
            let again = serde_json::to_string(world.state()).unwrap();
            assert!(
                serde_json::from_str::<State>(&again).is_ok(),
                "{path} = {extreme}"
            );
            loaded += 1;
        }
    }
    assert!(loaded > 400);
}
