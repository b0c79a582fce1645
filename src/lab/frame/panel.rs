//! Words, buttons and sliders, set out in rows like text. It is plain data, made afresh for each
//! frame, so a page can be laid out and checked with no window.

use macroquad::prelude::*;

use super::chrome::{Button, GAP, button_width, wrapped};
use super::command::{Command, Focus};
use crate::lab::source::coloured;
use crate::lab::theme::{self, LETTER, text_width};
use crate::ui::{Input, Painter, Style, inset};

/// A line of the game's font, at twice its size.
const TITLE_HEIGHT: f32 = 26.0;

pub enum Item {
    Text(String, Style),
    /// A line of source, and the size of its letters.
    Code(String, f32),
    Button(Button),
    /// The room for this one of the lesson's controls.
    Slider(usize),
}

pub struct Panel {
    /// The part of the screen that it shows in. Its items may run on below, to be scrolled to.
    pub window: Rect,
    pub items: Vec<(Rect, Item)>,
    /// The outline round what each stop of the keys works.
    pub stops: Vec<(Rect, Focus)>,
    /// Lab units to a dot of its paragraphs and code.
    pub text_size: f32,
    /// The least side of anything that is pressed.
    pub target: f32,
    /// What is left of the present row.
    row: Rect,
}

impl Panel {
    pub fn new(window: Rect, target: f32) -> Self {
        Self {
            window,
            items: Vec::new(),
            stops: Vec::new(),
            text_size: 1.0,
            target,
            row: Rect { h: 0.0, ..window },
        }
    }

    pub fn height(&self) -> f32 {
        let bottoms = self.items.iter().map(|(area, _)| area.bottom());
        bottoms.fold(self.window.y, f32::max) - self.window.y
    }

    pub fn end_row(&mut self) {
        self.row = Rect::new(self.window.x, self.row.bottom(), self.window.w, 0.0);
    }

    /// Ends the row, and leaves a little air.
    pub fn space(&mut self) {
        self.end_row();
        self.row.y += GAP;
    }

    /// Starts a new row, unless this one has `width` left.
    pub fn keep_together(&mut self, width: f32) {
        if width > self.row.w {
            self.end_row();
        }
    }

    /// Leaves a gap in the row.
    pub fn skip(&mut self, width: f32) {
        (self.row.x, self.row.w) = (self.row.x + width, self.row.w - width);
    }

    pub fn add(&mut self, size: Vec2, item: Item) -> Rect {
        self.keep_together(size.x);
        let area = Rect::new(self.row.x, self.row.y, size.x.min(self.window.w), size.y);
        self.skip(area.w);
        self.row.h = self.row.h.max(size.y);
        self.items.push((area, item));
        area
    }

    pub fn button(&mut self, button: Button) -> Rect {
        self.wide_button(button.width(), button)
    }

    pub fn wide_button(&mut self, width: f32, button: Button) -> Rect {
        let size = vec2(width.max(self.target), self.target);
        self.add(size, Item::Button(button))
    }

    /// A button that the keys can reach, though it has no key of its own.
    pub fn stop(&mut self, button: Button) {
        let focus = Focus::Button(button.command);
        let area = self.button(button);
        self.stops.push((area, focus));
    }

    /// Buttons that share a whole row: equally if their labels then fit, or else by need.
    pub fn fill_row(&mut self, buttons: Vec<Button>) {
        self.end_row();
        let (room, count) = (self.window.w, buttons.len() as f32);
        let need = |button: &Button| button_width(&button.label).max(self.target);
        let spare = room - buttons.iter().map(need).sum::<f32>();
        let is_even = spare < 0.0 || buttons.iter().all(|it| need(it) <= room / count);
        let width = |it: &Button| {
            if is_even {
                room / count
            } else {
                need(it) + spare / count
            }
        };
        let widths = Vec::from_iter(buttons.iter().map(width));
        for (button, width) in buttons.into_iter().zip(widths) {
            self.wide_button(width.floor(), button);
        }
        self.end_row();
    }

    /// Words beside a button.
    pub fn label(&mut self, text: &str, colour: Color) -> Rect {
        let size = vec2(text_width(text) + GAP, self.target);
        self.add(size, Item::Text(text.to_owned(), Style::code(colour)))
    }

    pub fn title(&mut self, text: &str) {
        let style = Style::new(theme::NOTE).sized(2.0);
        let size = vec2(self.window.w, TITLE_HEIGHT);
        self.add(size, Item::Text(text.to_owned(), style));
    }

    /// A few words that stay together, with more after them in the row.
    pub fn phrase(&mut self, pieces: &[(&str, Color)]) {
        let width = pieces.iter().map(|(text, _)| text_width(text)).sum::<f32>();
        if width * self.text_size > self.window.w {
            return (pieces.iter()).for_each(|&(text, colour)| self.paragraph(text, colour));
        }
        self.keep_together(width * self.text_size);
        for &(text, colour) in pieces {
            self.words(text.to_owned(), colour);
        }
        self.skip(3.0 * LETTER.x * self.text_size);
    }

    pub fn paragraph(&mut self, text: &str, colour: Color) {
        for line in wrapped(text, self.window.w / self.text_size) {
            self.end_row();
            self.words(line, colour);
        }
        self.end_row();
    }

    fn words(&mut self, text: String, colour: Color) {
        let size = vec2(text_width(&text), LETTER.y) * self.text_size;
        self.add(
            size,
            Item::Text(text, Style::code(colour).sized(self.text_size)),
        );
    }

    pub fn code(&mut self, line: String) {
        self.end_row();
        let size = vec2(text_width(&line), LETTER.y) * self.text_size;
        self.add(size, Item::Code(line, self.text_size));
    }

    /// Draws all but its sliders, and returns what was clicked.
    pub fn show(
        &self,
        painter: &mut Painter,
        input: &Input,
        focus: Option<Focus>,
    ) -> Option<Command> {
        let mut clicked = None;
        for (area, item) in &self.items {
            match item {
                Item::Text(text, style) => painter.label(text, *area, *style),
                Item::Code(line, size) => {
                    let mut at = area.point();
                    for (piece, colour) in coloured(line) {
                        at.x += painter.text(piece, at, Style::code(colour).sized(*size)).x;
                    }
                }
                Item::Button(button) if button.show(painter, input, *area) => {
                    clicked = Some(button.command);
                }
                Item::Button(_) | Item::Slider(_) => {}
            }
        }
        for (area, _) in self.stops.iter().filter(|(_, stop)| Some(*stop) == focus) {
            painter.outline(inset(*area, vec2(0.0, 1.0)), 1.0, theme::TEXT);
        }
        clicked
    }
}
