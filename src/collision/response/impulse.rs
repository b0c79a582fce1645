//! Bounces with mass and spin.

use glam::{DVec2, Vec2};

use crate::collision::{Body, Contact};

// ANCHOR: impulse
/// Bounces two bodies off each other with one push, equal and opposite, along the normal.
/// Momentum is kept, and at `restitution` 1 so is energy.
///
/// Returns how fast they were closing. Bodies that are already parting are left alone, and give 0.
///
/// ```
/// use starfall::collision::{Body, Contact, impulse, vec2};
///
/// let mut light = Body { velocity: vec2(100.0, 0.0), ..Body::new(vec2(0.0, 0.0), 1.0, 50.0) };
/// let mut heavy = Body::new(vec2(20.0, 0.0), 3.0, 150.0);
/// let contact = Contact { point: vec2(10.0, 0.0), normal: vec2(1.0, 0.0), depth: 0.0 };
/// impulse(&mut light, &mut heavy, &contact, 1.0);
/// assert_eq!((light.velocity.x, heavy.velocity.x), (-50.0, 50.0));
/// ```
pub fn impulse(a: &mut Body, b: &mut Body, contact: &Contact, restitution: f32) -> f32 {
    let (arm_a, arm_b) = (ContactArm::new(a, contact), ContactArm::new(b, contact));
    let closing = arm_a.speed - arm_b.speed;
    let push = (1.0 + f64::from(restitution)) * closing / (arm_a.inverse_mass + arm_b.inverse_mass);
    // One body with no mass, or a speed that is not a number, must not spoil the other.
    if !(push > 0.0 && push.is_finite()) {
        return 0.0;
    }
    arm_a.apply(a, -push);
    arm_b.apply(b, push);
    closing as f32
}
// ANCHOR_END: impulse

// ANCHOR: bounce_off_wall
/// Bounces a body off a wall that nothing can move, though it may be moving.
/// The normal points into the wall. Returns what [`impulse`] does.
pub fn bounce_off_wall(
    body: &mut Body,
    wall_velocity: Vec2,
    contact: &Contact,
    restitution: f32,
) -> f32 {
    let mut wall = Body::new(contact.point, f32::INFINITY, f32::INFINITY);
    wall.velocity = wall_velocity;
    impulse(body, &mut wall, contact, restitution)
}
// ANCHOR_END: bounce_off_wall

/// How a body answers a push at a contact. In `f64`, so that millions of bounces leak no energy.
struct ContactArm {
    normal: DVec2,
    /// How far the push's line passes from the centre of mass.
    arm: f64,
    /// How fast the contact point moves along the normal.
    speed: f64,
    /// The inverse effective mass: how much an impulse of 1 adds to that speed.
    inverse_mass: f64,
}

impl ContactArm {
    fn new(body: &Body, contact: &Contact) -> Self {
        let normal = contact.normal.as_dvec2();
        let arm = (contact.point - body.position).as_dvec2().perp_dot(normal);
        Self {
            normal,
            arm,
            speed: body.velocity.as_dvec2().dot(normal) + f64::from(body.spin) * arm,
            // The normal's length is 1 only to within rounding.
            inverse_mass: normal.length_squared() / f64::from(body.mass)
                + arm * arm / f64::from(body.inertia),
        }
    }

    fn apply(&self, body: &mut Body, push: f64) {
        let velocity = body.velocity.as_dvec2() + self.normal * (push / f64::from(body.mass));
        body.velocity = velocity.as_vec2();
        body.spin = (f64::from(body.spin) + self.arm * push / f64::from(body.inertia)) as f32;
    }
}
