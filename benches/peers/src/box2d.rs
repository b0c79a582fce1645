//! The scene in Box2D v3, through its C interface.
//!
//! Every `unsafe` call passes ids that the live world gave out, and pointers to locals.

use boxdd_sys::ffi::*;

use crate::scene::{Motion, Scene};
use crate::{Engine, PIXELS_A_METRE, Setting, TICK};

/// What Box2D's manual advises.
const DEFAULT_SUBSTEPS: usize = 4;

pub struct Box2d {
    world: b2WorldId,
    substeps: i32,
    bodies: Vec<b2BodyId>,
}

fn vector([x, y]: [f32; 2]) -> b2Vec2 {
    b2Vec2 { x, y }
}

impl Box2d {
    pub fn new(scene: &Scene, balls: bool, setting: Setting) -> Self {
        unsafe {
            let mut rules = b2DefaultWorldDef();
            rules.gravity = vector([0.0, 0.0]);
            rules.enableSleep = false;
            rules.enableContinuous = setting.continuous;
            // Restitution 1 is for slow meetings too.
            rules.restitutionThreshold = 0.0;
            let world = b2CreateWorld(&rules);
            let mut shape = b2DefaultShapeDef();
            (shape.material.friction, shape.material.restitution) = (0.0, 1.0);
            for (centre, [width, height]) in scene.walls() {
                let wall = b2BodyDef {
                    position: vector(centre),
                    ..b2DefaultBodyDef()
                };
                b2CreatePolygonShape(
                    b2CreateBody(world, &wall),
                    &shape,
                    &b2MakeBox(width, height),
                );
            }
            let bodies = scene.meteors.iter().map(|meteor| {
                let (s, c) = meteor.angle.sin_cos();
                let start = b2BodyDef {
                    type_: b2BodyType_b2_dynamicBody,
                    position: vector([meteor.x, meteor.y]),
                    rotation: b2Rot { c, s },
                    linearVelocity: vector([meteor.vx, meteor.vy]),
                    angularVelocity: meteor.spin,
                    ..b2DefaultBodyDef()
                };
                let body = b2CreateBody(world, &start);
                shape.density = meteor.mass / meteor.area;
                if balls {
                    let ball = b2Circle {
                        center: vector([0.0, 0.0]),
                        radius: meteor.ball_radius(),
                    };
                    b2CreateCircleShape(body, &shape, &ball);
                } else {
                    let hull = b2ComputeHull(meteor.octagon().map(vector).as_ptr(), 8);
                    b2CreatePolygonShape(body, &shape, &b2MakePolygon(&hull, 0.0));
                }
                body
            });
            let substeps = setting.substeps.unwrap_or(DEFAULT_SUBSTEPS) as i32;
            Self {
                world,
                substeps,
                bodies: bodies.collect(),
            }
        }
    }
}

impl Engine for Box2d {
    fn step(&mut self) {
        unsafe { b2World_Step(self.world, TICK, self.substeps) }
    }

    fn motions(&self) -> Vec<Motion> {
        let motion = |&body: &b2BodyId| unsafe {
            let (at, velocity) = (b2Body_GetPosition(body), b2Body_GetLinearVelocity(body));
            let moving = b2Body_GetMass(body) * (velocity.x.powi(2) + velocity.y.powi(2));
            let turning =
                b2Body_GetRotationalInertia(body) * b2Body_GetAngularVelocity(body).powi(2);
            Motion {
                position: [at.x, at.y],
                energy: f64::from(moving + turning) / 2.0,
            }
        };
        self.bodies.iter().map(motion).collect()
    }

    fn overlaps(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for &body in &self.bodies {
            unsafe {
                let mut contacts: [b2ContactData; 16] = std::mem::zeroed();
                let count = b2Body_GetContactData(body, contacts.as_mut_ptr(), 16) as usize;
                for contact in &contacts[..count] {
                    let points = &contact.manifold.points[..contact.manifold.pointCount as usize];
                    let [a, b] =
                        [contact.shapeIdA, contact.shapeIdB].map(|shape| b2Shape_GetBody(shape));
                    let meteors = [a, b]
                        .iter()
                        .all(|&body| b2Body_GetType(body) == b2BodyType_b2_dynamicBody);
                    if meteors
                        && points
                            .iter()
                            .any(|point| point.separation < -1.0 / PIXELS_A_METRE)
                    {
                        pairs.push((a.index1 as usize, b.index1 as usize));
                    }
                }
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}
