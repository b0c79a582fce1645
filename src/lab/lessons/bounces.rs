//! Two masses meet head on. Plots of momentum and energy catch the usual mistakes.

use super::*;
use crate::collision::{Body, Circle, Contact, impulse};
use crate::ui::Style;

pub static PAGE: Page = Page {
    name: "bounces",
    tab: "Bounces",
    title: "Elastic bounces",
    about: "A bounce is one push, equal and opposite, worked out from both velocities as they \
            were before it, and only while the two are closing. Then momentum is always kept, \
            and at restitution 1 energy is too. Plot both whenever you write a bounce: each \
            usual mistake bends one of the lines.",
    try_this: "Pick a mistake, set the masses, or drag sideways from a rock to set its velocity.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/response/impulse.rs", "impulse"),
        excerpt!("lab/lessons/bounces.rs", "updated_velocity"),
        excerpt!("lab/lessons/bounces.rs", "direction_only"),
        excerpt!("lab/lessons/bounces.rs", "while_parting"),
    ],
    challenge: Challenge {
        question: "A hits B, which has the same mass and is at rest. Nothing is lost. What does A \
                   do?",
        answers: &["Bounces back", "Stops dead", "Slows to half"],
        right: 1,
        task: "Drag to the right from B, until its velocity is 0, and let go.",
        why: "Equal masses swap velocities: no other outcome keeps both the momentum and the \
              energy.",
        pane: 1,
        paused: false,
    },
    puzzle: "Skittles",
    open: || Box::new(Bounces::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(630.0, 250.0));
const TRACK: f32 = 72.0;
const PLOTS: [Aabb; 2] = [
    Aabb::new(vec2(10.0, 150.0), vec2(310.0, 242.0)),
    Aabb::new(vec2(320.0, 150.0), vec2(620.0, 242.0)),
];
/// They meet late in a tick, so that the overlap is nearly a whole step deep.
const TICKS_TO_MEET: f32 = 69.1;
const OPENING_TICK: usize = 130;
const TICKS_A_RUN: usize = 200;
/// An arrow shows how far a rock goes in this many seconds.
const ARROW_SECONDS: f32 = 0.6;
const FASTEST: f32 = 160.0;
const MISTAKE: &str = "Mistake";
const PARTING: usize = 2;

type Response = fn(&mut Body, &mut Body, f32);
const MISTAKES: [(Response, &str); 3] = [
    (updated_velocity, "Using the updated velocity"),
    (direction_only, "Keeping only the direction"),
    (while_parting, "Bouncing again while parting"),
];

/// The textbook formula: one body's velocity after meeting another head on.
fn after(own: &Body, other: &Body, restitution: f32) -> Vec2 {
    let share = other.mass / (own.mass + other.mass);
    own.velocity - (1.0 + restitution) * share * (own.velocity - other.velocity)
}

// ANCHOR: updated_velocity
/// The second line reads a velocity that the first has just changed.
fn updated_velocity(a: &mut Body, b: &mut Body, restitution: f32) {
    if a.velocity.x > b.velocity.x {
        a.velocity = after(a, b, restitution);
        b.velocity = after(b, a, restitution);
    }
}
// ANCHOR_END: updated_velocity

// ANCHOR: direction_only
/// A sprite that stores a direction and a fixed speed throws the new speed away.
fn direction_only(a: &mut Body, b: &mut Body, restitution: f32) {
    if a.velocity.x > b.velocity.x {
        let (new_a, new_b) = (after(a, b, restitution), after(b, a, restitution));
        a.velocity = new_a.normalize_or_zero() * a.velocity.length();
        b.velocity = new_b.normalize_or_zero() * b.velocity.length();
    }
}
// ANCHOR_END: direction_only

// ANCHOR: while_parting
/// Never asks whether they are closing. If they still overlap next tick, it turns them back in.
fn while_parting(a: &mut Body, b: &mut Body, restitution: f32) {
    (a.velocity, b.velocity) = (after(a, b, restitution), after(b, a, restitution));
}
// ANCHOR_END: while_parting

fn one_impulse(a: &mut Body, b: &mut Body, restitution: f32) {
    let contact = Contact {
        point: a.position.midpoint(b.position),
        normal: Vec2::X,
        depth: 0.0,
    };
    impulse(a, b, &contact, restitution);
}

fn rock(body: &Body, colour: u8) -> Prop {
    Prop::meteor(
        Kind::A,
        (body.mass.sqrt() * 8.0) as u8,
        colour,
        body.position,
    )
}

fn circle(body: &Body) -> Circle {
    rock(body, 0).circle(0.85)
}

/// The two bodies at every tick of a run.
#[derive(Default)]
struct Run(Vec<[Body; 2]>);

impl Run {
    fn now(&self) -> [Body; 2] {
        self.0[self.0.len() - 1]
    }

    fn tick(&mut self, respond: Response, restitution: f32) {
        let [mut a, mut b] = self.now();
        a.position += a.velocity * TICK;
        b.position += b.velocity * TICK;
        if [a, b]
            .iter()
            .any(|body| !STAGE.encloses(&circle(body).bounds()))
        {
            // The picture waits at the edge of the stage while the plots run on.
            [a, b] = self.now();
        } else if circle(&a).overlaps(&circle(&b)) {
            respond(&mut a, &mut b, restitution);
        }
        self.0.push([a, b]);
    }

    fn bounces(&self) -> usize {
        let changed = |ticks: &&[[Body; 2]]| {
            (0..2).any(|body| ticks[0][body].velocity != ticks[1][body].velocity)
        };
        self.0.windows(2).filter(changed).count()
    }

    fn report(&self, report: Report, restitution: f32) -> Report {
        let (first, now @ [a, b]) = (self.0[0], self.now());
        let kept = |measure: Measure| {
            (measure(&now) - measure(&first)).abs() < 0.01 + measure(&first).abs() * 1e-4
        };
        let (tone, verdict) = match self.bounces() {
            0 => (Tone::Calm, "Closing".to_owned()),
            _ if !kept(momentum) => (
                Tone::Bad,
                format!(
                    "Momentum is out by {:.0}",
                    (momentum(&now) - momentum(&first)).abs()
                ),
            ),
            1 if kept(energy) => (Tone::Good, "Momentum and energy kept".to_owned()),
            1 => (Tone::Good, "Momentum kept, energy spent".to_owned()),
            many => (Tone::Bad, format!("Stuck after {many} bounces")),
        };
        let (m1, m2, v1, v2) = (a.mass, b.mass, first[0].velocity.x, first[1].velocity.x);
        let exact = (1.0 + restitution) * (v1 - v2) / (1.0 / m1 + 1.0 / m2);
        // The next two sums are worked from the push as it is printed.
        let push = (exact * 10.0).round() / 10.0;
        let (due1, due2, got1, got2) = (v1 - push / m1, v2 + push / m2, a.velocity.x, b.velocity.x);
        let line = |report: Report, due: f32, got: f32, sum: String| match self.bounces() {
            0 => report.line(format!("  {sum} {}", equals(due, 1))),
            _ if (due - got).abs() < 0.1 => {
                report.claim(true, format!("{sum} {}, as it is", equals(due, 1)))
            }
            _ => report.claim(
                false,
                format!("{sum} {}, but it is {got:.1}", equals(due, 1)),
            ),
        };
        let report = report.verdict(tone, verdict).line(format!(
            "push = (1 + {restitution:.2}) × {} / (1/{m1} + 1/{m2}) {}",
            v1 - v2,
            equals(exact, 1)
        ));
        let report = line(report, due1, got1, format!("A: {v1} − {push}/{m1}"));
        line(report, due2, got2, format!("B: {v2} + {push}/{m2}"))
    }

    /// The total, and under it what each body holds.
    fn plot(&self, pen: &mut Pen, area: Aabb, name: &str, measure: Measure, range: (f32, f32)) {
        let inside = Aabb::new(
            area.min + vec2(26.0, 12.0) * pen.dot,
            area.max - Vec2::Y * 4.0,
        );
        let at = |tick: usize, value: f32| {
            let share = vec2(
                tick as f32 / TICKS_A_RUN as f32,
                (range.1 - value) / (range.1 - range.0),
            );
            inside.min + inside.size() * share.clamp(Vec2::ZERO, Vec2::ONE)
        };
        pen.fill(area, crate::lab::theme::PAGE.with_alpha(0.6));
        pen.painter
            .line(at(0, 0.0), at(TICKS_A_RUN, 0.0), pen.dot, RULE);
        pen.dashes(
            at(0, measure(&self.0[0])),
            at(TICKS_A_RUN, measure(&self.0[0])),
            FAINT,
        );
        for (bodies, width, colour, label) in [
            (0..1, 1.0, MINE, "A"),
            (1..2, 1.0, OTHER, "B"),
            (0..2, 3.0, NOTE, "sum"),
        ] {
            let values = self.0.iter().map(|both| measure(&both[bodies.clone()]));
            let points: Vec<Vec2> = values
                .enumerate()
                .map(|(tick, value)| at(tick, value))
                .collect();
            pen.painter.polyline(&points, width * pen.dot, colour);
            // A legend at the side: on the lines, labels would hide a small plot.
            let row = if bodies.len() == 2 {
                0.0
            } else {
                bodies.end as f32
            };
            let corner = area.min + vec2(3.0, 7.0 + 11.0 * row) * pen.dot;
            pen.painter
                .text(label, corner, Style::code(colour).sized(pen.dot));
        }
        let heading = format!(
            "{name} {:.0} → {:.0}",
            measure(&self.0[0]),
            measure(&self.now())
        );
        pen.tag(&heading, vec2(area.centre().x, area.min.y), TEXT);
    }
}

type Measure = fn(&[Body]) -> f32;

fn momentum(bodies: &[Body]) -> f32 {
    bodies.iter().map(|body| body.momentum().x).sum()
}

fn energy(bodies: &[Body]) -> f32 {
    bodies.iter().map(|body| body.energy() as f32).sum()
}

struct Bounces {
    masses: [f32; 2],
    speeds: [f32; 2],
    restitution: f32,
    mistake: usize,
    runs: [Run; 2],
}

impl Bounces {
    fn new() -> Self {
        let mut lesson = Self {
            masses: [3.0, 6.0],
            speeds: [120.0, -30.0],
            restitution: 1.0,
            mistake: 0,
            runs: Default::default(),
        };
        lesson.run_to(OPENING_TICK);
        lesson
    }

    fn run_to(&mut self, tick: usize) {
        let bodies = [0, 1].map(|index| {
            let mut body = Body::new(vec2(STAGE.centre().x, TRACK), self.masses[index], 1.0);
            body.velocity.x = self.speeds[index];
            body.position.x += circle(&body).radius * [-1.0, 1.0][index];
            body.position -= body.velocity * TICKS_TO_MEET * TICK;
            body
        });
        self.runs = [Run(vec![bodies]), Run(vec![bodies])];
        (0..tick).for_each(|_| self.tick());
    }

    /// The least and the most that a plot must hold. Both panes use the same.
    fn range(&self, measure: Measure) -> (f32, f32) {
        let ticks = self.runs.iter().flat_map(|run| &run.0);
        let values =
            ticks.flat_map(|both| [measure(&both[..1]), measure(&both[1..]), measure(both)]);
        values.fold((0.0, 1.0), |(least, most), value| {
            (value.min(least), value.max(most))
        })
    }
}

impl Lesson for Bounces {
    fn handle(&mut self, hand: &mut Hand) {
        let now = self.runs[hand.pane].now();
        let mut tips = [0, 1].map(|index| now[index].position.with_y(TRACK));
        if hand.grab.is_none() {
            tips = self.speeds.map(|speed| STAGE.centre() + Vec2::X * speed);
        }
        let Some(index) = hand.carry(&mut tips.each_mut()) else {
            return;
        };
        if let Some(grab) = hand.grab {
            // From here on the drag moves the speed, and not the rock.
            hand.offset = STAGE.centre() + Vec2::X * self.speeds[index] - grab;
        } else {
            self.speeds[index] = tips[index].x - STAGE.centre().x;
            self.speeds = [
                self.speeds[0].clamp(10.0, FASTEST),
                self.speeds[1].clamp(-FASTEST, 0.0),
            ];
            self.run_to(0);
        }
    }

    fn tick(&mut self) {
        if self.runs[0].0.len() > TICKS_A_RUN {
            return self.run_to(0);
        }
        self.runs[0].tick(MISTAKES[self.mistake].0, self.restitution);
        self.runs[1].tick(one_impulse, self.restitution);
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let ([mass_a, mass_b], [speed_a, speed_b]) = (&mut self.masses, &mut self.speeds);
        vec![
            Control::choice(
                MISTAKE,
                &["Updated velocity", "Direction only", "While parting"],
                &mut self.mistake,
            ),
            Control::slider("Mass of A", mass_a, 1.0..=12.0, 1.0),
            Control::slider("Mass of B", mass_b, 1.0..=12.0, 1.0),
            Control::slider("Velocity A", speed_a, 10.0..=FASTEST, 10.0),
            Control::slider("Velocity B", speed_b, -FASTEST..=0.0, 10.0),
            Control::slider("Restitution", &mut self.restitution, 0.0..=1.0, 0.05),
        ]
    }

    fn adjusted(&mut self, label: &str) {
        if label == MISTAKE {
            // At restitution 1 they leave as fast as they came, and get clear in one tick.
            self.restitution = if self.mistake == PARTING { 0.7 } else { 1.0 };
        }
        self.run_to(OPENING_TICK);
    }

    fn set_challenge(&mut self) {
        self.masses = [5.0; 2];
        self.run_to(0);
    }

    fn goals(&self) -> Vec<Goal> {
        let run = &self.runs[1];
        let has_stopped = run.bounces() > 0 && run.now()[0].velocity.x.abs() < 0.5;
        vec![
            ("B starts at rest", self.speeds[1] == 0.0),
            ("The right bounce leaves A at rest", has_stopped),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![
            self.runs[0].report(
                Report::new(Way::Wrong, MISTAKES[self.mistake].1),
                self.restitution,
            ),
            self.runs[1].report(
                Report::new(Way::Right, "One impulse, only while closing"),
                self.restitution,
            ),
        ]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let run = &self.runs[pane];
        pen.dashes(vec2(0.0, TRACK), vec2(STAGE.max.x, TRACK), RULE);
        for (body, (name, rock_colour, colour, side)) in run
            .now()
            .iter()
            .zip([("A", 2, MINE, -1.0), ("B", 3, OTHER, 1.0)])
        {
            pen.prop(&rock(body, rock_colour));
            pen.circle(circle(body), colour);
            let foot = body.position + Vec2::Y * (47.0 + 5.0 * side);
            pen.arrow(foot, foot + body.velocity * ARROW_SECONDS, colour);
            pen.grip(body.position);
            let label = format!("{name} {:.0} px/s", body.velocity.x);
            // Each label hangs outward, so that the two never meet.
            let outward = Vec2::X * side * 34.0 * pen.dot;
            pen.tag_above(&label, circle(body).bounds().moved(outward), colour);
        }
        run.plot(pen, PLOTS[0], "momentum", momentum, self.range(momentum));
        run.plot(pen, PLOTS[1], "energy", energy, self.range(energy));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wrong run and the right one, after checking the right one against the textbook.
    fn runs(mistake: usize) -> [Run; 2] {
        let mut lesson = Bounces {
            mistake,
            ..Bounces::new()
        };
        lesson.adjusted(MISTAKE);
        let ([a, b], right) = (lesson.runs[1].0[0], &lesson.runs[1]);
        assert_eq!(right.bounces(), 1);
        assert!(
            right.now()[0]
                .velocity
                .abs_diff_eq(after(&a, &b, lesson.restitution), 1e-3)
        );
        assert!((momentum(&right.now()) - 180.0).abs() < 1e-3);
        lesson.runs
    }

    #[test]
    fn the_updated_velocity_loses_momentum_and_energy() {
        let [wrong, right] = runs(0).map(|run| run.now());
        assert!((momentum(&wrong) - 180.0).abs() > 100.0);
        assert!(energy(&wrong) < 22_000.0 && (energy(&right) - 24_300.0).abs() < 0.1);
    }

    #[test]
    fn a_drag_in_the_left_pane_takes_the_rock_that_it_shows() {
        let mut lesson = Bounces {
            mistake: 1,
            ..Bounces::new()
        };
        (lesson.masses, lesson.speeds) = ([12.0, 1.0], [160.0, -10.0]);
        lesson.run_to(OPENING_TICK);
        let grab = Some(lesson.runs[0].now()[1].position);
        let mut hand = Hand {
            stage: STAGE,
            grab,
            pointer: grab,
            ..Hand::default()
        };
        lesson.handle(&mut hand);
        assert_eq!(hand.chosen, 1);
    }

    #[test]
    fn the_fastest_rock_stays_on_the_stage() {
        let mut lesson = Bounces::new();
        (lesson.masses, lesson.speeds) = ([1.0, 12.0], [FASTEST, -FASTEST]);
        lesson.run_to(TICKS_A_RUN);
        let bodies = lesson.runs.iter().flat_map(|run| run.0.concat());
        assert!(
            bodies
                .map(|body| circle(&body).bounds())
                .all(|bounds| STAGE.encloses(&bounds))
        );
    }

    #[test]
    fn keeping_only_the_direction_loses_momentum() {
        assert_eq!(momentum(&runs(1)[0].now()), -180.0);
    }

    #[test]
    fn bouncing_while_parting_sticks() {
        let runs = runs(PARTING);
        assert!(runs[0].bounces() > 10);
        let stuck = runs
            .map(|run| run.now())
            .map(|[a, b]| circle(&a).overlaps(&circle(&b)));
        assert_eq!(stuck, [true, false]);
    }
}
