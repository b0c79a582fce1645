//! The same queries, answered by an independent library.

use parry2d::math::{Pose, Vector};
use parry2d::query;
use parry2d::shape::SharedShape;

use super::*;
use crate::collision::{Contact, Impact, Ray};

/// Closer to touching than this, rounding may tip either answer.
const HAIR: f32 = 0.01;

pub type Placed = (Pose, SharedShape);

pub fn vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

pub fn ball(circle: &Circle) -> Placed {
    (
        Pose::translation(circle.centre.x, circle.centre.y),
        SharedShape::ball(circle.radius),
    )
}

pub fn wall(shape: &Shape) -> Placed {
    let all = |points: &[Vec2]| points.iter().copied().map(vector).collect::<Vec<_>>();
    match shape {
        Shape::Box(aabb) => {
            let (centre, half) = (aabb.centre(), aabb.size() / 2.0);
            (
                Pose::translation(centre.x, centre.y),
                SharedShape::cuboid(half.x, half.y),
            )
        }
        Shape::Polygon(points) => (
            Pose::IDENTITY,
            SharedShape::convex_polyline_unmodified(all(points)).unwrap(),
        ),
        Shape::Polyline(points) => (Pose::IDENTITY, SharedShape::polyline(all(points), None)),
    }
}

fn assert_same_contact(ours: Option<Contact>, a: &Placed, b: &Placed) -> bool {
    let theirs = query::contact(&a.0, &*a.1, &b.0, &*b.1, 1e3)
        .unwrap()
        .unwrap();
    match ours {
        None => assert!(theirs.dist > -HAIR),
        Some(ours) => {
            assert!(
                (ours.depth + theirs.dist).abs() < HAIR,
                "{ours:?} {theirs:?}"
            );
            assert!(
                (vector(ours.normal) - theirs.normal1).length() < HAIR,
                "{ours:?} {theirs:?}"
            );
        }
    }
    ours.is_some()
}

#[test]
fn circles_meet_circles_and_boxes_alike() {
    let (mut dice, mut hits) = (Dice::new(3), 0);
    for _ in 0..3000 {
        let (circle, other, aabb) = (
            dice.circle(100.0),
            dice.circle(100.0),
            dice.aabb(100.0, 80.0),
        );
        hits += u32::from(assert_same_contact(
            circle.contact(&other),
            &ball(&circle),
            &ball(&other),
        ));
        let contact = circle.box_contact(&aabb).map(|(contact, _)| contact);
        assert_eq!(contact.is_some(), circle.overlaps_box(&aabb));
        hits += u32::from(assert_same_contact(
            contact,
            &ball(&circle),
            &wall(&Shape::Box(aabb)),
        ));
    }
    assert!((1000..5000).contains(&hits), "{hits}");
}

#[test]
fn walls_overlap_the_same_boxes() {
    let mut dice = Dice::new(4);
    for _ in 0..3000 {
        let (shape, aabb) = (dice.shape(100.0, 90.0), dice.aabb(100.0, 60.0));
        let theirs = |change: f32| {
            let (a, b) = (
                wall(&shape),
                wall(&Shape::Box(aabb.inflated(Vec2::splat(change)))),
            );
            query::intersection_test(&a.0, &*a.1, &b.0, &*b.1)
                .unwrap()
                .intersecting
        };
        let ours = shape.overlaps_box(&aabb);
        assert!(
            ours == theirs(0.1) || ours == theirs(-0.1),
            "{shape:?} {aabb:?}"
        );
    }
}

#[test]
fn rays_hit_at_the_same_time() {
    let (mut dice, mut hits) = (Dice::new(5), 0);
    for _ in 0..2000 {
        let ray = Ray::new(dice.point(-50.0, 150.0), dice.point(-50.0, 150.0));
        let their_ray = query::Ray::new(vector(ray.from), vector(ray.to - ray.from));
        let mut compare = |ours: Option<Impact>, (pose, shape): Placed| match (
            ours,
            shape.cast_ray(&pose, &their_ray, 1.0, true),
        ) {
            (Some(ours), Some(time)) => {
                assert!((ours.time - time).abs() < HAIR, "{ray:?}: {ours:?}, {time}");
                assert!(ours.normal.is_normalized() && ours.normal.dot(ray.to - ray.from) > 0.0);
                hits += 1;
            }
            (ours, theirs) => assert_eq!(ours.is_some(), theirs.is_some(), "{ray:?}"),
        };
        let (circle, shape) = (dice.circle(100.0), dice.shape(100.0, 60.0));
        compare(ray.hits_circle(&circle), ball(&circle));
        compare(ray.hits_shape(&shape), wall(&shape));
    }
    assert!(hits > 500, "{hits}");
}
