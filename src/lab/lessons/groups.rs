//! One against a group and group against group, and what to remove after a hit.

use super::*;
use crate::collision::{Remove, group_against_group, one_against_group};
use crate::lab::prop::Figure;

pub static PAGE: Page = Page {
    name: "groups",
    tab: "Groups",
    title: "Groups",
    about: "Pickups, hazards and bullets are all one question: who in this group is hit? An \
            overlap lasts for many ticks, so whatever stays in its group scores or hurts again \
            on every one. Remove it when it is hit, and pass in whichever test suits its shape.",
    try_this: "Drag the farmer through the stardust, and turn the removals off one by one.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/group.rs", "one_against_group"),
        excerpt!("collision/group.rs", "group_against_group"),
        excerpt!("lab/lessons/groups.rs", "collide"),
    ],
    challenge: Challenge {
        question: "The farmer stands for a second on stardust that is worth 10 points, and is \
                   never removed. What is the score?",
        answers: &["10", "60", "600"],
        right: 2,
        task: "Drag the farmer on to one stardust, and only one, and stay there.",
        why: "An overlap is found afresh on each of the 60 ticks in a second. Removing what is hit \
              makes it count once.",
        pane: 0,
        paused: false,
    },
    puzzle: "The Funnel",
    open: || Box::new(Groups::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(630.0, 228.0));
const START: Vec2 = vec2(40.0, 176.0);
const WALK: Vec2 = vec2(1.5, 0.0);
const SHOT: Vec2 = vec2(0.0, -3.0);
const TICKS_A_SHOT: u32 = 24;
const OPENING_TICK: u32 = 190;
const TICKS_A_RUN: u32 = 370;
const POINTS: usize = 10;
const DAMAGE: usize = 5;
const CIRCLE_RATIO: f32 = 0.85;

type Test = fn(&Prop, &Prop) -> bool;
const TEST_NAMES: [&str; 3] = ["Box", "Circle", "Mask"];
const TESTS: [Test; 3] = [
    |a, b| a.upright_box().overlaps(&b.upright_box()),
    |a, b| a.circle(CIRCLE_RATIO).overlaps(&b.circle(CIRCLE_RATIO)),
    |a, b| a.mask().overlaps(&b.mask()),
];

#[derive(Clone)]
struct Field {
    stardust: Vec<Prop>,
    hazards: Vec<Prop>,
    bullets: Vec<Prop>,
    enemies: Vec<Prop>,
    pickups: usize,
    hurts: usize,
    strikes: usize,
}

impl Field {
    fn new() -> Self {
        let star = |x| Prop::figure(Figure::Stardust, vec2(x, 184.0));
        let hazard = |x| Prop::meteor(Kind::A, 9, 1, vec2(x, 190.0));
        let enemy = |index: u8| {
            Prop::meteor(
                Kind::ALL[usize::from(index % 2)],
                16,
                3,
                vec2(84.0 + 72.0 * f32::from(index), 46.0),
            )
        };
        Self {
            stardust: [120.0, 175.0, 300.0, 490.0, 560.0].map(star).into(),
            hazards: [238.0, 420.0].map(hazard).into(),
            bullets: Vec::new(),
            enemies: (0..8).map(enemy).collect(),
            pickups: 0,
            hurts: 0,
            strikes: 0,
        }
    }

    // ANCHOR: collide
    /// Three rules of a game, and one call each.
    fn collide(&mut self, farmer: &Prop, remove: [Remove; 4], test: Test) {
        let [stardust, hazards, bullets, enemies] = remove;
        self.pickups += one_against_group(farmer, &mut self.stardust, stardust, test).len();
        self.hurts += one_against_group(farmer, &mut self.hazards, hazards, test).len();
        let hits =
            group_against_group(&mut self.bullets, bullets, &mut self.enemies, enemies, test);
        self.strikes += hits.iter().map(|(_, struck)| struck.len()).sum::<usize>();
    }
    // ANCHOR_END: collide

    fn report(&self, report: Report) -> Report {
        let whole = Self::new();
        let gone = |all: &[Prop], left: &[Prop]| all.len() - left.len();
        let counted_again = self.pickups > gone(&whole.stardust, &self.stardust)
            || self.hurts > gone(&whole.hazards, &self.hazards);
        let (score, damage) = (self.pickups * POINTS, self.hurts * DAMAGE);
        report
            .verdict(
                if counted_again { Tone::Bad } else { Tone::Good },
                format!("Score {score}, damage {damage}"),
            )
            .line(format!(
                "stardust: {} hits × {POINTS} points = {score}",
                self.pickups
            ))
            .line(format!(
                "hazards:  {} hits × {DAMAGE} damage = {damage}",
                self.hurts
            ))
            .line(format!(
                "bullets:  {} hits, {} of {} enemies left",
                self.strikes,
                self.enemies.len(),
                whole.enemies.len()
            ))
    }
}

struct Groups {
    farmer: Prop,
    /// Once the farmer has been moved, the walk no longer plays by itself.
    steered: bool,
    fields: [Field; 2],
    removals: [bool; 4],
    test: usize,
    ticks: u32,
}

impl Groups {
    fn new() -> Self {
        let mut lesson = Self {
            farmer: Prop::figure(Figure::Farmer, START),
            steered: false,
            fields: [Field::new(), Field::new()],
            removals: [true; 4],
            test: 0,
            ticks: 0,
        };
        (0..OPENING_TICK).for_each(|_| lesson.tick());
        lesson
    }

    fn restart(&mut self) {
        self.fields.fill(Field::new());
        (self.farmer.at, self.ticks) = (START, 0);
    }

    fn draw_prop(&self, pen: &mut Pen, prop: &Prop, colour: macroquad::color::Color) {
        pen.prop(prop);
        match self.test {
            0 => pen.outline(prop.upright_box(), colour),
            1 => pen
                .painter
                .ring(prop.at, prop.circle(CIRCLE_RATIO).radius, pen.dot, colour),
            _ => pen.mask_rim(prop.mask(), colour),
        }
    }
}

impl Lesson for Groups {
    fn handle(&mut self, hand: &mut Hand) {
        self.steered |= hand.carry(&mut [&mut self.farmer.at]).is_some();
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if !self.steered {
            self.farmer.at += WALK;
            if self.ticks > TICKS_A_RUN {
                self.restart();
            }
        }
        let chosen = self
            .removals
            .map(|on| if on { Remove::Hit } else { Remove::Nothing });
        for (field, remove) in self.fields.iter_mut().zip([[Remove::Nothing; 4], chosen]) {
            if self.ticks.is_multiple_of(TICKS_A_SHOT) {
                field.bullets.push(Prop::figure(
                    Figure::Pebble,
                    self.farmer.at - Vec2::Y * 30.0,
                ));
            }
            field
                .bullets
                .iter_mut()
                .for_each(|bullet| bullet.at += SHOT);
            field.bullets.retain(|bullet| STAGE.contains(bullet.at));
            field.collide(&self.farmer, remove, TESTS[self.test]);
        }
    }

    fn runs_while_held(&self) -> bool {
        true
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let [stardust, hazards, bullets, enemies] = &mut self.removals;
        vec![
            Control::switch("Remove stardust", stardust),
            Control::switch("Remove hazards", hazards),
            Control::switch("Remove bullets", bullets),
            Control::switch("Remove enemies", enemies),
            Control::choice("Test", &TEST_NAMES, &mut self.test),
        ]
    }

    fn adjusted(&mut self, _: &str) {
        self.restart();
    }

    fn set_challenge(&mut self) {
        self.restart();
        self.steered = true;
    }

    fn goals(&self) -> Vec<Goal> {
        let [never, removing] = self.fields.each_ref().map(|field| field.pickups * POINTS);
        vec![
            ("Never removing scores 600 or more", never >= 600),
            ("Removing scores exactly 10", removing == POINTS),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        let way = if self.removals == [true; 4] {
            Way::Right
        } else {
            Way::Plain
        };
        vec![
            self.fields[0].report(Report::new(Way::Wrong, "Never removing")),
            self.fields[1].report(Report::new(way, "Removing what the switches say")),
        ]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let (field, test) = (&self.fields[pane], TESTS[self.test]);
        let farmer = [self.farmer];
        for (name, group, against) in [
            ("stardust", &field.stardust, farmer.as_slice()),
            ("hazard", &field.hazards, &farmer),
            ("enemy", &field.enemies, &field.bullets),
        ] {
            for member in group {
                let hit = against.iter().any(|other| test(other, member));
                self.draw_prop(pen, member, if hit { HIT } else { OTHER });
                if hit {
                    pen.tag("hit again", member.at + Vec2::Y * 34.0, HIT);
                }
            }
            if let Some(last) = group.last() {
                pen.tag_above(name, last.upright_box(), FAINT);
            }
        }
        for mine in field.bullets.iter().chain(&farmer) {
            self.draw_prop(pen, mine, MINE);
        }
        pen.grip(self.farmer.at + Vec2::X * 38.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole_walk(removals: [bool; 4], test: usize) -> [Field; 2] {
        let mut lesson = Groups {
            removals,
            test,
            ..Groups::new()
        };
        lesson.restart();
        (0..TICKS_A_RUN).for_each(|_| lesson.tick());
        lesson.fields
    }

    #[test]
    fn what_is_never_removed_counts_every_tick_and_what_is_removed_counts_once() {
        for test in 0..TESTS.len() {
            let [wrong, right] = whole_walk([true; 4], test);
            assert!(wrong.pickups > 100 && wrong.hurts > 40 && wrong.strikes > 40);
            assert_eq!((right.pickups, right.hurts), (5, 2));
            assert_eq!(right.strikes, 8 - right.enemies.len());
            assert!(right.strikes > 4);
        }
    }

    #[test]
    fn each_switch_keeps_its_own_group() {
        let [_, field] = whole_walk([false, true, true, false], 0);
        assert_eq!(
            [
                field.stardust.len(),
                field.hazards.len(),
                field.enemies.len()
            ],
            [5, 0, 8]
        );
    }
}
