//! The source panel: a tab for each function.

use super::chrome::{Button, carried_over};
use super::command::Command;
use super::panel::Panel;
use crate::lab::source::{COLUMNS, Excerpt, Listing};
use crate::lab::theme::{self, LETTER};

pub struct Listings {
    excerpts: &'static [Excerpt],
    listings: Vec<Listing>,
    pub chosen: usize,
}

impl Listings {
    pub fn new(excerpts: &'static [Excerpt]) -> Self {
        let cut = |excerpt: &Excerpt| excerpt.cut().unwrap_or_default();
        Self {
            excerpts,
            listings: excerpts.iter().map(cut).collect(),
            chosen: 0,
        }
    }

    pub fn add(&self, panel: &mut Panel, code_size: f32) {
        for (index, excerpt) in self.excerpts.iter().enumerate() {
            let tab = Button::new(excerpt.name, Command::ShowListing(index));
            panel.button(tab.lit(index == self.chosen));
        }
        let (excerpt, listing) = (&self.excerpts[self.chosen], &self.listings[self.chosen]);
        let owner = match excerpt.is_the_games() {
            true => "The game's",
            false => "This lesson's",
        };
        panel.paragraph(&format!("{owner} src/{}", excerpt.path), theme::FAINT);
        panel.text_size = code_size;
        let width = panel.window.w / code_size;
        let is_narrow = width < COLUMNS as f32 * LETTER.x;
        for line in listing.comment.iter().chain(&listing.code) {
            // A narrow panel halves the indents, which leaves more of each line whole.
            let margin = line.len() - line.trim_start().len();
            let line = &line[if is_narrow { margin / 2 } else { 0 }..];
            let hang = match line.trim_start().split(' ').next() {
                Some(slashes @ ("//" | "///")) => format!("{slashes} "),
                _ => "    ".to_owned(),
            };
            (carried_over(line, width, &hang).into_iter()).for_each(|row| panel.code(row));
        }
    }
}
