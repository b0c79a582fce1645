//! A challenge's words and buttons, at each stage of an attempt.

use super::chrome::Button;
use super::command::Command;
use super::panel::Panel;
use crate::lab::challenge::{Attempt, Challenge, Goal};
use crate::lab::lesson::Page;
use crate::lab::theme;

pub fn add_words(panel: &mut Panel, challenge: &Challenge, attempt: Attempt, goals: &[Goal]) {
    match attempt {
        Attempt::Predicting => {
            panel.paragraph("Challenge. First, predict:", theme::NOTE);
            panel.paragraph(challenge.question, theme::TEXT);
        }
        Attempt::Answered { .. } | Attempt::Trying { .. } => {
            panel.paragraph(&format!("Now find out. {}", challenge.task), theme::MINE);
            for &(goal, is_met) in goals {
                let (mark, colour) = [('✗', theme::FAINT), ('✓', theme::GOOD)][usize::from(is_met)];
                panel.phrase(&[(&format!("{mark} {goal}"), colour)]);
            }
        }
        Attempt::Done { answer } => {
            let [said, right] = [answer, challenge.right].map(|index| challenge.answers[index]);
            let outcome = match answer == challenge.right {
                true => format!("★ Done, and as you predicted: {right}."),
                false => format!("✓ Done. You predicted “{said}”, and it is “{right}”."),
            };
            panel.paragraph(&outcome, theme::GOOD);
            panel.paragraph(challenge.why, theme::TEXT);
        }
    }
}

pub fn add_buttons(panel: &mut Panel, page: &Page, attempt: Attempt) {
    match attempt {
        Attempt::Predicting => {
            for (index, answer) in page.challenge.answers.iter().enumerate() {
                panel.stop(Button::new(*answer, Command::Predict(index)));
            }
        }
        Attempt::Answered { .. } | Attempt::Trying { .. } => {
            panel.stop(Button::new("Reset", Command::Reset));
        }
        Attempt::Done { .. } => {
            panel.stop(Button::new("Next lesson", Command::TurnPage(1)));
            panel.stop(Button::new("Again", Command::PredictAgain));
        }
    }
}

pub fn puzzle_link(page: &Page) -> Button {
    let label = format!("Puzzle: {} →", page.puzzle);
    Button::new(label, Command::OpenPuzzle).tinted(Some(theme::OTHER))
}
