//! What a lesson gives the frame.

use super::challenge::{Challenge, Goal};
use super::control::Control;
use super::hand::Hand;
use super::pen::Pen;
use super::report::Report;
use super::source::Excerpt;
use crate::collision::Vec2;
use crate::tick::TICKS_PER_SECOND;

/// The parts of a lesson that never change.
pub struct Page {
    pub name: &'static str,
    /// Its name in the list of lessons.
    pub tab: &'static str,
    pub title: &'static str,
    /// Two or three plain sentences on when to use the pattern.
    pub about: &'static str,
    /// One line on what to do first.
    pub try_this: &'static str,
    /// The size of each pane's scene. The frame zooms it to fit.
    pub stage: Vec2,
    pub opens_paused: bool,
    pub sources: &'static [Excerpt],
    pub challenge: Challenge,
    /// The title of a built-in puzzle that turns on the same idea.
    pub puzzle: &'static str,
    /// Makes the lesson, at a moment that shows its point.
    pub open: fn() -> Box<dyn Lesson>,
}

/// A scene that runs in one or more panes, all from the same input. Only `draw` needs a window.
pub trait Lesson {
    /// Takes a frame's dragging and keys, paused or not.
    fn handle(&mut self, hand: &mut Hand);

    fn tick(&mut self);

    /// Ticks a second. A lesson that takes ticks apart runs slowly.
    fn pace(&self) -> f32 {
        TICKS_PER_SECOND as f32
    }

    /// Whether time goes on during a drag. If not, the scene holds still to be arranged.
    fn runs_while_held(&self) -> bool {
        false
    }

    /// Does a frame's share of timing things, in a few milliseconds.
    fn measure(&mut self) {}

    fn controls(&mut self) -> Vec<Control<'_>>;

    /// Called after the control with this label was used.
    fn adjusted(&mut self, _label: &str) {}

    /// Arranges a lesson that has just been opened, as its challenge begins.
    fn set_challenge(&mut self) {}

    /// What the challenge asks for, and which of those hold now.
    fn goals(&self) -> Vec<Goal>;

    /// What each pane says, from left to right.
    fn reports(&self) -> Vec<Report>;

    fn draw(&self, pane: usize, pen: &mut Pen);
}
