//! Drawing on masks, and what is made from them, against plain loops over pixels.

use std::sync::Arc;

use super::masks::noise;
use super::*;
use crate::collision::{Axis, Collider, Colliders, TurnedMask};

fn middle((x, y): (i32, i32)) -> Vec2 {
    vec2(x as f32, y as f32) + 0.5
}

#[test]
fn drawing_and_erasing_change_the_pixels_whose_middles_are_covered() {
    let mut dice = Dice::new(40);
    for kind in (0..Dice::KINDS * 10).map(|n| n % Dice::KINDS) {
        let before = Mask::from_fn(140, 60, |_, _| dice.between(0.0, 1.0) < 0.5);
        let shape = dice.geometry_of_kind(kind, 150.0).moved(vec2(-20.0, -60.0));
        let covers = |x: u16, y: u16| match &shape {
            Geometry::Shape(line @ Shape::Polyline(_)) => {
                line.overlaps_box(&rect(x.into(), y.into(), 1.0, 1.0))
            }
            _ => shape.contains(middle((x.into(), y.into()))),
        };
        let was = |x: u16, y: u16| before.get(x.into(), y.into());
        let (mut drawn, mut erased) = (before.clone(), before.clone());
        drawn.draw(&shape);
        erased.erase(&shape);
        assert!(
            drawn == Mask::from_fn(140, 60, |x, y| was(x, y) || covers(x, y)),
            "{shape:?}"
        );
        assert!(
            erased == Mask::from_fn(140, 60, |x, y| was(x, y) && !covers(x, y)),
            "{shape:?}"
        );
    }
}

#[test]
fn nothing_is_drawn_outside_the_mask_or_on_its_clones() {
    let blank = Mask::new(70, 3);
    let mut mask = blank.clone();
    for (x, y) in [
        (-1, 0),
        (70, 0),
        (0, 3),
        (0, -1),
        (i32::MAX, 0),
        (i32::MIN, 0),
        (65, 2),
    ] {
        mask.set(x, y, true);
    }
    assert_eq!(
        (mask.opaque_bounds(), blank.area()),
        (Some(rect(65.0, 2.0, 1.0, 1.0)), 0)
    );
    mask.draw(Aabb::new(Vec2::MIN, Vec2::MAX));
    assert_eq!((&mask, mask.inverted()), (&Mask::filled(70, 3), blank));
}

#[test]
fn flipping_scaling_and_thresholds_keep_the_right_pixels() {
    let mask = Mask::from_fn(3, 2, |x, y| (x, y) == (0, 0));
    let all = |mask: Mask| Vec::from_iter(pixels(&mask));
    assert_eq!(all(mask.flipped(Axis::X)), [(2, 0)]);
    assert_eq!(all(mask.flipped(Axis::Y)), [(0, 1)]);
    assert_eq!(all(mask.scaled(6, 2)), [(0, 0), (1, 0)]);
    assert_eq!(mask.scaled(90, 60).scaled(3, 2), mask);
    assert_eq!(
        (mask.centroid(), Mask::new(2, 2).centroid()),
        (Some(Vec2::splat(0.5)), None)
    );
    let rgba = [0, 0, 0, 10, 0, 0, 0, 11];
    assert_eq!(all(Mask::from_rgba_threshold(2, 1, &rgba, 10)), [(1, 0)]);
}

#[test]
fn parts_are_what_a_plain_flood_finds_and_outlines_go_round_them() {
    let (mut dice, mut count) = (Dice::new(41), 0);
    for _ in 0..20 {
        let share = dice.between(0.1, 0.5);
        let mask = Mask::from_fn(80, 12, |_, _| dice.between(0.0, 1.0) < share);
        let mut left = mask.clone();
        for (part, corner) in mask.parts() {
            let (mut flooded, mut open) = (Mask::new(80, 12), Vec::from_iter(pixels(&left).next()));
            while let Some((x, y)) = open.pop() {
                if left.get(x, y) {
                    left.set(x, y, false);
                    flooded.set(x, y, true);
                    open.extend((0..9).map(|n| (x + n % 3 - 1, y + n / 3 - 1)));
                }
            }
            let mut placed = Mask::new(80, 12);
            placed.draw(part.at(corner));
            assert!(placed == flooded);

            let outline = Shape::Polygon(flooded.outline());
            assert_eq!(outline.bounds(), part.at(corner).bounds());
            assert!(pixels(&flooded).all(|pixel| outline.contains(middle(pixel))));
            let is_on_pixel = |at: &Vec2| {
                flooded
                    .at(Vec2::ZERO)
                    .overlaps_box(&Aabb::from_centre(*at, Vec2::ONE))
            };
            assert!(flooded.outline().iter().all(is_on_pixel));
            count += 1;
        }
        assert_eq!(left.area(), 0);
    }
    assert!(count > 300, "{count}");
}

#[test]
fn a_turned_mask_is_never_empty_and_is_exact_at_right_angles() {
    let mut dice = Dice::new(42);
    let plain = [(1, 1), (3, 3), (20, 1), (2, 1), (1, 7), (4, 4)].map(|(x, y)| Mask::filled(x, y));
    let sparse = (0..10)
        .map(|_| noise(&mut dice))
        .filter(|mask| mask.area() > 0);
    for upright in plain.into_iter().chain(sparse) {
        let turned = TurnedMask::new(upright.clone());
        turned.prepare();
        for step in 0..TurnedMask::ANGLES {
            let angle = step as f32 * TAU / TurnedMask::ANGLES as f32;
            let placed = turned.at(Vec2::ZERO, angle);
            assert!(placed.mask.area() > 0, "{upright:?} at {step}");
            if step % 32 == 0 {
                let turn = Vec2::from_angle(angle).round();
                let exact = Vec::from_iter(
                    pixels(&upright).map(|it| turn.rotate(middle(it) - turned.pivot())),
                );
                let first = Aabb::around(exact.iter().copied()).unwrap().min;
                let corner = placed.mask.opaque_bounds().unwrap().min;
                assert!((placed.corner + corner + 0.5).abs_diff_eq(first, 0.501));
                let mut expected = exact.iter().map(|at| (*at - first + corner).round());
                assert!(expected.all(|at| placed.mask.get(at.x as i32, at.y as i32)));
                assert_eq!(placed.mask.area(), upright.area());
            }
        }
    }
}

#[test]
fn a_door_turns_about_its_hinge() {
    let door = TurnedMask::with_pivot(Mask::filled(60, 4), vec2(0.0, 2.0));
    assert!((door.inertia(1.0) - (60.0 * 60.0 / 3.0 + 4.0 * 4.0 / 12.0)).abs() < 0.01);
    let plain = Collider::new(door.upright().at(-door.pivot()));
    for collider in [plain, Collider::turning(Arc::new(door))] {
        let open = collider.at(vec2(100.0, 0.0)).with_angle(TAU / 4.0);
        assert_eq!(open.bounds(), rect(98.0, 0.0, 4.0, 60.0));
    }
}

#[test]
fn ground_is_dug_where_it_stands_in_the_world() {
    for angle in [0.0, 1.0] {
        let mut world = Colliders::new();
        let ground = Collider::new(Mask::filled(100, 100).at(vec2(-50.0, -50.0)));
        let id = world.insert(ground.at(vec2(500.0, 0.0)).with_angle(angle), ());
        let hole = Circle::new(vec2(520.0, 10.0), 8.0);
        world.update(id, |ground| ground.erase(hole));
        assert_eq!(world.all().overlapping(Circle::new(hole.centre, 6.0)), []);
        assert_eq!(world.all().at_point(vec2(510.0, 10.0)), [id]);
        world.update(id, |ground| ground.draw(hole));
        assert_eq!(world.all().at_point(hole.centre), [id]);
    }
}
