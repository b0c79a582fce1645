//! A ball falls on a flipper, which does or does not tell the bounce how fast it is turning.

use std::sync::LazyLock;

use crate::collision::{Aabb, Body, Collider, ColliderId, Colliders, Hit, Mask, Material};
use crate::collision::{Stage, Swarm, TurnedMask, Vec2, vec2};
use crate::lab::pen::Pen;
use crate::lab::report::{Report, Tone, Way, equals};
use crate::lab::theme::{FAINT, NOTE, OTHER, TEXT};
use crate::tick::TICK;
use crate::ui::Look;

pub const RADIUS: f32 = 8.0;
pub const PIVOT: Vec2 = vec2(110.0, 136.0);
/// About its pivot.
const ARM: Aabb = Aabb::new(vec2(-12.0, -12.0), vec2(84.0, 12.0));
/// Where the ball may start, so that it lands on the flat of the arm.
pub const DROP_ROOM: Aabb = Aabb::new(vec2(PIVOT.x, 12.0), vec2(PIVOT.x + 78.0, 96.0));
/// How far it swings each side of level, in radians.
const SWING: f32 = 0.3;
/// Pixels a second, each second.
const GRAVITY: f32 = 150.0;
/// So great that the ball never spins, and all of a bounce goes into its flight.
const INERTIA: f32 = 1e9;

static BALL: LazyLock<[TurnedMask; 1]> = LazyLock::new(|| {
    let inside = |x, y| (vec2(x as f32, y as f32) + 0.5 - RADIUS).length() <= RADIUS;
    [TurnedMask::new(Mask::from_fn(16, 16, inside))]
});

pub type Turn = fn(&mut Colliders, ColliderId, f32);

// ANCHOR: put_in_place
/// Puts the flipper at its next angle. To a bounce, it is a wall that stands still.
pub fn put_in_place(world: &mut Colliders, flipper: ColliderId, turn: f32) {
    world.update(flipper, |it| it.set_pose(PIVOT, it.angle() + turn));
}
// ANCHOR_END: put_in_place

// ANCHOR: spun
/// Gives it a spin, and lets the world turn it. Now a bounce knows how fast each part moves.
pub fn spun(world: &mut Colliders, flipper: ColliderId, turn: f32) {
    world.update(flipper, |it| it.spin = turn / TICK);
    world.advance(TICK);
}
// ANCHOR_END: spun

/// The first hit, with the ball's velocity on each side of it.
pub struct Strike {
    hit: Hit,
    before: Vec2,
    after: Vec2,
}

impl Strike {
    /// How fast the ball left, along the normal.
    pub fn leaving(&self) -> f32 {
        -self.after.dot(self.hit.contact.normal)
    }
}

pub struct Swing {
    world: Colliders,
    flipper: ColliderId,
    swarm: Swarm,
    ball: Body,
    trail: Vec<Vec2>,
    pub strike: Option<Strike>,
    /// Radians a second.
    spin: f32,
    /// The flipper is level as the ball arrives, which is this many seconds from now.
    due: f32,
}

impl Swing {
    pub fn new(from: Vec2, spin: f32, material: Material) -> Self {
        let mut world = Colliders::new();
        let arm = Collider::new(ARM).at(PIVOT).with_material(material);
        let due = (2.0 * (PIVOT.y + ARM.min.y - RADIUS - from.y) / GRAVITY).sqrt();
        let flipper = world.insert(arm.with_angle(angle_at(spin, due)), ());
        Self {
            world,
            flipper,
            swarm: Swarm::default(),
            ball: Body::new(from, 1.0, INERTIA),
            trail: vec![from],
            strike: None,
            spin,
            due,
        }
    }

    pub fn tick(&mut self, turn: Turn) {
        let from = angle_at(self.spin, self.due);
        self.due -= TICK;
        let change = angle_at(self.spin, self.due) - from;
        turn(&mut self.world, self.flipper, change);

        self.ball.velocity.y += GRAVITY * TICK;
        let (before, stage) = (self.ball.velocity, Stage::new(&*BALL, &self.world));
        let balls = std::slice::from_mut(&mut self.ball);
        let hits = self.swarm.step_in(balls, &stage, TICK);
        if let Some(&hit) = hits.iter().find(|hit| hit.speed > 0.0) {
            let after = self.ball.velocity;
            self.strike.get_or_insert(Strike { hit, before, after });
        }
        self.trail.push(self.ball.position);
    }

    pub fn report(&self, way: Way, material: Material) -> Report {
        let (heading, spin) = match way {
            Way::Wrong => ("A wall put in a new place", 0.0),
            _ => ("A wall that lends its speed", self.spin),
        };
        let report = Report::new(way, heading);
        let Some(strike) = &self.strike else {
            return (report.verdict(Tone::Calm, "Falling"))
                .line("wall:    spin × arm")
                .line("closing: ball + wall")
                .line("leaves:  restitution × closing + wall + kick");
        };
        let contact = strike.hit.contact;
        let arm = (contact.point - PIVOT).perp_dot(contact.normal).round() + 0.0;
        let ball = strike.before.dot(contact.normal).round();
        let (wall, kick) = ((spin * arm).round() + 0.0, material.kick);
        let (closing, restitution) = (ball + wall, material.restitution.unwrap_or(1.0));
        let leaves = equals(restitution * closing + wall + kick, 1);
        let (tone, outcome) = match way {
            Way::Wrong if self.spin > 0.0 => (Tone::Bad, "Not batted"),
            _ if self.spin > 0.0 => (Tone::Good, "Batted"),
            _ => (Tone::Calm, "Bounces"),
        };
        report
            .verdict(tone, format!("{outcome}: {:.0} px/s", strike.leaving()))
            .line(format!(
                "wall:    spin {spin} × arm {arm} {}",
                equals(spin * arm, 0)
            ))
            .line(format!("closing: ball {ball} + wall {wall} = {closing}"))
            .line(format!(
                "leaves:  {restitution:.2} × {closing} + {wall} + kick {kick} {leaves}"
            ))
    }

    pub fn draw(&self, pen: &mut Pen, lends_speed: bool) {
        let Some(flipper) = self.world.get(self.flipper) else {
            return;
        };
        let look = Look {
            angle: flipper.angle(),
            ..Look::PLAIN
        };
        pen.painter.frame("piece/flipper", 0, PIVOT, look);
        let outline = crate::collision::Shape::Box(ARM.moved(PIVOT)).turned(look.angle, PIVOT);
        pen.painter.shape(&outline, pen.dot, OTHER);
        pen.point(PIVOT, OTHER);
        if lends_speed && self.spin > 0.0 {
            // How fast each part of the arm moves as the ball arrives.
            for arm in [20.0, 40.0, 60.0, 80.0] {
                let foot = PIVOT + vec2(arm, 34.0);
                pen.arrow(
                    foot,
                    foot - Vec2::Y * (self.spin * arm / 4.0).min(40.0),
                    NOTE,
                );
            }
            pen.tag("spin × arm", PIVOT + vec2(130.0, 26.0), NOTE);
        }
        for &at in self.trail.iter().step_by(4) {
            pen.painter.disc(at, 1.5 * pen.dot, FAINT);
        }
        let (start, ball) = (self.trail[0], self.ball.position);
        pen.dashes(start - Vec2::X * 60.0, start + Vec2::X * 60.0, FAINT);
        pen.tag("dropped from", start - Vec2::X * 80.0, FAINT);
        pen.picture(
            "lab/ball",
            Aabb::from_centre(ball, Vec2::splat(2.0 * RADIUS)),
        );
        pen.arrow(ball, ball + self.ball.velocity * 0.2, TEXT);
        pen.grip(start + Vec2::X * 24.0);
    }
}

/// The flipper's angle, `due` seconds before it is level.
fn angle_at(spin: f32, due: f32) -> f32 {
    (spin * due).clamp(-SWING, SWING)
}
