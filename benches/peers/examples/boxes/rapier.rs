//! The scene in rapier2d, at its leanest: colliders with no bodies, no snapping to the ground,
//! and no physics step, but only the update of the tree that its queries search.

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::*;
use starfall::collision::Vec2;

use crate::scene::{BOX, Scene};
use crate::{Engine, TICK};

/// It is tuned for bodies about a metre across.
const PIXELS_A_METRE: f32 = BOX;

pub struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    handles: Vec<ColliderHandle>,
}

impl Rapier {
    pub fn new(scene: &Scene) -> Self {
        let mut world = PhysicsWorld::new();
        let mut insert = |centre: Vec2, size: Vec2| {
            let half = metres(size / 2.0);
            let collider = ColliderBuilder::cuboid(half.x, half.y).translation(metres(centre));
            world.insert_collider(collider, None)
        };
        for wall in &scene.walls {
            insert(wall.centre(), wall.size());
        }
        let handles = scene.boxes.iter().map(|it| insert(it.0, Vec2::splat(BOX)));
        let handles = handles.collect();
        world.step();
        let controller = KinematicCharacterController {
            snap_to_ground: None,
            ..Default::default()
        };
        Self {
            world,
            controller,
            handles,
        }
    }
}

impl Engine for Rapier {
    fn move_box(&mut self, index: usize, step: Vec2, normals: &mut Vec<Vec2>) -> Vec2 {
        let handle = self.handles[index];
        let others = QueryFilter::default().exclude_collider(handle);
        let queries = self.world.query_pipeline_with_filter(others);
        let collider = &self.world.colliders[handle];
        let (shape, pose) = (collider.shape(), collider.position());
        let moved = (self.controller).move_shape(TICK, &queries, shape, pose, metres(step), |it| {
            normals.push(-Vec2::from_array(it.hit.normal1.into()));
        });
        let centre = pose.translation + moved.translation;
        self.world.colliders[handle].set_translation(centre);
        Vec2::from_array(centre.into()) * PIXELS_A_METRE
    }

    fn end_tick(&mut self) {
        let world = &mut self.world;
        world.broad_phase.update(
            &world.integration_parameters,
            &world.colliders,
            &world.bodies,
            &self.handles,
            &[],
            &mut Vec::new(),
        );
    }
}

fn metres(pixels: Vec2) -> Vector {
    Vector::from((pixels / PIXELS_A_METRE).to_array())
}
