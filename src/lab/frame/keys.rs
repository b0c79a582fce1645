//! The lab's keys.

use macroquad::prelude::*;

use crate::lab::LessonId;
use crate::lab::hand::Hand;
use crate::ui::{Input, Nav};

/// The keys that no button names.
pub const HELP: [(&str, &str); 6] = [
    ("Arrows", "move"),
    ("X", "next thing"),
    ("[ ]", "lesson"),
    ("Tab", "next control"),
    ("Q E", "change it"),
    ("C", "next source"),
];

/// A tap moves one pixel. After this many seconds a held key glides.
const GLIDE_AFTER: f32 = 0.15;
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.04;
/// Stage heights a second.
const GLIDE_SPEED: f32 = 0.7;
/// A longer frame counts as this long, so that one hitch throws nothing across the stage.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Leave,
    Open(LessonId),
    TurnPage(isize),
    Pause,
    Step,
    Slow,
    Reset,
    NextThing,
    NextListing,
    NextControl,
    TurnControl(isize),
    /// Like `TurnControl`, but only for a slider.
    Slide(isize),
}

const COMMANDS: [(KeyCode, Command); 14] = [
    (KeyCode::Space, Command::Pause),
    (KeyCode::N, Command::Step),
    (KeyCode::Period, Command::Step),
    (KeyCode::M, Command::Slow),
    (KeyCode::R, Command::Reset),
    (KeyCode::X, Command::NextThing),
    (KeyCode::C, Command::NextListing),
    (KeyCode::Tab, Command::NextControl),
    (KeyCode::Q, Command::TurnControl(-1)),
    (KeyCode::E, Command::TurnControl(1)),
    (KeyCode::LeftBracket, Command::TurnPage(-1)),
    (KeyCode::RightBracket, Command::TurnPage(1)),
    (KeyCode::PageUp, Command::TurnPage(-1)),
    (KeyCode::PageDown, Command::TurnPage(1)),
];

const ARROWS: [(Nav, [KeyCode; 2], Vec2); 4] = [
    (Nav::Left, [KeyCode::Left, KeyCode::A], Vec2::NEG_X),
    (Nav::Right, [KeyCode::Right, KeyCode::D], Vec2::X),
    (Nav::Up, [KeyCode::Up, KeyCode::W], Vec2::NEG_Y),
    (Nav::Down, [KeyCode::Down, KeyCode::S], Vec2::Y),
];

/// What a key does again and again while it is held.
const REPEATS: [(KeyCode, Command); 3] = [
    (KeyCode::N, Command::Step),
    (KeyCode::Q, Command::Slide(-1)),
    (KeyCode::E, Command::Slide(1)),
];

#[derive(Default)]
pub struct Shortcuts {
    held_for: f32,
}

impl Shortcuts {
    pub fn read(&mut self, input: &Input, seconds: f32) -> Vec<Command> {
        let bound = |typed: &KeyCode| COMMANDS.into_iter().find(|(key, _)| key == typed);
        let pressed = input.typed.iter().filter_map(bound);
        let mut commands: Vec<Command> = pressed.map(|(_, command)| command).collect();
        match REPEATS.into_iter().find(|(key, _)| is_key_down(*key)) {
            Some((_, command)) if self.held_for > REPEAT_AFTER => {
                self.held_for -= REPEAT_EVERY;
                commands.push(command);
            }
            Some(_) => self.held_for += seconds.min(LONGEST_FRAME),
            None => self.held_for = 0.0,
        }
        commands
    }
}

#[derive(Default)]
pub struct Arrows {
    held_for: f32,
    /// The part of a pixel that gliding has not yet used.
    spare: Vec2,
}

impl Arrows {
    pub fn read(&mut self, input: &Input, seconds: f32, hand: &mut Hand) {
        let (mut held, mut tapped) = (Vec2::ZERO, Vec2::ZERO);
        for (nav, keys, way) in ARROWS {
            held += way * f32::from(keys.into_iter().any(is_key_down));
            tapped += way * input.keys.iter().filter(|key| **key == nav).count() as f32;
        }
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
