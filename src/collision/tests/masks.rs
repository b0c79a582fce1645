//! Masks against plain loops over their pixels.

use super::*;
use crate::collision::{Ray, TurnedMask};

pub fn noise(dice: &mut Dice) -> Mask {
    let (size, share) = (dice.point(1.0, 150.0), dice.between(0.0, 0.3).powi(2));
    Mask::from_fn(size.x as u16, size.y as u16 / 4 + 1, |_, _| {
        dice.between(0.0, 1.0) < share
    })
}

#[test]
fn alpha_from_half_up_is_opaque() {
    let mask = Mask::from_rgba(4, 1, &[9, 9, 9, 0, 9, 9, 9, 127, 0, 0, 0, 128]);
    assert_eq!(pixels(&mask).collect::<Vec<_>>(), [(2, 0)]);
}

#[test]
fn overlaps_agree_with_a_loop_over_pixels() {
    let (mut dice, mut hits) = (Dice::new(8), 0);
    for _ in 0..1500 {
        let (a, b) = (noise(&mut dice), noise(&mut dice));
        let offset = (dice.point(-1.0, 1.0) * vec2(140.0, 20.0)).round();
        let shared: Vec<_> = pixels(&a)
            .filter(|(x, y)| b.get(x - offset.x as i32, y - offset.y as i32))
            .collect();
        let (a, b) = (a.at(vec2(100.0, 100.0)), b.at(offset + 100.0));
        assert_eq!(a.overlaps(&b), !shared.is_empty());
        assert_eq!(a.overlap_area(&b) as usize, shared.len());
        assert_eq!(pixels(&a.overlap(&b)).collect::<Vec<_>>(), shared);
        assert_eq!(a.contact(&b).is_some(), !shared.is_empty());
        if let Some(contact) = a.contact(&b) {
            let sum: Vec2 = shared
                .iter()
                .map(|&(x, y)| vec2(x as f32, y as f32) + 100.5)
                .sum();
            assert!(contact.point.abs_diff_eq(sum / shared.len() as f32, 0.01));
            assert!(!a.overlaps(&b.mask.at(b.corner + contact.normal * contact.depth)));
            hits += 1;
        }
    }
    assert!((100..1400).contains(&hits), "{hits}");
}

#[test]
fn walls_and_paths_agree_with_a_loop_over_pixels() {
    let (mut dice, mut hits) = (Dice::new(9), 0);
    for _ in 0..1500 {
        let (mask, corner, wall) = (
            noise(&mut dice),
            dice.point(0.0, 60.0),
            dice.shape(100.0, 60.0),
        );
        let squares =
            || pixels(&mask).map(|(x, y)| rect(x as f32, y as f32, 1.0, 1.0).moved(corner));
        let hit = squares().any(|square| wall.overlaps_box(&square));
        assert_eq!(mask.at(corner).overlaps_shape(&wall), hit, "{wall:?}");
        hits += u32::from(hit);

        let ray = Ray::new(dice.point(0.0, 120.0), dice.point(0.0, 120.0));
        let times = squares().filter_map(|square| Some(ray.hits_box(&square)?.time));
        let (ours, plain) = (ray.hits_mask(&mask.at(corner), 0.0), times.reduce(f32::min));
        assert!((ours.map_or(2.0, |impact| impact.time) - plain.unwrap_or(2.0)).abs() < 1e-3);
    }
    assert!((100..1400).contains(&hits), "{hits}");
}

#[test]
fn the_normal_between_discs_runs_through_their_centres() {
    let (mut dice, mut total) = (Dice::new(10), 0.0);
    let (small, large) = (TurnedMask::new(disc(24)), TurnedMask::new(disc(60)));
    for _ in 0..500 {
        let between = (dice.heading() * dice.between(38.0, 40.5)).round();
        let contact = small
            .at(Vec2::ZERO, 0.0)
            .contact(&large.at(between, 0.0))
            .unwrap();
        let error = contact.normal.angle_between(between).abs().to_degrees();
        assert!(error < 12.0, "{error} degrees");
        total += error;
    }
    assert!(total / 500.0 < 3.0, "{} degrees on average", total / 500.0);
}

#[test]
fn at_every_angle_the_mask_is_the_drawn_sprite_about_a_fixed_centre() {
    let turned = TurnedMask::new(Dice::new(11).rock(74, true));
    for step in 0..400 {
        let angle = step as f32 * 0.031 - 6.0;
        let (placed, turn) = (
            turned.at(Vec2::ZERO, angle),
            Vec2::from_angle(TurnedMask::snapped(angle)),
        );
        assert!(turn.angle_between(Vec2::from_angle(angle)).abs() < 0.025);
        let middle = |(x, y): (i32, i32)| vec2(x as f32, y as f32) + 0.5;
        for drawn in
            pixels(turned.upright()).map(|pixel| turn.rotate(middle(pixel) - turned.pivot()))
        {
            assert!(
                placed.overlaps_box(&Aabb::from_centre(drawn, Vec2::splat(2.0))),
                "{angle}"
            );
        }
        let solid: Vec<_> = pixels(placed.mask)
            .map(|pixel| placed.corner + middle(pixel))
            .collect();
        let upright = turned.upright().at(-turned.pivot());
        for &at in &solid {
            let back = vec2(turn.x, -turn.y).rotate(at);
            assert!(upright.overlaps_box(&Aabb::from_centre(back, Vec2::splat(0.1))));
        }
        assert!((solid.iter().sum::<Vec2>() / solid.len() as f32).length() < 0.5);
        assert!(
            placed
                .mask
                .runs()
                .flat_map(|run| run.corners())
                .all(|at| (placed.corner + at).length() <= turned.radius())
        );
    }
}

#[test]
fn turned_sprites_whose_boxes_overlap_do_not_touch() {
    let plank = TurnedMask::new(Mask::from_fn(70, 10, |_, _| true));
    let (a, b) = (
        plank.at(Vec2::ZERO, TAU / 8.0),
        plank.at(vec2(25.0, 0.0), TAU / 8.0),
    );
    assert!(a.bounds().overlaps(&b.bounds()) && !a.overlaps(&b));
    assert!(a.overlaps(&plank.at(vec2(12.0, 0.0), TAU / 8.0)));
}

#[test]
fn inertia_matches_the_formula_for_a_plate() {
    let plate = TurnedMask::new(Mask::from_fn(70, 10, |_, _| true));
    assert_eq!(plate.pivot(), vec2(35.0, 5.0));
    assert!((plate.inertia(3.0) - 3.0 * (70.0 * 70.0 + 10.0 * 10.0) / 12.0).abs() < 0.01);
}
