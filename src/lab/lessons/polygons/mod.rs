//! A crate and a ramp: the separating axis test, and standing on a slope.

mod scene;
mod shadows;
mod standing;

use self::scene::{SLOPE_NAMES, STAGE, Scene};
use self::shadows::shadows;
use self::standing::Fall;
use super::*;

pub static PAGE: Page = Page {
    name: "polygons",
    tab: "Polygons",
    title: "Polygons, slopes",
    about: "Two convex shapes are apart if their shadows have a gap on any one axis, and the \
            only axes worth trying are at right angles to their sides. With no gap, the least \
            overlap is the shortest way out. On a slope that way leads downhill, so a floor \
            must end a fall instead.",
    try_this: "Drag the crate round the ramp, then pick the other mistake and drop it.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("collision/narrow/convex.rs", "least_penetration"),
        excerpt!("collision/world/controller.rs", "slide"),
        excerpt!("lab/lessons/polygons/standing.rs", "platformer"),
        excerpt!("lab/lessons/polygons/shadows.rs", "boxes_only"),
        excerpt!("lab/lessons/polygons/standing.rs", "pushed_out"),
    ],
    challenge: Challenge {
        question: "A triangle's sides give three axes to try. How many must show a gap, for the \
                   crate to be clear of the ramp?",
        answers: &["One", "Two", "All three"],
        right: 0,
        task: "Drag the crate as close to the slope as you can, without a hit.",
        why: "A line drawn through one gap has each shape wholly on its own side. A hit needs \
              the shadows to overlap on every axis.",
        pane: 1,
        paused: false,
    },
    puzzle: "A Glancing Blow",
    open: || Box::new(Polygons::new()),
};

const MISTAKE: &str = "Mistake";
const PUSHING_OUT: usize = 1;
/// Where the crate starts, for each mistake.
const STARTS: [Vec2; 2] = [vec2(170.0, 108.0), vec2(228.0, 56.0)];
/// Until it is dragged, the crate drifts within this.
const DRIFT_ROOM: Aabb = Aabb::new(vec2(116.0, 0.0), vec2(216.0, 200.0));
const PIXELS_A_SECOND: f32 = 20.0;
const OPENING_TICK: usize = 110;
const TICKS_A_FALL: usize = 260;

struct Polygons {
    scene: Scene,
    mistake: usize,
    drift: Vec2,
    fall: Fall,
}

impl Polygons {
    fn new() -> Self {
        let scene = Scene {
            centre: STARTS[0],
            slope: 1,
            turned: false,
        };
        Self {
            scene,
            mistake: 0,
            drift: Vec2::X,
            fall: Fall::new(&scene),
        }
    }
}

impl Lesson for Polygons {
    fn handle(&mut self, hand: &mut Hand) {
        if hand.carry(&mut [&mut self.scene.centre]).is_some() {
            (self.drift, self.fall) = (Vec2::ZERO, Fall::new(&self.scene));
        }
    }

    fn tick(&mut self) {
        match self.mistake {
            PUSHING_OUT if self.fall.ticks > TICKS_A_FALL => self.fall = Fall::new(&self.scene),
            PUSHING_OUT => self.fall.tick(&self.scene),
            _ => wander(&mut self.scene.centre, &mut self.drift, DRIFT_ROOM),
        }
    }

    fn pace(&self) -> f32 {
        match self.mistake {
            PUSHING_OUT => TICKS_PER_SECOND as f32,
            _ => PIXELS_A_SECOND,
        }
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::choice(MISTAKE, &["Only x and y", "Pushing out"], &mut self.mistake),
            Control::choice("Slope", &SLOPE_NAMES, &mut self.scene.slope),
            Control::switch("Turn the crate", &mut self.scene.turned),
        ]
    }

    fn adjusted(&mut self, label: &str) {
        if label == MISTAKE {
            self.scene.centre = STARTS[self.mistake];
        }
        self.fall = Fall::new(&self.scene);
        if self.mistake == PUSHING_OUT {
            (0..OPENING_TICK).for_each(|_| self.tick());
        }
    }

    fn set_challenge(&mut self) {
        (self.scene.centre, self.drift) = (vec2(80.0, 70.0), Vec2::ZERO);
    }

    fn goals(&self) -> Vec<Goal> {
        let [across, down, slope, _] = shadows(&self.scene).map(|it| it.overlap());
        vec![
            ("Only x and y says hit", across > 0 && down > 0),
            (
                "The slope's gap is 8 px or less",
                (-800..=0).contains(&slope),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        match self.mistake {
            PUSHING_OUT => self.fall.reports(&self.scene),
            _ => shadows::reports(&self.scene),
        }
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        match self.mistake {
            PUSHING_OUT => self.fall.draw(&self.scene, pane, pen),
            _ => shadows::draw(&self.scene, pane, pen),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::shadows::{boxes_only, touch};
    use super::*;

    #[test]
    fn x_and_y_alone_hit_the_air_over_the_slope() {
        let scene = Polygons::new().scene;
        assert!(boxes_only(&scene.crate_at(scene.centre), &scene.ramp()));
        assert_eq!(touch(&scene), None);
        assert_eq!(shadows(&scene)[2].overlap(), -1880);
    }

    #[test]
    fn the_least_overlap_shown_is_the_librarys_depth() {
        for (slope, turned) in (0..3).flat_map(|slope| [(slope, false), (slope, true)]) {
            for place in 0..900_u16 {
                let centre = vec2(f32::from(place % 30) * 9.0, f32::from(place / 30) * 7.0) + 60.0;
                let scene = Scene {
                    centre,
                    slope,
                    turned,
                };
                let least = shadows(&scene).map(|it| it.overlap()).into_iter().min();
                let depth = touch(&scene).map_or(0.0, |contact| contact.depth);
                assert_eq!((depth * 100.0).round() as i32, least.unwrap().max(0));
            }
        }
    }

    #[test]
    fn pushing_out_creeps_downhill_and_a_platformer_stands_unless_it_is_too_steep() {
        let slid = |slope| {
            let mut lesson = Polygons::new();
            (lesson.mistake, lesson.scene.slope) = (PUSHING_OUT, slope);
            lesson.adjusted(MISTAKE);
            lesson.fall.centres.map(|centre| STARTS[1].x - centre.x)
        };
        for [wrong, right] in [slid(0), slid(1)] {
            assert!(wrong > 5.0 && right == 0.0, "{wrong} {right}");
        }
        assert!(slid(2)[1] > 5.0);
    }
}
