use std::collections::BTreeMap;

use super::*;

/// Each path against the night itself, for as long as its meteor meets no other and not the farmer.
/// Returns how many points and bounces were compared.
fn compare_with_the_night(mut world: World) -> (usize, usize) {
    let (forecast, tonight) = (world.forecast(), world.tonight.clone());
    let drops: Vec<_> = forecast
        .paths
        .iter()
        .map(|path| tonight.drops[path.drop])
        .collect();
    for drop in &tonight.drops {
        assert!(
            forecast.bands[drop.shower]
                .area
                .inflated(Vec2::ONE)
                .contains(drop.meteor.at)
        );
    }
    // Outside the rim, and the showers after the first few seconds are left out.
    world.state.farmer.put_at(vec2(160.0, 560.0));
    begin(&mut world, Phase::Night);
    let (mut followed, mut compared) = (BTreeMap::new(), (0, 0));
    for clock in 0..600 {
        let events = world.step(Input::default());
        for (path, drop) in forecast
            .paths
            .iter()
            .zip(&drops)
            .filter(|(_, drop)| drop.lands == clock)
        {
            let landed = world
                .state
                .meteors
                .iter()
                .find(|meteor| meteor.previous == drop.meteor.at);
            followed.extend(landed.map(|meteor| (meteor.id, (path, 0, 0))));
        }
        let met = |event: &Event| {
            if let Event::Bounced {
                off: Off::Meteor,
                at,
                ..
            } = event
            {
                Some(*at)
            } else {
                None
            }
        };
        let crashes: Vec<Vec2> = events.iter().filter_map(met).collect();
        followed.retain(|&id, (path, tick, bounces)| {
            *tick += 1;
            let Some((meteor, &expected)) = world
                .state
                .meteors
                .iter()
                .find(|meteor| meteor.id == id)
                .zip(path.points.get(*tick))
            else {
                return false;
            };
            let is_near = |at: Vec2, radius: f32| {
                at.distance(meteor.position) < meteor.bounding_circle().radius + radius
            };
            let mut others = world.state.meteors.iter().filter(|other| other.id != id);
            if crashes.iter().any(|&at| is_near(at, 16.0))
                || others.any(|other| is_near(other.position, other.bounding_circle().radius))
            {
                return false;
            }
            assert_eq!(
                meteor.position, expected,
                "meteor {id}, {tick} ticks after landing"
            );
            for event in &events {
                if let Event::Bounced { meteor, at, .. } = *event
                    && meteor == id
                    && *bounces < path.bounces.len()
                {
                    assert_eq!(at, path.bounces[*bounces].0);
                    (*bounces, compared.1) = (*bounces + 1, compared.1 + 1);
                }
            }
            compared.0 += 1;
            true
        });
    }
    compared
}

#[test]
fn the_forecasts_paths_are_the_nights_own() {
    let (level, mut total) = (built_in("farm.tmx"), (0, 0));
    for seed in 0..4 {
        let mut world = World::new(
            level.clone(),
            standard(Mode::Farm, "start.coins = 9000"),
            Options::seeded(seed),
        );
        // A piece in the way of the first path, again and again, so that all of it is bounces.
        for (piece, degrees) in [("deflector", 45), ("bumper", 0), ("fence", 75)] {
            let points = world.forecast().paths.remove(0).points;
            let Cell { x, y } = world.cell_at(points[points.len() / 3]);
            play(&mut world, &format!("1 place:{piece}:{x}:{y}:{degrees}"));
        }
        let (points, bounces) = compare_with_the_night(world);
        total = (total.0 + points, total.1 + bounces);
    }
    assert!(total.0 > 1000 && total.1 > 15, "{total:?}");
}

#[test]
fn a_preview_shows_what_placing_would_and_changes_nothing() {
    let mut world = table();
    let (before, forecast) = (hash(&world), world.forecast());
    let place = Command::Place(
        id("deflector"),
        world.cell_at(forecast.paths[0].points[30]),
        Turn::new(3),
    );
    let previewed = world.preview(place).unwrap().forecast();
    assert!(previewed != forecast && hash(&world) == before);
    let revision = world.revision();
    world.step(Input::choosing(place));
    assert!(world.forecast() == previewed && world.revision() > revision);
}

#[test]
fn a_path_stops_where_a_windmill_makes_it_a_matter_of_timing() {
    let mut world = table();
    let cell = world.cell_at(world.forecast().paths[0].points[40]);
    world.step(Input::choosing(Command::Place(
        id("windmill"),
        cell,
        Turn::default(),
    )));
    let path = &world.forecast().paths[0];
    assert!(path.end == End::Spinner && path.bounces.is_empty());
}
