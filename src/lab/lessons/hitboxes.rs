//! A sprite's rectangle against a smaller box, made by pixels or by a ratio.

use super::*;

pub static PAGE: Page = Page {
    name: "hitboxes",
    tab: "Hitboxes",
    title: "Hitboxes",
    about: "A sprite's rectangle is mostly air, so a game that tests it stops the player short \
            of everything. Shrink it about its centre to the part that should feel solid: by \
            pixels for one known sprite, or by a ratio for sprites of many sizes. A flat \
            hitbox also lets you walk behind things.",
    try_this: "Drag the farmer up to the tree, then pick a sprite and tune its hitbox.",
    stage: STAGE.max,
    opens_paused: true,
    sources: &[
        excerpt!("collision/shape/aabb.rs", "inflated"),
        excerpt!("collision/shape/aabb.rs", "scaled"),
    ],
    challenge: Challenge {
        question: "The farmer looks small enough to walk between the flower and the fence. Which \
                   rules allow it?",
        answers: &["All three", "The small boxes", "None"],
        right: 1,
        task: "Drag the farmer into the gap between the flower and the fence.",
        why: "The gap is 74 px, and the farmer's rectangle is 124 high. Most of that is air, which \
              the small boxes leave out.",
        pane: 1,
        paused: true,
    },
    puzzle: "The Ford",
    open: || Box::new(Hitboxes::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(416.0, 280.0));
const NAMES: [&str; 4] = ["farmer", "fence", "tree", "flower"];
const PICTURES: [&str; 4] = ["farmer/idle/down", "lab/fence", "lab/tree", "lab/flower"];
/// The farmer's is an animation frame, with room to swing a tool on any side.
const SIZES: [Vec2; 4] = [
    vec2(172.0, 124.0),
    vec2(64.0, 64.0),
    vec2(96.0, 128.0),
    vec2(44.0, 48.0),
];
const FARMER: usize = 0;
const FARMERS_FEET: Vec2 = vec2(0.0, 27.0);

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    WholeSprite,
    Inflated,
    Scaled,
}

const PANES: [(Rule, Way, &str); 3] = [
    (Rule::WholeSprite, Way::Wrong, "Whole rectangle"),
    (Rule::Inflated, Way::Right, "Inflated by pixels"),
    (Rule::Scaled, Way::Right, "Scaled by a ratio"),
];

struct Hitboxes {
    centres: [Vec2; 4],
    changes: [Vec2; 4],
    ratios: [Vec2; 4],
    tuned: usize,
    drift: Vec2,
}

impl Hitboxes {
    fn new() -> Self {
        Self {
            centres: [
                vec2(206.0, 140.0),
                vec2(306.0, 206.0),
                vec2(92.0, 88.0),
                vec2(304.0, 76.0),
            ],
            // The game's own rules, to the nearest notch.
            changes: [
                vec2(-126.0, -70.0),
                vec2(-13.0, -48.0),
                vec2(-19.0, -96.0),
                vec2(-20.0, -43.0),
            ],
            ratios: [
                vec2(0.25, 0.45),
                vec2(0.8, 0.25),
                vec2(0.8, 0.25),
                vec2(0.55, 0.1),
            ],
            tuned: FARMER,
            drift: vec2(-1.0, 1.0),
        }
    }

    fn hitbox(&self, thing: usize, rule: Rule) -> Aabb {
        let sprite = Aabb::from_centre(self.centres[thing], SIZES[thing]);
        match rule {
            Rule::WholeSprite => sprite,
            Rule::Inflated => sprite.inflated(self.changes[thing]),
            Rule::Scaled => sprite.scaled(self.ratios[thing]),
        }
    }

    fn in_the_way(&self, rule: Rule) -> Vec<&'static str> {
        let farmer = self.hitbox(FARMER, rule);
        let hit = (1..NAMES.len()).filter(|&thing| farmer.overlaps(&self.hitbox(thing, rule)));
        hit.map(|thing| NAMES[thing]).collect()
    }

    fn report(&self, (rule, way, heading): (Rule, Way, &'static str)) -> Report {
        let report = match self.in_the_way(rule).as_slice() {
            [] => Report::new(way, heading).verdict(Tone::Calm, "Free to walk"),
            [one] => Report::new(way, heading).verdict(Tone::Hit, format!("Hits the {one}")),
            many => {
                Report::new(way, heading).verdict(Tone::Hit, format!("Hits {} things", many.len()))
            }
        };
        let (sprite, size) = (SIZES[self.tuned], self.hitbox(self.tuned, rule).size());
        let side = |axis: usize| match rule {
            Rule::WholeSprite => format!("{}", sprite[axis]),
            Rule::Inflated => {
                let change = self.changes[self.tuned][axis];
                let sign = if change < 0.0 { '−' } else { '+' };
                let (sum, least) = (
                    sprite[axis] + change,
                    if sprite[axis] < -change { ", so 0" } else { "" },
                );
                format!("{} {sign} {} = {sum}{least}", sprite[axis], change.abs())
            }
            Rule::Scaled => {
                let ratio = self.ratios[self.tuned][axis];
                format!(
                    "{} × {ratio:.2} {}",
                    sprite[axis],
                    equals(sprite[axis] * ratio, 1)
                )
            }
        };
        let share = 100.0 * size.element_product() / sprite.element_product();
        report
            .line(format!("width  = {}", side(0)))
            .line(format!("height = {}", side(1)))
            .line(format!(
                "{share:.0}% of the {}'s rectangle",
                NAMES[self.tuned]
            ))
    }
}

impl Lesson for Hitboxes {
    fn handle(&mut self, hand: &mut Hand) {
        if let Some(thing) = hand.carry(&mut self.centres.each_mut()) {
            self.tuned = thing;
        }
    }

    fn tick(&mut self) {
        wander(
            &mut self.centres[FARMER],
            &mut self.drift,
            STAGE.inflated(Vec2::splat(-80.0)),
        );
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let (change, ratio) = (&mut self.changes[self.tuned], &mut self.ratios[self.tuned]);
        vec![
            Control::slider("Inflate x", &mut change.x, -170.0..=40.0, 1.0),
            Control::slider("Ratio x", &mut ratio.x, 0.05..=1.25, 0.05),
            Control::slider("Inflate y", &mut change.y, -130.0..=40.0, 1.0),
            Control::slider("Ratio y", &mut ratio.y, 0.05..=1.25, 0.05),
            Control::choice("Of the", &NAMES, &mut self.tuned),
        ]
    }

    fn goals(&self) -> Vec<Goal> {
        let [farmer, fence, _, flower] = self.centres;
        let is_in_line = |other: Vec2| (other.x - farmer.x).abs() <= 20.0;
        let is_between = (flower.y - farmer.y) * (fence.y - farmer.y) < 0.0;
        vec![
            (
                "The farmer is between them",
                is_between && is_in_line(fence) && is_in_line(flower),
            ),
            (
                "The inflated boxes leave them free",
                self.in_the_way(Rule::Inflated).is_empty(),
            ),
            (
                "The rectangle does not",
                !self.in_the_way(Rule::WholeSprite).is_empty(),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        PANES.map(|pane| self.report(pane)).into()
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let rule = PANES[pane].0;
        let mut far_to_near = [0, 1, 2, 3];
        far_to_near.sort_by_key(|&thing| self.centres[thing].y as i32);
        for thing in far_to_near {
            match thing {
                FARMER => pen
                    .painter
                    .sprite(PICTURES[thing], self.centres[thing] + FARMERS_FEET),
                _ => pen.picture(PICTURES[thing], self.hitbox(thing, Rule::WholeSprite)),
            }
        }
        for thing in far_to_near {
            let (hitbox, colour) = (
                self.hitbox(thing, rule),
                if thing == FARMER { MINE } else { OTHER },
            );
            pen.ghost(
                &self.hitbox(thing, Rule::WholeSprite).corners(),
                colour.with_alpha(0.5),
            );
            pen.hitbox(hitbox, colour);
            if thing != FARMER {
                pen.overlap(hitbox, self.hitbox(FARMER, rule));
            }
        }
        pen.tag_above(
            NAMES[self.tuned],
            self.hitbox(self.tuned, Rule::WholeSprite),
            NOTE,
        );
        pen.grip(self.centres[FARMER] + FARMERS_FEET + Vec2::Y * 16.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sprites_rectangle_hits_across_thin_air_and_the_hitboxes_do_not() {
        let scene = Hitboxes::new();
        assert_eq!(
            scene.in_the_way(Rule::WholeSprite),
            ["fence", "tree", "flower"]
        );
        assert!(scene.in_the_way(Rule::Inflated).is_empty());
        assert!(scene.in_the_way(Rule::Scaled).is_empty());
    }

    #[test]
    fn the_hitboxes_still_block() {
        let mut scene = Hitboxes::new();
        scene.centres[FARMER] = scene.centres[2] + vec2(0.0, 40.0);
        assert_eq!(scene.in_the_way(Rule::Inflated), ["tree"]);
        assert_eq!(scene.in_the_way(Rule::Scaled), ["tree"]);
    }
}
