//! What a wall gives to a bounce: its speed and its material. And when in the tick that happens.

mod flipper;
mod rebound;

use self::flipper::{DROP_ROOM, PIVOT, Swing, put_in_place, spun};
use self::rebound::{Flight, WALL_RANGE, going_on, halting};
use super::*;
use crate::collision::Material;

pub static PAGE: Page = Page {
    name: "moving-walls",
    tab: "Moving walls",
    title: "Moving walls",
    about: "A bounce turns round the speed at which ball and wall close, so a flipper must say \
            how fast it moves where it is hit, or it bats nothing. Its material sets the share \
            that comes back, and may add a kick. The hit falls inside a tick: fly on for the \
            rest, or each bounce loses time.",
    try_this: "Drag the ball along the flipper. Then pick the other mistake, and drag the wall.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("lab/lessons/moving_walls/flipper.rs", "spun"),
        excerpt!("collision/world/collider.rs", "velocity_at"),
        excerpt!("collision/response/impulse.rs", "bounce_off_wall"),
        excerpt!("lab/lessons/moving_walls/rebound.rs", "going_on"),
        excerpt!("lab/lessons/moving_walls/flipper.rs", "put_in_place"),
        excerpt!("lab/lessons/moving_walls/rebound.rs", "halting"),
    ],
    challenge: Challenge {
        question: "A flipper turns at one rate all along its arm. Where does it bat a ball \
                   hardest?",
        answers: &["At the pivot", "At the tip", "All alike"],
        right: 1,
        task: "Drag the ball to where the flipper gives it most, and let go.",
        why: "The wall's speed is its spin times the distance from the pivot. A flipper that is \
              only put in place has none, anywhere.",
        pane: 1,
        paused: false,
    },
    puzzle: "In Step",
    open: || Box::new(MovingWalls::new()),
};

const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(340.0, 176.0));
const HALTING: usize = 1;
const OPENING_TICK: usize = 84;
const TICKS_A_SWING: usize = 190;
/// The ticks of a rebound are shown slowly, and the last stays for a few more.
const SHOWN_A_SECOND: f32 = 3.0;
const TICKS_A_REBOUND: usize = rebound::TICKS + 8;

struct MovingWalls {
    mistake: usize,
    drop_from: Vec2,
    wall: Vec2,
    spin: f32,
    restitution: f32,
    kick: f32,
    swings: [Swing; 2],
    ticks: usize,
}

impl MovingWalls {
    fn new() -> Self {
        let drop_from = vec2(PIVOT.x + 44.0, 64.0);
        let mut lesson = Self {
            mistake: 0,
            drop_from,
            wall: vec2(236.0, 0.0),
            spin: 1.0,
            restitution: 0.6,
            kick: 0.0,
            swings: [(); 2].map(|()| Swing::new(drop_from, 0.0, Material::default())),
            ticks: 0,
        };
        lesson.adjusted("");
        lesson
    }

    fn material(&self) -> Material {
        let material = Material::default().with_restitution(self.restitution);
        material.with_kick(self.kick)
    }

    fn restart(&mut self) {
        self.swings = [(); 2].map(|()| Swing::new(self.drop_from, self.spin, self.material()));
        self.ticks = 0;
    }

    fn flight(&self, pane: usize) -> Flight {
        let way = [halting, going_on][pane];
        Flight::new(way, self.wall.x, self.restitution, self.ticks)
    }

    /// How fast the ball left the flipper, in each pane.
    fn leaving(&self) -> [f32; 2] {
        let speed = |swing: &Swing| swing.strike.as_ref().map_or(0.0, |it| it.leaving());
        self.swings.each_ref().map(speed)
    }
}

impl Lesson for MovingWalls {
    fn handle(&mut self, hand: &mut Hand) {
        if self.mistake == HALTING {
            if hand.carry(&mut [&mut self.wall]).is_some() {
                self.wall.x = self.wall.x.clamp(WALL_RANGE.0, WALL_RANGE.1);
                self.ticks = rebound::TICKS;
            }
        } else if hand.carry(&mut [&mut self.drop_from]).is_some() {
            self.drop_from = DROP_ROOM.closest_point(self.drop_from);
            self.restart();
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.mistake == HALTING {
            self.ticks %= TICKS_A_REBOUND;
        } else if self.ticks > TICKS_A_SWING {
            self.restart();
        } else {
            self.swings[0].tick(put_in_place);
            self.swings[1].tick(spun);
        }
    }

    fn pace(&self) -> f32 {
        match self.mistake {
            HALTING => SHOWN_A_SECOND,
            _ => TICKS_PER_SECOND as f32,
        }
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        let has_flipper = self.mistake != HALTING;
        let mistakes = &["No speed lent", "Waiting at the wall"];
        let mut controls = vec![
            Control::choice("Mistake", mistakes, &mut self.mistake),
            Control::slider("Restitution", &mut self.restitution, 0.1..=1.0, 0.05),
        ];
        if has_flipper {
            controls.push(Control::slider(
                "Spin, rad/s",
                &mut self.spin,
                0.0..=2.0,
                0.25,
            ));
            controls.push(Control::slider(
                "Kick, px/s",
                &mut self.kick,
                0.0..=100.0,
                10.0,
            ));
        }
        controls
    }

    fn adjusted(&mut self, _: &str) {
        self.restart();
        let opening = [OPENING_TICK, rebound::TICKS][self.mistake];
        (0..opening).for_each(|_| self.tick());
    }

    fn set_challenge(&mut self) {
        self.restart();
    }

    fn goals(&self) -> Vec<Goal> {
        let [wrong, right] = self.leaving();
        vec![
            ("Both balls have bounced", wrong > 0.0 && right > 0.0),
            (
                "The batted one left 105 px/s faster",
                wrong > 0.0 && right - wrong >= 105.0,
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        let report = |pane: usize, way| match self.mistake {
            HALTING => self.flight(pane).report(way),
            _ => self.swings[pane].report(way, self.material()),
        };
        vec![report(0, Way::Wrong), report(1, Way::Right)]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        if self.mistake == HALTING {
            let on_time = self.flight(1).stops.pop().unwrap_or_default();
            self.flight(pane).draw(pen, on_time);
        } else {
            self.swings[pane].draw(pen, pane == 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn struck(arm: f32, spin: f32, restitution: f32, kick: f32) -> MovingWalls {
        let mut lesson = MovingWalls {
            drop_from: vec2(PIVOT.x + arm, 64.0),
            spin,
            restitution,
            kick,
            ..MovingWalls::new()
        };
        lesson.adjusted("");
        lesson
    }

    #[test]
    fn a_flipper_that_lends_no_speed_bats_no_harder_than_a_still_one() {
        let still = struck(70.0, 0.0, 0.6, 0.0).leaving();
        let [wrong, right] = struck(70.0, 1.0, 0.6, 0.0).leaving();
        assert!((wrong - still[0]).abs() < 3.0, "{wrong} {still:?}");
        assert!(
            (right - still[1] - 1.6 * 70.0).abs() < 4.0,
            "{right} {still:?}"
        );
    }

    #[test]
    fn the_printed_speed_is_the_one_that_the_library_gave() {
        for arm in [0.0, 13.0, 44.0, 78.0] {
            for (spin, restitution, kick) in [(0.0, 1.0, 0.0), (1.0, 0.6, 50.0), (2.0, 0.1, 0.0)] {
                let lesson = struck(arm, spin, restitution, kick);
                for (report, real) in lesson.reports().iter().zip(lesson.leaving()) {
                    let printed = report.lines[2].text.rsplit(' ').next().unwrap();
                    let printed: f32 = printed.parse().unwrap();
                    assert!((printed - real).abs() < 2.5, "{real} {report:?}");
                }
            }
        }
    }

    #[test]
    fn waiting_at_the_wall_loses_the_rest_of_the_tick_and_going_on_is_a_mirror() {
        let end = |way| Flight::new(way, 236.0, 1.0, 7).stops[7].x;
        // Seven steps of 64 from x = 20, folded back where the ball touches, at 228.
        assert!((end(going_on) - (2.0 * 228.0 - 468.0)).abs() < 0.1);
        assert!((end(halting) - end(going_on) - 48.0).abs() < 0.1);
    }
}
