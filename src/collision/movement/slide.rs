//! A whole move: sweep, respond, and sweep what is left.

use glam::Vec2;

use super::mover::Mover;
use super::neighbours::Candidate;
use super::{Collision, Moved, Response};
use crate::collision::Side;

/// A move ends after this many changes of direction.
const MOST_LEGS: u32 = 16;
/// Two surfaces this near to parallel are not a corner.
const PARALLEL: f32 = 1e-4;

/// How a run of legs ended.
#[derive(Clone, Copy, Default)]
struct Outcome {
    stopped: bool,
    bounced: bool,
    /// Between two walls that together hold it up.
    wedged: Option<Collision>,
}

impl Mover<'_> {
    /// Makes the whole move.
    pub fn go(mut self, step: Vec2) -> Moved {
        let step = if step.is_finite() { step } else { Vec2::ZERO };
        let controller = self.controller;
        self.near.cover(self.shape.bounds().swept(step));
        // Most moves have nothing near them.
        if self.near.is_empty() {
            let position = self.position + step;
            return Moved::new(position, self.collisions, controller, false);
        }

        let (held_by, mut outcome) = self.leave_overlaps();
        let stood = controller.stands && !self.floors().is_empty();
        let parts = if controller.axis_by_axis {
            [step * Vec2::X, step * Vec2::Y]
        } else {
            [step, Vec2::ZERO]
        };
        let (whole, mut time) = (step.abs().element_sum(), 0.0);
        for part in parts.into_iter().filter(|part| *part != Vec2::ZERO) {
            let end = time + part.abs().element_sum() / whole;
            self.slide(part, (time, end.min(1.0)), &held_by, &mut outcome);
            time = end;
        }

        let keeps_down = stood && !outcome.stopped && !outcome.bounced;
        if keeps_down && step.dot(controller.up) <= 0.0 && self.floors().is_empty() {
            self.snap_down(controller.level(step).length());
        }
        // Rounding may have left it a hair inside something.
        let stuck = self.depenetrate(0.0).is_err();
        let floor = (controller.stands && !outcome.bounced)
            .then(|| self.floor())
            .flatten();
        if let Some(floor) = floor {
            self.report(floor);
        }
        let mut moved = Moved::new(self.position, self.collisions, controller, stuck);
        if controller.stands {
            moved.floor = floor.or(outcome.wedged);
        }
        moved
    }

    /// A move that is not its own doing: in a straight line, and with no steps up or down.
    pub fn forced(mut self, step: Vec2) -> Moved {
        (self.controller.stands, self.controller.axis_by_axis) = (false, false);
        self.go(step)
    }

    /// Reports what it starts in, and leaves what is solid. Gives the normals of what it cannot leave.
    fn leave_overlaps(&mut self) -> (Vec<Vec2>, Outcome) {
        for (other, contact) in self.near.contacts(&self.shape, |other| !other.blocks()) {
            self.report(self.collision(&other, contact.normal, contact.point, 0.0));
        }
        let from = self.position;
        let (mut overlaps, is_stuck) = match self.depenetrate(0.0) {
            Ok(overlaps) => (overlaps, false),
            Err(overlaps) => (overlaps, true),
        };
        let (mut held_by, mut outcome) = (Vec::new(), Outcome::default());
        overlaps.retain(|(_, contact)| contact.depth > self.near.slop);
        for (other, contact) in overlaps {
            self.report(self.collision(&other, contact.normal, contact.point, 0.0));
            outcome.stopped |= other.response == Response::Stop;
            held_by.extend(is_stuck.then_some(contact.normal));
        }
        self.report_crossings(from, (0.0, 0.0));
        (held_by, outcome)
    }

    /// Moves by `wish`, as far as it can, between two times.
    fn slide(
        &mut self,
        mut wish: Vec2,
        times: (f32, f32),
        held_by: &[Vec2],
        outcome: &mut Outcome,
    ) {
        let (mut time, end) = times;
        // What it is stuck in does not show in a sweep, and must not be gone deeper into.
        let hold = |step: Vec2| {
            let along = |step: Vec2, normal: &Vec2| step - *normal * step.dot(*normal).max(0.0);
            held_by.iter().fold(step, along)
        };
        let (mut heading, mut last) = (wish, None::<Collision>);
        for _ in 0..MOST_LEGS {
            heading = hold(heading);
            if outcome.stopped || heading == Vec2::ZERO {
                return;
            }
            let from = self.position;
            let leg = self.travel(heading);
            let reached = time + (end - time) * leg.share;
            self.report_crossings(from, (time, reached));
            let Some(first) = leg.blockers.first() else {
                return;
            };
            (time, wish) = (reached, wish * (1.0 - leg.share));
            let mut met = self.collision_of(first, time);

            if let Some(share) = self.try_step_up(&met, wish) {
                let reached = time + (end - time) * share;
                self.report_crossings(met.position, (time, reached));
                (time, wish, last) = (reached, wish * (1.0 - share), None);
                heading = wish;
                continue;
            }
            // If the last bounce did not get it clear, the pixel's own side will.
            if met.response == Response::Bounce && (leg.share > 0.0 || last.is_none()) {
                met.normal = smoothed_normal(first, heading).unwrap_or(met.normal);
                met.side = self.controller.side(met.normal);
            }
            self.report(met);
            for other in &leg.blockers[1..] {
                self.report(self.collision_of(other, time));
            }
            match met.response {
                Response::Stop => outcome.stopped = true,
                Response::Bounce => {
                    wish = met.bounced(heading * (1.0 - leg.share));
                    (heading, outcome.bounced) = (wish, true);
                }
                _ => {
                    heading = self.controller.slide(wish, met.normal);
                    if let Some(last) = last.filter(|last| self.is_cornered(last, &met, heading)) {
                        outcome.wedged = self.wedge([last, met], wish);
                        return;
                    }
                }
            }
            last = Some(met);
        }
    }

    fn try_step_up(&mut self, met: &Collision, wish: Vec2) -> Option<f32> {
        let (controller, level) = (self.controller, self.controller.level(wish));
        let may_step = controller.stands
            && controller.step_height > 0.0
            && (met.side, met.response) == (Side::Wall, Response::Slide)
            && level.dot(met.normal) > 0.0
            && wish.dot(controller.up) <= 0.0;
        (may_step && !self.floors().is_empty()).then(|| self.step_up(level))?
    }

    /// Two walls that hold a falling character up between them are a floor to it.
    fn wedge(&self, walls: [Collision; 2], wish: Vec2) -> Option<Collision> {
        let up = self.controller.up;
        let side = Side::Floor;
        let holder = walls.into_iter().find(|it| it.normal.dot(up) < 0.0)?;
        (wish.dot(up) < 0.0).then_some(Collision { side, ..holder })
    }

    /// Whether going along the surface just `met` would lead straight back into the `last` one.
    fn is_cornered(&self, last: &Collision, met: &Collision, heading: Vec2) -> bool {
        last.position.distance(met.position) <= self.near.slop
            && heading.dot(last.normal) > PARALLEL * heading.length()
    }
}

/// A slope drawn in pixels is a staircase, off which a ball would bounce straight up or across.
/// This is the way to the middle of the opaque pixels round the point, if the ball heads that way.
fn smoothed_normal((other, toi): &Candidate, heading: Vec2) -> Option<Vec2> {
    const RADIUS: i32 = 5;
    let placed = other.collider.geometry().as_mask()?;
    let nearest_corner = (toi.patch.point.as_vec2() - placed.corner)
        .round()
        .as_ivec2();
    let mut inward = Vec2::ZERO;
    for (x, y) in (-RADIUS..RADIUS).flat_map(|y| (-RADIUS..RADIUS).map(move |x| (x, y))) {
        let way = Vec2::new(x as f32, y as f32) + 0.5;
        if way.length() < RADIUS as f32
            && placed.mask.get(nearest_corner.x + x, nearest_corner.y + y)
        {
            inward += way;
        }
    }
    inward
        .try_normalize()
        .filter(|normal| normal.dot(heading) > 0.0)
}
