//! The controls of the F1 overlay: its legend, and the card that explains what was clicked.

use macroquad::prelude::*;

use super::shell::Shell;
use crate::input::{Device, Input};
use crate::lab::{self, LessonId};
use crate::sim::World;
use crate::ui::{self, Painter, Space, Style, palette};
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
    /// Shows the panels over a world that lies in `space`. Returns a lesson that is asked for.
    pub fn show(
        &mut self,
        shell: &mut Shell,
        input: &Input,
        world: &World,
        space: Space,
    ) -> Option<LessonId> {
        if !self.is_open {
            return None;
        }
        draw_legend(&mut shell.painter, world.state().tick);
        let found = self
            .inspector
            .subject
            .and_then(|subject| subject.explain(world));
        let (card, lesson) = show_card(&mut shell.painter, input, found.as_ref());
        if input.pointer.pressed && !input.holds(shell.painter.space, card) {
            self.inspector.subject = input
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
fn show_card(
    painter: &mut Painter,
    input: &Input,
    found: Option<&Explanation>,
) -> (Rect, Option<LessonId>) {
    let invitation = match input.device {
        Device::Keyboard => "Click any hitbox or meteor.".into(),
        Device::Touch => "Tap any hitbox or meteor.".into(),
        Device::Pad(_) => format!(
            "Point at any hitbox or meteor with the right stick, and press {}.",
            input.button_label(Input::PAD_CLICK)
        ),
    };
    let outer = CARD_WIDTH.min(painter.view().w - LEGEND_WIDTH - 3.0 * MARGIN);
    let (name, rule) = found.map_or(("What is this?", invitation.as_str()), |found| {
        (&found.name, &found.rule)
    });
    let lesson = found.and_then(|found| lab::find(found.lesson).ok());

    let width = outer - 2.0 * PADDING;
    let words =
        painter.paragraph_height(name, width, TEXT) + painter.paragraph_height(rule, width, TEXT);
    let height = words + 2.0 * PADDING + lesson.map_or(0.0, |_| painter.row_height() + 4.0);
    let card = Rect::new(painter.view().w - MARGIN - outer, MARGIN, outer, height);
    painter.dark_panel(card);
    let mut at = card.point() + PADDING;
    at.y += painter.paragraph(name, at, width, Style::new(palette::GOLD));
    at.y += painter.paragraph(rule, at, width, TEXT);
    let button = Rect::new(at.x, at.y + 4.0, width, painter.row_height());
    let is_clicked = |lesson: &LessonId| {
        ui::button(
            painter,
            input,
            button,
            &format!("Lesson: {}", lesson.title()),
        )
    };
    (card, lesson.into_iter().find(is_clicked))
}
