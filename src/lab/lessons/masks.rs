//! Two masks, magnified: their overlap, its area, and the normal that comes from it.

use super::*;
use crate::collision::PlacedMask;
use crate::lab::theme::FLOOR;

pub static PAGE: Page = Page {
    name: "masks",
    tab: "Masks",
    title: "Masks",
    about: "A mask keeps one bit for each opaque pixel, so one AND tests 64 pixels of a row at \
            once. Counting the shared bits gives the overlap's area, and the way in which that \
            shrinks fastest is the normal. Use masks when shapes are ragged and the player can \
            see the difference.",
    try_this: "Drag a rock, or nudge it by one pixel at a time.",
    stage: STAGE.max,
    opens_paused: true,
    sources: &[
        excerpt!("collision/narrow/mask.rs", "contact"),
        excerpt!("collision/narrow/mask.rs", "overlap"),
        excerpt!("collision/narrow/mask.rs", "shared_area"),
    ],
    challenge: Challenge {
        question: "Two rocks' boxes overlap by 5 px, both across and down. What does the AND of \
                   their masks give?",
        answers: &["Always some bits", "Perhaps none"],
        right: 1,
        task: "Drag a rock, to make the boxes say hit while the masks say miss.",
        why: "The corners of a box hold no rock. So test the boxes first, which is cheap, and let \
              the masks have the last word.",
        pane: 0,
        paused: true,
    },
    puzzle: "The Sieve",
    open: || Box::new(Masks::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(126.0, 40.0));
/// The ways in which B is nudged to find the normal, and how far.
const NUDGES: [(Vec2, &str); 4] = [
    (Vec2::NEG_X, "left"),
    (Vec2::X, "right"),
    (Vec2::NEG_Y, "up"),
    (Vec2::Y, "down"),
];
const NUDGE: f32 = 2.0;
const BITS_SHOWN: i32 = 36;
const PIXELS_A_SECOND: f32 = 10.0;

struct Masks {
    rocks: [Prop; 2],
    degrees: [f32; 2],
    drift: Vec2,
    show_sprites: bool,
}

impl Masks {
    fn new() -> Self {
        let rocks = [
            Prop::meteor(Kind::A, 8, 2, vec2(50.0, 18.0)),
            Prop::meteor(Kind::B, 13, 3, vec2(76.0, 25.0)),
        ];
        Self {
            rocks,
            degrees: [0.0; 2],
            drift: Vec2::X,
            show_sprites: false,
        }
    }

    fn masks(&self) -> [PlacedMask<'static>; 2] {
        self.rocks.map(|rock| rock.mask())
    }

    fn nudged(&self, way: Vec2) -> [PlacedMask<'static>; 2] {
        let [a, b] = self.masks();
        [a, b.mask.at(b.corner + way * NUDGE)]
    }

    fn nudged_areas(&self) -> [u32; 4] {
        NUDGES
            .map(|(way, _)| self.nudged(way))
            .map(|[a, b]| a.overlap_area(&b))
    }

    /// The left end of the row whose bits are spelt out.
    fn row_start(&self) -> Vec2 {
        let [a, b] = self.masks();
        let between = self.rocks[0].at.midpoint(self.rocks[1].at);
        let middle = a.contact(&b).map_or(between, |contact| contact.point);
        middle.floor() - Vec2::X * (BITS_SHOWN / 2) as f32
    }

    fn bits(&self, placed: PlacedMask) -> String {
        let first = (self.row_start() - placed.corner).as_ivec2();
        let bit = |x| {
            if placed.mask.get(first.x + x, first.y) {
                '1'
            } else {
                '·'
            }
        };
        (0..BITS_SHOWN).map(bit).collect()
    }

    fn overlap_report(&self) -> Report {
        let [a, b] = self.masks();
        let report = Report::new(Way::Plain, "The overlap, and a row of its bits");
        let report = match a.overlap_area(&b) {
            0 if a.bounds().overlaps(&b.bounds()) => {
                report.verdict(Tone::Calm, "No hit, though the boxes overlap")
            }
            0 => report.hit_or_miss(false),
            area => report.verdict(Tone::Hit, format!("Hit: an area of {area} px")),
        };
        report
            .line(format!("A     {}", self.bits(a)))
            .line(format!("B     {}", self.bits(b)))
            .line(format!("A & B {}", self.bits(a.overlap(&b).at(a.corner))))
    }

    fn normal_report(&self) -> Report {
        let ([a, b], [left, right, up, down]) = (self.masks(), self.nudged_areas());
        let report = Report::new(Way::Plain, "The normal: nudge B, and count again")
            .line(format!(
                "x = left − right = {left} − {right} = {}",
                left as i32 - right as i32
            ))
            .line(format!(
                "y = up − down    = {up} − {down} = {}",
                up as i32 - down as i32
            ));
        match a.contact(&b) {
            Some(contact) => report
                .verdict(Tone::Hit, format!("Normal {}", pair(contact.normal, 2)))
                .line(format!(
                    "scaled to length 1; B is {} px deep",
                    contact.depth
                )),
            None => report
                .verdict(Tone::Calm, "No overlap, so no normal")
                .line(""),
        }
    }

    fn draw_magnified(&self, pen: &mut Pen) {
        let [a, b] = self.masks();
        if self.show_sprites {
            self.rocks.iter().for_each(|rock| pen.prop(rock));
        }
        draw_masks(pen, [a, b], if self.show_sprites { 0.0 } else { 0.45 });
        let line = FLOOR.with_alpha(0.55);
        for x in 1..STAGE.max.x as u32 {
            pen.outline(
                Aabb::from_corner(vec2(x as f32, 0.0), STAGE.max * Vec2::Y),
                line,
            );
        }
        for y in 1..STAGE.max.y as u32 {
            pen.outline(
                Aabb::from_corner(vec2(0.0, y as f32), STAGE.max * Vec2::X),
                line,
            );
        }
        let row = Aabb::from_corner(self.row_start(), vec2(BITS_SHOWN as f32, 1.0));
        pen.outline(row, TEXT);
        pen.tag("this row", row.min + vec2(-38.0 * pen.dot, 0.5), TEXT);
        for (rock, name, colour) in [(&self.rocks[0], "A", MINE), (&self.rocks[1], "B", OTHER)] {
            pen.ghost(&rock.mask().bounds().corners(), colour.with_alpha(0.6));
            pen.tag(name, rock.mask().bounds().corners()[1], colour);
            pen.grip(rock.at);
        }
        if let Some(contact) = a.contact(&b) {
            pen.contact(&contact);
            pen.tag("overlap", contact.point + Vec2::Y * 11.0, HIT);
        }
    }

    fn draw_nudges(&self, pen: &mut Pen) {
        let [a, b] = self.masks();
        let (both, width) = (
            a.bounds().union(&b.bounds()),
            STAGE.max.x / NUDGES.len() as f32,
        );
        let times = ((width - 2.0) / (both.size() + 2.0 * NUDGE).max_element()).min(0.6);
        for (index, ((way, name), area)) in NUDGES.into_iter().zip(self.nudged_areas()).enumerate()
        {
            let middle = vec2((index as f32 + 0.5) * width, STAGE.centre().y);
            pen.inset(middle - both.centre() * times, times, |pen| {
                draw_masks(pen, self.nudged(way), 0.45)
            });
            let (top, foot) = (middle.with_y(4.0), middle.with_y(STAGE.max.y - 4.0));
            pen.arrow(top - way * 2.5, top + way * 2.5, OTHER);
            pen.tag(&format!("{name} {area}"), foot, HIT);
            if index > 0 {
                let left = index as f32 * width;
                pen.dashes(vec2(left, 0.0), vec2(left, STAGE.max.y), RULE);
            }
        }
    }
}

fn draw_masks(pen: &mut Pen, [a, b]: [PlacedMask; 2], strength: f32) {
    for (placed, colour) in [(a, MINE), (b, OTHER)] {
        pen.painter.mask(&placed, colour.with_alpha(strength));
    }
    pen.mask_rim(a, MINE);
    pen.mask_rim(b, OTHER);
    pen.painter
        .mask(&a.overlap(&b).at(a.corner), HIT.with_alpha(0.9));
}

impl Lesson for Masks {
    fn handle(&mut self, hand: &mut Hand) {
        hand.carry(&mut self.rocks.each_mut().map(|rock| &mut rock.at));
    }

    fn tick(&mut self) {
        wander(
            &mut self.rocks[0].at,
            &mut self.drift,
            STAGE.inflated(vec2(-50.0, 0.0)),
        );
    }

    fn pace(&self) -> f32 {
        PIXELS_A_SECOND
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let [a, b] = &mut self.degrees;
        vec![
            Control::slider("Angle of A", a, 0.0..=360.0, 5.0),
            Control::slider("Angle of B", b, 0.0..=360.0, 5.0),
            Control::switch("Show the sprites", &mut self.show_sprites),
        ]
    }

    fn adjusted(&mut self, _: &str) {
        for (rock, degrees) in self.rocks.iter_mut().zip(self.degrees) {
            rock.angle = degrees.to_radians();
        }
    }

    fn goals(&self) -> Vec<Goal> {
        let [a, b] = self.masks();
        let shared = a.bounds().intersection(&b.bounds()).unwrap_or_default();
        vec![
            (
                "The boxes overlap by 5 px both ways",
                shared.size().min_element() >= 5.0,
            ),
            ("The masks share no pixel", !a.overlaps(&b)),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.overlap_report(), self.normal_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        match pane {
            0 => self.draw_magnified(pen),
            _ => self.draw_nudges(pen),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_areas_shown_are_those_that_the_librarys_normal_comes_from() {
        let lesson = Masks::new();
        let ([a, b], [left, right, up, down]) = (
            lesson.masks(),
            lesson.nudged_areas().map(|area| area as f32),
        );
        let shown = vec2(left - right, up - down).normalize();
        assert!(a.contact(&b).unwrap().normal.abs_diff_eq(shown, 1e-6));
    }

    #[test]
    fn the_third_row_of_bits_is_the_and_of_the_others() {
        let lines = Masks::new().overlap_report().lines;
        let word =
            |row: usize| u64::from_str_radix(&lines[row].text[6..].replace('·', "0"), 2).unwrap();
        assert_eq!(word(0) & word(1), word(2));
        assert_ne!(word(2), 0);
    }
}
