//! `overlaps`, `contact` and `cast` for every pair of shapes, against parry2d. It is given masks
//! as their pixels' squares, and concave polygons as triangles.

use parry2d::math::Pose;
use parry2d::query::{self, ShapeCastOptions};
use parry2d::shape::SharedShape;

use super::against_parry::{Placed, ball, vector, wall};
use super::*;
use crate::collision::{cast, contact, overlaps};

/// Closer to touching than this, rounding may tip either answer.
const HAIR: f32 = 0.02;

/// A geometry, and the same in convex parts for parry2d.
fn sample(dice: &mut Dice, kind: u32) -> (Geometry, Vec<Placed>) {
    let geometry = dice.geometry_of_kind(kind, 60.0);
    let parts = match &geometry {
        Geometry::Circle(circle) => vec![ball(circle)],
        Geometry::Mask { mask, corner } => (mask.runs())
            .map(|run| wall(&Shape::Box(run.moved(*corner))))
            .collect(),
        // The first corner of a dart sees all the others.
        Geometry::Shape(Shape::Polygon(points)) if kind == Dice::DART => (points[1..].windows(2))
            .map(|side| [points[0], side[0], side[1]].map(vector))
            .map(|[a, b, c]| (Pose::IDENTITY, SharedShape::triangle(a, b, c)))
            .collect(),
        Geometry::Shape(Shape::Polyline(points)) => (points.windows(2))
            .map(|ends| SharedShape::segment(vector(ends[0]), vector(ends[1])))
            .map(|segment| (Pose::IDENTITY, segment))
            .collect(),
        Geometry::Shape(shape) => vec![wall(shape)],
    };
    (geometry, parts)
}

fn kinds() -> impl Iterator<Item = (u32, u32)> {
    (0..Dice::KINDS).flat_map(|a| (0..Dice::KINDS).map(move |b| (a, b)))
}

fn pairs<'a>(a: &'a [Placed], b: &'a [Placed]) -> impl Iterator<Item = (&'a Placed, &'a Placed)> {
    a.iter().flat_map(move |a| b.iter().map(move |b| (a, b)))
}

/// The gap between the two, with `b` moved by `offset`.
fn distance(a: &[Placed], b: &[Placed], offset: Vec2) -> f32 {
    let between = |(a, b): (&Placed, &Placed)| {
        let moved = Pose::translation(offset.x, offset.y) * b.0;
        query::distance(&a.0, &*a.1, &moved, &*b.1)
            .unwrap()
            .distance
    };
    pairs(a, b).map(between).fold(f32::INFINITY, f32::min)
}

#[test]
fn every_pair_overlaps_when_parry_says_and_is_parted_by_its_contact() {
    let mut dice = Dice::new(20);
    for (kind_a, kind_b) in kinds() {
        let mut hits = 0;
        for _ in 0..40 {
            let ((a, parts_a), (b, parts_b)) =
                (sample(&mut dice, kind_a), sample(&mut dice, kind_b));
            let found = contact(&a, &b);
            assert_eq!(found.is_some(), overlaps(&a, &b));
            assert_eq!(found.is_some(), overlaps(&b, &a));
            let gap = |offset| distance(&parts_a, &parts_b, offset);
            let Some(found) = found else {
                let nudges = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::ZERO];
                assert!(nudges.iter().any(|&it| gap(it * HAIR) > 0.0), "{a:?} {b:?}");
                continue;
            };
            hits += 1;
            assert!(gap(Vec2::ZERO) < HAIR && found.normal.is_normalized());
            let shared = a.bounds().union(&b.bounds()).inflated(Vec2::ONE);
            assert!(shared.contains(found.point), "{found:?} {a:?} {b:?}");
            let parted = |more: f32| b.moved(found.normal * (found.depth + more));
            assert!(!overlaps(&a, parted(HAIR)), "{found:?} {a:?} {b:?}");
            if (kind_a, kind_b) != (Dice::MASK, Dice::MASK) {
                let short = found.normal * (found.depth - HAIR).max(0.0);
                assert!(gap(short) < HAIR, "too deep: {found:?} {a:?} {b:?}");
            }
        }
        assert!(hits >= 2, "{kind_a} and {kind_b} met {hits} times");
    }
}

#[test]
fn convex_pairs_are_as_deep_as_parry_says() {
    let (mut dice, mut hits, mut short) = (Dice::new(21), 0, 0);
    for (kind_a, kind_b) in kinds().filter(|(a, b)| a.max(b) < &Dice::CONVEX_KINDS) {
        for _ in 0..100 {
            let ((a, parts_a), (b, parts_b)) =
                (sample(&mut dice, kind_a), sample(&mut dice, kind_b));
            let Some(ours) = contact(&a, &b) else {
                continue;
            };
            let (a, b) = (&parts_a[0], &parts_b[0]);
            let theirs = query::contact(&a.0, &*a.1, &b.0, &*b.1, 1.0)
                .unwrap()
                .unwrap();
            if (ours.depth + theirs.dist).abs() > HAIR {
                // Its iteration can end early, with a depth that by its own measure is too small.
                let out = theirs.normal1 * (HAIR / 2.0 - theirs.dist);
                let gap = distance(&parts_a, &parts_b, vec2(out.x, out.y));
                assert!(
                    gap == 0.0 && ours.depth > -theirs.dist,
                    "{ours:?} {theirs:?}"
                );
                short += 1;
            }
            hits += 1;
        }
    }
    assert!(hits > 300 && short < hits / 20, "{short} of {hits}");
}

#[test]
fn every_pair_is_swept_together_when_parry_says() {
    let mut dice = Dice::new(22);
    for (kind_a, kind_b) in kinds() {
        let mut hits = 0;
        for _ in 0..30 {
            let ((a, parts_a), (b, parts_b)) =
                (sample(&mut dice, kind_a), sample(&mut dice, kind_b));
            let away = (dice.heading() * 170.0).round();
            let step = away * dice.between(0.7, 3.0) + dice.point(-40.0, 40.0);
            let theirs = pairs(&parts_a, &parts_b).filter_map(|(a, b)| {
                let (there, still) = (Pose::translation(away.x, away.y) * b.0, vector(Vec2::ZERO));
                let options = ShapeCastOptions::with_max_time_of_impact(1.0);
                query::cast_shapes(&a.0, vector(step), &*a.1, &there, still, &*b.1, options)
                    .unwrap()
            });
            let theirs = theirs.map(|hit| hit.time_of_impact).reduce(f32::min);
            let b = b.moved(away);
            let ours = cast(&a, step, &b);
            assert_eq!(ours.is_some(), theirs.is_some(), "{a:?} {step} {b:?}");
            if let Some((ours, theirs)) = ours.zip(theirs) {
                let error = (ours.time - theirs) * step.dot(ours.normal);
                assert!(error.abs() < 0.05, "{ours:?} {theirs} {a:?} {step} {b:?}");
                assert!(ours.normal.is_normalized() && ours.normal.dot(step) > 0.0);
                if kind_a.max(kind_b) < Dice::CONVEX_KINDS {
                    // Only backing off along the true normal opens a gap as wide as the move.
                    let backed_off = away - step * ours.time + ours.normal * 20.0;
                    let gap = distance(&parts_a, &parts_b, backed_off);
                    assert!((gap - 20.0).abs() < HAIR, "{gap} {a:?} {step} {b:?}");
                }
                hits += 1;
            }
        }
        assert!(hits >= 2, "{kind_a} and {kind_b} met {hits} times");
    }
}

#[test]
fn shapes_that_share_an_edge_do_not_overlap_and_the_same_shape_does() {
    let corners = [(0, 0), (20, 0), (20, 10), (10, 10), (10, 20), (0, 20)];
    let ell = Shape::Polygon(corners.map(|(x, y)| vec2(x as f32, y as f32)).to_vec());
    let beside = ell.transformed(|point| point + vec2(10.0, 10.0));
    assert!(overlaps(&ell, &ell) && !overlaps(&ell, &beside));
    assert_eq!(cast(&beside, vec2(5.0, 0.0), &ell), None);
    assert_eq!(cast(&beside, vec2(0.0, -5.0), &ell).unwrap().time, 0.0);
}

#[test]
fn a_shape_buried_in_a_concave_one_leaves_by_the_nearest_side() {
    let corners = [
        (0, 0),
        (200, 0),
        (200, 100),
        (100, 100),
        (100, 200),
        (0, 200),
    ];
    let ell = Shape::Polygon(corners.map(|(x, y)| vec2(x as f32, y as f32)).to_vec());
    let found = contact(&ell, Circle::new(vec2(150.0, 70.0), 5.0)).unwrap();
    assert_eq!((found.normal, found.depth), (Vec2::Y, 35.0));
    let found = contact(Mask::filled(200, 100), rect(150.0, 20.0, 10.0, 10.0)).unwrap();
    assert_eq!((found.normal, found.depth), (Vec2::NEG_Y, 30.0));
}

#[test]
fn empty_shapes_and_bad_numbers_meet_nothing() {
    let mut dice = Dice::new(23);
    let nothings: [Geometry; 6] = [
        Shape::Polygon(Vec::new()).into(),
        Shape::Polyline(vec![Vec2::ONE]).into(),
        Mask::new(0, 0).into(),
        Mask::new(90, 90).into(),
        Circle::new(Vec2::NAN, 5.0).into(),
        Aabb::new(Vec2::NAN, Vec2::NAN).into(),
    ];
    for kind in 0..Dice::KINDS {
        let real = dice.geometry_of_kind(kind, 5.0);
        for nothing in &nothings {
            for (a, b) in [(nothing, &real), (&real, nothing)] {
                assert_eq!(contact(a, b), None, "{a:?} {b:?}");
                assert_eq!(cast(a, vec2(90.0, 80.0), b), None, "{a:?} {b:?}");
            }
        }
        assert_eq!(cast(&real, Vec2::NAN, real.moved(vec2(200.0, 0.0))), None);
        assert_eq!(cast(&real, Vec2::ZERO, real.moved(vec2(200.0, 0.0))), None);
    }
}
