//! The scene in `starfall::collision`, with every setting at its default.

use starfall::collision::{Aabb, Collider, ColliderId, Colliders, Controller, Vec2};

use crate::Engine;
use crate::scene::{BOX, Scene};

pub struct Ours {
    world: Colliders,
    ids: Vec<ColliderId>,
}

impl Ours {
    pub fn new(scene: &Scene) -> Self {
        let mut world = Colliders::new();
        for &wall in &scene.walls {
            world.insert(Collider::new(wall), ());
        }
        let body = Collider::new(Aabb::from_centre(Vec2::ZERO, Vec2::splat(BOX)));
        let body = body.character(Controller::top_down());
        let ids = (scene.boxes.iter()).map(|it| world.insert(body.clone().at(it.0), ()));
        let ids = ids.collect();
        Self { world, ids }
    }
}

impl Engine for Ours {
    fn move_box(&mut self, index: usize, step: Vec2, normals: &mut Vec<Vec2>) -> Vec2 {
        let moved = (self.world.move_by(self.ids[index], step)).expect("none is removed");
        normals.extend(moved.collisions.iter().map(|it| it.normal));
        moved.position
    }

    fn end_tick(&mut self) {}
}
