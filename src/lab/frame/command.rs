//! What a button or a key asks of the lab.

use crate::lab::LessonId;

/// A part of the lesson's page. A small window shows one at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    About,
    Controls,
    Challenge,
    Code,
    /// The list of lessons.
    Contents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Leave,
    Open(LessonId),
    OpenPuzzle,
    TurnPage(isize),
    Show(Topic),
    ShowPane(usize),
    ShowListing(usize),
    Pause,
    Step,
    Slow,
    Reset,
    NextThing,
    NextListing,
    NextFocus,
    /// Turns the control that has the focus, or presses the button that has it.
    TurnFocused(isize),
    /// The same, but only for a slider.
    Slide(isize),
    /// Picks an option of a control, both by index, or flips a switch.
    Choose(usize, usize),
    Predict(usize),
    PredictAgain,
}

/// What the keys work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Control(usize),
    Button(Command),
}
