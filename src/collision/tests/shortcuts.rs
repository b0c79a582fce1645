//! What a tick leaves out, or keeps from the last one, changes nothing.

use super::crowds::*;
use super::*;
use crate::collision::shape::{ceiling, floor};
use crate::collision::swarm::{Flight, Outline, plain_step};
use crate::collision::{Collider, Stage, Swarm};

#[test]
fn a_wall_that_is_ruled_out_is_never_touched_and_most_near_misses_are_ruled_out() {
    let (masks, mut dice) = (rocks(), Dice::new(3));
    let (mut touched, mut ruled_out, mut missed) = (0, 0, 0);
    for round in 0..3000 {
        let outline = Outline::from(dice.geometry_of_kind(round % Dice::MASK, 1.0));
        let (position, velocity) = (dice.point(-25.0, 65.0), dice.point(-400.0, 400.0));
        let mut rock = body(&masks, round as usize % 7, 1.0, position, velocity);
        (rock.angle, rock.spin) = (dice.between(0.0, TAU), dice.between(-20.0, 20.0));
        let flight = Flight::whole(&rock, &masks, TICK);
        let touches = (0..=4).any(|step| outline.overlaps(&flight.mask_at(step as f32 / 4.0)));
        if !outline.may_touch(&flight, 0.0) {
            assert!(!touches, "{rock:?} {outline:?}");
            ruled_out += usize::from(outline.bounds().overlaps(&flight.swept_box()));
        } else if touches {
            touched += 1;
        } else {
            missed += 1;
        }
    }
    assert!(
        touched > 500 && ruled_out > missed,
        "{touched} {ruled_out} {missed}"
    );
}

#[test]
fn a_swarm_follows_a_world_that_changes_between_ticks() {
    let (masks, mut dice, mut total) = (rocks(), Dice::new(5), 0);
    let mut bodies = crowd(
        &mut dice,
        &masks[..],
        |_| false,
        rect(40.0, 40.0, 420.0, 420.0),
        8,
        900.0,
    );
    let (mut room, mut swarm, mut ids) = (world(500.0, []), Swarm::default(), Vec::new());
    for tick in 0..150 {
        let oldest = ids.first().copied();
        match (tick % 5, oldest) {
            _ if tick % 60 == 59 => {
                (room, ids) = (world(500.0 + (tick / 100) as f32 * 90.0, []), Vec::new())
            }
            (0, Some(id)) => _ = room.update(id, |it| it.sensor = !it.sensor),
            (1, Some(id)) => _ = room.update(id, |it| it.set_position(dice.point(0.0, 500.0))),
            (2, Some(_)) => _ = room.remove(ids.remove(0)),
            _ => {
                let post = Collider::new(rect(0.0, 0.0, 40.0, 20.0)).at(dice.point(0.0, 500.0));
                let velocity = dice.point(-300.0, 300.0) * (tick % 2) as f32;
                ids.push(room.insert(post.with_velocity(velocity), ()));
            }
        }
        room.advance(TICK);
        let (stage, mut plain) = (Stage::new(&masks, &room), bodies.clone());
        let hits = plain_step(&mut plain, &stage, TICK);
        assert_eq!(
            swarm.step_in(&mut bodies, &stage, TICK),
            hits,
            "tick {tick}"
        );
        assert_eq!(bodies, plain);
        total += hits.len();
    }
    assert!(total > 100, "{total}");
}

#[test]
fn a_polygon_finds_any_part_of_a_mask_that_is_buried_in_it() {
    let spots = Mask::from_fn(100, 40, |x, y| x % 30 < 4 && y % 30 < 4);
    for corner in [vec2(0.0, 0.0), vec2(60.0, 0.0), vec2(90.0, 30.0)] {
        let round = |at: Vec2| Shape::ellipse(Aabb::from_centre(at + 2.0, Vec2::splat(12.0)));
        assert!(spots.at(Vec2::ZERO).overlaps_shape(&round(corner)));
        assert!(!spots.at(Vec2::ZERO).overlaps_shape(&round(corner - 15.0)));
    }
}

#[test]
fn rounding_with_no_library_call_agrees_with_the_library() {
    for size in [
        0.0,
        1e-30,
        0.5,
        1.0,
        7.25,
        8_388_607.5,
        2_147_483_648.0,
        f32::INFINITY,
        f32::NAN,
    ] {
        for value in [size, -size] {
            assert_eq!(
                (floor(value), ceiling(value)),
                (value.floor() as i32, value.ceil() as i32)
            );
        }
    }
}
