use super::{Audit, Plan, Scene};
use crate::collision::{Colliders, Swarm, vec2};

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
