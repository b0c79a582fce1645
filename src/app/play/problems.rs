//! The map's problems, listed over the game as `starfall check` lists them.

use macroquad::prelude::*;

use crate::app::input::fixed;
use crate::app::shell::Shell;
use crate::level::{Problem, Severity};
use crate::ui::{Painter, Style, palette};
use crate::view::hud::{CAPTION, MARGIN, TOP_ROW, draw_key_row};

/// Warnings fold away after this long. An error stays until it is mended.
const WARNING_SECONDS: f32 = 8.0;
const WIDEST: f32 = 420.0;
const PADDING: f32 = 8.0;
/// More than this could never fit, so they are not measured.
const MOST_LISTED: usize = 12;

pub struct Problems {
    list: Vec<Problem>,
    seconds_open: f32,
}

impl Problems {
    pub fn new(list: Vec<Problem>) -> Self {
        let is_broken = list
            .iter()
            .any(|problem| problem.severity == Severity::Error);
        Self {
            list,
            seconds_open: if is_broken {
                f32::INFINITY
            } else {
                WARNING_SECONDS
            },
        }
    }

    pub fn show(&mut self, shell: &mut Shell) {
        self.seconds_open -= shell.seconds;
        if shell.pressed(fixed::PROBLEMS) {
            self.seconds_open = if self.seconds_open > 0.0 {
                0.0
            } else {
                f32::INFINITY
            };
        }
        let painter = &mut shell.painter;
        match self.list.len() {
            0 => {}
            _ if self.seconds_open > 0.0 => self.draw_list(painter),
            count => {
                let label = format!("{count} map problem{}", if count == 1 { "" } else { "s" });
                let width = painter.key_cap_size("F2").x + 4.0 + painter.measure(&label, CAPTION).x;
                draw_key_row(
                    painter,
                    "F2",
                    &label,
                    vec2(painter.view().w - MARGIN - width, TOP_ROW + 4.0),
                );
            }
        }
    }

    fn draw_list(&self, painter: &mut Painter) {
        let view = painter.view();
        let width = WIDEST.min(view.w - 2.0 * MARGIN) - 2.0 * PADDING;
        // The code font at its own size, where the screen has the pixels: paths are long.
        let style = Style::code(palette::CREAM).sized(0.5);
        let line = painter.line_height(style);
        let mut lines = Vec::new();
        let mut listed = 0;
        for problem in self.list.iter().take(MOST_LISTED) {
            let colour = if problem.severity == Severity::Error {
                palette::PINK
            } else {
                palette::GOLD
            };
            let text = problem.to_string();
            let wrapped = painter.wrap(&text, width, style);
            if listed > 0 && (lines.len() + wrapped.len()) as f32 * line > 0.25 * view.h {
                break;
            }
            lines.extend(wrapped.into_iter().map(|text| (text.to_owned(), colour)));
            listed += 1;
        }
        if listed < self.list.len() {
            lines.push((
                format!(
                    "{} more: `starfall check` lists them all.",
                    self.list.len() - listed
                ),
                palette::GREY,
            ));
        }

        let size = vec2(width, 14.0 + line * lines.len() as f32) + 2.0 * PADDING;
        let panel = Rect::new(view.w - MARGIN - size.x, TOP_ROW + 4.0, size.x, size.y);
        painter.dark_panel(panel);
        let corner = panel.point() + PADDING;
        let is_broken = self
            .list
            .iter()
            .any(|problem| problem.severity == Severity::Error);
        let heading = if is_broken {
            "That save does not load. This is the last good map."
        } else {
            "The map plays, with warnings."
        };
        painter.text(heading, corner, Style::new(palette::CREAM));
        painter.text(
            "F2 hides",
            corner + Vec2::X * width,
            Style::new(palette::GREY).right(),
        );
        for (row, (text, colour)) in lines.into_iter().enumerate() {
            painter.text(
                &text,
                corner + Vec2::Y * (14.0 + line * row as f32),
                Style { colour, ..style },
            );
        }
    }
}
