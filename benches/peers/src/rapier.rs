//! The scene in rapier2d.

use rapier2d::prelude::*;

use crate::scene::{Motion, Scene};
use crate::{Engine, PIXELS_A_METRE, Setting, TICK};

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

impl Rapier {
    pub fn new(scene: &Scene, balls: bool, setting: Setting) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        let parameters = &mut world.integration_parameters;
        parameters.dt = TICK;
        parameters.num_solver_iterations =
            setting.substeps.unwrap_or(parameters.num_solver_iterations);
        if !setting.continuous {
            parameters.max_ccd_substeps = 0;
        }
        let lossless = |collider: ColliderBuilder| collider.restitution(1.0).friction(0.0);
        for (centre, [width, height]) in scene.walls() {
            let wall = RigidBodyBuilder::fixed().translation(centre.into());
            world.insert(wall, lossless(ColliderBuilder::cuboid(width, height)));
        }
        let bodies = scene.meteors.iter().zip(1..).map(|(meteor, number)| {
            let body = RigidBodyBuilder::dynamic()
                .translation(Vector::new(meteor.x, meteor.y))
                .rotation(meteor.angle)
                .linvel(Vector::new(meteor.vx, meteor.vy))
                .angvel(meteor.spin)
                .can_sleep(false);
            let shape = if balls {
                ColliderBuilder::ball(meteor.ball_radius())
            } else {
                ColliderBuilder::convex_hull(&meteor.octagon().map(Vector::from))
                    .expect("an octagon is convex")
            };
            world
                .insert(body, lossless(shape).mass(meteor.mass).user_data(number))
                .0
        });
        let bodies = bodies.collect();
        Self { world, bodies }
    }
}

impl Engine for Rapier {
    fn step(&mut self) {
        self.world.step();
    }

    fn motions(&self) -> Vec<Motion> {
        let motion = |body: &RigidBody| {
            let inertia = body.mass_properties().local_mprops.principal_inertia();
            let twice =
                body.mass() * body.linvel().length_squared() + inertia * body.angvel().powi(2);
            Motion {
                position: body.translation().into(),
                energy: f64::from(twice) / 2.0,
            }
        };
        self.bodies
            .iter()
            .map(|&handle| motion(&self.world.bodies[handle]))
            .collect()
    }

    fn overlaps(&self) -> Vec<(usize, usize)> {
        let number = |collider: ColliderHandle| self.world.colliders[collider].user_data as usize;
        let deep = |pair: &&ContactPair| {
            pair.find_deepest_contact()
                .is_some_and(|(_, contact)| contact.dist < -1.0 / PIXELS_A_METRE)
        };
        let pairs = self.world.narrow_phase.contact_pairs().filter(deep);
        let numbered = pairs.map(|pair| (number(pair.collider1), number(pair.collider2)));
        let mut pairs: Vec<_> = numbered
            .map(|(a, b)| (a.min(b), a.max(b)))
            .filter(|(a, _)| *a > 0)
            .collect();
        pairs.sort_unstable();
        pairs
    }
}
