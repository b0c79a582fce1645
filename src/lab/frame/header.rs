//! The ways to get about: the bar at the top, the list of lessons, and a small window's tabs.

use super::chrome::Button;
use super::command::{Command, Topic};
use super::panel::Panel;
use crate::input::{Action, Input};
use crate::lab::challenge::Progress;
use crate::lab::lessons::PAGES;
use crate::lab::{LessonId, theme};

/// The list has as many columns as can have this width.
const LEAST_ENTRY: f32 = 170.0;

fn lessons() -> impl Iterator<Item = LessonId> {
    (0..PAGES.len()).map(LessonId)
}

/// What follows the name of a lesson whose challenge is done.
fn mark(progress: &Progress, id: LessonId) -> &'static str {
    match progress.get(id.name()) {
        Some(true) => " ★",
        Some(false) => " ✓",
        None => "",
    }
}

fn entry(progress: &Progress, id: LessonId, name: &str, open: LessonId) -> Button {
    let (number, mark) = (id.0 + 1, mark(progress, id));
    let label = format!("{number} {name}").trim_end().to_owned() + mark;
    let button = Button::new(label, Command::Open(id)).lit(id == open);
    button.tinted((!mark.is_empty() && id != open).then_some(theme::GOOD))
}

pub fn numbered_title(id: LessonId) -> String {
    format!("{}. {}", id.0 + 1, id.title())
}

/// A tab for each lesson. Its name takes a second line if it must.
pub fn add_wide_bar(panel: &mut Panel, input: &Input, progress: &Progress, open: LessonId) {
    let back = panel.button(Button::new("Back", Command::Leave).key(input, Action::Back));
    let need = |id: LessonId| theme::text_width(id.page().tab);
    let spare = panel.window.w - back.w - lessons().map(need).sum::<f32>();
    for id in lessons() {
        let mut tab = entry(progress, id, "", open);
        tab.label = format!("{}\n{}", tab.label, id.page().tab);
        panel.wide_button((need(id) + spare / PAGES.len() as f32).floor(), tab);
    }
}

pub fn add_narrow_bar(panel: &mut Panel, progress: &Progress, open: LessonId, topic: Topic) {
    let back = panel.button(Button::new("Back", Command::Leave));
    let label = format!("{}{}  ↓", numbered_title(open), mark(progress, open));
    let title = Button::new(label, Command::Show(Topic::Contents)).lit(topic == Topic::Contents);
    let width = panel.window.w - back.w - 2.0 * panel.target;
    panel.wide_button(width, title.tinted(Some(theme::NOTE)));
    panel.button(Button::new("←", Command::TurnPage(-1)));
    panel.button(Button::new("→", Command::TurnPage(1)));
}

pub fn add_topics(panel: &mut Panel, shown: Topic) {
    let topics = [
        ("About", Topic::About),
        ("Controls", Topic::Controls),
        ("Challenge", Topic::Challenge),
        ("Code", Topic::Code),
    ];
    let tab = |(name, topic)| {
        let button = Button::new(name, Command::Show(topic)).lit(topic == shown);
        button.tinted(Some(theme::MINE))
    };
    panel.fill_row(topics.map(tab).into());
}

pub fn add_contents(panel: &mut Panel, progress: &Progress, open: LessonId) {
    let done = lessons()
        .filter(|id| progress.contains_key(id.name()))
        .count();
    let count = format!("{done} of {} challenges done.", PAGES.len());
    panel.phrase(&[(&count, theme::TEXT)]);
    panel.phrase(&[("✓ done   ★ and rightly predicted", theme::FAINT)]);
    panel.space();
    let across = (panel.window.w / LEAST_ENTRY).floor().clamp(1.0, 4.0);
    for id in lessons() {
        let width = (panel.window.w / across).floor();
        panel.wide_button(width, entry(progress, id, id.title(), open));
    }
}
