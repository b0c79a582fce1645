//! The source panel: a tab for each function.

use macroquad::prelude::*;

use super::chrome::{self, BUTTON_HEIGHT, GAP};
use super::layout::{Layout, SOURCE_TRIM};
use crate::lab::source::{Excerpt, Listing, coloured};
use crate::lab::theme::{self, LETTER, text_width};
use crate::ui::{Input, Painter, Space, Style, inset};

pub struct Listings {
    excerpts: &'static [Excerpt],
    listings: Vec<Listing>,
    chosen: usize,
    /// In a small window the panel shows a few lines, and a click opens it over the rest.
    opened: bool,
    /// Whether the last frame left lines out.
    is_cut_short: bool,
}

impl Listings {
    pub fn new(excerpts: &'static [Excerpt]) -> Self {
        let listings = excerpts
            .iter()
            .map(|excerpt| excerpt.cut().unwrap_or_default())
            .collect();
        Self {
            excerpts,
            listings,
            chosen: 0,
            opened: false,
            is_cut_short: false,
        }
    }

    /// The lines of code in the longest.
    pub fn longest(&self) -> usize {
        self.listings
            .iter()
            .map(|listing| listing.code.len())
            .max()
            .unwrap_or(0)
    }

    /// Opens the panel if it is cut short, then goes through the tabs, and shuts it after the last.
    pub fn next(&mut self) {
        if self.opened || !self.is_cut_short {
            self.chosen = (self.chosen + 1) % self.listings.len();
            self.opened = self.chosen != 0;
        } else {
            self.opened = true;
        }
    }

    /// Whether the present drag began on the panel.
    pub fn has_pointer(&self, input: &Input, space: Space, layout: &Layout) -> bool {
        input.holds(space, self.area(layout))
    }

    fn area(&self, layout: &Layout) -> Rect {
        let shut = layout.source;
        if !self.opened {
            return shut;
        }
        let code = rows(&self.listings[self.chosen].code, layout);
        let needed = SOURCE_TRIM + code.len() as f32 * LETTER.y * layout.code_size;
        // It covers whole parts of the screen, so that no text is cut in half.
        let tops = [shut.y, layout.desk.y, layout.panes[0].card.y];
        let top = tops
            .into_iter()
            .find(|top| shut.bottom() - top + 0.01 >= needed);
        let y = top.unwrap_or(layout.title.y);
        Rect {
            y,
            h: shut.bottom() - y,
            ..shut
        }
    }

    pub fn show(&mut self, painter: &mut Painter, input: &Input, layout: &Layout) {
        let area = self.area(layout);
        if area != layout.source {
            painter.fill(area, theme::PAGE);
        }
        chrome::card(painter, area);
        let inside = inset(area, Vec2::splat(GAP));
        let body = Rect {
            y: inside.y + BUTTON_HEIGHT + GAP,
            h: area.h - SOURCE_TRIM,
            ..inside
        };
        for (row, line) in self.lines(layout).iter().enumerate() {
            let mut at = body.point() + Vec2::Y * row as f32 * LETTER.y * layout.code_size;
            for (piece, colour) in coloured(line) {
                at.x += painter
                    .text(piece, at, Style::code(colour).sized(layout.code_size))
                    .x;
            }
        }
        self.opened ^= input.clicked(painter.space, body);
        self.tabs(
            painter,
            input,
            Rect {
                h: BUTTON_HEIGHT,
                ..inside
            },
        );
    }

    /// The code, under its comment if there is room, or cut short if there is none.
    fn lines(&mut self, layout: &Layout) -> Vec<String> {
        let Listing { comment, code } = &self.listings[self.chosen];
        let (comment, mut code) = (rows(comment, layout), rows(code, layout));
        let room =
            ((self.area(layout).h - SOURCE_TRIM) / LETTER.y / layout.code_size + 0.01) as usize;
        self.is_cut_short = code.len() > room;
        if comment.len() + code.len() <= room {
            return [comment, code].concat();
        }
        if self.is_cut_short {
            let hidden = code.split_off(room.saturating_sub(1)).len();
            code.push(format!("// Click, or press C, for {hidden} more lines"));
        }
        code
    }

    fn tabs(&mut self, painter: &mut Painter, input: &Input, mut area: Rect) {
        for (index, excerpt) in self.excerpts.iter().enumerate() {
            let tab = Rect {
                w: chrome::button_width(excerpt.name),
                ..area
            };
            if chrome::button(painter, input, tab, excerpt.name, index == self.chosen) {
                self.chosen = index;
            }
            (area.x, area.w) = (area.x + tab.w + GAP / 2.0, area.w - tab.w - GAP / 2.0);
        }
        let excerpt = &self.excerpts[self.chosen];
        let owner = if excerpt.is_the_games() {
            "the game's"
        } else {
            "this lesson's"
        };
        let captions = [
            format!("{owner} src/{}", excerpt.path),
            excerpt.path.to_owned(),
            format!("{owner} code"),
        ];
        if let Some(caption) = captions.iter().find(|caption| text_width(caption) < area.w) {
            painter.label(caption, area, Style::code(theme::FAINT).right());
        }
    }
}

/// The lines, with any that is too long for the panel carried over between words.
fn rows(lines: &[String], layout: &Layout) -> Vec<String> {
    let width = (layout.source.w - 2.0 * GAP) / layout.code_size;
    let carried = |line: &String| {
        if text_width(line) <= width {
            return vec![line.clone()];
        }
        let margin = &line[..line.len() - line.trim_start().len()];
        let hang = if line.trim_start().starts_with("//") {
            "/// "
        } else {
            "    "
        };
        let pieces = chrome::wrapped(
            line.trim_start(),
            width - text_width(margin) - text_width(hang),
        );
        let leads = std::iter::once("").chain(std::iter::repeat(hang));
        leads
            .zip(pieces)
            .map(|(lead, piece)| format!("{margin}{lead}{piece}"))
            .collect()
    };
    lines.iter().flat_map(carried).collect()
}
