use super::{Audit, Plan, Scene};
use crate::collision::{Aabb, Collider, Colliders, Swarm, Vec2, vec2};
use crate::meteorites::{Kind, Rock};

fn scene(meteors: usize, cover: f32) -> Scene {
    Scene::new(Plan {
        meteors,
        cover,
        is_empty: false,
    })
}

fn assert_sound(audit: &Audit) {
    assert!(audit.energy_drift.abs() < 1e-5, "{audit:?}");
    assert_eq!((audit.escapes, audit.stuck_pairs), (0, 0), "{audit:?}");
}

#[test]
fn the_scene_starts_apart_at_its_cover() {
    let scene = scene(300, 0.3);
    let masks: Vec<_> = scene
        .bodies
        .iter()
        .map(|body| scene.stage().mask_of(body))
        .collect();
    let covered: u32 = masks.iter().map(|placed| placed.mask.area()).sum();
    let cover = covered as f32 / scene.room.bounds().unwrap().size().element_product();
    assert!((cover - 0.3).abs() < 0.005, "{cover}");
    assert_eq!(scene.room.len(), 30 + 1, "posts, and the player");
    assert!(!scene.bodies.iter().any(|body| scene.stage().blocks(body)));
    for (index, mask) in masks.iter().enumerate() {
        assert!(!masks[..index].iter().any(|other| other.overlaps(mask)));
    }
}

#[test]
fn a_few_meteors_find_room_at_the_highest_cover() {
    assert!((1..60).all(|count| scene(count, 0.35).bodies.len() == count));
}

#[test]
fn the_audit_notices_meteors_with_no_room() {
    let mut scene = scene(300, 0.3);
    scene.room = Colliders::bounded(scene.room.bounds().unwrap().scaled(vec2(0.05, 0.2)));
    scene.bodies.truncate(40);
    let audit = Audit::of(scene, 20);
    assert!(audit.escapes > 0 && audit.stuck_pairs > 0, "{audit:?}");
}

#[test]
fn any_number_of_threads_gives_the_same_bodies() {
    let start = scene(9000, 0.2);
    let ends = [1, 2, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let (mut scene, mut swarm) = (start.clone(), Swarm::default());
        pool.install(|| (0..20).for_each(|_| scene.step(&mut swarm)));
        scene.bodies
    });
    assert!(ends[0] != start.bodies && ends[0] == ends[1] && ends[0] == ends[2]);
}

#[test]
fn exact_bounces_end_on_the_same_hash_on_every_platform() {
    let (mut scene, mut swarm) = (scene(200, 0.3), Swarm::default());
    (0..100).for_each(|_| scene.step(&mut swarm));
    assert_eq!(scene.hash(), 0xf57e_7367_9d44_9a88);
}

#[test]
fn a_meteor_slides_down_a_corridor_that_just_fits() {
    let rock = Rock {
        kind: Kind::A,
        colour: 0,
        size: 10,
    };
    for gap in [34.0, 36.0] {
        let mut room = Colliders::bounded(Aabb::new(Vec2::ZERO, vec2(2560.0, 1280.0)));
        for y in [536.0, 600.0 + gap] {
            room.insert(
                Collider::new(Aabb::from_corner(vec2(0.0, y), vec2(2560.0, 64.0))),
                (),
            );
        }
        let bodies = vec![rock.body(vec2(1200.0, 617.0))];
        let (mut scene, mut swarm) = (Scene { room, bodies }, Swarm::default());
        scene.bodies[0].velocity = vec2(400.0, 30.0);
        (0..120).for_each(|_| scene.step(&mut swarm));
        let gone = scene.bodies[0].position - vec2(1200.0, 617.0);
        assert!(gone.x > 0.97 * 800.0 && gone.y.abs() < gap / 2.0, "{gone}");
    }
}

#[test]
fn a_short_dense_run_is_sound() {
    assert_sound(&Audit::of(scene(200, 0.3), 600));
}

#[test]
#[ignore = "a long soak"]
fn a_thousand_meteors_stay_sound_for_ten_thousand_ticks() {
    for cover in [0.1, 0.3] {
        assert_sound(&Audit::of(scene(1000, cover), 10_000));
    }
}

#[test]
#[ignore = "a long soak"]
fn a_thousand_meteors_stay_sound_from_up_to_6000_pixels_a_second() {
    let mut scene = scene(1000, 0.1);
    scene
        .bodies
        .iter_mut()
        .for_each(|body| body.velocity *= 30.0);
    assert_sound(&Audit::of(scene, 1000));
}
