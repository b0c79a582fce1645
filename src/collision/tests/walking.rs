//! A walking box.

use super::*;
use crate::collision::{Obstacle, TurnedMask, move_and_slide, walk};

const SIZE: Vec2 = vec2(46.0, 54.0);
const STEP: f32 = 200.0 / 60.0;

fn headings() -> impl Iterator<Item = Vec2> {
    (0..9).filter_map(|n| vec2((n % 3 - 1) as f32, (n / 3 - 1) as f32).try_normalize())
}

fn walked(from: Vec2, heading: Vec2, ticks: u32, obstacles: &(impl Obstacle + ?Sized)) -> Vec2 {
    (0..ticks).fold(from, |from, _| {
        let to = walk(from, SIZE, heading.normalize() * STEP, 6.0, obstacles);
        assert!(to.distance(from) < STEP + 0.01, "{from} to {to}");
        to
    })
}

#[test]
fn the_longest_move_stops_flush_at_the_nearest_thin_wall() {
    let walls = [
        rect(900.0, -50.0, 64.0, 100.0),
        rect(300.0, -50.0, 1.0, 100.0),
    ];
    assert_eq!(
        move_and_slide(Vec2::ZERO, SIZE, vec2(1e6, 0.0), &walls),
        vec2(277.0, 0.0)
    );
}

#[test]
fn a_small_obstacle_at_mid_height_blocks() {
    assert_eq!(
        walked(Vec2::ZERO, Vec2::X, 60, &rect(60.0, -2.0, 20.0, 5.0)),
        vec2(37.0, 0.0)
    );
}

#[test]
fn starting_just_inside_a_long_box_throws_nobody() {
    let wall = rect(-2000.0, 26.0, 4000.0, 16.0);
    for heading in headings() {
        assert!(walked(Vec2::ZERO, heading, 20, &wall).y <= 0.0, "{heading}");
    }
}

#[test]
fn seams_are_not_felt_even_where_rounding_left_a_step() {
    let top = |n: i32| {
        if n % 2 == 0 {
            1027.0_f32
        } else {
            1027.0_f32.next_down()
        }
    };
    let tiles: Vec<_> = (-1..20)
        .map(|n| rect(n as f32 * 64.0, top(n), 64.0, 16.0))
        .collect();
    let end = walked(vec2(0.0, 999.0), vec2(1.0, 1.0), 300, &tiles);
    assert!((end.x - 300.0 * STEP / 2.0_f32.sqrt()).abs() < 0.1, "{end}");
}

#[test]
fn an_outside_corner_met_at_45_degrees_is_passed() {
    let end = walked(
        Vec2::ZERO,
        vec2(1.0, 1.0),
        10,
        &rect(23.0, 27.0, 64.0, 64.0),
    );
    assert!(end.x > 20.0, "{end}");
}

#[test]
fn a_corner_clipped_by_six_pixels_or_less_is_slid_round() {
    for gap in [64.0, 46.0] {
        let fence = [
            rect(-200.0, 40.0, 200.0, 16.0),
            rect(gap, 40.0, 200.0, 16.0),
        ];
        for (clip, passes) in [(0.5, true), (3.0, true), (6.0, true), (6.5, false)] {
            for (start, flush) in [(23.0 - clip, 23.0), (gap - 23.0 + clip, gap - 23.0)] {
                let end = walked(vec2(start, 0.0), Vec2::Y, 40, &fence[..]);
                let expected = if passes {
                    vec2(flush, 40.0 * STEP - clip)
                } else {
                    vec2(start, 13.0)
                };
                assert!(
                    end.abs_diff_eq(expected, 0.01),
                    "gap {gap}, clip {clip}: {end}"
                );
            }
        }
    }
}

#[test]
fn a_slope_is_followed_at_the_speed_that_lies_along_it() {
    for degrees in [10.0_f32, 30.0, 45.0, 60.0, 75.0, -30.0, -75.0] {
        let along = Vec2::from_angle(degrees.to_radians());
        let slope = Shape::Polyline(vec![along * -900.0, along * 900.0]);
        for heading in headings() {
            let start = along.perp() * 40.0 * -heading.dot(along.perp()).signum();
            let touching = walked(start, heading, 40, &slope);
            let gone = (walked(touching, heading, 30, &slope) - touching).dot(along);
            let fair = heading.dot(along) * STEP * 30.0;
            assert!(
                gone * fair.signum() > 0.7 * fair.abs() - 0.1,
                "{degrees} degrees, {heading}: {gone} of {fair}"
            );
        }
    }
}

#[test]
fn a_random_walk_never_overlaps_and_is_never_trapped() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let solids = room(
            900.0,
            (0..30)
                .map(|_| dice.shape(850.0, 110.0))
                .collect::<Vec<_>>(),
        );
        let rock = TurnedMask::new(dice.rock(60, true));
        let mut at = solids.nearest_free(vec2(450.0, 450.0), SIZE).unwrap();
        let mut rocks: Vec<_> = (0..15)
            .map(|_| rock.at(dice.point(0.0, 900.0), dice.between(0.0, TAU)))
            .collect();
        rocks.retain(|rock| !rock.blocks(&Aabb::from_centre(at, SIZE + 20.0)));
        let all = (&solids, &rocks[..]);
        for _ in 0..150 {
            let heading = headings().nth(dice.between(0.0, 8.0) as usize).unwrap();
            for _ in 0..dice.between(1.0, 50.0) as u32 {
                at = walked(at, heading, 1, &all);
                assert!(
                    !all.blocks(&Aabb::from_centre(at, SIZE)),
                    "seed {seed}, at {at}"
                );
            }
            assert!(headings().any(|heading| walked(at, heading, 1, &all) != at));
        }
    }
}

#[test]
fn a_walker_sunk_in_a_shallow_slope_stays_on_its_side() {
    let slope = Shape::Polyline(vec![Vec2::ZERO, vec2(1000.0, 100.0)]);
    let sunk = walked(vec2(600.0, 0.0), Vec2::Y, 30, &slope) + vec2(0.0, 0.5);
    let end = walked(sunk, vec2(-1.0, 1.0), 100, &slope);
    assert!(end.y + 27.0 < (end.x - 23.0) / 10.0 + 1.0, "{end}");
}
