//! What the lab does with each action.

use macroquad::prelude::*;

use super::command::Command;
use crate::input::{Action, Input};
use crate::lab::hand::Hand;

/// A tap moves one pixel. After this many seconds a held key glides.
const GLIDE_AFTER: f32 = 0.15;
/// Stage heights a second.
const GLIDE_SPEED: f32 = 0.7;
/// A longer frame counts as this long, so that one hitch throws nothing across the stage.
const LONGEST_FRAME: f32 = 0.1;

pub fn commands(input: &Input) -> impl Iterator<Item = Command> {
    input.presses.iter().filter_map(|press| {
        Some(match (press.action, press.is_repeat) {
            (Action::LabStep, _) => Command::Step,
            (Action::Decrease, true) => Command::Slide(-1),
            (Action::Increase, true) => Command::Slide(1),
            (_, true) => return None,
            (Action::Decrease, _) => Command::TurnFocused(-1),
            (Action::Increase, _) => Command::TurnFocused(1),
            (Action::Back, _) => Command::Leave,
            (Action::LabPause, _) => Command::Pause,
            (Action::Slow, _) => Command::Slow,
            (Action::Restart, _) => Command::Reset,
            (Action::NextThing, _) => Command::NextThing,
            (Action::NextSource, _) => Command::NextListing,
            (Action::NextControl, _) => Command::NextFocus,
            (Action::LessonBefore, _) => Command::TurnPage(-1),
            (Action::LessonAfter, _) => Command::TurnPage(1),
            _ => return None,
        })
    })
}

#[derive(Default)]
pub struct Arrows {
    held_for: f32,
    /// The part of a pixel that gliding has not yet used.
    spare: Vec2,
}

impl Arrows {
    pub fn read(&mut self, input: &Input, seconds: f32, hand: &mut Hand) {
        let held = input.heading(Action::DIRECTIONS);
        let tapped = input.steps(Action::DIRECTIONS);
        let seconds = seconds.min(LONGEST_FRAME);
        self.held_for = if held == Vec2::ZERO {
            0.0
        } else {
            self.held_for + seconds
        };
        hand.steer = (held + tapped).clamp(Vec2::NEG_ONE, Vec2::ONE);
        hand.nudge = tapped;
        if self.held_for > GLIDE_AFTER {
            self.spare += held * GLIDE_SPEED * hand.stage.size().y * seconds;
            hand.nudge = self.spare.trunc();
            self.spare -= hand.nudge;
        }
    }
}
