//! A ledge to jump up through, a lift to ride, and a press to be crushed by.

mod motion;

use self::motion::{FARMER, FLOOR, GRAVITY, Side};
use super::*;

pub static PAGE: Page = Page {
    name: "platforms",
    tab: "Platforms",
    title: "Platforms",
    about: "An overlap does not say how it came about, and a platform needs to know. A one-way \
            ledge stops only feet that came from above it. A lift moves first, and takes its \
            rider by the same step. A press that leaves no room must say so, or it pushes you \
            through the floor.",
    try_this: "Pick the ledge, the lift or the press, and drag it.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("lab/lessons/platforms/motion.rs", "carried"),
        excerpt!("collision/world/collider.rs", "stops"),
        excerpt!("collision/movement/platforms.rs", "shove"),
        excerpt!("lab/lessons/platforms/motion.rs", "solid_if_falling"),
        excerpt!("lab/lessons/platforms/motion.rs", "pushed_out"),
    ],
    challenge: Challenge {
        question: "A game's only rule is to push the farmer out of overlaps. Which way can its \
                   lift take them?",
        answers: &["Up", "Sideways", "Both"],
        right: 0,
        task: "Drag the lift, and deliver the farmer to the star.",
        why: "Going up makes an overlap, which pushes. Going sideways makes none, so the lift \
              has to hand its step to whoever stands on it.",
        pane: 1,
        paused: false,
    },
    puzzle: "One Way Only",
    open: || Box::new(Platforms::new(LEDGE)),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(400.0, 200.0));
const LEDGE: usize = 0;
const LIFT: usize = 1;
/// Pixels a tick at take-off, and the height that this reaches.
const JUMP: f32 = 6.0;
const JUMP_HEIGHT: f32 = 69.0;
const JUMP_TICK: usize = 30;
const TICKS_A_RUN: usize = 190;
/// Pixels a tick, on each axis, at which the platform follows a drag.
const DRAGGED_SPEED: f32 = 4.0;
const STAR: Aabb = Aabb::new(vec2(300.0, 24.0), vec2(360.0, 84.0));
const ON_THE_FLOOR: Vec2 = vec2(200.0, FLOOR.min.y - FARMER.y / 2.0);

/// What each scene does by itself.
struct Script {
    headings: [&'static str; 2],
    farmer: Vec2,
    /// The platform goes from the first to the second.
    path: [Vec2; 2],
    speed: f32,
    opening_tick: usize,
}

const SCRIPTS: [Script; 3] = [
    Script {
        headings: ["Solid while falling", "Solid from above"],
        farmer: ON_THE_FLOOR,
        path: [vec2(200.0, 86.0); 2],
        speed: 0.0,
        opening_tick: 58,
    },
    Script {
        headings: ["Only pushing out", "Carrying the rider"],
        farmer: vec2(90.0, 85.0),
        path: [vec2(90.0, 110.0), vec2(310.0, 110.0)],
        speed: 2.0,
        opening_tick: 60,
    },
    Script {
        headings: ["Only pushing out", "Reporting a crush"],
        farmer: ON_THE_FLOOR,
        path: [vec2(200.0, 60.0), vec2(200.0, 166.0)],
        speed: 1.0,
        opening_tick: 90,
    },
];

struct Platforms {
    scene: usize,
    sides: [Side; 2],
    /// Where the learner wants the platform, once they have moved it.
    dragged_to: Option<Vec2>,
    ticks: usize,
}

impl Platforms {
    fn new(scene: usize) -> Self {
        let mut lesson = Self {
            scene,
            sides: Default::default(),
            dragged_to: None,
            ticks: 0,
        };
        lesson.restart();
        (0..SCRIPTS[scene].opening_tick).for_each(|_| lesson.tick());
        lesson
    }

    fn restart(&mut self) {
        let script = &SCRIPTS[self.scene];
        self.dragged_to.take_if(|_| self.scene != LEDGE);
        self.ticks = 0;
        self.sides.fill(Side {
            farmer: script.farmer,
            platform: self.dragged_to.unwrap_or(script.path[0]),
            ..Side::default()
        });
    }

    fn ledge_report(&self, report: Report, side: &Side) -> Report {
        let (floor, top) = (FLOOR.min.y, side.platform().min.y);
        let peak = floor - JUMP_HEIGHT;
        let report = report
            .line(format!(
                "  feet at the peak: {floor} − {JUMP_HEIGHT} = {peak}"
            ))
            .claim(peak <= top, format!("above the ledge: {peak} ≤ {top}"));
        if let Some(feet) = side.snapped_from.map(f32::round) {
            let sum = format!("  yet lifted on to it: {feet} − {top} = {} px", feet - top);
            return report
                .verdict(Tone::Bad, "Snaps up on to the ledge")
                .line(sum);
        }
        let (tone, verdict) = match side.farmer().overlaps(&side.platform()) {
            _ if side.stands_on(side.platform()) => (Tone::Good, "Lands on the ledge"),
            true if side.fall < 0.0 => (Tone::Good, "Passes up through it"),
            _ if side.fall < 0.0 => (Tone::Calm, "Jumps"),
            _ if side.stands_on(FLOOR) => (Tone::Calm, "Stands on the floor"),
            _ if peak > top => (Tone::Good, "Falls short, and drops back"),
            _ => (Tone::Calm, "Falls"),
        };
        let rule = match report.way {
            Way::Wrong => "  any overlap on the way down is a landing",
            _ => "  only feet that were above it can land",
        };
        report.verdict(tone, verdict).line(rule)
    }

    fn lift_report(&self, report: Report, side: &Side) -> Report {
        let moved = |name: &str, from: f32, to: f32| {
            let to = to.round() + 0.0;
            format!("  {name} went across: {to} − {from} = {} px", to - from)
        };
        let (script, is_on) = (&SCRIPTS[LIFT], side.stands_on(side.platform()));
        let slipped = (side.farmer.x - side.platform.x).abs() > 0.5;
        let (tone, verdict) = match (slipped, is_on) {
            (false, _) => (Tone::Good, "Rides"),
            (true, true) => (Tone::Bad, "The lift slides from under"),
            (true, false) => (Tone::Bad, "Left behind"),
        };
        report
            .verdict(tone, verdict)
            .line(moved("the lift", script.path[0].x, side.platform.x))
            .line(moved("the farmer", script.farmer.x, side.farmer.x))
            .claim(is_on, "standing on the lift")
    }

    fn press_report(&self, report: Report, side: &Side) -> Report {
        let (floor, press) = (FLOOR.min.y, side.platform().max.y);
        let (room, feet) = (floor - press, side.farmer().max.y.round());
        let report = report
            .line(format!("  room: floor {floor} − press {press} = {room} px"))
            .claim(
                FARMER.y <= room,
                format!("the farmer fits: {} ≤ {room}", FARMER.y),
            );
        let sunk = format!(
            "  too low: feet {feet} − floor {floor} = {} px",
            feet - floor
        );
        match side.farmer().overlaps(&FLOOR) {
            _ if side.crushed => (report.verdict(Tone::Good, "Crushed, and the game is told"))
                .line("  it may end a life, or stop the press"),
            _ if feet <= floor => report.verdict(Tone::Calm, "Unharmed").line(""),
            true => report
                .verdict(Tone::Bad, "Pushed into the floor")
                .line(sunk),
            false => (report.verdict(Tone::Bad, "Falls out of the world")).line(sunk),
        }
    }
}

impl Lesson for Platforms {
    fn handle(&mut self, hand: &mut Hand) {
        let held = self.dragged_to.filter(|_| hand.grab.is_none());
        let mut wanted = held.unwrap_or(self.sides[hand.pane].platform);
        if hand.carry(&mut [&mut wanted]).is_some() {
            let lowest = FLOOR.min.y - self.sides[1].platform().size().y / 2.0;
            self.dragged_to = Some(wanted.with_y(wanted.y.min(lowest)));
            if self.scene == LEDGE {
                self.restart();
            }
        }
    }

    fn tick(&mut self) {
        // A platform that the learner is driving starts again only after a crush.
        let is_driven = self.scene != LEDGE && self.dragged_to.is_some();
        self.ticks = match is_driven && !self.sides[1].crushed {
            true => 0,
            false => self.ticks + 1,
        };
        if self.ticks > TICKS_A_RUN {
            return self.restart();
        }
        let script = &SCRIPTS[self.scene];
        let (goal, speed) = match self.dragged_to {
            Some(goal) => (goal, DRAGGED_SPEED),
            None => (script.path[1], script.speed),
        };
        for (pane, side) in self.sides.iter_mut().enumerate() {
            let step = (goal - side.platform).clamp(Vec2::splat(-speed), Vec2::splat(speed));
            if self.scene == LEDGE && self.ticks == JUMP_TICK {
                side.fall = -JUMP;
            }
            let is_in_view = side.farmer().min.y < STAGE.max.y;
            side.fall = if is_in_view { side.fall + GRAVITY } else { 0.0 };
            match pane {
                0 if self.scene == LEDGE => side.solid_if_falling(step),
                0 => side.pushed_out(step),
                _ if side.crushed => {}
                _ => side.carried(step, self.scene == LEDGE),
            }
        }
    }

    fn runs_while_held(&self) -> bool {
        self.scene != LEDGE
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let names = &["One-way ledge", "Lift", "Press"];
        vec![Control::choice("Platform", names, &mut self.scene)]
    }

    fn adjusted(&mut self, _: &str) {
        *self = Self::new(self.scene);
    }

    fn set_challenge(&mut self) {
        self.scene = LIFT;
        self.restart();
        self.dragged_to = Some(SCRIPTS[LIFT].path[0]);
    }

    fn goals(&self) -> Vec<Goal> {
        let [wrong, right] = &self.sides;
        let is_left = self.scene == LIFT && !wrong.stands_on(wrong.platform());
        vec![
            (
                "The carried farmer is at the star",
                STAR.contains(right.farmer),
            ),
            ("The other has been left behind", is_left),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        let report = |pane: usize| {
            let heading = SCRIPTS[self.scene].headings[pane];
            let report = Report::new([Way::Wrong, Way::Right][pane], heading);
            match self.scene {
                LEDGE => self.ledge_report(report, &self.sides[pane]),
                LIFT => self.lift_report(report, &self.sides[pane]),
                _ => self.press_report(report, &self.sides[pane]),
            }
        };
        vec![report(0), report(1)]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let side = &self.sides[pane];
        let (farmer, platform) = (side.farmer(), side.platform());
        pen.hitbox(FLOOR, OTHER);
        if self.scene == LEDGE {
            let peak = vec2(farmer.min.x - 90.0, FLOOR.min.y - JUMP_HEIGHT);
            pen.dashes(peak, peak + Vec2::X * 150.0, NOTE);
            pen.tag("the feet's peak", peak - Vec2::X * 30.0, NOTE);
            for x in [platform.min.x + 8.0, platform.max.x - 8.0] {
                let foot = vec2(x, platform.max.y + 6.0);
                pen.arrow(foot, foot - Vec2::Y * 26.0, FAINT);
            }
        } else if self.scene == LIFT {
            pen.ghost(&STAR.corners(), NOTE);
            pen.painter.sprite("stardust/0", STAR.centre());
        }
        pen.hitbox(platform, MINE);
        pen.farmer(farmer, OTHER);
        pen.overlap(farmer, FLOOR);
        pen.overlap(farmer, platform);
        if let Some(feet) = side.snapped_from {
            let from = farmer.moved(Vec2::Y * (feet - farmer.max.y));
            pen.ghost(&from.corners(), HIT);
            pen.arrow(from.max + Vec2::X * 6.0, farmer.max + Vec2::X * 6.0, HIT);
        }
        if side.crushed {
            pen.tag("crushed", farmer.centre() + Vec2::X * 54.0, HIT);
        }
        pen.grip(side.platform + Vec2::X * (platform.size().x / 2.0 + 14.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run_out(mut lesson: Platforms) -> [Side; 2] {
        (lesson.ticks..TICKS_A_RUN).for_each(|_| lesson.tick());
        lesson.sides
    }

    fn jump_at(top: f32) -> [Side; 2] {
        let mut lesson = Platforms::new(LEDGE);
        lesson.dragged_to = Some(vec2(200.0, top + 6.0));
        lesson.restart();
        run_out(lesson)
    }

    #[test]
    fn a_jump_that_falls_short_snaps_up_only_the_wrong_way() {
        let [wrong, right] = jump_at(80.0);
        assert_eq!(wrong.snapped_from.map(f32::round), Some(107.0));
        assert!(wrong.stands_on(wrong.platform()) && right.stands_on(FLOOR));
    }

    #[test]
    fn the_ledge_is_reached_exactly_when_the_printed_peak_says() {
        let peak = FLOOR.min.y - JUMP_HEIGHT;
        for side in jump_at(peak) {
            assert!(side.stands_on(side.platform()) && side.snapped_from.is_none());
        }
        assert!(jump_at(peak - 1.0)[1].stands_on(FLOOR));
    }

    #[test]
    fn pushing_out_leaves_a_rider_behind_and_the_library_carries_them() {
        let [wrong, right] = run_out(Platforms::new(LIFT));
        assert!(wrong.stands_on(FLOOR) && wrong.farmer.x < 100.0);
        assert!(right.stands_on(right.platform()) && right.farmer.x == 310.0);
    }

    #[test]
    fn pushing_out_sends_the_farmer_through_the_floor_and_the_library_reports_a_crush() {
        let [wrong, right] = run_out(Platforms::new(2));
        assert!(wrong.farmer().min.y > FLOOR.max.y);
        assert!(right.crushed && right.stands_on(FLOOR));
    }
}
