//! A fast pebble and a thin wall: testing where it lands, and testing its whole way.

use super::*;
use crate::collision::{Impact, Ray};

pub static PAGE: Page = Page {
    name: "tunnelling",
    tab: "Tunnelling",
    title: "Tunnelling",
    about: "A game sees a pebble only once a tick, so one that moves farther than the wall is \
            thick can land beyond it, untouched. Sweep instead: grow the wall by the pebble's \
            size, and ask when the line of the move first enters it. Use it for bullets, and \
            for anything that outruns its own width.",
    try_this: "Drag the wall or the start. Stepping only hits when a tick happens to land in it.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/cast.rs", "hits_box"),
        excerpt!("lab/lessons/tunnelling.rs", "swept"),
        excerpt!("lab/lessons/tunnelling.rs", "stepped"),
    ],
    challenge: Challenge {
        question: "A 12 px pebble goes 60 px a tick, at a wall 8 px thick. How many such shots \
                   does stepping catch?",
        answers: &["None", "One in three", "All"],
        right: 1,
        task: "Leave the speed alone, and drag the wall to where stepping catches the pebble.",
        why: "A tick must end within the 20 px where pebble and wall overlap, out of every 60. \
              That is luck, and a sweep needs none.",
        pane: 0,
        paused: false,
    },
    puzzle: "Quick as Light",
    open: || Box::new(Tunnelling::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(420.0, 124.0));
const PEBBLE: Vec2 = vec2(12.0, 12.0);
const LONGEST_STEP: f32 = 120.0;
const WALL_HEIGHT: f32 = 76.0;
/// Ticks are shown slowly. The speed is what it would be at the game's rate.
const SHOWN_A_SECOND: f32 = 4.0;
/// A finished shot stays for this many ticks.
const REST: usize = 8;

// ANCHOR: stepped
/// Looks only at where the move ends.
fn stepped(ray: &Ray, wall: &Aabb) -> Option<Impact> {
    let landed = Aabb::from_centre(ray.to, PEBBLE);
    landed.overlaps(wall).then_some(Impact {
        time: 1.0,
        normal: Vec2::X,
    })
}
// ANCHOR_END: stepped

// ANCHOR: swept
/// A box meets the wall just when its centre meets the wall grown by the box's size.
fn swept(ray: &Ray, wall: &Aabb) -> Option<Impact> {
    ray.hits_box(&wall.inflated(PEBBLE))
}
// ANCHOR_END: swept

type Test = fn(&Ray, &Aabb) -> Option<Impact>;
const TESTS: [Test; 2] = [stepped, swept];

/// A shot so far.
struct Flight {
    /// The move of each tick, as it would be with nothing in the way.
    moves: Vec<Ray>,
    /// How the last of them was cut short.
    impact: Option<Impact>,
}

struct Tunnelling {
    start: Vec2,
    wall_centre: Vec2,
    step: f32,
    thickness: f32,
    ticks: usize,
}

impl Tunnelling {
    fn new() -> Self {
        let mut lesson = Self {
            start: vec2(24.0, 62.0),
            wall_centre: vec2(236.0, 62.0),
            step: 60.0,
            thickness: 8.0,
            ticks: 0,
        };
        lesson.ticks = lesson.ticks_a_shot();
        lesson
    }

    fn wall(&self) -> Aabb {
        Aabb::from_centre(self.wall_centre, vec2(self.thickness, WALL_HEIGHT))
    }

    fn ticks_a_shot(&self) -> usize {
        (((STAGE.max.x - PEBBLE.x - self.start.x) / self.step) as usize).max(1)
    }

    fn flight(&self, test: Test) -> Flight {
        let at = |tick: usize| self.start + Vec2::X * self.step * tick as f32;
        let mut flight = Flight {
            moves: Vec::new(),
            impact: None,
        };
        for tick in 0..self.ticks.min(self.ticks_a_shot()) {
            let ray = Ray::new(at(tick), at(tick + 1));
            flight.moves.push(ray);
            flight.impact = test(&ray, &self.wall());
            if flight.impact.is_some() {
                break;
            }
        }
        flight
    }

    fn no_hit(&self) -> &'static str {
        if self.ticks < self.ticks_a_shot() {
            "In flight"
        } else {
            "Misses the wall"
        }
    }

    fn stepped_report(&self) -> Report {
        let report = Report::new(Way::Wrong, "Stepped: test where it lands");
        let flight = self.flight(stepped);
        let report = match (flight.impact, self.flight(swept).impact) {
            (Some(_), _) => report.verdict(
                Tone::Hit,
                format!("Lands in the wall on tick {}", flight.moves.len()),
            ),
            (None, Some(_)) => report.verdict(Tone::Bad, "Passes straight through"),
            (None, None) => report.verdict(Tone::Calm, self.no_hit()),
        };
        let (step, window) = (self.step, self.thickness + PEBBLE.x);
        report
            .line(format!(
                "step = {} px/s / {TICKS_PER_SECOND} ticks = {step} px",
                step * TICKS_PER_SECOND as f32
            ))
            .claim(
                step <= window,
                format!(
                    "step {step} ≤ wall {} + pebble {}",
                    self.thickness, PEBBLE.x
                ),
            )
            .line(format!(
                "so {:.0}% of such shots get through",
                100.0 * (1.0 - window / step).max(0.0)
            ))
    }

    fn swept_report(&self) -> Report {
        let (flight, grown) = (self.flight(swept), self.wall().inflated(PEBBLE));
        let from = flight.moves.last().map_or(self.start, |ray| ray.from).x;
        let report = Report::new(Way::Right, "Swept: test the whole move");
        let report = match flight.impact {
            Some(impact) => report.verdict(
                Tone::Good,
                format!(
                    "Stops {:.0}% into tick {}",
                    impact.time * 100.0,
                    flight.moves.len()
                ),
            ),
            None => report.verdict(Tone::Calm, self.no_hit()),
        };
        let time = |name: &str, face: f32| {
            format!(
                "{name} = ({face} − {from}) / {} {}",
                self.step,
                equals((face - from) / self.step, 2)
            )
        };
        report
            .line(time("enters", grown.min.x))
            .line(time("leaves", grown.max.x))
            .claim(
                flight.impact.is_some(),
                "in line, and inside between times 0 and 1",
            )
    }
}

impl Lesson for Tunnelling {
    fn handle(&mut self, hand: &mut Hand) {
        if hand
            .carry(&mut [&mut self.wall_centre, &mut self.start])
            .is_some()
        {
            self.start.x = self.start.x.min(STAGE.max.x - PEBBLE.x - LONGEST_STEP);
            self.ticks = self.ticks_a_shot();
        }
    }

    fn tick(&mut self) {
        self.ticks = (self.ticks + 1) % (self.ticks_a_shot() + REST);
    }

    fn pace(&self) -> f32 {
        SHOWN_A_SECOND
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::slider("Px a tick", &mut self.step, 10.0..=LONGEST_STEP, 1.0),
            Control::slider("Wall width", &mut self.thickness, 2.0..=60.0, 2.0),
        ]
    }

    fn adjusted(&mut self, _: &str) {
        self.ticks = self.ticks_a_shot();
    }

    fn goals(&self) -> Vec<Goal> {
        vec![
            (
                "The step outruns wall and pebble",
                self.step > self.thickness + PEBBLE.x,
            ),
            ("Stepping still hits", self.flight(stepped).impact.is_some()),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.stepped_report(), self.swept_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let (flight, wall) = (self.flight(TESTS[pane]), self.wall());
        pen.hitbox(wall, OTHER);
        pen.grip(vec2(wall.centre().x, wall.max.y + 14.0));
        pen.grip(self.start + Vec2::Y * 20.0);
        if pane == 1 {
            pen.ghost(&wall.inflated(PEBBLE).corners(), OTHER);
            pen.tag_above("grown by the pebble", wall.inflated(PEBBLE), OTHER);
        }
        let mut now = self.start;
        for (ray, tick) in flight.moves.iter().zip(1..) {
            let impact = flight.impact.filter(|_| tick == flight.moves.len());
            now = ray.at(impact.map_or(1.0, |impact| impact.time));
            pen.outline(Aabb::from_centre(ray.from, PEBBLE), MINE);
            if pane == 1 {
                pen.fill(
                    Ray::new(ray.from, now).bounds().inflated(PEBBLE),
                    MINE.with_alpha(0.2),
                );
                pen.dashes(ray.from, ray.to, FAINT);
                pen.arrow(ray.from, now, MINE);
            } else {
                let top = ray.at(0.5) - Vec2::Y * self.step / 4.0;
                pen.dashes(ray.from, top, FAINT);
                pen.dashes(top, ray.to, FAINT);
            }
            if self.step > 22.0 * pen.dot {
                pen.tag(&tick.to_string(), ray.to + Vec2::Y * 18.0, FAINT);
            }
        }
        pen.painter.sprite("pebble", now);
        pen.hitbox(
            Aabb::from_centre(now, PEBBLE),
            if flight.impact.is_some() { HIT } else { MINE },
        );
        pen.overlap(Aabb::from_centre(now, PEBBLE), wall);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 60 shots from starts one pixel apart, how many the test stops.
    fn stopped(test: Test, step: f32) -> usize {
        let shot = |x: u8| Tunnelling {
            start: vec2(f32::from(x) + 0.5, 62.0),
            step,
            ticks: 99,
            ..Tunnelling::new()
        };
        (0..60)
            .filter(|&x| shot(x).flight(test).impact.is_some())
            .count()
    }

    #[test]
    fn a_shot_that_passes_over_the_wall_ends_as_a_miss() {
        let mut lesson = Tunnelling::new();
        lesson.start.y = 5.0;
        assert!(
            lesson
                .reports()
                .iter()
                .all(|report| report.verdict == "Misses the wall")
        );
    }

    #[test]
    fn stepping_lets_two_fast_shots_in_three_through_and_sweeping_none() {
        assert_eq!(TESTS.map(|test| stopped(test, 60.0)), [20, 60]);
        assert_eq!(TESTS.map(|test| stopped(test, 20.0)), [60, 60]);
    }
}
