//! The box round a turned sprite grows. Its mask does not.

use super::*;
use crate::collision::{TurnedMask, bounce};

pub static PAGE: Page = Page {
    name: "turning",
    tab: "Turning",
    title: "Turning sprites",
    about: "An upright box has to grow to hold a sprite that has turned, most of all at 45°, so \
            two spinning rocks bounce off thin air. Turn the mask with the sprite instead, and \
            keep each angle once it is made. Use it for anything long or ragged that spins.",
    try_this: "Drag either rock, or set the spin to 0 and turn them with the sliders.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/shape/turning.rs", "turn"),
        excerpt!("collision/shape/turned_mask.rs", "at"),
        excerpt!("lab/lessons/turning.rs", "turned_boxes_overlap"),
    ],
    challenge: Challenge {
        question: "The boxes round two turned rocks have just met. How much air can still be \
                   between the rocks?",
        answers: &["None", "A few pixels", "Over 30 px"],
        right: 2,
        task: "Drag the rocks so that the boxes meet corner to corner, and let go.",
        why: "A box's corners are empty, and most of all round a long rock at a slant. The mask \
              has no corners to spare.",
        pane: 0,
        paused: false,
    },
    puzzle: "Long Rocks",
    open: || Box::new(Turning::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(315.0, 124.0));
/// Pixels a tick.
const GLIDE: Vec2 = vec2(1.0, 0.0);
/// A side waits this many ticks at its bounce, so that the gap can be seen.
const FREEZE: u32 = 110;
const TICKS_A_RUN: u32 = 330;
const ANGLE_RANGE: std::ops::RangeInclusive<f32> = 0.0..=360.0;

// ANCHOR: turned_boxes_overlap
/// What a library's "rotate the image, then take its rectangle" comes to.
fn turned_boxes_overlap(a: &Prop, b: &Prop) -> bool {
    let (a, b) = (a.turned_rectangle(), b.turned_rectangle());
    a.bounds().overlaps(&b.bounds())
}
// ANCHOR_END: turned_boxes_overlap

fn masks_overlap(a: &Prop, b: &Prop) -> bool {
    a.mask().overlaps(&b.mask())
}

const TESTS: [fn(&Prop, &Prop) -> bool; 2] = [turned_boxes_overlap, masks_overlap];

#[derive(Clone, Copy)]
struct Side {
    rocks: [Prop; 2],
    glide: Vec2,
    frozen_for: u32,
}

impl Side {
    fn tick(&mut self, hits: fn(&Prop, &Prop) -> bool, spin: f32) {
        if self.frozen_for > 0 {
            self.frozen_for -= 1;
            return;
        }
        let [a, b] = &mut self.rocks;
        a.at += self.glide;
        a.angle += spin * TICK;
        b.angle += spin * TICK;
        let after = bounce(self.glide, Vec2::X, 1.0);
        if hits(a, b) && after != self.glide {
            (self.glide, self.frozen_for) = (after, FREEZE);
        }
    }

    /// The shortest line between the two masks, from the ends of their rows.
    fn gap(&self) -> [Vec2; 2] {
        let [a, b] = self.rocks.map(|rock| {
            let placed = rock.mask();
            Vec::from_iter(placed.mask.runs().map(|run| run.moved(placed.corner)))
        });
        let lines = a.iter().flat_map(|a| {
            b.iter().map(|b| {
                let end = b.closest_point(a.centre());
                [a.closest_point(end), end]
            })
        });
        let length = |[from, to]: &[Vec2; 2]| from.distance_squared(*to);
        lines
            .min_by(|a, b| length(a).total_cmp(&length(b)))
            .unwrap_or_default()
    }
}

struct Turning {
    starts: [Vec2; 2],
    degrees: [f32; 2],
    spin: f32,
    sides: [Side; 2],
    ticks: u32,
}

impl Turning {
    fn new() -> Self {
        let (starts, degrees) = ([vec2(52.0, 68.0), vec2(216.0, 58.0)], [25.0, 25.0]);
        let sides = [Self::side(starts, degrees); 2];
        let mut lesson = Self {
            starts,
            degrees,
            spin: 0.2,
            sides,
            ticks: 0,
        };
        while lesson.sides[1].frozen_for == 0 && lesson.ticks < TICKS_A_RUN {
            lesson.tick();
        }
        lesson
    }

    fn side(starts: [Vec2; 2], degrees: [f32; 2]) -> Side {
        let rock = |index: usize, size, colour| Prop {
            angle: degrees[index].to_radians(),
            ..Prop::meteor(Kind::B, size, colour, starts[index])
        };
        Side {
            rocks: [rock(0, 27, 2), rock(1, 29, 3)],
            glide: GLIDE,
            frozen_for: 0,
        }
    }

    fn restart(&mut self) {
        (self.sides, self.ticks) = ([Self::side(self.starts, self.degrees); 2], 0);
    }

    fn wrong_report(&self) -> Report {
        let side = &self.sides[0];
        let ([a, b], [from, to]) = (&side.rocks, side.gap());
        let report = Report::new(Way::Wrong, "The turned sprite's box");
        let report = match turned_boxes_overlap(a, b) {
            true if !masks_overlap(a, b) => report.verdict(
                Tone::Bad,
                format!("Hit, {:.0} px too early", from.distance(to)),
            ),
            hit => report.hit_or_miss(hit),
        };
        let (upright, turned) = (a.upright_box().size(), a.turned_rectangle().bounds().size());
        let (w, h) = (upright.x, upright.y);
        let t = (TurnedMask::snapped(a.angle).to_degrees() * 10.0).round() / 10.0;
        let [cos, sin] = Vec2::from_angle(t.to_radians()).abs().to_array();
        let growth = turned.element_product() / upright.element_product();
        report
            .line(format!(
                "width  = {w} |cos {t}°| + {h} |sin {t}°| ≈ {:.0}",
                w * cos + h * sin
            ))
            .line(format!(
                "height = {w} |sin {t}°| + {h} |cos {t}°| ≈ {:.0}",
                w * sin + h * cos
            ))
            .line(format!("area   {} × the upright box's", equals(growth, 2)))
    }

    fn right_report(&self) -> Report {
        let [a, b] = &self.sides[1].rocks;
        let (shared, area) = (a.mask().overlap_area(&b.mask()), a.mask().mask.area());
        let growth = area as f32 / a.shape().upright().area() as f32;
        let degrees = TurnedMask::snapped(a.angle).to_degrees();
        let report = Report::new(Way::Right, "The turned mask")
            .line(format!(
                "mask   = the one kept for {degrees:.1}°, of {}",
                TurnedMask::ANGLES
            ))
            .line(format!(
                "area   = {area} px {} × the upright mask's",
                equals(growth, 2)
            ))
            .claim(shared > 0, format!("{shared} shared pixels > 0"));
        match masks_overlap(a, b) {
            true => report.verdict(Tone::Good, "Hit, where the pixels meet"),
            false => report.hit_or_miss(false),
        }
    }
}

impl Lesson for Turning {
    fn handle(&mut self, hand: &mut Hand) {
        let mut positions = self.sides[hand.pane].rocks.map(|rock| rock.at);
        if hand.carry(&mut positions.each_mut()).is_some() {
            self.degrees = self.sides[hand.pane]
                .rocks
                .map(|rock| rock.angle.to_degrees().rem_euclid(360.0));
            self.starts = positions;
            self.restart();
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks > TICKS_A_RUN
            || self
                .sides
                .iter()
                .any(|side| !STAGE.contains(side.rocks[0].at))
        {
            return self.restart();
        }
        for (side, hits) in self.sides.iter_mut().zip(TESTS) {
            side.tick(hits, self.spin);
        }
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let [a, b] = &mut self.degrees;
        vec![
            Control::slider("Angle of A", a, ANGLE_RANGE, 5.0),
            Control::slider("Angle of B", b, ANGLE_RANGE, 5.0),
            Control::slider("Spin, rad/s", &mut self.spin, 0.0..=3.0, 0.1),
        ]
    }

    fn adjusted(&mut self, _: &str) {
        self.restart();
    }

    fn set_challenge(&mut self) {
        self.restart();
    }

    fn goals(&self) -> Vec<Goal> {
        let side = &self.sides[0];
        let boxes_hit = turned_boxes_overlap(&side.rocks[0], &side.rocks[1]);
        let is_wide = |[from, to]: [Vec2; 2]| from.distance(to) > 30.0;
        vec![
            ("The boxes say hit", boxes_hit),
            (
                "With over 30 px of air between",
                boxes_hit && is_wide(side.gap()),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.wrong_report(), self.right_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let side = &self.sides[pane];
        let [a, b] = &side.rocks;
        for (rock, name, colour) in [(a, "A", MINE), (b, "B", OTHER)] {
            pen.prop(rock);
            if pane == 0 {
                pen.hitbox(rock.turned_rectangle().bounds(), colour);
                pen.painter
                    .shape(&rock.turned_rectangle(), pen.dot, colour.with_alpha(0.5));
            } else {
                pen.mask_rim(rock.mask(), colour);
            }
            pen.tag_above(name, rock.turned_rectangle().bounds(), colour);
            pen.grip(rock.at);
        }
        let foot = vec2(a.at.x, a.turned_rectangle().bounds().max.y + 6.0);
        pen.arrow(foot, foot + side.glide * 20.0, TEXT);
        if pane == 0 && turned_boxes_overlap(a, b) && !masks_overlap(a, b) {
            let [from, to] = side.gap();
            pen.overlap(a.turned_rectangle().bounds(), b.turned_rectangle().bounds());
            pen.arrow(from.midpoint(to), from, NOTE);
            pen.arrow(from.midpoint(to), to, NOTE);
            pen.tag("thin air", from.midpoint(to) - Vec2::Y * 14.0, NOTE);
        } else if let Some(contact) = a.mask().contact(&b.mask()) {
            pen.contact(&contact);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_in_either_pane_takes_the_rock_where_that_pane_shows_it() {
        for pane in [0, 1] {
            let mut lesson = Turning::new();
            let shown = lesson.sides[pane].rocks[0].at;
            lesson.handle(&mut Hand {
                pane,
                stage: STAGE,
                grab: Some(shown),
                pointer: Some(shown),
                ..Hand::default()
            });
            assert_eq!(lesson.starts[0], shown);
        }
    }

    #[test]
    fn turned_boxes_bounce_off_thin_air_and_masks_where_they_meet() {
        let sides = Turning::new().sides;
        assert!(
            sides
                .iter()
                .all(|side| side.frozen_for > 0 && side.glide == -GLIDE)
        );
        let [wrong, right] = sides
            .map(|side| side.gap())
            .map(|[from, to]| from.distance(to));
        assert!(wrong > 15.0, "{wrong}");
        assert!(right < 1.0, "{right}");
    }
}
