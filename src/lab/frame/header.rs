//! The list of lessons, and the words about the open one.

use macroquad::prelude::*;

use super::keys::Command;
use super::layout::Layout;
use super::{chrome, help};
use crate::input::Action;
use crate::lab::lesson::Page;
use crate::lab::lessons::PAGES;
use crate::lab::{LessonId, theme};
use crate::ui::{Input, Painter, Style};

const BACK_WIDTH: f32 = 70.0;
const TAB_GAP: f32 = 3.0;

pub fn show(
    painter: &mut Painter,
    input: &Input,
    layout: &Layout,
    open: LessonId,
) -> Option<Command> {
    let title = format!("{}. {}", open.0 + 1, open.title());
    painter.label(&title, layout.title, Style::new(theme::NOTE).sized(2.0));
    chrome::paragraph(painter, open.page().about, layout.about, theme::TEXT);

    let back = Rect {
        w: BACK_WIDTH,
        ..layout.list
    };
    let key = input.label(Action::Back).unwrap_or_default();
    let leave = chrome::key_button(painter, input, back, ("Back", &key), false);
    let mut command = leave.then_some(Command::Leave);
    let room = layout.list.w - BACK_WIDTH - chrome::GAP;
    let labels = labels(room, open);
    let spare = (room - total_width(&labels)) / labels.len() as f32;
    let mut left = back.right() + chrome::GAP + TAB_GAP;
    for (index, label) in labels.iter().enumerate() {
        let tab = Rect {
            x: left,
            w: chrome::button_width(label) + spare,
            ..layout.list
        };
        if chrome::button(painter, input, tab, label, index == open.0) {
            command = Some(Command::Open(LessonId(index)));
        }
        left = tab.right() + TAB_GAP;
    }
    command
}

/// Numbers and names if all fit, or else numbers alone but for the open lesson.
fn labels(room: f32, open: LessonId) -> Vec<String> {
    let named_where = |named: &dyn Fn(usize) -> bool| -> Vec<String> {
        let label = |(index, page): (usize, &&Page)| match named(index) {
            true => format!("{} {}", index + 1, page.tab),
            false => (index + 1).to_string(),
        };
        PAGES.iter().enumerate().map(label).collect()
    };
    let fuller = [
        named_where(&|_| true),
        named_where(&|index| index == open.0),
    ];
    let fitting = fuller
        .into_iter()
        .find(|labels| total_width(labels) <= room);
    fitting.unwrap_or_else(|| named_where(&|_| false))
}

fn total_width(labels: &[String]) -> f32 {
    labels
        .iter()
        .map(|label| chrome::button_width(label) + TAB_GAP)
        .sum()
}

pub fn hints(painter: &mut Painter, input: &Input, layout: &Layout, page: &Page) {
    let (area, large) = (layout.try_this, Style::new(theme::MINE).sized(2.0));
    let lines = painter.wrap(page.try_this, area.w, large).len();
    if lines as f32 * painter.line_height(large) <= area.h {
        painter.paragraph(page.try_this, area.point(), area.w, large);
    } else {
        chrome::paragraph(painter, page.try_this, area, theme::MINE);
    }
    help::show(painter, input, layout.help);
}
