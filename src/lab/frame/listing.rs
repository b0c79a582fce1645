//! The source panel: a tab for each function.

use macroquad::prelude::*;

use super::chrome::{self, BUTTON_HEIGHT, GAP};
use super::layout::Layout;
use crate::lab::source::{Excerpt, Listing, coloured};
use crate::lab::theme::{self, LETTER, text_width};
use crate::ui::{Input, Painter, Style};

/// All of the panel's height but its lines of code.
pub const TRIM: f32 = BUTTON_HEIGHT + 3.0 * GAP;

pub struct Listings {
    excerpts: &'static [Excerpt],
    listings: Vec<Listing>,
    chosen: usize,
    /// In a small window the panel shows a few lines, and a click opens it over the rest.
    opened: bool,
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

    /// Opens the panel, goes through the tabs, and shuts it after the last.
    pub fn next(&mut self) {
        self.chosen = (self.chosen + 1) % self.listings.len();
        self.opened = !self.opened || self.chosen != 0;
    }

    pub fn covers(&self, layout: &Layout) -> bool {
        self.area(layout) != layout.source
    }

    fn area(&self, layout: &Layout) -> Rect {
        let shut = layout.source;
        let code = rows(&self.listings[self.chosen].code, shut.w);
        let needed = TRIM + code.len() as f32 * LETTER.y;
        let h = if self.opened {
            needed.min(shut.bottom()).max(shut.h)
        } else {
            shut.h
        };
        Rect {
            y: shut.y - (h - shut.h),
            h,
            ..shut
        }
    }

    pub fn show(&mut self, painter: &mut Painter, input: &Input, layout: &Layout) {
        let area = self.area(layout);
        if self.covers(layout) {
            painter.fill(chrome::inset(area, Vec2::splat(-GAP)), theme::PAGE);
        }
        chrome::card(painter, area);
        let inside = chrome::inset(area, Vec2::splat(GAP));
        let body = Rect {
            y: inside.y + BUTTON_HEIGHT + GAP,
            h: area.h - TRIM,
            ..inside
        };
        for (row, line) in self.lines(area).iter().enumerate() {
            let mut at = body.point() + Vec2::Y * row as f32 * LETTER.y;
            for (piece, colour) in coloured(line) {
                painter.text(piece, at, Style::code(colour));
                at.x += text_width(piece);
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
    fn lines(&self, area: Rect) -> Vec<String> {
        let Listing { comment, code } = &self.listings[self.chosen];
        let (comment, mut code) = (rows(comment, area.w), rows(code, area.w));
        let room = ((area.h - TRIM) / LETTER.y + 0.01) as usize;
        if comment.len() + code.len() <= room {
            return [comment, code].concat();
        }
        if code.len() > room {
            let hidden = code.split_off(room.saturating_sub(1)).len();
            code.push(format!("// … click here for {hidden} more lines"));
        }
        code
    }

    fn tabs(&mut self, painter: &mut Painter, input: &Input, mut area: Rect) {
        for (place, excerpt) in self.excerpts.iter().enumerate() {
            let tab = Rect {
                w: chrome::button_width(excerpt.function),
                ..area
            };
            if chrome::button(painter, input, tab, excerpt.function, place == self.chosen) {
                self.chosen = place;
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

/// The lines, with any too long for the panel carried over.
fn rows(lines: &[String], panel_width: f32) -> Vec<String> {
    let columns = (((panel_width - 2.0 * GAP) / LETTER.x) as usize).max(1);
    let split = |line: &String| {
        let letters: Vec<char> = format!("{line:1}").chars().collect();
        letters
            .chunks(columns)
            .map(String::from_iter)
            .collect::<Vec<_>>()
    };
    lines.iter().flat_map(split).collect()
}
