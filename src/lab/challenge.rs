//! A lesson's challenge: predict what will happen, then make it happen.

use std::collections::BTreeMap;

/// The goals must all hold for this many seconds, so that sweeping past them does not count.
const HOLD_SECONDS: f32 = 0.3;

/// For each lesson whose challenge is done, by name: whether the first prediction was right.
pub type Progress = BTreeMap<String, bool>;

/// One thing that must be true of the scene, and whether it is.
pub type Goal = (&'static str, bool);

pub struct Challenge {
    pub question: &'static str,
    pub answers: &'static [&'static str],
    /// The index of the right answer.
    pub right: usize,
    pub task: &'static str,
    /// Shown once the task is done.
    pub why: &'static str,
    /// The pane to show, where only one fits.
    pub pane: usize,
    /// Whether time stands still as the task begins.
    pub paused: bool,
}

/// How far the learner has got. Each `answer` is an index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Predicting,
    /// Nothing has been moved yet, and what the scene does by itself does not count.
    Answered {
        answer: usize,
    },
    Trying {
        answer: usize,
        held_seconds: f32,
    },
    Done {
        answer: usize,
    },
}

impl Attempt {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Answered { .. } | Self::Trying { .. })
    }

    /// The attempt a frame later, in which the learner may have `moved` something.
    pub fn after(self, seconds: f32, moved: bool, goals: &[Goal]) -> Self {
        let trying = |answer, held_seconds| Self::Trying {
            answer,
            held_seconds,
        };
        match self {
            Self::Answered { answer } if moved => trying(answer, 0.0),
            Self::Trying {
                answer,
                held_seconds,
            } => match goals.iter().all(|&(_, is_met)| is_met) {
                false => trying(answer, 0.0),
                true if held_seconds >= HOLD_SECONDS => Self::Done { answer },
                true => trying(answer, held_seconds + seconds),
            },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_an_answer_a_move_and_goals_that_last() {
        let run = |attempt: Attempt, moved, met: &[bool]| {
            let frame = |it: Attempt, &met| it.after(0.2, moved, &[("", true), ("", met)]);
            met.iter().fold(attempt, frame)
        };
        let answered = Attempt::Answered { answer: 1 };
        assert_eq!(
            run(Attempt::Predicting, true, &[true; 9]),
            Attempt::Predicting
        );
        assert_eq!(run(answered, false, &[true; 9]), answered);
        assert!(run(answered, true, &[true, false].repeat(9)).is_under_way());
        assert_eq!(run(answered, true, &[true; 9]), Attempt::Done { answer: 1 });
    }
}
