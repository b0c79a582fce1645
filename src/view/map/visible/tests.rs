use super::*;
use crate::level::scenery::Frame;
use crate::level::testing::{from_layers, tile_layer};

fn lawn(side: usize) -> Level {
    let row = "#".repeat(side);
    from_layers(
        side as _,
        side as _,
        &tile_layer("Lawn", &vec![row.as_str(); side]),
    )
}

fn seen(level: &Level, eye: Vec2) -> Vec<Vec2> {
    let mut seen = Vec::new();
    let view = Aabb::new(vec2(100.0, 64.0), vec2(200.0, 128.0));
    Index::new(level).visit(level, view, eye, |shown| seen.push(shown.bounds().min));
    seen
}

#[test]
fn only_what_is_in_view_is_visited_however_large_the_map() {
    for side in [5, 200] {
        assert_eq!(
            seen(&lawn(side), Vec2::ZERO),
            [64.0, 128.0, 192.0].map(|x| vec2(x, 64.0))
        );
    }
}

#[test]
fn a_layer_with_half_parallax_goes_half_way_with_the_camera() {
    let mut level = lawn(5);
    level.scenery.layers[0].parallax = vec2(0.5, 1.0);
    assert_eq!(seen(&level, vec2(300.0, 999.0)), [vec2(150.0, 64.0)]);
}

#[test]
fn an_animation_shows_each_frame_for_its_time_and_loops() {
    let mut scenery = lawn(2).scenery;
    assert_eq!(frame(&scenery, 0, 123), 0);
    scenery.tiles[0].frames = [(7, 100), (8, 300)]
        .map(|(tile, milliseconds)| Frame { tile, milliseconds })
        .into();
    assert_eq!(
        [0, 99, 101, 399, 401].map(|time| frame(&scenery, 0, time)),
        [7, 7, 8, 8, 7]
    );
}

#[test]
fn a_roof_fades_over_the_farmer_and_the_ground_does_not() {
    use crate::view::map::motion::Motion;
    let level = from_layers(
        5,
        5,
        &(tile_layer("Lawn", &["#"]) + &tile_layer("Roof", &["#"])),
    );
    let opacities = |farmer| {
        let (motion, mut seen) = (
            Motion {
                farmer,
                ..Motion::NONE
            },
            Vec::new(),
        );
        Index::new(&level).visit(&level, level.bounds, Vec2::ZERO, |mut shown| {
            motion.apply(&level, &mut shown);
            seen.push((shown.tint.a * 1000.0).round());
        });
        seen
    };
    assert_eq!(opacities(Some(vec2(32.0, 32.0))), [1000.0, 300.0]);
    assert_eq!(opacities(Some(vec2(104.0, 32.0))), [1000.0, 475.0]);
    assert_eq!(opacities(Some(vec2(144.0, 32.0))), [1000.0; 2]);
    assert_eq!(opacities(None), [1000.0; 2]);
}
