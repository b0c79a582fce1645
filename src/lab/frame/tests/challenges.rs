//! Each challenge is done by a finger on a phone, and never by waiting.

use super::*;
use crate::lab::challenge::Attempt;

const FRAME: f32 = 1.0 / 15.0;

/// From where to where, on the stage: x, y, x, y.
type Drag = [f32; 4];

const SOLUTIONS: [(&str, &[Drag]); 16] = [
    ("boxes", &[[112.0, 70.0, 84.0, 39.0]]),
    ("circles", &[[80.0, 126.0, 154.0, 76.0]]),
    ("hitboxes", &[[206.0, 140.0, 304.0, 140.0]]),
    ("axes", &[[150.0, 50.0, 350.0, 45.0]]),
    ("paddle", &[[140.0, 132.0, 293.0, 132.0]]),
    ("turning", &[[52.0, 68.0, 152.0, 112.0]]),
    ("masks", &[[50.0, 18.0, 45.0, 4.0]]),
    ("bounces", &[[380.0, 72.0, 440.0, 72.0]]),
    ("groups", &[[40.0, 176.0, 105.0, 176.0]]),
    ("tunnelling", &[[236.0, 62.0, 264.0, 62.0]]),
    ("broad-phase", &[[125.0, 82.0, 166.0, 70.0]]),
    (
        "choosing",
        &[[52.0, 48.0, 106.0, 46.0], [52.0, 145.0, 118.0, 178.0]],
    ),
    ("polygons", &[[80.0, 70.0, 179.0, 120.0]]),
    ("platforms", &[[90.0, 110.0, 330.0, 80.0]]),
    (
        "sensors",
        &[
            [30.0, 56.0, 150.0, 56.0],
            [150.0, 56.0, 150.0, 136.0],
            [150.0, 136.0, 360.0, 136.0],
        ],
    ),
    ("moving-walls", &[[154.0, 64.0, 186.0, 64.0]]),
];

struct Learner {
    lab: Lab,
    screen: Screen,
    input: Input,
    requests: Vec<Request>,
}

impl Learner {
    fn phone() -> Surface {
        surface("375x553@2")
    }

    fn predicting(name: &str, answer: usize) -> Self {
        let (mut lab, input) = (Lab::new(crate::lab::find(name).unwrap()), Input::default());
        lab.obey(Command::Predict(answer), Self::phone(), &input);
        Self {
            screen: lab.compose(Self::phone(), &input),
            lab,
            input,
            requests: Vec::new(),
        }
    }

    fn wait(&mut self, frames: usize) {
        for _ in 0..frames {
            let request = self
                .lab
                .run(&self.screen, Self::phone(), &self.input, FRAME);
            self.requests.extend(request);
        }
    }

    fn drag(&mut self, [x, y, to_x, to_y]: Drag) {
        let stage = self.screen.layout.panes[0].stage;
        let zoom = stage.w / self.lab.state.hand.stage.size().x;
        let pixel = |at: Vec2| ((stage.point() + at * zoom) * Self::phone().density).round();
        let (from, to) = (pixel(vec2(x, y)), pixel(vec2(to_x, to_y)));
        for step in 0..=4_u8 {
            let pointer = &mut self.input.pointer;
            (pointer.grip, pointer.pressed) = (Some(from), step == 0);
            pointer.at = from.lerp(to, f32::from(step) / 4.0);
            self.wait(1);
        }
        self.input = Input::default();
        self.wait(3);
    }

    fn are_goals_met(&self) -> bool {
        self.lab.state.lesson.goals().iter().all(|goal| goal.1)
    }
}

#[test]
fn no_challenge_is_met_at_the_start_or_by_waiting() {
    for name in crate::lab::names() {
        let mut learner = Learner::predicting(name, 0);
        for frame in 0..90 {
            assert!(!learner.are_goals_met(), "{name}, at frame {frame}");
            learner.wait(1);
        }
    }
}

#[test]
fn the_sensors_challenge_is_not_met_while_the_farmer_on_show_is_shut_out() {
    let mut learner = Learner::predicting("sensors", 0);
    learner.drag([30.0, 56.0, 125.0, 136.0]);
    learner.drag([125.0, 136.0, 400.0, 136.0]);
    learner.wait(30);
    let goals = learner.lab.state.lesson.goals();
    assert_eq!([goals[0].1, goals[1].1], [true, false]);
}

#[test]
fn drags_meet_every_challenge_and_it_is_kept_once_with_its_prediction() {
    assert!(SOLUTIONS.map(|it| it.0).into_iter().eq(crate::lab::names()));
    let mut unmet = Vec::new();
    for (index, (name, drags)) in SOLUTIONS.into_iter().enumerate() {
        let (lesson, answer) = (LessonId(index), index % 2);
        let mut learner = Learner::predicting(name, answer);
        drags.iter().for_each(|&drag| learner.drag(drag));
        learner.wait(60);
        if learner.lab.state.attempt != (Attempt::Done { answer }) {
            unmet.push((name, learner.lab.state.lesson.goals()));
            continue;
        }
        let predicted = answer == lesson.page().challenge.right;
        assert_eq!(learner.requests, [Request::Keep { lesson, predicted }]);
        assert_eq!(learner.lab.progress.unwrap()[name], predicted);
    }
    assert!(unmet.is_empty(), "{unmet:#?}");
}
