//! Four ways to find the overlapping pairs in a crowd, each drawing its own structure.

mod plain_grid;
mod slow_search;

use self::plain_grid::{plain_cells, plain_grid};
use self::slow_search::{SlowSearch, TESTS_A_FRAME};
use super::*;
use crate::collision::broad::{Grid, Pair, Quadtree, brute_force, sweep_and_prune};
use crate::lab::crowd::Crowd;
use crate::lab::report::thousands;
use crate::lab::stopwatch::Stopwatch;

pub static PAGE: Page = Page {
    name: "broad-phase",
    tab: "Broad phase",
    title: "Broad phases",
    about: "Testing every pair is fine for a few dozen things, but ten times as many cost a \
            hundred times as much. A broad phase finds the same pairs by looking only nearby. \
            Use a grid when sizes are alike, as the game does; sweep and prune when things are \
            strung out; a quadtree when they clump.",
    try_this: "Go up to 20,000 meteors. Drag the marked one to see where each method looks.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/broad/brute_force.rs", "brute_force_from"),
        excerpt!("collision/broad/sweep_and_prune.rs", "sweep_and_prune"),
        excerpt!("lab/lessons/broad_phase/plain_grid.rs", "plain_grid"),
        excerpt!("collision/broad/grid/row.rs", "find_pairs"),
        excerpt!("collision/broad/quadtree.rs", "split"),
    ],
    challenge: Challenge {
        question: "One meteor is far below another, in the same column. Does sweep and prune test \
                   that pair?",
        answers: &["Yes", "No"],
        right: 0,
        task: "Drag the marked meteor to a busy column, but keep it clear of the rest.",
        why: "It sorts along x alone, so a whole column counts as near. A grid or a quadtree looks \
              at y as well.",
        pane: 1,
        paused: true,
    },
    puzzle: "Rock Crusher",
    open: || Box::new(BroadPhases::new(2)),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(312.0, 204.0));
const COUNT: &str = "Meteors";
const COUNT_NAMES: [&str; 7] = ["10", "50", "200", "1,000", "5,000", "10,000", "20,000"];
const COUNTS: [usize; 7] = [10, 50, 200, 1000, 5000, 10_000, 20_000];
const HEADINGS: [&str; 4] = ["All pairs", "Sweep and prune", "Grid", "Quadtree"];
/// The field has this many square pixels for each meteor.
const ROOM_EACH: f32 = 8000.0;
/// A pane shows the room of this many, unless asked for the whole field.
const MOST_IN_VIEW: usize = 200;

#[derive(Default)]
struct Search {
    tests: u64,
    pairs: Vec<Pair>,
    /// How many pairs it found in the last round that every method finished.
    found: usize,
    stopwatch: Stopwatch,
}

struct BroadPhases {
    count: usize,
    whole_field: bool,
    plain: bool,
    crowd: Crowd,
    /// Where the first meteor is held, on the stage.
    probe: Vec2,
    boxes: Vec<Aabb>,
    /// The boxes as this round began. In a crowd the methods take turns, and all search these.
    searched: Vec<Aabb>,
    searches: [Search; 4],
    slow: Option<SlowSearch>,
    grid: Grid,
    squares: Vec<Aabb>,
    frames: usize,
}

fn all_pairs(count: usize) -> u64 {
    count as u64 * (count as u64 - 1) / 2
}

impl BroadPhases {
    fn new(count: usize) -> Self {
        let field = STAGE.max * Self::zoom_out(COUNTS[count]);
        let mut lesson = Self {
            count,
            whole_field: false,
            plain: false,
            crowd: Crowd::new(COUNTS[count], 4..15, field),
            probe: STAGE.max * 0.4,
            boxes: Vec::new(),
            searched: Vec::new(),
            searches: Default::default(),
            slow: None,
            grid: Grid::default(),
            squares: Vec::new(),
            frames: 0,
        };
        lesson.measure();
        lesson
    }

    /// The field's pixels to one of the stage, if `count` meteors are to be in view.
    fn zoom_out(count: usize) -> f32 {
        (count as f32 * ROOM_EACH / STAGE.max.element_product()).sqrt()
    }

    fn is_crowded(&self) -> bool {
        all_pairs(self.boxes.len()) > TESTS_A_FRAME
    }

    fn in_view(&self) -> usize {
        let count = COUNTS[self.count];
        if self.whole_field {
            count
        } else {
            count.min(MOST_IN_VIEW)
        }
    }

    fn search(&mut self, method: usize, timed: bool) {
        let Search {
            tests,
            pairs,
            stopwatch,
            ..
        } = &mut self.searches[method];
        let mut run = || {
            pairs.clear();
            *tests = match method {
                0 => brute_force(&self.searched, pairs),
                1 => sweep_and_prune(&self.searched, pairs),
                2 if self.plain => plain_grid(&self.searched, pairs),
                2 => self.grid.find_pairs(&self.searched, pairs),
                _ => Quadtree::new(&self.searched).find_pairs(pairs),
            };
        };
        if timed { stopwatch.time(1, run) } else { run() }
    }

    fn search_slowly(&mut self) {
        let begin = || SlowSearch::new(self.boxes.clone());
        let mut slow = self.slow.take().unwrap_or_else(begin);
        let (finished, search) = (slow.go_on(), &mut self.searches[0]);
        // Until the first search ends, the time is foretold from the part that is done.
        if finished || search.tests == 0 {
            search.stopwatch = Stopwatch::default();
            search
                .stopwatch
                .record(slow.seconds * all_pairs(slow.boxes.len()) as f64 / slow.tests as f64);
        }
        if finished {
            (search.tests, search.pairs) = (slow.tests, slow.pairs);
        } else {
            self.slow = Some(slow);
        }
    }

    fn report(&self, method: usize) -> Report {
        let (search, count) = (&self.searches[method], self.boxes.len());
        let report = Report::new(
            Way::Plain,
            if method == 2 && self.plain {
                "Grid, the plain way"
            } else {
                HEADINGS[method]
            },
        );
        let share = 100.0 * search.tests as f64 / all_pairs(count) as f64;
        let (tests, sum) = match method {
            0 => {
                let [all, others] = [count, count - 1].map(|n| thousands(n as u64));
                (all_pairs(count), format!("= {all} × {others} / 2"))
            }
            _ => (search.tests, format!("{share:.2}% of all pairs")),
        };
        let found = if method == 0 && self.is_crowded() {
            let done = self.slow.as_ref().map_or(tests, |slow| slow.tests);
            format!("{}% done, in slices", 100 * done / tests)
        } else {
            format!("{} overlaps found", thousands(search.found as u64))
        };
        let is_quicker = |other: &Search| other.stopwatch.is_quicker_than(&search.stopwatch);
        let reading = search.stopwatch.reading();
        let (tone, verdict) = match self.searches.iter().any(is_quicker) {
            _ if search.tests == 0 && method == 0 => (Tone::Calm, format!("≈ {reading}")),
            true => (Tone::Calm, reading),
            false => (Tone::Good, format!("{reading}, quickest")),
        };
        report
            .verdict(tone, verdict)
            .line(format!("{} tests", thousands(tests)))
            .line(sum)
            .line(found)
    }

    /// A method's structure, with the part that the first meteor reaches lit up.
    fn draw_structure(&self, method: usize, pen: &mut Pen, view: Aabb) {
        let probe = self.boxes[0];
        let column = |aabb: &Aabb| Aabb::new(aabb.min.with_y(0.0), aabb.max.with_y(view.max.y));
        let seen = self.boxes.iter().filter(|aabb| aabb.overlaps(&view));
        let parts: Vec<Aabb> = match method {
            0 => {
                let faint = NOTE.with_alpha((40.0 / self.in_view() as f32).clamp(0.06, 0.5));
                for other in seen.take(MOST_IN_VIEW) {
                    pen.painter
                        .line(probe.centre(), other.centre(), pen.dot, faint);
                }
                return;
            }
            1 => {
                let tick =
                    |aabb: &Aabb| Aabb::new(aabb.min.with_y(0.0), vec2(aabb.min.x, 8.0 * pen.dot));
                let ticks: Vec<Aabb> = seen.clone().take(MOST_IN_VIEW).map(tick).collect();
                ticks.into_iter().for_each(|tick| pen.outline(tick, FAINT));
                for other in seen.filter(|other| column(&probe).contains(other.min)) {
                    pen.outline(*other, NOTE);
                }
                vec![column(&probe)]
            }
            2 if self.plain => plain_cells(view).collect(),
            2 => self.grid.cells().collect(),
            _ => self.squares.clone(),
        };
        for part in parts.into_iter().filter(|part| part.overlaps(&view)) {
            if part.overlaps(&probe) {
                // A quadtree's squares lie inside each other, and their tints add up.
                pen.fill(part, NOTE.with_alpha(if method == 3 { 0.04 } else { 0.35 }));
                pen.outline(part, NOTE);
            } else if part.size().min_element() > 2.0 * pen.dot {
                pen.outline(part, FAINT.with_alpha(0.25));
            }
        }
    }
}

impl Lesson for BroadPhases {
    fn handle(&mut self, hand: &mut Hand) {
        hand.carry(&mut [&mut self.probe]);
    }

    fn tick(&mut self) {
        self.crowd.drift();
    }

    fn measure(&mut self) {
        self.crowd.rocks[0].at = self.probe * Self::zoom_out(self.in_view());
        self.boxes = self.crowd.rocks.iter().map(Prop::upright_box).collect();
        let (crowded, turn) = (self.is_crowded(), self.frames % HEADINGS.len());
        if !crowded || turn == 0 {
            self.searched.clone_from(&self.boxes);
            self.squares = Quadtree::new(&self.boxes).squares();
        }
        for method in 0..HEADINGS.len() {
            // One method a frame is timed. In a crowd, the others wait their turn.
            let timed = self.frames == 0 || turn == method;
            match method {
                0 if crowded => self.search_slowly(),
                _ if timed || !crowded => self.search(method, timed),
                _ => {}
            }
        }
        if !crowded || self.frames == 0 || turn == HEADINGS.len() - 1 {
            for search in &mut self.searches {
                search.found = search.pairs.len();
            }
        }
        self.frames += 1;
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::choice(COUNT, &COUNT_NAMES, &mut self.count),
            Control::switch("Show all, however small", &mut self.whole_field),
            Control::switch("Plain grid, not the game's", &mut self.plain),
        ]
    }

    fn adjusted(&mut self, label: &str) {
        if label == COUNT {
            *self = Self {
                whole_field: self.whole_field,
                plain: self.plain,
                ..Self::new(self.count)
            };
        } else {
            self.searches[2].stopwatch = Stopwatch::default();
            self.search(2, true);
        }
    }

    fn goals(&self) -> Vec<Goal> {
        let probe = self.boxes[0];
        let others = || self.crowd.rocks[1..].iter().map(Prop::upright_box);
        let tested = others().filter(|other| (probe.min.x..probe.max.x).contains(&other.min.x));
        vec![
            ("6 or more start in its column", tested.count() >= 6),
            (
                "It overlaps none",
                !others().any(|other| other.overlaps(&probe)),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        (0..HEADINGS.len())
            .map(|method| self.report(method))
            .collect()
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let zoom_out = Self::zoom_out(self.in_view());
        let view = Aabb::new(Vec2::ZERO, STAGE.max * zoom_out);
        pen.inset(Vec2::ZERO, 1.0 / zoom_out, |pen| {
            self.draw_structure(pane, pen, view);
            for rock in self
                .crowd
                .rocks
                .iter()
                .filter(|rock| view.contains(rock.at))
            {
                pen.prop(rock);
            }
            // In a crowd, some pairs were found a few frames ago, where the meteors used to be.
            let pairs = self.searches[pane].pairs.iter();
            for [a, b] in pairs.map(|&(a, b)| [a, b].map(|id| self.boxes[id as usize])) {
                if a.overlaps(&b) && a.overlaps(&view) {
                    pen.outline(a.union(&b), HIT.with_alpha(0.7));
                }
            }
            pen.hitbox(self.boxes[0], MINE);
        });
        pen.grip(self.probe + vec2(-16.0, 16.0) * pen.dot);
        if self.in_view() < self.boxes.len() {
            let share = 100 * self.in_view() / self.boxes.len();
            pen.tag(&format!("{share}% of the field"), STAGE.max, TEXT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted_pairs(lesson: &BroadPhases) -> [Vec<Pair>; 4] {
        lesson.searches.each_ref().map(|search| {
            let mut pairs = search.pairs.clone();
            pairs.sort_unstable();
            pairs
        })
    }

    #[test]
    fn all_four_find_the_same_pairs_and_three_do_it_in_far_fewer_tests() {
        let mut lesson = BroadPhases::new(4);
        while lesson.slow.is_some() {
            lesson.measure();
        }
        let [all, others @ ..] = sorted_pairs(&lesson);
        assert!(all.len() > 100 && others.iter().all(|pairs| *pairs == all));
        lesson.plain = true;
        lesson.search(2, false);
        assert_eq!(sorted_pairs(&lesson)[2], all);
        assert_eq!(lesson.searches[0].tests, 12_497_500);
        assert!(
            lesson.searches[1..]
                .iter()
                .all(|search| search.tests < 500_000)
        );
    }

    #[test]
    fn methods_that_take_turns_in_a_moving_crowd_show_the_same_count() {
        let mut lesson = BroadPhases::new(4);
        for _ in 0..9 {
            (0..6).for_each(|_| lesson.tick());
            lesson.measure();
            let [_, a, b, c] = lesson.searches.each_ref().map(|search| search.found);
            assert!(a > 100 && a == b && b == c, "{a} {b} {c}");
        }
    }

    #[test]
    fn a_frame_takes_only_a_slice_of_all_pairs() {
        let slow = BroadPhases::new(COUNTS.len() - 1).slow.unwrap();
        assert!((TESTS_A_FRAME..TESTS_A_FRAME + 20_000).contains(&slow.tests));
    }
}
