//! Boxes, groups and the index of solids.

use super::*;
use crate::collision::{Ray, Relation, Remove, SharedEdge, group_against_group, one_against_group};

#[test]
fn boxes_intersect_in_the_area_that_they_share() {
    let shared = |other| rect(0.0, 0.0, 64.0, 64.0).intersection(&other);
    let corner = rect(32.0, 48.0, 32.0, 16.0);
    assert_eq!(shared(rect(32.0, 48.0, 64.0, 64.0)), Some(corner));
    assert_eq!(shared(corner), Some(corner));
    assert_eq!(shared(rect(64.0, 0.0, 64.0, 64.0)), None);
    assert_eq!(shared(rect(70.0, 70.0, 64.0, 64.0)), None);
}

#[test]
fn the_five_ways_for_boxes_to_lie() {
    let tile = rect(0.0, 0.0, 64.0, 64.0);
    for (other, relation) in [
        (rect(32.0, 32.0, 64.0, 64.0), Relation::Overlapping),
        (rect(8.0, 8.0, 8.0, 8.0), Relation::Overlapping),
        (rect(64.0, 10.0, 64.0, 64.0), Relation::Touching),
        (rect(64.0, 64.0, 64.0, 64.0), Relation::Touching),
        (rect(65.0, 0.0, 64.0, 64.0), Relation::Apart),
    ] {
        assert_eq!(
            (tile.relation(&other), other.relation(&tile)),
            (relation, relation)
        );
        assert_eq!(
            tile.collides(&other, SharedEdge::Misses),
            relation == Relation::Overlapping
        );
        assert_eq!(
            tile.collides(&other, SharedEdge::Collides),
            relation != Relation::Apart
        );
    }
}

#[test]
fn whole_boxes_overlap_when_they_share_a_pixel() {
    let mut dice = Dice::new(1);
    let mut whole =
        || Aabb::from_corner(dice.point(0.0, 8.0).floor(), dice.point(1.0, 6.0).floor());
    for _ in 0..2000 {
        let (a, b) = (whole(), whole());
        let mut grid = (0..196).map(|n| vec2((n % 14) as f32, (n / 14) as f32));
        assert_eq!(
            a.overlaps(&b),
            grid.any(|pixel| a.contains(pixel) && b.contains(pixel))
        );
    }
}

#[test]
fn inflating_and_scaling_keep_the_centre() {
    let tile = rect(0.0, 0.0, 64.0, 64.0);
    assert_eq!(tile.scaled(vec2(0.5, 0.25)), rect(16.0, 24.0, 32.0, 16.0));
    assert_eq!(
        tile.inflated(vec2(-100.0, 10.0)),
        rect(32.0, -5.0, 0.0, 74.0)
    );
}

#[test]
fn the_first_hit_is_the_earliest_in_the_list() {
    let boxes = [50.0, 5.0, 0.0].map(|x| rect(x, 0.0, 10.0, 10.0));
    assert_eq!(rect(0.0, 0.0, 10.0, 10.0).first_hit(&boxes), Some(1));
    assert_eq!(rect(20.0, 0.0, 10.0, 10.0).first_hit(&boxes), None);
}

#[test]
fn each_side_of_a_group_test_is_removed_only_if_asked() {
    let close = |a: &i32, b: &i32| (a - b).abs() <= 1;
    for (remove_first, remove_second, first_left, second_left, hits) in [
        (
            Remove::Nothing,
            Remove::Nothing,
            vec![1, 3, 9],
            vec![2, 6],
            2,
        ),
        (Remove::Hit, Remove::Nothing, vec![9], vec![2, 6], 2),
        (Remove::Nothing, Remove::Hit, vec![1, 3, 9], vec![6], 1),
        (Remove::Hit, Remove::Hit, vec![3, 9], vec![6], 1),
    ] {
        let (mut first, mut second) = (vec![1, 3, 9], vec![2, 6]);
        let found =
            group_against_group(&mut first, remove_first, &mut second, remove_second, close);
        assert_eq!(
            (first, second, found.len()),
            (first_left, second_left, hits)
        );
    }
    assert_eq!(
        one_against_group(&5, &mut vec![4, 9, 6], Remove::Nothing, close),
        [4, 6]
    );
}

#[test]
fn the_index_finds_what_a_plain_search_does_once_each() {
    let mut dice = Dice::new(2);
    let mut shapes: Vec<_> = (0..300).map(|_| dice.shape(4400.0, 400.0)).collect();
    shapes.push(Shape::Box(rect(-500.0, -500.0, 3900.0, 3900.0)));
    let mut solids = room(4000.0, shapes.clone());
    for id in (0..300).step_by(3) {
        assert_eq!(solids.remove(id).as_ref(), Some(&shapes[id]));
    }
    for _ in 0..500 {
        let area = dice.aabb(4400.0, 600.0).moved(vec2(-300.0, -300.0));
        let mut found: Vec<_> = solids.near(area).map(|(id, _)| id).collect();
        found.sort_unstable();
        let kept = (0..shapes.len()).filter(|id| id % 3 != 0 || *id == 300);
        assert_eq!(
            found,
            kept.filter(|&id| shapes[id].bounds().overlaps(&area))
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_nearest_free_spot_is_flush_with_the_nearest_side() {
    let solids = room(1000.0, [Shape::Box(rect(100.0, 100.0, 600.0, 200.0))]);
    let size = vec2(46.0, 54.0);
    let free = solids.nearest_free(vec2(400.0, 120.0), size).unwrap();
    assert!(free.abs_diff_eq(vec2(400.0, 73.0), 0.01), "{free}");
    assert_eq!(
        solids.nearest_free(vec2(-50.0, 500.0), size),
        Some(vec2(23.0, 500.0))
    );
    assert_eq!(room(40.0, []).nearest_free(vec2(20.0, 20.0), size), None);
}

#[test]
fn no_ray_slips_through_a_seam_or_a_joint() {
    let tiles = room(
        500.0,
        [0.0, 64.0].map(|y| Shape::Box(rect(128.0, y, 64.0, 64.0))),
    );
    assert!(
        tiles
            .cast(&Ray::new(vec2(0.0, 64.0), vec2(300.0, 64.0)))
            .is_some()
    );
    let mut dice = Dice::new(21);
    for _ in 0..5000 {
        let (joint, from) = (
            dice.point(200.0, 300.0),
            vec2(0.0, dice.between(0.0, 500.0)),
        );
        let bent = Shape::Polyline(vec![
            joint + vec2(9.0, -90.0),
            joint,
            joint + vec2(7.0, 90.0),
        ]);
        assert!(
            Ray::new(from, from.lerp(joint, 1.5))
                .hits_shape(&bent)
                .is_some()
        );
    }
}
