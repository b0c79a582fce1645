//! The open lesson, and what each command does to it. None of this needs a window.

use super::clock::Clock;
use super::command::{Command, Focus, Topic};
use super::listing::Listings;
use crate::collision::{Aabb, Vec2};
use crate::lab::LessonId;
use crate::lab::challenge::Attempt;
use crate::lab::control::Setting;
use crate::lab::hand::Hand;
use crate::lab::lesson::Lesson;

pub struct State {
    pub id: LessonId,
    pub lesson: Box<dyn Lesson>,
    pub clock: Clock,
    pub hand: Hand,
    pub listings: Listings,
    pub attempt: Attempt,
    pub focus: Option<Focus>,
    /// The pane and the topic to show, where not all fit.
    pub pane: usize,
    pub topic: Topic,
}

impl State {
    pub fn new(id: LessonId) -> Self {
        let page = id.page();
        Self {
            id,
            lesson: (page.open)(),
            clock: Clock::new(page.opens_paused),
            hand: Hand {
                stage: Aabb::new(Vec2::ZERO, page.stage),
                ..Hand::default()
            },
            listings: Listings::new(page.sources),
            attempt: Attempt::Predicting,
            focus: None,
            pane: 0,
            topic: Topic::About,
        }
    }

    /// Runs the scene for a frame, once the hand has been read. If that completes the challenge,
    /// returns whether the prediction was right.
    pub fn run(&mut self, seconds: f32) -> Option<bool> {
        let moved = self.hand.pointer.is_some() || self.hand.nudge != Vec2::ZERO;
        if moved {
            self.clock.stop_lingering();
        }
        self.lesson.handle(&mut self.hand);
        if self.hand.pointer.is_none() || self.lesson.runs_while_held() {
            for _ in 0..self.clock.ticks_due(seconds, self.lesson.pace()) {
                self.lesson.tick();
            }
        }
        self.lesson.measure();
        if !self.attempt.is_under_way() {
            return None;
        }
        self.attempt = self.attempt.after(seconds, moved, &self.lesson.goals());
        match self.attempt {
            Attempt::Done { answer } => Some(answer == self.id.page().challenge.right),
            _ => None,
        }
    }

    /// Does what concerns this lesson alone.
    pub fn obey(&mut self, command: Command) {
        let page = self.id.page();
        match command {
            Command::Show(Topic::Contents) if self.topic == Topic::Contents => {
                self.topic = Topic::About;
            }
            Command::Show(topic) => self.topic = topic,
            Command::ShowPane(pane) => self.pane = pane,
            Command::ShowListing(index) => self.listings.chosen = index,
            Command::Reset => match self.attempt {
                Attempt::Answered { answer } | Attempt::Trying { answer, .. } => {
                    self.obey(Command::Predict(answer));
                }
                _ => {
                    self.lesson = (page.open)();
                    self.clock.linger();
                }
            },
            Command::Predict(answer) => {
                self.lesson = (page.open)();
                self.lesson.set_challenge();
                self.clock = Clock::new(page.challenge.paused);
                (self.attempt, self.pane) = (Attempt::Answered { answer }, page.challenge.pane);
            }
            Command::PredictAgain => self.attempt = Attempt::Predicting,
            Command::Pause => self.clock.toggle_pause(),
            Command::Slow => self.clock.toggle_slow(),
            Command::Step => {
                self.clock.pause();
                self.lesson.tick();
            }
            Command::NextThing => self.hand.chosen += 1,
            Command::Choose(index, option) => self.adjust(index, |setting| match setting {
                Setting::Choice(_, chosen) => **chosen = option,
                other => other.turn(1),
            }),
            Command::TurnFocused(way) => {
                if let Focus::Control(index) = *self.focus.get_or_insert(Focus::Control(0)) {
                    self.adjust(index, |setting| setting.turn(way));
                }
            }
            Command::Slide(way) => {
                if let Some(Focus::Control(index)) = self.focus
                    && (self.lesson.controls().get(index))
                        .is_some_and(|it| matches!(it.setting, Setting::Slider { .. }))
                {
                    self.adjust(index, |setting| setting.turn(way));
                }
            }
            Command::Leave
            | Command::Open(_)
            | Command::OpenPuzzle
            | Command::TurnPage(_)
            | Command::NextListing
            | Command::NextFocus => {}
        }
    }

    fn adjust(&mut self, index: usize, change: impl FnOnce(&mut Setting)) {
        let Some(mut control) = self.lesson.controls().into_iter().nth(index) else {
            return;
        };
        change(&mut control.setting);
        let label = control.label;
        self.lesson.adjusted(label);
    }
}
