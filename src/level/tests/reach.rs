//! Whether the player can walk to things.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::collision::{Vec2, vec2};
use crate::level::PLAYER_SIZE;

const BED: &str = r#"<objectgroup name="Things"><object id="5" name="Bed" x="0" y="0" width="64" height="64"/></objectgroup>"#;

fn is_bed_reachable(walls: &str) -> bool {
    warnings(&farm(&(objects("Walls", walls) + BED))).is_empty()
}

#[test]
fn a_gap_of_exactly_the_hitbox_is_passable_and_a_pixel_less_is_not() {
    let across = |gap: f32| {
        format!(
            r#"<object y="300" width="101.3" height="99"/><object x="{}" y="300" width="640" height="99"/>"#,
            101.3 + gap
        )
    };
    assert!(is_bed_reachable(&across(46.0)) && !is_bed_reachable(&across(45.0)));
    let down = |gap: f32| {
        format!(
            r#"<object x="300" width="9" height="229"/><object x="300" y="{}" width="9" height="640"/>"#,
            229.0 + gap
        )
    };
    assert!(is_bed_reachable(&down(54.0)) && !is_bed_reachable(&down(53.0)));
}

#[test]
fn slopes_and_curves_block_as_drawn() {
    assert!(!is_bed_reachable(
        r#"<object><polyline points="0,400 400,0"/></object>"#
    ));
    assert!(is_bed_reachable(
        r#"<object><polyline points="0,400 350,60"/></object>"#
    ));
    let pond =
        |width| format!(r#"<object y="200" width="{width}" height="200"><ellipse/></object>"#);
    assert!(is_bed_reachable(&pond(594)) && !is_bed_reachable(&pond(600)));
}

#[test]
fn a_fenced_off_bed_and_field_are_each_reported() {
    let fence = tile_layer("Fence", &["...#", "...#", "####"]);
    let soil = tile_layer("Farmable", &[".##..#"]);
    let level = farm(&(fence + &soil + BED));
    let [bed, field, _no_trader] = warnings(&level)[..] else {
        panic!("{:?}", level.problems)
    };
    assert_mentions(bed, &["object 5", "cannot reach the Bed", "46 x 54"]);
    assert_mentions(field, &[r#"layer "Farmable", tile (1, 0)"#, "2-tile field"]);
}

#[test]
fn a_bed_that_is_itself_solid_is_reached_from_beside_it() {
    assert!(is_bed_reachable(r#"<object width="80" height="80"/>"#));
}

#[test]
fn a_shut_in_bed_is_found_on_a_map_too_vast_to_flood() {
    let start = objects("Player", r#"<object name="Start" x="130000" y="130000"/>"#);
    let fence = tile_layer("Fence", &["..#", "..#", "###"]);
    assert_warns(
        &from_layers(2048, 2048, &(fence + &start + BED)),
        &["cannot reach the Bed"],
    );
    assert_warns(
        &from_layers(2048, 2048, &(start + BED)),
        &["too vast to check"],
    );
}

/// With every edge on a 10 px lattice, a flood that steps 10 px at a time is exact.
#[test]
fn the_walkable_region_agrees_with_a_plain_flood() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..20 {
        let wall = |_| {
            let [x, y, w, h] = [60, 60, 12, 12].map(|most| 10 * random.random_range(1..most));
            format!(
                r#"<object x="{}" y="{}" width="{}" height="{}"/>"#,
                x - 27,
                y - 23,
                w + 4,
                h - 4
            )
        };
        let level = farm(&objects("Walls", &(0..25).map(wall).collect::<String>()));
        let (solids, walkable) = (level.solids(), level.walkable());
        let spot = |(x, y): (i32, i32)| vec2(x as f32, y as f32) * 10.0;
        let is_free = |cell| !solids.blocks(&Aabb::from_centre(spot(cell), PLAYER_SIZE));
        let first = (
            (level.start.x / 10.0).round() as i32,
            (level.start.y / 10.0).round() as i32,
        );
        let (mut reached, mut waiting) = (std::collections::HashSet::new(), vec![first]);
        while let Some((x, y)) = waiting.pop() {
            if is_free((x, y)) && reached.insert((x, y)) {
                waiting.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        for cell in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let speck = Aabb::from_centre(spot(cell), Vec2::splat(0.01));
            assert_eq!(
                speck.first_hit(&walkable).is_some(),
                reached.contains(&cell),
                "{cell:?}"
            );
        }
    }
}
