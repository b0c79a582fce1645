//! A crate that is dropped on the ramp, and should stay where it lands.

use super::scene::{HEEL, STAGE, Scene};
use crate::collision::{Aabb, Collider, ColliderId, Colliders, Controller, Shape};
use crate::collision::{Vec2, contact, vec2};
use crate::lab::pen::Pen;
use crate::lab::report::{Report, Tone, Way, pair};
use crate::lab::theme::{MINE, NOTE, OTHER, TEXT};

const GROUND: Aabb = Aabb::new(vec2(-99.0, HEEL.y), vec2(STAGE.max.x + 99.0, 999.0));
/// Pixels a tick.
const FALL: Vec2 = vec2(0.0, 1.0);

// ANCHOR: pushed_out
/// Falls, then leaves by the shortest way. On a slope, part of that way is downhill.
fn pushed_out(scene: &Scene, centre: Vec2) -> Vec2 {
    let mut centre = centre + FALL;
    for wall in [scene.ramp(), Shape::Box(GROUND)] {
        if let Some(contact) = contact(scene.crate_at(centre), wall) {
            centre -= contact.normal * contact.depth;
        }
    }
    centre
}
// ANCHOR_END: pushed_out

pub struct Fall {
    /// Where the crate is, on the wrong side and the right.
    pub centres: [Vec2; 2],
    pub ticks: usize,
    /// Where it began, once out of anything that it was put in.
    start: Vec2,
    world: Colliders,
    id: ColliderId,
    stands: bool,
}

impl Fall {
    pub fn new(scene: &Scene) -> Self {
        // ANCHOR: platformer
        let mut world = Colliders::new();
        world.insert(Collider::new(GROUND), ());
        world.insert(Collider::new(scene.ramp()), ());
        // A platformer stands on any slope of up to 50 degrees.
        let body = Collider::new(scene.crate_at(Vec2::ZERO)).character(Controller::platformer());
        let id = world.insert(body.at(scene.centre), ());
        // ANCHOR_END: platformer
        let start = (world.move_by(id, Vec2::ZERO)).map_or(scene.centre, |moved| moved.position);
        Self {
            centres: [start; 2],
            ticks: 0,
            start,
            world,
            id,
            stands: false,
        }
    }

    pub fn tick(&mut self, scene: &Scene) {
        self.ticks += 1;
        self.centres[0] = pushed_out(scene, self.centres[0]);
        if let Some(moved) = self.world.move_by(self.id, FALL) {
            (self.centres[1], self.stands) = (moved.position, moved.floor.is_some());
        }
    }

    pub fn reports(&self, scene: &Scene) -> Vec<Report> {
        let normal = (scene.normal().as_dvec2() * 100.0).round() / 100.0;
        let degrees = normal.x.asin().to_degrees().round();
        let steepest = f64::from(Controller::platformer().max_slope.to_degrees().round());
        let is_floor = degrees <= steepest;
        let verdict = |report: Report, pane: usize| match self.start.x - self.centres[pane].x {
            slid if slid < 0.5 && self.stands => report.verdict(Tone::Good, "Stands"),
            slid if slid < 0.5 => report.verdict(Tone::Calm, "Falls"),
            slid if is_floor => report.verdict(Tone::Bad, format!("Creeps {slid:.0} px downhill")),
            _ => report.verdict(Tone::Calm, "Slides down: it is too steep"),
        };
        let (sunk, aside) = (normal.y, (normal.x * normal.y * 1e4).round() / 1e4);
        let heading = format!("  the slope's normal is {}", pair(scene.normal(), 2));
        let wrong = Report::new(Way::Wrong, "Pushing out along the normal")
            .line(&heading)
            .line(format!("  a fall sinks it: 1 × {sunk} = {sunk} px"))
            .line(format!(
                "  the push back: {sunk} × {} = {aside} px",
                normal.x
            ))
            .line("  of which goes downhill, on every tick");
        let right = Report::new(Way::Right, "Telling floors from walls")
            .line(heading)
            .claim(is_floor, format!("a floor: {degrees}° ≤ {steepest}°"))
            .line("  a floor ends the fall, and x is left alone")
            .line("  a wall turns the fall along itself");
        vec![verdict(wrong, 0), verdict(right, 1)]
    }

    pub fn draw(&self, scene: &Scene, pane: usize, pen: &mut Pen) {
        let centre = self.centres[pane];
        pen.hitbox(GROUND, OTHER);
        pen.ghost(&scene.crate_corners(self.start), MINE);
        pen.tag_above("dropped here", scene.crate_at(self.start).bounds(), MINE);
        scene.draw(pen, centre);

        // One tick on the slope, magnified.
        let (from, fall) = (vec2(350.0, 60.0), FALL * 60.0);
        let (normal, along) = (scene.normal(), scene.normal().perp() * 44.0);
        let push = match pane == 1 && self.stands {
            true => -fall,
            false => -normal * fall.dot(normal),
        };
        let aside = Vec2::NEG_X * 5.0;
        pen.line(from - along, from + along, OTHER);
        pen.arrow(from, from + fall, TEXT);
        pen.arrow(from + fall + aside, from + fall + push + aside, NOTE);
        pen.tag("one tick", from + fall + Vec2::Y * 14.0, TEXT);
    }
}
