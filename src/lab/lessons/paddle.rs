//! A ball against a box: sides, corners, restitution and pushing out.

use super::*;
use crate::collision::{BoxPart, Circle, Contact, bounce};

pub static PAGE: Page = Page {
    name: "paddle",
    tab: "Paddle",
    title: "Ball and paddle",
    about: "Test only the ball's top, bottom, left and right, and a corner slips in between \
            them. Find the box's closest point to the ball's centre instead: it gives the side \
            or corner, the normal to bounce along, and how far to push out. Use it for bats, \
            bricks and walls.",
    try_this: "Drag the paddle into the ball's way, or drag the ball to serve from elsewhere.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/narrow/circle_aabb.rs", "box_contact"),
        excerpt!("collision/response/bounce.rs", "bounce"),
        excerpt!("lab/lessons/paddle.rs", "rebound"),
        excerpt!("lab/lessons/paddle.rs", "in_bounds"),
        excerpt!("lab/lessons/paddle.rs", "four_sided"),
    ],
    challenge: Challenge {
        question: "The ball flies at the paddle's corner, aimed dead at it. Where does it go?",
        answers: &["Straight back", "Up and onward", "Straight on"],
        right: 0,
        task: "Drag the paddle, so that the ball meets its top left corner head on.",
        why: "At a corner the normal runs from the ball's centre to that corner. Head on, all of \
              the velocity is along it, and all turns round.",
        pane: 1,
        paused: false,
    },
    puzzle: "First Bounce",
    open: || Box::new(Paddle::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(420.0, 176.0));
const ROOM: Aabb = Aabb::new(vec2(6.0, 6.0), vec2(414.0, 170.0));
const WALLS: [Aabb; 4] = [
    Aabb::new(vec2(-99.0, -99.0), vec2(ROOM.min.x, 999.0)),
    Aabb::new(vec2(ROOM.max.x, -99.0), vec2(999.0, 999.0)),
    Aabb::new(vec2(-99.0, -99.0), vec2(999.0, ROOM.min.y)),
    Aabb::new(vec2(-99.0, ROOM.max.y), vec2(999.0, 999.0)),
];
const PADDLE_SIZE: Vec2 = vec2(128.0, 24.0);
const RADIUS: f32 = 24.0;
const SERVE: Vec2 = vec2(90.0, 90.0);
const TICKS_A_SERVE: usize = 330;
const OPENING_TICK: usize = 49;
const TRAIL: usize = 50;

type Test = fn(&Circle, &Aabb) -> Option<(Contact, BoxPart)>;
const TESTS: [Test; 2] = [four_sided, Circle::box_contact];
/// The way from the centre to each of the ball's four points, and the side that it meets.
const POINTS: [(Vec2, BoxPart); 4] = [
    (Vec2::Y, BoxPart::Top),
    (Vec2::NEG_Y, BoxPart::Bottom),
    (Vec2::X, BoxPart::Left),
    (Vec2::NEG_X, BoxPart::Right),
];

// ANCHOR: four_sided
/// Asks only whether one of the ball's four outermost points is in the box.
fn four_sided(ball: &Circle, aabb: &Aabb) -> Option<(Contact, BoxPart)> {
    POINTS.into_iter().find_map(|(normal, side)| {
        let point = ball.centre + normal * ball.radius;
        let depth = (point - aabb.min)
            .dot(normal)
            .max((point - aabb.max).dot(normal));
        aabb.contains(point).then_some((
            Contact {
                point,
                normal,
                depth,
            },
            side,
        ))
    })
}
// ANCHOR_END: four_sided

// ANCHOR: in_bounds
/// The centres that keep a box in a room make a smaller room. Take its closest point.
fn in_bounds(centre: Vec2, size: Vec2, room: Aabb) -> Vec2 {
    room.inflated(-size).closest_point(centre)
}
// ANCHOR_END: in_bounds

#[derive(Clone, Default)]
struct Ball {
    circle: Circle,
    velocity: Vec2,
    trail: Vec<Vec2>,
    /// The last hit on the paddle, and the velocities before and after it.
    last: Option<(Contact, BoxPart, [Vec2; 2])>,
    /// The deepest overlap with the paddle that the test has not noticed since then.
    missed: Option<Contact>,
}

impl Ball {
    // ANCHOR: rebound
    /// Pushes the ball out, so that it is not hit again next tick, and turns it round.
    fn rebound(&mut self, contact: &Contact, restitution: f32, push_out: bool) {
        if push_out {
            self.circle.centre -= contact.normal * contact.depth;
        }
        self.velocity = bounce(self.velocity, contact.normal, restitution);
    }
    // ANCHOR_END: rebound

    fn fly(&mut self, test: Test, paddle: &Aabb, restitution: f32, push_out: bool) {
        self.circle.centre += self.velocity * TICK;
        if let Some((contact, part)) = test(&self.circle, paddle) {
            let before = self.velocity;
            self.rebound(&contact, restitution, push_out);
            if self.velocity != before {
                (self.last, self.missed) = (Some((contact, part, [before, self.velocity])), None);
            }
        } else if let Some((truth, _)) = self.circle.box_contact(paddle)
            && self.missed.is_none_or(|missed| missed.depth < truth.depth)
        {
            self.missed = Some(truth);
        }
        for wall in WALLS {
            if let Some((contact, _)) = test(&self.circle, &wall) {
                self.rebound(&contact, restitution, true);
            }
        }
        self.trail.insert(0, self.circle.centre);
        self.trail.truncate(TRAIL);
    }

    fn report(&self, report: Report, restitution: f32) -> Report {
        if let Some(missed) = self.missed {
            return report
                .verdict(Tone::Bad, "Misses the corner")
                .claim(false, "one of the four points is in the paddle")
                .line(format!(
                    "yet the corner went {:.1} px into the ball",
                    missed.depth
                ))
                .line(format!("v = {}, and no bounce", pair(self.velocity, 0)))
                .line("");
        }
        let Some((contact, part, [before, after])) = self.last else {
            return report
                .verdict(Tone::Calm, "In flight")
                .line("n = the normal, once it hits")
                .line(format!("v' = v − (1 + {restitution:.2}) (v·n) n"))
                .line(format!("v = {}", pair(self.velocity, 0)))
                .line("");
        };
        let name = format!("{part:?}").to_lowercase();
        let kept = -after.dot(contact.normal) / before.dot(contact.normal);
        // The sum is worked from the numbers as they are printed, so that it can be checked.
        let (before, normal) = (
            before.round() + 0.0,
            (contact.normal * 100.0).round() / 100.0 + 0.0,
        );
        let (closing, factor) = (
            before.dot(normal).round(),
            (100.0 + kept * 100.0).round() / 100.0,
        );
        let report = report
            .verdict(Tone::Good, format!("Bounces off the {name}"))
            .line(format!(
                "n = {}, and v' = v − {factor} (v·n) n",
                pair(normal, 2)
            ))
            .line(format!(
                "v·n = {} × {} + {} × {} ≈ {closing}",
                before.x, normal.x, before.y, normal.y
            ));
        [("x", 0), ("y", 1)]
            .into_iter()
            .fold(report, |report, (name, axis)| {
                let (v, n) = (before[axis], normal[axis]);
                let after = equals(v - factor * closing * n, 0);
                report.line(format!(
                    "v'{name} = {v} − {factor} × {closing} × {n} {after}"
                ))
            })
    }
}

struct Paddle {
    centre: Vec2,
    serve_from: Vec2,
    balls: [Ball; 2],
    ticks: usize,
    restitution: f32,
    push_out: bool,
    keep_in_bounds: bool,
    repeat: bool,
}

impl Paddle {
    fn new() -> Self {
        let mut lesson = Self {
            centre: vec2(140.0, 132.0),
            serve_from: vec2(141.0, 32.0),
            balls: Default::default(),
            ticks: 0,
            restitution: 1.0,
            push_out: true,
            keep_in_bounds: true,
            repeat: true,
        };
        lesson.serve();
        (0..OPENING_TICK).for_each(|_| lesson.tick());
        lesson
    }

    fn serve(&mut self) {
        let circle = Circle::new(self.serve_from, RADIUS);
        self.balls.fill(Ball {
            circle,
            velocity: SERVE,
            ..Ball::default()
        });
        self.ticks = 0;
    }

    fn paddle(&self) -> Aabb {
        Aabb::from_centre(self.centre, PADDLE_SIZE)
    }
}

impl Lesson for Paddle {
    fn handle(&mut self, hand: &mut Hand) {
        let mut ball = self.balls[hand.pane].circle.centre;
        if hand.carry(&mut [&mut self.centre, &mut ball]) == Some(1) {
            self.serve_from = in_bounds(ball, Vec2::splat(2.0 * RADIUS), ROOM);
            self.serve();
        }
        if self.keep_in_bounds {
            self.centre = in_bounds(self.centre, PADDLE_SIZE, ROOM);
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.repeat && self.ticks > TICKS_A_SERVE {
            self.serve();
        }
        let paddle = self.paddle();
        for (ball, test) in self.balls.iter_mut().zip(TESTS) {
            ball.fly(test, &paddle, self.restitution, self.push_out);
        }
    }

    fn runs_while_held(&self) -> bool {
        true
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::slider("Restitution", &mut self.restitution, 0.0..=1.0, 0.05),
            Control::switch("Push the ball out", &mut self.push_out),
            Control::switch("Keep the paddle in bounds", &mut self.keep_in_bounds),
            Control::switch("Serve again", &mut self.repeat),
        ]
    }

    fn set_challenge(&mut self) {
        self.serve();
    }

    fn goals(&self) -> Vec<Goal> {
        let last = self.balls[1].last;
        let is_corner = last.is_some_and(|(_, part, _)| part == BoxPart::Corner);
        let turn = last.map_or(0.0, |(.., [before, after])| before.angle_between(after));
        vec![
            ("The ball bounces off a corner", is_corner),
            ("It turns by 150° or more", turn.abs().to_degrees() >= 150.0),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![
            self.balls[0].report(Report::new(Way::Wrong, "Four sides"), self.restitution),
            self.balls[1].report(
                Report::new(Way::Right, "The closest point"),
                self.restitution,
            ),
        ]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let (ball, paddle) = (&self.balls[pane], self.paddle());
        let centre = ball.circle.centre;
        WALLS.into_iter().for_each(|wall| pen.hitbox(wall, OTHER));
        for &at in ball.trail.iter().step_by(3) {
            pen.painter.disc(at, 1.5 * pen.dot, FAINT);
        }
        pen.picture("lab/paddle", paddle);
        pen.outline(paddle, MINE);
        pen.grip(self.centre);
        pen.picture("lab/ball", ball.circle.bounds());
        pen.arrow(centre, centre + ball.velocity * 0.4, TEXT);
        if pane == 0 {
            POINTS
                .into_iter()
                .for_each(|(way, _)| pen.point(centre + way * RADIUS, NOTE));
        } else {
            pen.dashes(centre, paddle.closest_point(centre), NOTE);
            pen.point(paddle.closest_point(centre), NOTE);
        }
        // The marks go once the paddle has been moved from under them.
        let on_paddle = |contact: &Contact| paddle.inflated(Vec2::ONE).contains(contact.point);
        if let Some(missed) = ball.missed.filter(on_paddle) {
            pen.painter.ring(missed.point, 8.0, 2.0 * pen.dot, HIT);
            pen.tag("missed", missed.point + vec2(-26.0, -14.0), HIT);
        } else if let Some(contact) = ball.last.map(|last| last.0).filter(on_paddle) {
            pen.contact(&contact);
            pen.tag("n", contact.point + contact.normal * 40.0, NOTE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_sides_miss_the_corner_that_the_closest_point_bounces_off() {
        let mut lesson = Paddle::new();
        (0..15).for_each(|_| lesson.tick());
        let [wrong, right] = &lesson.balls;
        assert!(wrong.last.is_none() && wrong.missed.unwrap().depth > 5.0);
        assert_eq!(wrong.velocity, SERVE);
        assert_eq!(right.last.unwrap().1, BoxPart::Corner);
        assert!(right.missed.is_none() && right.velocity.y < 0.0);
    }

    #[test]
    fn a_drag_in_either_pane_takes_the_ball_where_that_pane_shows_it() {
        for pane in [0, 1] {
            let mut lesson = Paddle::new();
            (0..45).for_each(|_| lesson.tick());
            let shown = lesson.balls[pane].circle.centre;
            lesson.handle(&mut Hand {
                stage: ROOM,
                pane,
                grab: Some(shown),
                pointer: Some(shown),
                ..Hand::default()
            });
            assert!(lesson.serve_from.distance(shown) < 1.0, "pane {pane}");
        }
    }

    #[test]
    fn both_ways_agree_on_a_flat_side() {
        let paddle = Aabb::from_corner(Vec2::ZERO, PADDLE_SIZE);
        for test in TESTS {
            let (contact, part) = test(&Circle::new(vec2(60.0, -20.0), RADIUS), &paddle).unwrap();
            assert_eq!(
                (part, contact.normal, contact.depth),
                (BoxPart::Top, Vec2::Y, 4.0)
            );
        }
    }

    #[test]
    fn the_paddle_stops_flush_with_the_wall() {
        assert_eq!(
            in_bounds(vec2(-50.0, 90.0), PADDLE_SIZE, ROOM),
            vec2(70.0, 90.0)
        );
    }
}
