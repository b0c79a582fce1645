//! Messages that show for a while over any screen, and stop nothing.

use std::fmt::Display;

use macroquad::prelude::*;

use crate::ui::{Painter, Style, palette};

const TEXT: Style = Style::new(palette::CREAM);
const WIDEST: f32 = 340.0;
/// Others wait their turn.
const MOST_SHOWN: usize = 2;
const LEAST_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.055;
/// Clear of the hotbar.
const BOTTOM_MARGIN: f32 = 52.0;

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
    pub fn note<T>(&mut self, (value, notes): (T, Vec<impl Display>)) -> T {
        self.add_all(notes);
        value
    }

    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|toast| toast.text.as_str())
    }

    pub fn show(&mut self, painter: &mut Painter, seconds: f32) {
        let view = painter.view();
        let mut bottom = view.bottom() - BOTTOM_MARGIN;
        for toast in self.0.iter_mut().take(MOST_SHOWN) {
            toast.seconds_left -= seconds;
            let width = (painter.measure(&toast.text, TEXT).x + 1.0)
                .min(WIDEST)
                .min(view.w - 30.0);
            let height =
                painter.wrap(&toast.text, width, TEXT).len() as f32 * painter.line_height(TEXT);
            let corner = vec2(view.center().x - width / 2.0, bottom - height - 7.0).round();
            painter.dark_panel(Rect::new(
                corner.x - 10.0,
                corner.y - 7.0,
                width + 20.0,
                height + 14.0,
            ));
            painter.paragraph(&toast.text, corner, width, TEXT);
            bottom = corner.y - 9.0;
        }
        self.0.retain(|toast| toast.seconds_left > 0.0);
    }
}
