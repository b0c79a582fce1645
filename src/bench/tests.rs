use super::{Audit, Scene};
use crate::collision::{Swarm, vec2};

fn assert_sound(audit: &Audit) {
    assert!(audit.energy_drift.abs() < 1e-5, "{audit:?}");
    assert_eq!((audit.escapes, audit.stuck_pairs), (0, 0), "{audit:?}");
}

#[test]
fn the_scene_starts_apart_at_its_cover() {
    let scene = Scene::new(300, 0.3);
    let masks: Vec<_> = scene
        .bodies
        .iter()
        .map(|body| scene.arena().mask_of(body))
        .collect();
    let covered: u32 = masks.iter().map(|placed| placed.mask.area()).sum();
    let cover = covered as f32 / scene.room.bounds().size().element_product();
    assert!((cover - 0.3).abs() < 0.005, "{cover}");
    for (index, mask) in masks.iter().enumerate() {
        assert!(!masks[..index].iter().any(|other| other.overlaps(mask)));
    }
}

#[test]
fn the_audit_notices_meteors_with_no_room() {
    let mut scene = Scene::new(300, 0.3);
    scene.room = crate::collision::Solids::new(scene.room.bounds().scaled(vec2(0.05, 0.2)));
    scene.bodies.truncate(40);
    let audit = Audit::of(scene, 20);
    assert!(audit.escapes > 0 && audit.stuck_pairs > 0, "{audit:?}");
}

#[test]
fn any_number_of_threads_gives_the_same_bodies() {
    let start = Scene::new(9000, 0.2);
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
    assert_sound(&Audit::of(Scene::new(200, 0.3), 600));
}

#[test]
#[ignore = "a long soak"]
fn a_thousand_meteors_stay_sound_for_ten_thousand_ticks() {
    for cover in [0.1, 0.3] {
        assert_sound(&Audit::of(Scene::new(1000, cover), 10_000));
    }
}

#[test]
#[ignore = "a long soak"]
fn a_thousand_meteors_stay_sound_from_up_to_6000_pixels_a_second() {
    let mut scene = Scene::new(1000, 0.1);
    scene
        .bodies
        .iter_mut()
        .for_each(|body| body.velocity *= 30.0);
    assert_sound(&Audit::of(scene, 1000));
}
