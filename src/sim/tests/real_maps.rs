//! A level that nobody here drew, against walks that pygame computed.

use serde::Deserialize;

use super::*;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared");

fn pydew() -> Arc<Level> {
    Arc::new(
        level::load(
            &Source::Disk,
            &Path::new(SHARED).join("maps/pydew/data/map.tmx"),
        )
        .unwrap(),
    )
}

#[derive(Deserialize)]
struct Walk {
    script: String,
    x: f32,
    y: f32,
}

#[test]
#[ignore = "needs ../shared"]
fn twenty_walks_end_where_the_tutorial_ends_them() {
    let walks = std::fs::read(Path::new(SHARED).join("cases/pydew-walks.json")).unwrap();
    let walks: Vec<Walk> = serde_json::from_slice(&walks).unwrap();
    assert_eq!(walks.len(), 20);
    let level = pydew();
    for Walk { script, x, y } in walks {
        let mut world = start(&level, Mode::Sandbox, 0);
        play(&mut world, &script);
        assert!(
            position(&world).distance(vec2(x, y)) <= 1.5,
            "{script}ended at {}, not ({x}, {y})",
            position(&world)
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_season_can_be_won_on_the_tutorial_map() {
    let level = pydew();
    let ends = [0, 1, 2, 3].map(|seed| autoplay(start(&level, Mode::Farm, seed), Habits::BEST));
    let results = ends.each_ref().map(|end| (end.outcome, end.purse.earned));
    assert!(
        ends.iter()
            .all(|end| end.outcome != Outcome::Playing && end.ledger.total.meteors > 50)
    );
    assert!(
        ends.iter()
            .any(|end| end.outcome == Outcome::Won && end.purse.earned >= 1000),
        "{results:?}"
    );
}
