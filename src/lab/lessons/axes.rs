//! One tick of walking, taken apart: axis by axis, beside both axes at once.

use super::*;
use crate::collision::{Axis, move_along, move_and_slide};
use crate::lab::report::Mark;
use crate::ui::Look;

pub static PAGE: Page = Page {
    name: "axes",
    tab: "Axes",
    title: "Axis by axis",
    about: "Move on both axes at once, and an overlap cannot tell you which one caused it: the \
            fix for the other throws you to the tile's end, then snags you on its seam. Move \
            along x and stop, then along y and stop, and sliding along walls comes free. Use it \
            for every character that walks among boxes.",
    try_this: "Press Step for one quarter of a tick. Drag the farmer, or steer.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/response/separate.rs", "move_and_slide"),
        excerpt!("collision/response/separate.rs", "move_along"),
        excerpt!("lab/lessons/axes.rs", "both_axes_at_once"),
    ],
    challenge: Challenge {
        question: "Walking down and right, the farmer meets the wall before the floor. Where does \
                   pushing out on both axes put them?",
        answers: &["Against it", "Up by its top", "Through it"],
        right: 1,
        task: "Drag the farmer up near the wall, let go, and watch the tick.",
        why: "The farmer was also going down, so the push on y takes the wall's top for a floor. \
              One axis at a time never has to guess.",
        pane: 0,
        paused: false,
    },
    puzzle: "Soft Landing",
    open: || Box::new(Axes::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(420.0, 160.0));
const SIZE: Vec2 = vec2(46.0, 54.0);
const TILES: [Aabb; 4] = [
    Aabb::new(vec2(396.0, 40.0), vec2(420.0, 160.0)),
    Aabb::new(vec2(268.0, 136.0), vec2(396.0, 160.0)),
    Aabb::new(vec2(140.0, 136.0), vec2(268.0, 160.0)),
    Aabb::new(vec2(12.0, 136.0), vec2(140.0, 160.0)),
];
const PARTS: usize = 4;
const PARTS_A_SECOND: f32 = 2.5;
/// A tick that is taken apart has a long step, so that it can be seen.
const LONG_STEP: f32 = 40.0;
const WALKING_STEP: f32 = 3.0;
/// The walk that plays by itself starts again after this many pixels.
const WALK_LENGTH: f32 = 280.0;
const TAKE_APART: &str = "Take each tick apart";

// ANCHOR: both_axes_at_once
/// Moves first and asks later. It must guess which axis hit, so it pushes out on both.
fn both_axes_at_once(centre: Vec2, step: Vec2, tiles: &[Aabb]) -> Vec2 {
    let mut centre = centre + step;
    for tile in tiles {
        if tile.overlaps(&Aabb::from_centre(centre, SIZE)) {
            for axis in [0, 1] {
                if step[axis] > 0.0 {
                    centre[axis] = tile.min[axis] - SIZE[axis] / 2.0;
                } else if step[axis] < 0.0 {
                    centre[axis] = tile.max[axis] + SIZE[axis] / 2.0;
                }
            }
        }
    }
    centre
}
// ANCHOR_END: both_axes_at_once

/// Where the farmer is at the start of a tick, and after each of its parts.
type Stops = [Vec2; PARTS + 1];

fn wrong_stops(from: Vec2, step: Vec2) -> Stops {
    let (moved, end) = (from + step, both_axes_at_once(from, step, &TILES));
    [from, moved, moved, vec2(end.x, moved.y), end]
}

fn right_stops(from: Vec2, step: Vec2) -> Stops {
    let across = move_along(Axis::X, from, SIZE, step.x, TILES.as_slice());
    let end = move_and_slide(from, SIZE, step, TILES.as_slice());
    [
        from,
        from + step * Vec2::X,
        across,
        across + step * Vec2::Y,
        end,
    ]
}

struct Axes {
    start: Vec2,
    heading: Vec2,
    /// Once the keys have been used, the farmer walks only when they say so.
    steered: bool,
    apart: bool,
    /// The present tick, on the wrong side and the right.
    stops: [Stops; 2],
    step: Vec2,
    parts_done: usize,
    walked: f32,
}

impl Axes {
    fn new() -> Self {
        let start = vec2(150.0, 50.0);
        let mut axes = Self {
            start,
            heading: Vec2::ONE,
            steered: false,
            apart: true,
            stops: [[start; PARTS + 1]; 2],
            step: Vec2::ZERO,
            parts_done: PARTS,
            walked: 0.0,
        };
        (0..2 * PARTS).for_each(|_| axes.tick());
        axes
    }

    fn restart(&mut self) {
        self.stops = [[self.start; PARTS + 1]; 2];
        (self.step, self.parts_done, self.walked) = (Vec2::ZERO, PARTS, 0.0);
    }

    fn begin_tick(&mut self) {
        let length = if self.apart { LONG_STEP } else { WALKING_STEP };
        self.step = self.heading * length;
        self.walked += length;
        let [wrong, right] = self
            .stops
            .map(|stops| STAGE.inflated(-SIZE).closest_point(stops[PARTS]));
        self.stops = [wrong_stops(wrong, self.step), right_stops(right, self.step)];
        self.parts_done = 0;
        if self.steered {
            self.heading = Vec2::ZERO;
        }
    }

    fn report(
        &self,
        way: Way,
        heading: &'static str,
        stops: &Stops,
        parts: [String; PARTS],
    ) -> Report {
        let (moved, wanted) = (stops[PARTS] - stops[0], self.step.abs());
        let could_slide = right_stops(stops[0], self.step)[PARTS] != stops[0];
        let (tone, verdict) = match moved {
            _ if self.parts_done < PARTS => {
                (Tone::Calm, format!("Part {} of {PARTS}", self.parts_done))
            }
            _ if self.step == Vec2::ZERO => (Tone::Calm, "Stands".to_owned()),
            _ if moved.abs().cmpgt(wanted + 0.1).any()
                || (moved * self.step).min_element() < 0.0 =>
            {
                (Tone::Bad, format!("Jumps {:.0} px", moved.length()))
            }
            Vec2::ZERO if could_slide => (Tone::Bad, "Snags".to_owned()),
            Vec2::ZERO => (Tone::Calm, "Stops".to_owned()),
            _ if moved.abs_diff_eq(self.step, 0.1) => (Tone::Calm, "Walks".to_owned()),
            _ => (Tone::Good, "Slides".to_owned()),
        };
        let report = Report::new(way, heading).verdict(tone, verdict);
        (1..).zip(parts).fold(report, |report, (part, text)| {
            match self.apart && part == self.parts_done {
                true => report.marked(Mark::Now, format!("{part}. {text}")),
                false => report.line(format!("  {part}. {text}")),
            }
        })
    }
}

fn moving(axis: &str, from: f32, to: f32) -> String {
    let sign = if to < from { '−' } else { '+' };
    format!("move {axis}: {from} {sign} {} = {to}", (to - from).abs())
}

fn separating(axis: &str, from: f32, to: f32) -> String {
    match (to - from).abs() < 0.1 {
        true => format!("nothing to undo: {axis} stays {to}"),
        false => format!("flush with the tile: {axis} = {to}, not {from}"),
    }
}

impl Lesson for Axes {
    fn handle(&mut self, hand: &mut Hand) {
        if hand.steer != Vec2::ZERO {
            (self.heading, self.steered) = (hand.steer, true);
        } else if hand.pointer.is_some() {
            let mut wanted = self.stops[hand.pane][self.parts_done];
            hand.carry(&mut [&mut wanted]);
            if Aabb::from_centre(wanted, SIZE).first_hit(&TILES).is_none() {
                self.start = wanted;
            }
            self.restart();
        }
    }

    fn tick(&mut self) {
        if self.parts_done == PARTS {
            if self.heading == Vec2::ZERO {
                return;
            }
            if !self.steered && self.walked >= WALK_LENGTH {
                return self.restart();
            }
            self.begin_tick();
        }
        self.parts_done = if self.apart {
            self.parts_done + 1
        } else {
            PARTS
        };
    }

    fn pace(&self) -> f32 {
        if self.apart {
            PARTS_A_SECOND
        } else {
            TICKS_PER_SECOND as f32
        }
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![Control::switch(TAKE_APART, &mut self.apart)]
    }

    fn adjusted(&mut self, _: &str) {
        self.restart();
    }

    fn set_challenge(&mut self) {
        self.restart();
    }

    fn goals(&self) -> Vec<Goal> {
        let [wrong, right] = self.stops.map(|stops| stops[PARTS] - stops[0]);
        let is_over = self.parts_done == PARTS;
        vec![
            (
                "Both at once throws the farmer up",
                is_over && wrong.y < 0.0,
            ),
            ("x, then y slides down", is_over && right.y > 0.0),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        let [wrong, right] = &self.stops;
        let overlaps = Aabb::from_centre(wrong[1], SIZE)
            .first_hit(&TILES)
            .is_some();
        let wrong_parts = [
            format!("move both: {} to {}", pair(wrong[0], 0), pair(wrong[1], 0)),
            if overlaps {
                "it overlaps a tile, but from which side?"
            } else {
                "it overlaps nothing"
            }
            .to_owned(),
            separating("x", wrong[2].x, wrong[3].x),
            separating("y", wrong[3].y, wrong[4].y),
        ];
        let right_parts = [
            moving("x", right[0].x, right[1].x),
            separating("x", right[1].x, right[2].x),
            moving("y", right[2].y, right[3].y),
            separating("y", right[3].y, right[4].y),
        ];
        vec![
            self.report(Way::Wrong, "Both axes at once", wrong, wrong_parts),
            self.report(Way::Right, "x, then y", right, right_parts),
        ]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let stops = &self.stops[pane][..=self.parts_done];
        let hitbox = |centre| Aabb::from_centre(centre, SIZE);
        let now = hitbox(stops[self.parts_done]);
        TILES.into_iter().for_each(|tile| pen.hitbox(tile, OTHER));
        // The farmer fades, so that the arrows show.
        let look = Look::tinted(TEXT.with_alpha(if self.apart { 0.4 } else { 1.0 }));
        pen.painter
            .frame("farmer/idle/right", 0, now.centre().with_y(now.max.y), look);
        pen.hitbox(now, MINE);
        if !self.apart || self.step == Vec2::ZERO {
            return pen.grip(now.centre());
        }
        pen.ghost(&hitbox(stops[0]).corners(), MINE);
        pen.tag_above("from", hitbox(stops[0]), MINE);
        for (part, leg) in stops.windows(2).enumerate() {
            let is_move = part == 0 || (pane == 1 && part == 2);
            if is_move && hitbox(leg[1]).first_hit(&TILES).is_some() {
                pen.ghost(&hitbox(leg[1]).corners(), HIT);
                TILES
                    .into_iter()
                    .for_each(|tile| pen.overlap(tile, hitbox(leg[1])));
            }
            // A push back runs beside the move that it undoes.
            let aside = if is_move {
                Vec2::ZERO
            } else {
                Vec2::splat(5.0)
            };
            let colour = if is_move { TEXT } else { NOTE };
            if let Some(way) = (leg[1] - leg[0]).try_normalize() {
                pen.arrow(leg[0] + aside, leg[1] + aside, colour);
                let beside = way.perp().abs() * if is_move { -8.0 } else { 14.0 };
                pen.tag(
                    &(part + 1).to_string(),
                    leg[0].midpoint(leg[1]) + beside,
                    colour,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_axes_at_once_jumps_then_snags_and_axis_by_axis_slides() {
        let mut axes = Axes::new();
        let moves = |axes: &Axes| axes.stops.map(|stops| stops[PARTS] - stops[0]);
        assert_eq!(moves(&axes), [vec2(-73.0, 19.0), vec2(40.0, 19.0)]);
        let snagged = (0..4).any(|_| {
            (0..PARTS).for_each(|_| axes.tick());
            moves(&axes) == [Vec2::ZERO, vec2(40.0, 0.0)]
        });
        assert!(snagged);
        let verdicts: Vec<_> = axes
            .reports()
            .into_iter()
            .map(|report| report.verdict)
            .collect();
        assert_eq!(verdicts, ["Snags", "Slides"]);
    }
}
