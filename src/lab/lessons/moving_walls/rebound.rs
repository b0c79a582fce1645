//! A ball meets a wall part of the way through a tick, and does or does not use the rest.

use crate::collision::{Aabb, Circle, Collider, Colliders, Material, Response};
use crate::collision::{Vec2, bounce, cast, vec2};
use crate::lab::pen::Pen;
use crate::lab::report::{Report, Tone, Way, equals};
use crate::lab::theme::{FAINT, HIT, MINE, NOTE, OTHER};

const BALL: Circle = Circle::new(Vec2::ZERO, 8.0);
const START: Vec2 = vec2(20.0, 24.0);
/// Pixels a tick.
const STEP: Vec2 = vec2(64.0, 18.0);
pub const TICKS: usize = 7;
/// Where the wall's face may be.
pub const WALL_RANGE: (f32, f32) = (170.0, 300.0);

/// Where a tick ends, the next tick's step, and the share of the tick made before any hit.
type Outcome = (Vec2, Vec2, Option<f32>);
pub type Move = fn(Vec2, Vec2, Aabb, f32) -> Outcome;

// ANCHOR: halting
/// Sweeps, so it cannot tunnel, but it waits at the wall until the next tick.
pub fn halting(at: Vec2, step: Vec2, wall: Aabb, restitution: f32) -> Outcome {
    let impact = cast(Circle::new(at, BALL.radius), step, wall);
    match impact.filter(|impact| step.dot(impact.normal) > 0.0) {
        Some(impact) => {
            let next = bounce(step, impact.normal, restitution);
            (at + step * impact.time, next, Some(impact.time))
        }
        None => (at + step, step, None),
    }
}
// ANCHOR_END: halting

// ANCHOR: going_on
/// Bounces at the time of impact, and flies on for what is left of the tick.
pub fn going_on(at: Vec2, step: Vec2, wall: Aabb, restitution: f32) -> Outcome {
    let mut world = Colliders::new();
    let material = Material::default().with_restitution(restitution);
    world.insert(Collider::new(wall).with_material(material), ());
    let ball = world.insert(Collider::new(BALL).at(at), ());
    let moved = world.move_with(ball, step, |_, _| Response::Bounce);
    moved.map_or((at, step, None), |it| {
        (it.position, it.velocity(step), it.wall.map(|hit| hit.time))
    })
}
// ANCHOR_END: going_on

pub struct Flight {
    wall: Aabb,
    restitution: f32,
    /// Where it is at the start, and after each tick.
    pub stops: Vec<Vec2>,
    /// The tick of the hit, from 0, and the share of it made by then.
    hit: Option<(usize, f32)>,
}

impl Flight {
    pub fn new(way: Move, face: f32, restitution: f32, ticks: usize) -> Self {
        let wall = Aabb::new(vec2(face, -99.0), vec2(face + 14.0, 999.0));
        let (mut stops, mut step, mut hit) = (vec![START], STEP, None);
        for tick in 0..ticks.min(TICKS) {
            let (at, next, time) = way(stops[tick], step, wall, restitution);
            stops.push(at);
            (step, hit) = (next, hit.or(time.map(|time| (tick, time))));
        }
        Self {
            wall,
            restitution,
            stops,
            hit,
        }
    }

    pub fn report(&self, way: Way) -> Report {
        let report = Report::new(
            way,
            match way {
                Way::Wrong => "The bounce ends the tick",
                _ => "The bounce falls within the tick",
            },
        );
        let Some((tick, _)) = self.hit else {
            return (report.verdict(Tone::Calm, "In flight"))
                .line("hits at: (touch − from) / step")
                .line("unspent: step − (touch − from)")
                .line("");
        };
        let (touch, from, step) = (self.wall.min.x - BALL.radius, self.stops[tick].x, STEP.x);
        let (rest, restitution) = (step - (touch - from), self.restitution);
        let time = equals((touch - from) / step, 2);
        let back = (touch - self.stops[tick + 1].x).abs();
        let report = report
            .line(format!(
                "hits at: ({touch} − {from}) / {step} {time} of a tick"
            ))
            .line(format!("unspent: {step} − ({touch} − {from}) = {rest} px"));
        match way {
            Way::Wrong if rest == 0.0 => report
                .verdict(Tone::Calm, "Lucky: nothing is left")
                .line(""),
            Way::Wrong => report
                .verdict(
                    Tone::Bad,
                    format!("Loses {:.0}% of a tick", 100.0 * rest / step),
                )
                .line("it waits at the wall, and runs late for good"),
            _ => report
                .verdict(Tone::Good, format!("Ends the tick {back:.0} px out"))
                .line(format!(
                    "flown:   {rest} × restitution {restitution:.2} {} px",
                    equals(rest * restitution, 1)
                )),
        }
    }

    /// `on_time` is where the ball should be by now.
    pub fn draw(&self, pen: &mut Pen, on_time: Vec2) {
        pen.hitbox(self.wall, OTHER);
        pen.grip(vec2(self.wall.centre().x, 150.0));
        for (tick, ends) in self.stops.windows(2).enumerate() {
            let hit = self.hit.filter(|&(when, _)| when == tick);
            let corner = hit.map_or(ends[1], |(_, time)| ends[0] + STEP * time);
            pen.dashes(ends[0], corner, FAINT);
            if hit.is_some() {
                pen.arrow(corner, ends[1], NOTE);
                pen.point(corner, NOTE);
            }
            pen.painter.ring(ends[0], BALL.radius, pen.dot, MINE);
            let aside = if self.hit.is_some_and(|(when, _)| when <= tick) {
                1.0
            } else {
                -1.0
            };
            pen.tag(
                &(tick + 1).to_string(),
                ends[1] + Vec2::Y * aside * 18.0,
                FAINT,
            );
        }
        let now = self.stops[self.stops.len() - 1];
        if now.distance(on_time) > 1.0 {
            pen.painter.ring(on_time, BALL.radius, 2.0 * pen.dot, HIT);
            pen.tag("on time", on_time - Vec2::X * 44.0, HIT);
        }
        pen.picture("lab/ball", BALL.bounds().moved(now));
    }
}
