//! The separating axis test, spelt out one axis at a time.

use super::scene::Scene;
use crate::collision::{Contact, Shape, Vec2, contact};
use crate::lab::pen::Pen;
use crate::lab::report::{Report, Tone, Way};
use crate::lab::theme::{FAINT, GOOD, HIT, MINE, NOTE, OTHER};

/// Shapes that share a slanted edge may overlap by this much through rounding.
const ROUNDING: f32 = 0.001;
/// How far from the ramp's middle the chosen axis is drawn.
const AXIS_ASIDE: f32 = 96.0;

// ANCHOR: boxes_only
/// Looks for a gap along x and y, which is all that upright boxes need.
pub fn boxes_only(a: &Shape, b: &Shape) -> bool {
    a.bounds().overlaps(&b.bounds())
}
// ANCHOR_END: boxes_only

/// Both shapes' shadows on one axis: where each starts and ends, in hundredths of a pixel.
pub struct Shadows {
    name: &'static str,
    axis: Vec2,
    spans: [(i32, i32); 2],
}

impl Shadows {
    fn on(name: &'static str, axis: Vec2, scene: &Scene) -> Self {
        let hundredths = (axis * 100.0).round().as_ivec2();
        let span = |corners: Vec<Vec2>| {
            let along = corners.iter().map(|at| at.as_ivec2().dot(hundredths));
            along.fold((i32::MAX, i32::MIN), |(low, high), at| {
                (low.min(at), high.max(at))
            })
        };
        let spans = [scene.crate_corners(scene.centre), scene.ramp_corners()].map(span);
        Self { name, axis, spans }
    }

    /// The end of one shadow and the start of the other, whichever way round is the tighter.
    fn facing_ends(&self) -> (i32, i32) {
        let [a, b] = self.spans;
        std::cmp::min_by_key((a.1, b.0), (b.1, a.0), |(end, start)| end - start)
    }

    /// In hundredths of a pixel. A gap is less than 0.
    pub fn overlap(&self) -> i32 {
        let (end, start) = self.facing_ends();
        end - start
    }

    fn claim(&self, report: Report) -> Report {
        let (end, start) = self.facing_ends();
        let [end, start, overlap] = [end, start, end - start].map(|it| f64::from(it) / 100.0);
        let sum = format!("{:7} {end} − {start} = {overlap} > 0", self.name);
        report.claim(overlap > 0.0, sum)
    }

    /// The axis passes through `anchor`.
    fn draw(&self, pen: &mut Pen, scene: &Scene, anchor: Vec2) {
        let at = |along: f32| anchor + self.axis * (along - anchor.dot(self.axis));
        let shapes = [scene.crate_corners(scene.centre), scene.ramp_corners()];
        pen.dashes(
            anchor - self.axis * 400.0,
            anchor + self.axis * 400.0,
            FAINT,
        );
        for (index, (corners, colour)) in shapes.iter().zip([MINE, OTHER]).enumerate() {
            let lane = self.axis.perp() * (5.0 * index as f32 - 2.5) * pen.dot;
            let (low, high) = self.spans[index];
            let ends = [low, high].map(|end| at(end as f32 / 100.0));
            (pen.painter).line(ends[0] + lane, ends[1] + lane, 4.0 * pen.dot, colour);
            for end in ends {
                let casting = corners.iter().map(|&corner| (corner, corner - end));
                let mut casting = casting.filter(|(_, way)| way.dot(self.axis).abs() < 0.1);
                if let Some((corner, _)) = casting.next() {
                    pen.dashes(corner, end, colour.with_alpha(0.5));
                }
            }
        }
        let (end, start) = self.facing_ends();
        let middle = at((end + start) as f32 / 200.0);
        if self.overlap() <= 0 {
            let across = self.axis.perp() * 400.0;
            pen.dashes(middle - across, middle + across, GOOD);
            pen.tag(
                "gap",
                middle + self.axis.perp().abs() * 22.0 * pen.dot,
                GOOD,
            );
        }
    }
}

/// The ramp's three axes, and the better of the crate's two.
pub fn shadows(scene: &Scene) -> [Shadows; 4] {
    let side = scene.half_side().normalize();
    let [one, other] = [side, side.perp()].map(|axis| Shadows::on("crate:", axis, scene));
    [
        Shadows::on("across:", Vec2::X, scene),
        Shadows::on("down:", Vec2::Y, scene),
        Shadows::on("slope:", scene.normal(), scene),
        std::cmp::min_by_key(one, other, Shadows::overlap),
    ]
}

pub fn touch(scene: &Scene) -> Option<Contact> {
    contact(scene.crate_at(scene.centre), scene.ramp()).filter(|it| it.depth > ROUNDING)
}

pub fn reports(scene: &Scene) -> Vec<Report> {
    let [across, down, slope, own] = shadows(scene);
    let both_ways = |report| down.claim(across.claim(report));
    let wrong = both_ways(Report::new(Way::Wrong, "Only x and y"))
        .line("  slope:  never tried")
        .line("");
    let wrong = match boxes_only(&scene.crate_at(scene.centre), &scene.ramp()) {
        true if touch(scene).is_none() => wrong.verdict(Tone::Bad, "Hit, across thin air"),
        hit => wrong.hit_or_miss(hit),
    };
    let right = slope.claim(both_ways(Report::new(Way::Right, "An axis for every side")));
    let right = match scene.turned {
        true => own.claim(right),
        false => right.line("  crate:  its axes are x and y again"),
    };
    let right = match touch(scene) {
        Some(contact) => right.verdict(Tone::Hit, format!("Hit, {:.1} px deep", contact.depth)),
        None => right.verdict(Tone::Good, "No hit: one gap is enough"),
    };
    vec![wrong, right]
}

pub fn draw(scene: &Scene, pane: usize, pen: &mut Pen) {
    let (all, ramp) = (shadows(scene), scene.ramp().bounds());
    if pane == 0 {
        let own = scene.crate_at(scene.centre).bounds();
        pen.ghost(&ramp.corners(), OTHER);
        pen.ghost(&own.corners(), MINE);
        pen.overlap(own, ramp);
        for shadows in &all[..2] {
            shadows.draw(pen, scene, Vec2::splat(8.0));
        }
        return scene.draw(pen, scene.centre);
    }
    // The axis with the least overlap decides: it has the gap, or else the shortest way out.
    let best = all.iter().min_by_key(|it| it.overlap()).unwrap_or(&all[0]);
    let aside = best.axis.perp() * best.axis.perp().x.signum() * AXIS_ASIDE;
    let is_upright = best.axis.abs().min_element() == 0.0;
    let anchor = match is_upright {
        true => Vec2::splat(8.0),
        false => ramp.centre() + aside,
    };
    best.draw(pen, scene, anchor);
    scene.draw(pen, scene.centre);
    if let Some(contact) = touch(scene) {
        let clear = scene.centre - contact.normal * contact.depth;
        pen.ghost(&scene.crate_corners(clear), NOTE);
        pen.arrow(scene.centre, clear, NOTE);
        pen.point(contact.point, HIT);
        pen.tag("shortest way out", clear - Vec2::Y * 38.0, NOTE);
    }
}
