//! The controls of the F1 overlay: its legend, and the card that explains what was clicked.

use macroquad::prelude::*;

use super::input::fixed;
use super::shell::Shell;
use crate::lab::{self, LessonId};
use crate::sim::World;
use crate::ui::{self, Painter, ROW_HEIGHT, Space, Style, palette};
use crate::view::hud::{MARGIN, draw_plate};
use crate::view::inspector::{Explanation, Inspector, LEGEND, Subject};

const TEXT: Style = Style::new(palette::CREAM);
const LINE: f32 = 12.0;
const LEGEND_WIDTH: f32 = 104.0;
const CARD_WIDTH: f32 = 210.0;
const PADDING: f32 = 9.0;

#[derive(Default)]
pub struct Inspection {
    pub is_open: bool,
    pub inspector: Inspector,
}

impl Inspection {
    pub fn toggle_by_key(&mut self, shell: &Shell) {
        self.is_open ^= shell.pressed(fixed::OVERLAY);
    }

    /// Shows the panels over a world that lies in `space`. Returns a lesson that is asked for.
    pub fn show(&mut self, shell: &mut Shell, world: &World, space: Space) -> Option<LessonId> {
        if !self.is_open {
            return None;
        }
        draw_legend(&mut shell.painter, world.state().tick);
        let found = self
            .inspector
            .subject
            .and_then(|subject| subject.explain(world));
        let (card, lesson) = show_card(shell, found.as_ref());
        if shell.input.pressed && !shell.input.holds(shell.painter.space, card) {
            self.inspector.subject = shell
                .input
                .grip(space)
                .and_then(|point| Subject::at(world, point));
        }
        lesson
    }
}

fn draw_legend(painter: &mut Painter, tick: u64) {
    let height = LINE * (LEGEND.len() + 1) as f32 + 8.0;
    draw_plate(painter, Rect::new(MARGIN, MARGIN, LEGEND_WIDTH, height));
    let mut at = Vec2::splat(MARGIN + 4.0);
    painter.text(&format!("Tick {tick}"), at, Style::new(palette::GOLD));
    for (colour, meaning) in LEGEND {
        at.y += LINE;
        painter.fill(Rect::new(at.x, at.y + 2.0, 7.0, 7.0), colour);
        painter.text(meaning, at + Vec2::X * 11.0, TEXT);
    }
}

/// Returns where the card lies, and its lesson if the button for that was clicked.
fn show_card(shell: &mut Shell, found: Option<&Explanation>) -> (Rect, Option<LessonId>) {
    let painter = &mut shell.painter;
    let outer = CARD_WIDTH.min(painter.view().w - LEGEND_WIDTH - 3.0 * MARGIN);
    let (name, rule) = found.map_or(("What is this?", "Click any hitbox or meteor."), |found| {
        (&found.name, &found.rule)
    });
    let lesson = found.and_then(|found| lab::find(found.lesson).ok());

    let width = outer - 2.0 * PADDING;
    let lines = painter.wrap(name, width, TEXT).len() + painter.wrap(rule, width, TEXT).len();
    let height = LINE * lines as f32 + 2.0 * PADDING + lesson.map_or(0.0, |_| ROW_HEIGHT + 4.0);
    let card = Rect::new(painter.view().w - MARGIN - outer, MARGIN, outer, height);
    painter.dark_panel(card);
    let mut at = card.point() + PADDING;
    at.y += painter.paragraph(name, at, width, Style::new(palette::GOLD));
    at.y += painter.paragraph(rule, at, width, TEXT);
    let button = Rect::new(at.x, at.y + 4.0, width, ROW_HEIGHT);
    let is_clicked = |lesson: &LessonId| {
        ui::button(
            painter,
            &shell.input,
            button,
            &format!("Lesson: {}", lesson.title()),
        )
    };
    (card, lesson.into_iter().find(is_clicked))
}
