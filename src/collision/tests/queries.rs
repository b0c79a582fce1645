//! A world's ids and queries, against plain searches and against `Solids`.

use super::*;
use crate::collision::{
    Collider, ColliderId, Colliders, Layers, Obstacle, Ray, cast, overlaps, walk,
};

/// Colliders of every kind on three layers, some of them moved or removed since.
fn crowded(mut world: Colliders, dice: &mut Dice, count: u32) -> Colliders {
    for n in 0..count {
        let collider = Collider::new(dice.geometry_of_kind(n % Dice::KINDS, 20.0));
        let collider = collider
            .at(dice.point(-500.0, 500.0))
            .on(Layers::bit(n % 3));
        let id = world.insert(collider, ());
        match n % 5 {
            0 => _ = world.remove(id),
            1 => _ = world.update(id, |it| it.set_pose(dice.point(-500.0, 500.0), 1.0)),
            _ => {}
        }
    }
    world.insert(Collider::new(rect(-4000.0, 300.0, 8000.0, 10.0)), ());
    world
}

fn sorted(ids: impl IntoIterator<Item = ColliderId>) -> Vec<ColliderId> {
    let mut ids = Vec::from_iter(ids);
    ids.sort();
    ids
}

#[test]
fn every_query_finds_what_a_plain_search_does() {
    let (mut dice, mut found) = (Dice::new(30), 0);
    for world in [
        Colliders::new(),
        Colliders::new().with_cell_size(4.0),
        Colliders::bounded(rect(-300.0, -300.0, 600.0, 600.0)),
    ] {
        let world = crowded(world, &mut dice, 400);
        let layers = Layers::bit(0) | Layers::bit(2);
        let seen = || world.iter().filter(|(_, it, _)| it.layers.meets(layers));
        let plain = |test: &dyn Fn(&Geometry) -> bool| {
            sorted(seen().filter(|it| test(it.1.geometry())).map(|it| it.0))
        };
        for n in 0..70 {
            let (point, step) = (dice.point(-500.0, 500.0), dice.point(-400.0, 400.0));
            let shape = dice.geometry_of_kind(n % Dice::KINDS, 20.0).moved(point);
            let (query, ray) = (world.on(layers), Ray::new(point, point + step));
            let area = shape.bounds();
            let near = query.near(area).map(|(id, _)| id);
            assert_eq!(sorted(near), plain(&|it| it.bounds().overlaps(&area)));
            assert_eq!(
                sorted(query.at_point(point)),
                plain(&|it| it.contains(point))
            );
            let touches = |it: &Geometry| it.bounds().overlaps(&area) && overlaps(&shape, it);
            assert_eq!(sorted(query.overlapping(&shape)), plain(&touches));

            let swept = shape.bounds().swept(step);
            let is_swept =
                |it: &Geometry| it.bounds().overlaps(&swept) && cast(&shape, step, it).is_some();
            for (first, all, expected) in [
                (
                    query.cast_ray(&ray),
                    query.cast_ray_all(&ray),
                    plain(&|it| ray.hits(it).is_some()),
                ),
                (
                    query.cast_shape(&shape, step),
                    query.cast_shape_all(&shape, step),
                    plain(&is_swept),
                ),
            ] {
                assert_eq!(sorted(all.iter().map(|(id, _)| *id)), expected);
                assert!(all.is_sorted_by_key(|(_, impact)| impact.time));
                assert_eq!(first, all.first().copied());
                found += all.len();
            }
        }
    }
    assert!(found > 1000, "{found}");
}

#[test]
fn a_world_with_no_edge_keeps_its_answers_as_its_index_grows() {
    let mut world = Colliders::new();
    let spot = |n: i32| vec2((n % 71 * 97 - 3000) as f32, (n / 71 * 89 - 3000) as f32);
    let dot = |n| Collider::new(Circle::new(spot(n), 3.0));
    let ids = Vec::from_iter((0..5000).map(|n| world.insert(dot(n), n)));
    assert!((0..5000).all(|n| world.all().at_point(spot(n)) == [ids[n as usize]]));
    assert_eq!(
        world.all().near(Aabb::new(Vec2::MIN, Vec2::MAX)).count(),
        5000
    );
}

#[test]
fn a_world_answers_exactly_as_solids_do() {
    let mut dice = Dice::new(31);
    let shapes = Vec::from_iter((0..60).map(|_| dice.shape(850.0, 110.0)));
    let solids = room(900.0, shapes.clone());
    let mut world = Colliders::bounded(solids.bounds());
    world.insert(Collider::new(solids.bounds()).sensor(), ());
    world.insert(Collider::new(solids.bounds()).on(Layers::bit(1)), ());
    for shape in shapes {
        let id = world.insert(Collider::new(&shape), ());
        assert_eq!(world.get(id).unwrap().geometry(), &Geometry::Shape(shape));
    }
    let (query, size) = (world.on(Layers::DEFAULT), vec2(46.0, 54.0));
    for n in 0..1000 {
        let (at, step) = (dice.point(0.0, 900.0), dice.point(-300.0, 300.0));
        let (hitbox, ray) = (Aabb::from_centre(at, size), Ray::new(at, at + step));
        assert_eq!(query.blocks(&hitbox), solids.blocks(&hitbox));
        assert_eq!(
            walk(at, size, step, 6.0, &query),
            walk(at, size, step, 6.0, &solids)
        );
        let (ours, theirs) = (query.cast_ray(&ray), solids.cast(&ray));
        assert_eq!(ours.map(|hit| hit.1), theirs.map(|hit| hit.1));
        if n % 50 == 0 {
            assert_eq!(query.nearest_free(at, size), solids.nearest_free(at, size));
        }
    }
}

#[test]
fn a_stale_id_does_nothing() {
    let mut world = Colliders::new();
    let wall = Collider::new(rect(0.0, 0.0, 10.0, 10.0));
    let old = world.insert(wall.clone(), "old");
    assert_eq!(world.remove(old).unwrap().1, "old");
    let new = world.insert(wall, "new");
    assert!(world.remove(old).is_none() && world.get(old).is_none() && world.data(old).is_none());
    assert!(world.update(old, |_| ()).is_none() && world.move_by(old, Vec2::X).is_none());
    assert_eq!(
        (world.all().at_point(Vec2::ONE), world[new], world.len()),
        (vec![new], "new", 1)
    );

    let shape = Shape::Box(rect(0.0, 0.0, 10.0, 10.0));
    let mut solids = room(100.0, [shape.clone()]);
    solids.remove(0);
    let new = solids.insert(shape.clone());
    assert_eq!(
        (solids.remove(0), solids.get(0), solids.get(new)),
        (None, None, Some(&shape))
    );
    assert_eq!(solids.near(solids.bounds()).next(), Some((new, &shape)));
    assert_eq!(solids.remove(new), Some(shape));
}

#[test]
fn ties_go_by_place_whatever_the_order_of_building() {
    for order in [[0, 1], [1, 0]] {
        let mut world = Colliders::new();
        for n in order {
            world.insert(Collider::new(rect(50.0, n as f32 * 5.0, 10.0, 10.0)), n);
        }
        let (first, _) = (world
            .all()
            .cast_ray(&Ray::new(vec2(0.0, 7.0), vec2(99.0, 7.0))))
        .unwrap();
        let under = world.all().at_point(vec2(55.0, 7.0));
        assert_eq!([first, under[0], under[1]].map(|id| world[id]), [0, 0, 1]);
    }
}

#[test]
fn a_walker_is_kept_out_of_circles_and_turned_polygons() {
    let (mut dice, size) = (Dice::new(32), vec2(46.0, 54.0));
    let mut world = Colliders::bounded(rect(0.0, 0.0, 700.0, 700.0));
    for n in 0..24 {
        let collider = Collider::new(dice.geometry_of_kind(n % 3, 20.0));
        world.insert(
            collider
                .at(dice.point(0.0, 700.0))
                .with_angle(dice.between(0.0, TAU)),
            (),
        );
    }
    let mut at = world.all().nearest_free(vec2(350.0, 350.0), size).unwrap();
    let mut slowed = 0;
    for _ in 0..200 {
        let step = dice.point(-1.4, 1.4).round() * 3.0;
        for _ in 0..30 {
            let from = at;
            at = walk(at, size, step, 6.0, &world.all());
            slowed += u32::from(at != from + step);
            assert!(
                !Obstacle::blocks(&world.all(), &Aabb::from_centre(at, size)),
                "{at}"
            );
        }
    }
    assert!(slowed > 300, "{slowed}");
}

#[test]
fn a_gate_lets_walkers_and_rays_through_one_way_and_turns_with_its_collider() {
    let gate = Collider::new(rect(-200.0, -3.0, 400.0, 6.0)).one_way(Vec2::NEG_Y);
    for angle in [0.0, TAU / 4.0, 0.3, 2.0] {
        let mut world = Colliders::new();
        let id = world.insert(gate.clone().with_angle(angle), ());
        let open = world.get(id).unwrap().passage().unwrap();
        let walked = |way: Vec2| {
            let step = |at, _| walk(at, Vec2::splat(20.0), way * 3.0, 6.0, &world.all());
            (0..40).fold(way * -50.0, step).dot(way)
        };
        assert!(walked(open) > 69.0 && walked(-open) < -12.0, "{angle}");
        let stops = |way: Vec2| {
            let ball = Circle::new(way * -50.0, 4.0);
            let by_ray = world.all().cast_ray(&Ray::new(ball.centre, way * 50.0));
            (
                by_ray.is_some(),
                world.all().cast_shape(ball, way * 100.0).is_some(),
            )
        };
        assert_eq!((stops(open), stops(-open)), ((false, false), (true, true)));
    }
}

#[test]
fn a_ray_with_a_nan_hits_nothing_and_an_endless_one_hits_the_wall() {
    let mut dice = Dice::new(33);
    for kind in 0..Dice::KINDS {
        let geometry = dice.geometry_of_kind(kind, 20.0).moved(vec2(500.0, 0.0));
        let mut world = Colliders::new();
        world.insert(Collider::new(&geometry), ());
        let from = vec2(0.0, geometry.bounds().centre().y);
        let expected = Ray::new(from, from + vec2(1000.0, 0.0));
        let expected = expected.at(expected.hits(&geometry).unwrap().time);
        for far in [f32::INFINITY, f32::MAX] {
            let ray = Ray::new(from, vec2(far, from.y));
            let (_, impact) = world.all().cast_ray(&ray).unwrap();
            assert!(
                ray.at(impact.time).abs_diff_eq(expected, 0.01),
                "{geometry:?}"
            );
            assert_eq!(Ray::new(from, vec2(-far, from.y)).hits(&geometry), None);
        }
        let inside = geometry.bounds().centre();
        for bad in [Vec2::NAN, vec2(f32::NAN, from.y), vec2(900.0, f32::NAN)] {
            for ray in [
                Ray::new(inside, bad),
                Ray::new(bad, inside),
                Ray::new(Vec2::INFINITY, inside),
            ] {
                assert_eq!(
                    (ray.hits(&geometry), world.all().cast_ray(&ray)),
                    (None, None)
                );
            }
        }
    }
    let solids = room(900.0, [Shape::Box(rect(500.0, 0.0, 2.0, 900.0))]);
    assert!(
        solids
            .cast(&Ray::new(Vec2::ONE, vec2(f32::INFINITY, 1.0)))
            .is_some()
    );
}

#[test]
fn a_box_of_no_size_has_an_intersection_whenever_it_overlaps() {
    let tile = rect(0.0, 0.0, 64.0, 64.0);
    for (speck, inside) in [
        (rect(9.0, 9.0, 0.0, 0.0), true),
        (rect(9.0, 9.0, 0.0, 20.0), true),
        (rect(0.0, 9.0, 0.0, 0.0), false),
    ] {
        assert_eq!(tile.overlaps(&speck), inside);
        assert_eq!(tile.intersection(&speck), inside.then_some(speck));
    }
}
