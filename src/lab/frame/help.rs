//! The reminder of what each key does.

use macroquad::prelude::*;

use crate::input::{Action, Device, Input};
use crate::lab::theme;
use crate::ui::{Painter, Style};

const MOST_ENTRIES: usize = 6;
const COLUMN: f32 = 18.0 * theme::LETTER.x;

pub fn rows(width: f32) -> usize {
    if width < MOST_ENTRIES as f32 * COLUMN {
        2
    } else {
        1
    }
}

pub fn show(painter: &mut Painter, input: &Input, area: Rect) {
    let columns = MOST_ENTRIES / rows(area.w);
    for (index, (key, meaning)) in entries(input).into_iter().enumerate() {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        let at = area.point() + cell * vec2(area.w / columns as f32, theme::LETTER.y);
        let key = painter.text(&format!("{key} "), at, Style::code(theme::NOTE));
        painter.text(meaning, at + Vec2::X * key.x, Style::code(theme::FAINT));
    }
}

/// What no button on the screen names.
fn entries(input: &Input) -> Vec<(String, &'static str)> {
    let keys = |actions: &[Action]| {
        let labels = actions.iter().filter_map(|&action| input.label(action));
        Vec::from_iter(labels).join(" ")
    };
    let arrows = input
        .direction_labels(Action::DIRECTIONS)
        .into_iter()
        .next();
    let moving = (arrows.unwrap_or_default(), "move");
    let lesson = (keys(&[Action::LessonBefore, Action::LessonAfter]), "lesson");
    let control = (keys(&[Action::NextControl]), "next control");
    let change = (keys(&[Action::Decrease, Action::Increase]), "change it");
    match input.device {
        Device::Touch => vec![("Drag".into(), "to move things")],
        Device::Keyboard => {
            let thing = (keys(&[Action::NextThing]), "next thing");
            let source = (keys(&[Action::NextSource]), "next source");
            vec![moving, thing, lesson, control, change, source]
        }
        Device::Pad(_) => {
            let click = (input.button_label(Input::PAD_CLICK), "click, drag");
            vec![
                moving,
                ("Right stick".into(), "point"),
                click,
                lesson,
                control,
                change,
            ]
        }
    }
}
