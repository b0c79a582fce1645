//! Distance against the sum of the radii, with and without the square root.

use super::*;
use crate::collision::Circle;

pub static PAGE: Page = Page {
    name: "circles",
    tab: "Circles",
    title: "Circles",
    about: "Two circles overlap when their centres are closer than the sum of their radii. \
            Square both sides and the answer is the same, with no square root to take. Use \
            circles for pickups, blasts and anything round that spins, since turning never \
            changes them.",
    try_this: "Drag a circle. The two verdicts change together, until you square each radius.",
    stage: STAGE.max,
    opens_paused: true,
    sources: &[
        excerpt!("collision/narrow/circle.rs", "overlaps"),
        excerpt!("collision/narrow/circle.rs", "contact"),
        excerpt!("lab/lessons/circles.rs", "with_square_root"),
        excerpt!("lab/lessons/circles.rs", "squaring_each_radius"),
    ],
    challenge: Challenge {
        question: "A game tests distance² < a² + b², where it should have (a + b)². When does it \
                   report a hit?",
        answers: &["Too soon", "Too late", "On time"],
        right: 1,
        task: "Sink one circle deep into the other, without the slip noticing.",
        why: "(a + b)² is a² + b² and 2ab more. Without that, these circles sink 35 px before they \
              hit.",
        pane: 0,
        paused: true,
    },
    puzzle: "On the Curve",
    open: || Box::new(Circles::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(420.0, 200.0));
const WITH_ROOT: usize = 0;
const SQUARING_EACH: usize = 1;

// ANCHOR: with_square_root
/// The textbook way. It is right, and pays for a square root that it does not need.
fn with_square_root(a: &Circle, b: &Circle) -> bool {
    let between = b.centre - a.centre;
    let distance = (between.x * between.x + between.y * between.y).sqrt();
    distance < a.radius + b.radius
}
// ANCHOR_END: with_square_root

// ANCHOR: squaring_each_radius
/// The slip: (a + b)² is more than a² + b², so the circles sink in before they hit.
fn squaring_each_radius(a: &Circle, b: &Circle) -> bool {
    a.centre.distance_squared(b.centre) < a.radius * a.radius + b.radius * b.radius
}
// ANCHOR_END: squaring_each_radius

/// The root of a whole number is whole, or else has no end.
fn root(value: f32, decimals: usize) -> String {
    match value.fract() {
        0.0 => format!("= {value}"),
        _ => format!("≈ {value:.decimals$}"),
    }
}

struct Circles {
    a: Circle,
    b: Circle,
    drift: Vec2,
    left: usize,
}

impl Circles {
    fn new() -> Self {
        Self {
            a: Circle::new(vec2(150.0, 126.0), 56.0),
            b: Circle::new(vec2(246.0, 76.0), 66.0),
            drift: vec2(1.0, -1.0),
            left: WITH_ROOT,
        }
    }

    fn left_report(&self) -> Report {
        let (a, b, d) = (
            self.a.radius,
            self.b.radius,
            (self.b.centre - self.a.centre).abs(),
        );
        if self.left == WITH_ROOT {
            let hit = with_square_root(&self.a, &self.b);
            // Near the limit, one decimal would round the distance onto it.
            let decimals = if (d.length() - a - b).abs() < 0.1 {
                3
            } else {
                1
            };
            return Report::new(Way::Plain, "With the square root")
                .hit_or_miss(hit)
                .line(format!(
                    "distance = √({}² + {}²) {}",
                    d.x,
                    d.y,
                    root(d.length(), decimals)
                ))
                .line(format!("radii    = {a} + {b} = {}", a + b))
                .claim(hit, format!("{:.*} < {}", decimals, d.length(), a + b));
        }
        let (hit, squared) = (squaring_each_radius(&self.a, &self.b), d.length_squared());
        let report = Report::new(Way::Wrong, "Squaring each radius")
            .line(format!("distance² = {}² + {}² = {squared}", d.x, d.y))
            .line(format!("radii²    = {a}² + {b}² = {}", a * a + b * b))
            .claim(hit, format!("{squared} < {}", a * a + b * b));
        match hit == self.a.overlaps(&self.b) {
            true => report.hit_or_miss(hit),
            false => report.verdict(Tone::Bad, "No hit, though they overlap"),
        }
    }

    fn right_report(&self) -> Report {
        let (a, b, d) = (
            self.a.radius,
            self.b.radius,
            (self.b.centre - self.a.centre).abs(),
        );
        let (hit, radii_squared) = (self.a.overlaps(&self.b), (a + b) * (a + b));
        // The square root is no mistake, so beside it neither way is the right one.
        let (way, heading) = match self.left {
            WITH_ROOT => (Way::Plain, "Without it: both sides squared"),
            _ => (Way::Right, "Squaring the sum"),
        };
        Report::new(way, heading)
            .hit_or_miss(hit)
            .line(format!(
                "distance² = {}² + {}² = {}",
                d.x,
                d.y,
                d.length_squared()
            ))
            .line(format!("radii²    = ({a} + {b})² = {radii_squared}"))
            .claim(hit, format!("{} < {radii_squared}", d.length_squared()))
    }

    /// The right triangle whose long side is the distance.
    fn draw_distance(&self, pen: &mut Pen) {
        let (from, to) = (self.a.centre, self.b.centre);
        let (elbow, d) = (vec2(to.x, from.y), (to - from).abs());
        pen.dashes(from, elbow, TEXT);
        pen.dashes(elbow, to, TEXT);
        pen.line(from, to, NOTE);
        pen.tag(
            &format!("{:.1}", d.length()),
            from.midpoint(to) - 12.0,
            NOTE,
        );
        pen.tag(&d.x.to_string(), from.midpoint(elbow) + Vec2::Y * 9.0, TEXT);
        pen.tag(&d.y.to_string(), elbow.midpoint(to) + Vec2::X * 12.0, TEXT);
    }

    /// The two radii, laid along the line between the centres.
    fn draw_radii(&self, pen: &mut Pen) {
        let way = (self.b.centre - self.a.centre).normalize_or(Vec2::X);
        for (circle, way, colour) in [(self.a, way, MINE), (self.b, -way, OTHER)] {
            let from = circle.centre + way.perp() * 3.0;
            pen.arrow(from, from + way * circle.radius, colour);
            let middle = from + way * circle.radius / 2.0 + way.perp() * 12.0;
            pen.tag(&circle.radius.to_string(), middle, colour);
        }
    }
}

impl Lesson for Circles {
    fn handle(&mut self, hand: &mut Hand) {
        hand.carry(&mut [&mut self.a.centre, &mut self.b.centre]);
    }

    fn tick(&mut self) {
        wander(
            &mut self.a.centre,
            &mut self.drift,
            STAGE.inflated(Vec2::splat(-60.0)),
        );
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::slider("Radius of A", &mut self.a.radius, 5.0..=90.0, 1.0),
            Control::slider("Radius of B", &mut self.b.radius, 5.0..=90.0, 1.0),
            Control::choice(
                "First pane",
                &["Square root", "Square each radius"],
                &mut self.left,
            ),
        ]
    }

    fn set_challenge(&mut self) {
        (self.a.centre, self.left) = (vec2(80.0, 126.0), SQUARING_EACH);
    }

    fn goals(&self) -> Vec<Goal> {
        let depth = self.a.contact(&self.b).map_or(0.0, |contact| contact.depth);
        vec![
            ("They overlap by 25 px or more", depth >= 25.0),
            (
                "Squaring each radius says no hit",
                !squaring_each_radius(&self.a, &self.b),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.left_report(), self.right_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        for (circle, name, colour) in [(self.a, "A", MINE), (self.b, "B", OTHER)] {
            pen.circle(circle, colour);
            pen.tag(name, circle.centre - Vec2::Y * circle.radius, colour);
        }
        if let Some(contact) = self.a.contact(&self.b) {
            pen.painter
                .glow(contact.point, 12.0 + contact.depth, HIT.with_alpha(0.7));
        }
        match pane {
            0 => self.draw_distance(pen),
            _ => self.draw_radii(pen),
        }
        pen.grip(self.a.centre);
        pen.grip(self.b.centre);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_just_under_the_limit_is_printed_under_it() {
        let mut lesson = Circles::new();
        lesson.b = Circle::new(lesson.a.centre + vec2(122.0, 15.0), 67.0);
        assert_eq!(lesson.left_report().lines[2].text, "122.919 < 123");
    }

    #[test]
    fn a_root_that_is_nearly_one_decimal_is_not_called_equal_to_it() {
        assert_eq!(root(vec2(325.0, 95.0).length(), 1), "≈ 338.6");
    }

    #[test]
    fn the_square_root_changes_no_verdict() {
        let mut circles = Circles::new();
        for _ in 0..3000 {
            circles.tick();
            assert_eq!(
                with_square_root(&circles.a, &circles.b),
                circles.a.overlaps(&circles.b)
            );
        }
    }

    #[test]
    fn squaring_each_radius_misses_an_overlap() {
        let Circles { a, b, .. } = Circles::new();
        assert!(!squaring_each_radius(&a, &b));
        assert!(a.overlaps(&b));
    }
}
