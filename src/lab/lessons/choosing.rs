//! Four tests on one scene: what each costs, and how often it is wrong.

use std::hint::black_box;

use super::*;
use crate::collision::broad::BroadPhase;
use crate::collision::{Circle, PlacedMask};
use crate::lab::crowd::Crowd;
use crate::lab::stopwatch::Stopwatch;

pub static PAGE: Page = Page {
    name: "choosing",
    tab: "Which?",
    title: "Which to use",
    about: "A box is cheap and cries wolf most; shrinking it trades false hits for missed \
            ones, and a circle suits only round things. A mask is the picture itself, so it is \
            the judge here, and behind a broad phase its cost seldom matters. Use the cheapest \
            test whose mistakes your players will not see.",
    try_this: "Drag a rock onto another. Can any ratio get both kinds of mistake to zero?",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("lab/lessons/choosing.rs", "hits"),
        excerpt!("collision/shape/aabb.rs", "scaled"),
        excerpt!("lab/lessons/choosing.rs", "shares"),
        excerpt!("collision/narrow/mask.rs", "overlaps"),
    ],
    challenge: Challenge {
        question: "Each rock's box is shrunk to 0.7 of its size. Which mistakes can that test \
                   make?",
        answers: &["False hits", "Missed hits", "Both"],
        right: 2,
        task: "Drag rocks together in two pairs, to fool the ratio box both ways at once.",
        why: "A rock's sides stick out of the smaller box, and the box's corners still stick out \
              of the rock. No ratio cures both.",
        pane: 1,
        paused: true,
    },
    puzzle: "Harvest Home",
    open: || Box::new(Choosing::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(312.0, 290.0));
const ROCKS: usize = 8;
/// The counts start with this many ticks in them, so that the shares are steady.
const HEAD_START: usize = 1500;
/// The most ticks to wait after that for a telling moment.
const LONGEST_WAIT: usize = 20_000;

#[derive(Clone, Copy)]
enum Test {
    Box,
    RatioBox,
    Circle,
    Mask,
}

const PANES: [(Test, &str); 4] = [
    (Test::Box, "Box"),
    (Test::RatioBox, "Ratio box"),
    (Test::Circle, "Circle"),
    (Test::Mask, "Mask"),
];

/// A rock in all four forms. They are made once a tick, and only the tests are timed.
#[derive(Clone, Copy)]
struct Forms {
    whole: Aabb,
    shrunk: Aabb,
    circle: Circle,
    mask: PlacedMask<'static>,
}

// ANCHOR: hits
/// The same question, asked four ways.
fn hits(test: Test, a: &Forms, b: &Forms) -> bool {
    match test {
        Test::Box => a.whole.overlaps(&b.whole),
        Test::RatioBox => a.shrunk.overlaps(&b.shrunk),
        Test::Circle => a.circle.overlaps(&b.circle),
        Test::Mask => a.mask.overlaps(&b.mask),
    }
}
// ANCHOR_END: hits

/// Whether `test` `says` hit, or miss, of any pair where the masks say otherwise.
fn is_wrong(test: Test, says: bool, pairs: &[[Forms; 2]]) -> bool {
    (pairs.iter()).any(|[a, b]| hits(test, a, b) == says && hits(Test::Mask, a, b) != says)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    true_hits: u64,
    false_hits: u64,
    missed: u64,
}

impl Tally {
    // ANCHOR: shares
    /// The share of its hits that were false, and of the real hits that it missed, per cent.
    fn shares(&self) -> [f64; 2] {
        [self.false_hits, self.missed]
            .map(|wrong| 100.0 * wrong as f64 / (wrong + self.true_hits).max(1) as f64)
    }
    // ANCHOR_END: shares
}

struct Choosing {
    crowd: Crowd,
    box_ratio: f32,
    circle_ratio: f32,
    tallies: [Tally; 4],
    stopwatches: [Stopwatch; 4],
    frames: usize,
}

impl Choosing {
    fn new() -> Self {
        let mut lesson = Self {
            crowd: Crowd::new(ROCKS, 12..30, STAGE.max),
            box_ratio: 0.7,
            circle_ratio: 0.8,
            tallies: Default::default(),
            stopwatches: Default::default(),
            frames: 0,
        };
        (0..HEAD_START).for_each(|_| lesson.tick());
        for _ in 0..LONGEST_WAIT {
            if lesson.is_telling() {
                break;
            }
            lesson.tick();
        }
        PANES.iter().for_each(|_| lesson.measure());
        lesson
    }

    /// Whether the scene is easy to read, and shows both kinds of mistake.
    fn is_telling(&self) -> bool {
        let pairs = self.close_pairs();
        let any = |test, says| is_wrong(test, says, &pairs);
        let pairs_with = |rock: &Prop| {
            pairs
                .iter()
                .flatten()
                .filter(|forms| forms.circle.centre == rock.at)
                .count()
        };
        let untangled = self.crowd.rocks.iter().all(|rock| pairs_with(rock) <= 1);
        untangled
            && any(Test::Box, true)
            && any(Test::RatioBox, false)
            && (any(Test::Circle, true) || any(Test::Circle, false))
    }

    fn forms(&self, rock: &Prop) -> Forms {
        let whole = rock.turned_rectangle().bounds();
        Forms {
            whole,
            shrunk: whole.scaled(Vec2::splat(self.box_ratio)),
            circle: rock.circle(self.circle_ratio),
            mask: rock.mask(),
        }
    }

    /// The pairs that any of the tests could call a hit.
    fn close_pairs(&self) -> Vec<[Forms; 2]> {
        let forms: Vec<Forms> = self
            .crowd
            .rocks
            .iter()
            .map(|rock| self.forms(rock))
            .collect();
        let bounds = |forms: &Forms| {
            forms
                .whole
                .union(&forms.circle.bounds())
                .union(&forms.mask.bounds())
        };
        let pairs = BroadPhase::BruteForce.pairs(&Vec::from_iter(forms.iter().map(bounds)));
        pairs
            .into_iter()
            .map(|(a, b)| [forms[a as usize], forms[b as usize]])
            .collect()
    }
}

impl Lesson for Choosing {
    fn handle(&mut self, hand: &mut Hand) {
        hand.carry(&mut Vec::from_iter(
            self.crowd.rocks.iter_mut().map(|rock| &mut rock.at),
        ));
    }

    fn tick(&mut self) {
        self.crowd.drift();
        self.crowd.spin();
        for [a, b] in self.close_pairs() {
            let truth = hits(Test::Mask, &a, &b);
            for (tally, (test, _)) in self.tallies.iter_mut().zip(PANES) {
                match (hits(test, &a, &b), truth) {
                    (true, true) => tally.true_hits += 1,
                    (true, false) => tally.false_hits += 1,
                    (false, true) => tally.missed += 1,
                    (false, false) => {}
                }
            }
        }
    }

    fn measure(&mut self) {
        let (pairs, pane) = (self.close_pairs(), self.frames % PANES.len());
        self.frames += 1;
        if !pairs.is_empty() {
            self.stopwatches[pane].time(pairs.len(), || {
                black_box(
                    black_box(&pairs)
                        .iter()
                        .filter(|[a, b]| hits(PANES[pane].0, a, b))
                        .count(),
                );
            });
        }
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::slider("Box ratio", &mut self.box_ratio, 0.3..=1.0, 0.05),
            Control::slider("Circle size", &mut self.circle_ratio, 0.3..=1.0, 0.05),
        ]
    }

    /// Counts afresh over the ticks to come, and then puts the rocks back.
    fn adjusted(&mut self, _: &str) {
        let now = self.crowd.clone();
        self.tallies = Default::default();
        (0..HEAD_START).for_each(|_| self.tick());
        self.crowd = now;
    }

    /// Sets the rocks out in rows, with none touching.
    fn set_challenge(&mut self) {
        for (place, rock) in (0_u8..).zip(&mut self.crowd.rocks) {
            let cell = vec2(f32::from(place % 3), f32::from(place / 3));
            rock.at = ((cell + 0.5) * STAGE.max / 3.0).round();
        }
    }

    fn goals(&self) -> Vec<Goal> {
        let pairs = self.close_pairs();
        vec![
            (
                "The ratio box misses a real hit",
                is_wrong(Test::RatioBox, false, &pairs),
            ),
            (
                "It calls a false one",
                is_wrong(Test::RatioBox, true, &pairs),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        let report = |pane: usize| {
            let (tally, [false_share, missed_share]) =
                (self.tallies[pane], self.tallies[pane].shares());
            let tone = match tally.false_hits + tally.missed {
                0 => Tone::Good,
                _ => Tone::Hit,
            };
            let sum = |wrong: u64, share: f64| {
                let all = (wrong + tally.true_hits).max(1);
                format!("{wrong} / {all} ≈ {share:.1}%")
            };
            let cost = self.stopwatches[pane].reading();
            Report::new(Way::Plain, PANES[pane].1)
                .verdict(tone, format!("{cost} a test"))
                .line("of its hits, false:")
                .line(sum(tally.false_hits, false_share))
                .line("of real hits, missed:")
                .line(sum(tally.missed, missed_share))
        };
        (0..PANES.len()).map(report).collect()
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let test = PANES[pane].0;
        let outline = |pen: &mut Pen, forms: &Forms, colour| match test {
            Test::Box => pen.outline(forms.whole, colour),
            Test::RatioBox => pen.outline(forms.shrunk, colour),
            Test::Circle => {
                pen.painter
                    .ring(forms.circle.centre, forms.circle.radius, pen.dot, colour)
            }
            Test::Mask => pen.mask_rim(forms.mask, colour),
        };
        self.crowd.rocks.iter().for_each(|rock| pen.prop(rock));
        self.crowd
            .rocks
            .iter()
            .for_each(|rock| outline(pen, &self.forms(rock), TEXT));
        for [a, b] in self.close_pairs() {
            let (word, colour) = match (hits(test, &a, &b), hits(Test::Mask, &a, &b)) {
                (true, true) => ("✓ hit", GOOD),
                (true, false) => ("✗ false", BAD),
                (false, true) => ("✗ missed", NOTE),
                (false, false) => continue,
            };
            outline(pen, &a, colour);
            outline(pen, &b, colour);
            pen.tag_above(word, a.mask.bounds().union(&b.mask.bounds()), colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_cries_wolf_and_shrinking_it_trades_false_hits_for_missed_ones() {
        let lesson = Choosing::new();
        let [whole, shrunk, circle, _] = lesson.tallies.map(|tally| tally.shares());
        assert!(whole[0] > 25.0 && whole[1] < 0.1, "{whole:?}");
        assert!(shrunk[0] < whole[0] && shrunk[1] > 1.0, "{shrunk:?}");
        assert!(circle[0] > 1.0 && circle[1] > 1.0, "{circle:?}");
        assert!(lesson.is_telling());
    }
}
