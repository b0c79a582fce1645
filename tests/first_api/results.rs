//! On seeded scenes, release 1's functions give the bits that they gave then.

use std::fmt::Debug;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use starfall::collision::*;

/// Random input, and an FNV hash of the output.
struct Trial {
    random: Xoshiro256PlusPlus,
    hash: u64,
}

impl Trial {
    fn new() -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(1),
            hash: 0xcbf2_9ce4_8422_2325,
        }
    }

    fn point(&mut self, low: f32, high: f32) -> Vec2 {
        Vec2::from_array([(); 2].map(|()| self.random.random_range(low..high)))
    }

    fn aabb(&mut self, room: f32) -> Aabb {
        Aabb::from_corner(self.point(0.0, room), self.point(5.0, 70.0))
    }

    fn shape(&mut self, room: f32) -> Shape {
        let aabb = self.aabb(room);
        match self.random.random_range(0..4_u32) {
            0 => Shape::Box(aabb),
            1 => Shape::Box(aabb).turned(aabb.min.x, aabb.centre()),
            2 => Shape::ellipse(aabb),
            _ => Shape::Polyline(vec![aabb.min, aabb.max, aabb.max + self.point(-50.0, 50.0)]),
        }
    }

    fn solids(&mut self) -> Solids {
        let mut solids = Solids::new(Aabb::new(Vec2::ZERO, Vec2::splat(600.0)));
        solids.extend((0..20).map(|_| self.shape(550.0)));
        solids
    }

    fn record(&mut self, result: impl Debug) {
        for byte in format!("{result:?}").bytes() {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

fn wedge() -> TurnedMask {
    TurnedMask::new(Mask::from_fn(70, 23, |x, y| x + 2 * y < 75))
}

#[test]
fn shapes_and_rays_meet_as_they_did() {
    let (mut trial, wedge) = (Trial::new(), wedge());
    for n in 0..512 {
        let (a, b, shape) = (trial.aabb(90.0), trial.aabb(90.0), trial.shape(90.0));
        let (ball, ray) = (Circle::new(a.min, 25.0), Ray::new(a.max, b.min));
        let (mask, other) = (wedge.at(a.max, n as f32 * 0.04), wedge.at(b.max, 1.0));
        trial.record((a.relation(&b), a.intersection(&b), a.scaled(vec2(0.5, 2.0))));
        trial.record((ball.contact(&Circle::new(b.min, 9.0)), ball.box_contact(&b)));
        trial.record((
            shape.overlaps_box(&a),
            shape.distance_to(a.min),
            ray.at(0.3),
        ));
        trial.record((
            ray.hits_box(&b.moved(Vec2::NEG_ONE)),
            ray.hits_circle(&ball),
        ));
        trial.record((ray.hits_shape(&shape), ray.hits_mask(&other, 3.0)));
        trial.record((
            mask.bounds(),
            mask.overlap_area(&other),
            mask.contact(&other),
        ));
        trial.record((mask.overlaps_shape(&shape), mask.wall_contact([&shape])));
    }
    assert_eq!(trial.hash, 7514529315148819597);
}

#[test]
fn walkers_go_where_they_did() {
    let (mut trial, wedge, size) = (Trial::new(), wedge(), vec2(30.0, 40.0));
    let solids = trial.solids();
    let rocks = [0.0, 1.0, 2.0].map(|angle| wedge.at(trial.point(0.0, 600.0), angle));
    for _ in 0..60 {
        let (from, step) = (
            trial.point(0.0, 600.0),
            trial.point(-1.4, 1.4).round() * 5.0,
        );
        let free = solids.nearest_free(from, size).unwrap();
        let end = (0..40).fold(free, |at, _| walk(at, size, step, 6.0, &(&solids, &rocks)));
        let slid = move_and_slide(free, size, step * 40.0, &solids);
        trial.record((free, end, slid, solids.cast(&Ray::new(from, end))));
    }
    assert_eq!(trial.hash, 14631335159357218029);
}

#[test]
fn a_swarm_in_an_arena_steps_as_it_did() {
    let (mut trial, masks) = (Trial::new(), [wedge()]);
    let (solids, velocity) = (trial.solids(), vec2(40.0, 0.0));
    let paddles = [Paddle {
        bounds: trial.aabb(500.0),
        velocity,
    }];
    let arena = Arena::new(&masks, &solids)
        .with_paddles(&paddles)
        .with_restitution(0.9);
    let mut bodies = [(); 12].map(|()| Body {
        velocity: trial.point(-900.0, 900.0),
        ..Body::new(trial.point(0.0, 600.0), 2.0, masks[0].inertia(2.0))
    });
    let mut swarm = Swarm::default();
    for _ in 0..120 {
        for hit in swarm.step(&mut bodies, &arena, 1.0 / 60.0) {
            trial.record((hit.body, hit.struck, hit.contact, hit.speed));
        }
    }
    trial.record(bodies);
    assert_eq!(trial.hash, 9822847184746637123);
}
