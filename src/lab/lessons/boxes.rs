//! Box against box, point in box, and the first hit in a list.

use super::*;
use crate::collision::{Relation, SharedEdge};

pub static PAGE: Page = Page {
    name: "boxes",
    tab: "Boxes",
    title: "Boxes",
    about: "Two upright boxes overlap when each starts before the other ends, across and down: \
            four comparisons, and a gap on either axis parts them. Reach for this first, for \
            walls, tiles, buttons and triggers. Games count a shared edge as a miss, so that \
            things can slide along walls.",
    try_this: "Drag A or B, and watch which comparison fails first.",
    stage: STAGE.max,
    opens_paused: true,
    sources: &[
        excerpt!("collision/narrow/aabb.rs", "overlaps"),
        excerpt!("collision/narrow/aabb.rs", "relation"),
        excerpt!("collision/narrow/aabb.rs", "collides"),
        excerpt!("collision/narrow/aabb.rs", "contains"),
        excerpt!("collision/narrow/aabb.rs", "first_hit"),
    ],
    challenge: Challenge {
        question: "Four comparisons decide whether two boxes overlap. How many of them can fail at \
                   once?",
        answers: &["One", "Two", "All four"],
        right: 1,
        task: "Drag A to make as many fail as you can, while it stays close to B.",
        why: "A cannot be both left and right of B, so at most one fails on each axis. One is \
              enough for a miss.",
        pane: 0,
        paused: true,
    },
    puzzle: "Round the Hedge",
    open: || Box::new(Boxes::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(278.0, 200.0));
const A_SIZE: Vec2 = vec2(60.0, 50.0);
const B_SIZE: Vec2 = vec2(110.0, 84.0);
const B_CENTRE: Vec2 = vec2(175.0, 112.0);
const PRESET: &str = "Set";
const PRESET_NAMES: [&str; 5] = [
    "Overlapping",
    "Apart",
    "Contained",
    "Shared edge",
    "1 px apart",
];
/// Where A's centre is in each.
const PRESETS: [Vec2; 5] = [
    vec2(112.0, 70.0),
    vec2(62.0, 90.0),
    vec2(170.0, 110.0),
    vec2(90.0, 100.0),
    vec2(89.0, 100.0),
];
const RULES: [SharedEdge; 2] = [SharedEdge::Misses, SharedEdge::Collides];
const LIST: [Aabb; 4] = [
    Aabb::new(vec2(190.0, 24.0), vec2(256.0, 70.0)),
    Aabb::new(vec2(124.0, 80.0), vec2(200.0, 140.0)),
    Aabb::new(vec2(30.0, 24.0), vec2(98.0, 62.0)),
    Aabb::new(vec2(36.0, 134.0), vec2(100.0, 180.0)),
];

struct Boxes {
    a: Vec2,
    b: Vec2,
    drift: Vec2,
    preset: usize,
    rule: usize,
}

impl Boxes {
    fn new() -> Self {
        Self {
            a: PRESETS[0],
            b: B_CENTRE,
            drift: Vec2::ONE,
            preset: 0,
            rule: 0,
        }
    }

    fn boxes(&self) -> (Aabb, Aabb) {
        (
            Aabb::from_centre(self.a, A_SIZE),
            Aabb::from_centre(self.b, B_SIZE),
        )
    }

    fn box_report(&self) -> Report {
        let ((a, b), rule) = (self.boxes(), RULES[self.rule]);
        let relation = match a.relation(&b) {
            Relation::Apart => "Apart",
            Relation::Touching => "Touching",
            Relation::Overlapping => "Overlapping",
        };
        let report = Report::new(Way::Plain, "Box against box");
        let report = match a.collides(&b, rule) {
            true => report.verdict(Tone::Hit, format!("{relation}: hit")),
            false => report.verdict(Tone::Calm, format!("{relation}: no hit")),
        };
        let or_equal = rule == SharedEdge::Collides;
        let comparisons = [
            (("A.left", a.min.x), or_equal, ("B.right", b.max.x)),
            (("B.left", b.min.x), or_equal, ("A.right", a.max.x)),
            (("A.top", a.min.y), or_equal, ("B.bottom", b.max.y)),
            (("B.top", b.min.y), or_equal, ("A.bottom", a.max.y)),
        ];
        comparisons.into_iter().fold(report, compare)
    }

    fn point_report(&self) -> Report {
        let (point, b) = (self.a, self.boxes().1);
        let report = Report::new(Way::Plain, "Point in box");
        let report = match b.contains(point) {
            true => report.verdict(Tone::Hit, "Inside"),
            false => report.verdict(Tone::Calm, "Outside"),
        };
        let comparisons = [
            (("B.left", b.min.x), true, ("P.x", point.x)),
            (("P.x", point.x), false, ("B.right", b.max.x)),
            (("B.top", b.min.y), true, ("P.y", point.y)),
            (("P.y", point.y), false, ("B.bottom", b.max.y)),
        ];
        comparisons.into_iter().fold(report, compare)
    }

    fn list_report(&self) -> Report {
        let first = self.boxes().0.first_hit(&LIST);
        let report = Report::new(Way::Plain, "First hit in a list");
        let report = match first {
            Some(index) => report.verdict(Tone::Hit, format!("Hits number {index}")),
            None => report.verdict(Tone::Calm, "Hits none"),
        };
        (0..LIST.len()).fold(report, |report, index| match first {
            Some(first) if index > first => report.line(format!("  list[{index}] is never tested")),
            _ => report.claim(first == Some(index), format!("A overlaps list[{index}]")),
        })
    }
}

type Side = (&'static str, f32);

/// Spells out one comparison.
fn compare(report: Report, ((low, x), or_equal, (high, y)): (Side, bool, Side)) -> Report {
    let (sign, holds) = if or_equal {
        ('≤', x <= y)
    } else {
        ('<', x < y)
    };
    report.claim(holds, format!("{low:6} {x:3} {sign} {y:<3} {high}"))
}

/// A box's shadows on the two axes. Boxes overlap when both pairs of shadows do.
fn shadows(aabb: Aabb, lane: f32) -> [Aabb; 2] {
    let (near, far) = (2.0 + 5.0 * lane, 6.0 + 5.0 * lane);
    [
        Aabb::new(vec2(aabb.min.x, near), vec2(aabb.max.x, far)),
        Aabb::new(vec2(near, aabb.min.y), vec2(far, aabb.max.y)),
    ]
}

fn draw_with_shadows(pen: &mut Pen, aabb: Aabb, lane: f32, colour: macroquad::color::Color) {
    let [across, down] = shadows(aabb, lane);
    for (from, to) in [
        (across.min, aabb.min),
        (across.max, aabb.corners()[1]),
        (down.min, aabb.min),
        (down.max, aabb.corners()[3]),
    ] {
        pen.dashes(from, to, colour.with_alpha(0.4));
    }
    pen.fill(across, colour);
    pen.fill(down, colour);
    pen.hitbox(aabb, colour);
}

impl Lesson for Boxes {
    fn handle(&mut self, hand: &mut Hand) {
        if hand.carry(&mut [&mut self.a, &mut self.b]).is_some() {
            self.preset = PRESETS.len();
        }
    }

    fn tick(&mut self) {
        wander(&mut self.a, &mut self.drift, STAGE.inflated(-A_SIZE));
        self.preset = PRESETS.len();
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::choice(PRESET, &PRESET_NAMES, &mut self.preset),
            Control::choice(
                "A shared edge",
                &["Misses (games)", "Hits (some textbooks)"],
                &mut self.rule,
            ),
        ]
    }

    fn adjusted(&mut self, label: &str) {
        if label == PRESET {
            (self.a, self.b) = (PRESETS[self.preset], B_CENTRE);
        }
    }

    fn goals(&self) -> Vec<Goal> {
        let (a, b) = self.boxes();
        let gap = (a.min - b.max).max(b.min - a.max);
        vec![
            ("One fails across, and one down", gap.min_element() >= 0.0),
            (
                "A is within 12 px of B both ways",
                gap.max_element() <= 12.0,
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.box_report(), self.point_report(), self.list_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let (a, b) = self.boxes();
        match pane {
            0 => {
                draw_with_shadows(pen, b, 1.0, OTHER);
                draw_with_shadows(pen, a, 0.0, MINE);
                pen.overlap(a, b);
                pen.tag("A", a.min + 10.0, MINE);
                pen.tag("B", b.max - 10.0, OTHER);
                pen.grip(self.a);
                pen.grip(self.b);
            }
            1 => {
                pen.hitbox(b, if b.contains(self.a) { HIT } else { OTHER });
                pen.ghost(&a.corners(), RULE);
                pen.point(self.a, MINE);
                pen.tag("P, A's centre", self.a - Vec2::Y * 12.0, MINE);
                pen.tag("B", b.max - 10.0, OTHER);
                pen.grip(self.b);
            }
            _ => {
                for (index, listed) in LIST.into_iter().enumerate() {
                    pen.hitbox(listed, OTHER);
                    pen.tag(&index.to_string(), listed.centre(), OTHER);
                }
                pen.hitbox(a, MINE);
                if let Some(first) = a.first_hit(&LIST) {
                    pen.overlap(a, LIST[first]);
                }
                pen.tag("A", vec2(a.max.x - 10.0, a.min.y + 10.0), MINE);
                pen.grip(self.a);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::report::Mark;

    #[test]
    fn the_presets_are_what_they_say_under_both_rules() {
        let verdicts = |rule| {
            PRESETS.map(|a| {
                Boxes {
                    a,
                    rule,
                    ..Boxes::new()
                }
                .box_report()
                .verdict
            })
        };
        let (hit, apart) = ("Overlapping: hit", "Apart: no hit");
        assert_eq!(verdicts(0), [hit, apart, hit, "Touching: no hit", apart]);
        assert_eq!(verdicts(1), [hit, apart, hit, "Touching: hit", apart]);
    }

    #[test]
    fn all_four_lines_light_up_exactly_when_the_library_finds_a_hit() {
        for rule in 0..RULES.len() {
            let mut boxes = Boxes {
                rule,
                ..Boxes::new()
            };
            for _ in 0..3000 {
                boxes.tick();
                for report in [boxes.box_report(), boxes.point_report()] {
                    let all_lit = report.lines.iter().all(|line| line.mark == Mark::True);
                    assert_eq!(all_lit, report.tone == Tone::Hit, "{report:?}");
                }
            }
        }
    }
}
