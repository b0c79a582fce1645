//! The map's problems, listed over the game as `starfall check` lists them.

use macroquad::prelude::*;

use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::level::{Problem, Severity};
use crate::ui::{Painter, Style, palette};
use crate::view::hud::{CAPTION, MARGIN, draw_key_row};

/// Warnings fold away after this long. An error stays until it is mended.
const WARNING_SECONDS: f32 = 8.0;
const WIDEST: f32 = 420.0;
const PADDING: f32 = 8.0;
const HEADING_HEIGHT: f32 = 14.0;
/// The height of the overlay's row of keys, with its margins.
const KEY_ROW: f32 = 24.0;
/// The farmer reaches this far from the middle of the screen.
const FARMER_REACH: f32 = 12.0;
/// More than this could never fit, so they are not measured.
const MOST_LISTED: usize = 12;

/// Where the list goes, along the right edge.
#[derive(Clone, Copy)]
pub enum Place {
    /// Under the height to which the display reaches, and clear of a palette at the right.
    Under { ceiling: f32, palette: f32 },
    /// Over the F1 overlay's keys, since its legend and card fill the top.
    Bottom,
}

impl Place {
    /// How far the list keeps from its edge of the screen.
    fn taken(self) -> f32 {
        match self {
            Self::Under { ceiling, .. } => ceiling + MARGIN,
            Self::Bottom => KEY_ROW,
        }
    }

    fn right(self, view: Rect) -> f32 {
        match self {
            Self::Under { palette, .. } => view.w - MARGIN - palette,
            Self::Bottom => view.w - MARGIN,
        }
    }

    fn corner(self, view: Rect, size: Vec2) -> Vec2 {
        let top = match self {
            Self::Under { .. } => self.taken(),
            Self::Bottom => view.h - self.taken() - size.y,
        };
        vec2(self.right(view) - size.x, top)
    }

    /// The height that leaves the farmer in sight.
    fn room(self, view: Rect) -> f32 {
        view.h / 2.0 - FARMER_REACH - self.taken()
    }
}

pub struct Problems {
    list: Vec<Problem>,
    seconds_open: f32,
}

impl Problems {
    pub fn new(list: Vec<Problem>) -> Self {
        Self {
            seconds_open: if has_error(&list) {
                f32::INFINITY
            } else {
                WARNING_SECONDS
            },
            list,
        }
    }

    pub fn show(&mut self, shell: &mut Shell, input: &Input, place: Place) {
        self.seconds_open -= shell.seconds;
        if input.pressed(Action::Problems) {
            self.seconds_open = if self.seconds_open > 0.0 {
                0.0
            } else {
                f32::INFINITY
            };
        }
        let (view, painter) = (shell.painter.view(), &mut shell.painter);
        let key = input.label(Action::Problems);
        match self.list.len() {
            0 => {}
            _ if self.seconds_open > 0.0 => self.draw_list(painter, place, key),
            count => {
                let label = format!("{count} map problem{}", if count == 1 { "" } else { "s" });
                let Some(key) = key else { return };
                let cap = painter.key_cap_size(&key);
                let size = cap + Vec2::X * (4.0 + painter.measure(&label, CAPTION).x);
                draw_key_row(painter, &key, &label, place.corner(view, size));
            }
        }
    }

    /// The list, only if the map does not load: that must be seen even behind a dialog.
    pub fn draw_error(&self, painter: &mut Painter, place: Place) {
        if has_error(&self.list) && self.seconds_open > 0.0 {
            self.draw_list(painter, place, None);
        }
    }

    fn draw_list(&self, painter: &mut Painter, place: Place, key: Option<String>) {
        let view = painter.view();
        let width = WIDEST.min(place.right(view) - MARGIN) - 2.0 * PADDING;
        // Smaller than other text, since paths are long.
        let style = Style::code(palette::CREAM).sized(2.0 / 3.0);
        let pitches = self
            .list
            .iter()
            .take(MOST_LISTED)
            .map(|it| painter.pitch(&it.message, style));
        let line = pitches.fold(painter.line_height(style), f32::max);
        let room = place.room(view) - HEADING_HEIGHT - 2.0 * PADDING;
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
            if listed > 0 && (lines.len() + wrapped.len()) as f32 * line > room {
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

        let size = vec2(width, HEADING_HEIGHT + line * lines.len() as f32) + 2.0 * PADDING;
        let Vec2 { x, y } = place.corner(view, size);
        painter.solid_dark_panel(Rect::new(x, y, size.x, size.y));
        let corner = vec2(x, y) + PADDING;
        let heading = if has_error(&self.list) {
            "The edited map does not load. This is the last good one."
        } else {
            "The map plays, with warnings."
        };
        painter.text(heading, corner, Style::new(palette::CREAM));
        painter.text(
            &key.map_or(String::new(), |key| format!("{key} hides")),
            corner + Vec2::X * width,
            Style::new(palette::GREY).right(),
        );
        for (row, (text, colour)) in lines.into_iter().enumerate() {
            painter.text(
                &text,
                corner + Vec2::Y * (HEADING_HEIGHT + line * row as f32),
                Style { colour, ..style },
            );
        }
    }
}

fn has_error(list: &[Problem]) -> bool {
    list.iter()
        .any(|problem| problem.severity == Severity::Error)
}
