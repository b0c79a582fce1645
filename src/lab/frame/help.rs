//! The reminder of what each key does.

use super::panel::Panel;
use crate::input::{Action, Device, Input};
use crate::lab::theme;

pub fn add(panel: &mut Panel, input: &Input) {
    for (key, meaning) in entries(input) {
        panel.phrase(&[(&format!("{key} "), theme::NOTE), (meaning, theme::FAINT)]);
    }
    panel.end_row();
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
        Device::Touch => Vec::new(),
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
