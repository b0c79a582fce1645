//! Messages that show for a while over any screen, and stop nothing.

use std::fmt::Display;

use macroquad::prelude::*;

use crate::input::Context;
use crate::platform::page;
use crate::ui::{Painter, ROW_HEIGHT, Style, palette};

const TEXT: Style = Style::new(palette::CREAM);
const WIDEST: f32 = 340.0;
/// Others wait their turn.
const MOST_SHOWN: usize = 2;
const LEAST_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.055;
/// Clear of the hotbar, the notice of a pause, and the replay viewer's controls.
const BOTTOM_MARGIN: f32 = 72.0;
const TOP_MARGIN: f32 = 46.0;
const PADDING: Vec2 = vec2(10.0, 7.0);
const GAP: f32 = 2.0;

struct Toast {
    text: String,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn add(&mut self, message: impl Display) {
        let text = message.to_string();
        self.0.retain(|toast| toast.text != text);
        let seconds_left = LEAST_SECONDS + SECONDS_PER_LETTER * text.len() as f32;
        self.0.push(Toast { text, seconds_left });
    }

    pub fn add_all(&mut self, messages: impl IntoIterator<Item = impl Display>) {
        messages.into_iter().for_each(|message| self.add(message));
    }

    /// The value, or else a toast of the error.
    pub fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// The value that came with these notes, which become toasts.
    ///
    /// In a browser a damaged file cannot be mended, so the page lets its note be dismissed for good.
    pub fn note<T>(&mut self, (value, notes): (T, Vec<impl Display>)) -> T {
        for note in notes {
            match page::IS_BROWSER {
                true => page::remind(&note.to_string()),
                false => self.add(note),
            }
        }
        value
    }

    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|toast| toast.text.as_str())
    }

    /// Over a menu they hang from the top of the screen, where no menu has a button.
    pub fn show(&mut self, painter: &mut Painter, seconds: f32, context: Context) {
        let view = painter.view();
        let mut stacked = 0.0;
        for toast in self.0.iter_mut().take(MOST_SHOWN) {
            toast.seconds_left -= seconds;
            let width = (painter.measure(&toast.text, TEXT).x + 1.0)
                .min(WIDEST)
                .min(view.w - 30.0);
            let size =
                vec2(width, painter.paragraph_height(&toast.text, width, TEXT)) + 2.0 * PADDING;
            let top = if context == Context::Menu {
                GAP + stacked
            } else if context == Context::Build || painter.row_height() > ROW_HEIGHT {
                // The palette's cards, or a small screen's touch controls, are at the bottom.
                TOP_MARGIN + stacked
            } else {
                view.bottom() - BOTTOM_MARGIN - stacked - size.y
            };
            let corner = vec2(view.center().x - size.x / 2.0, top).round();
            painter.solid_dark_panel(Rect::new(corner.x, corner.y, size.x, size.y));
            painter.paragraph(&toast.text, corner + PADDING, width, TEXT);
            stacked += size.y + GAP;
        }
        self.0.retain(|toast| toast.seconds_left > 0.0);
    }
}
