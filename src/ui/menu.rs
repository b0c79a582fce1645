//! A column of widgets, worked by keys, a gamepad, the mouse or a finger.

use macroquad::prelude::*;

use super::widgets::{LABEL, ROW_HEIGHT, padded, share_at};
use super::{Painter, Space};
use crate::input::{Action, Device, Input, Press};

const GAP: f32 = 2.0;
const PITCH: f32 = ROW_HEIGHT + GAP;
/// A key moves a slider by one of this many steps.
const SLIDER_STEPS: f32 = 10.0;

pub enum Item<'a> {
    Button(&'a str),
    /// A button with a second text at its right: a price, or a bound key.
    Value(&'a str, &'a str),
    Toggle(&'a str, &'a mut bool),
    /// From 0 to 1.
    Slider(&'a str, &'a mut f32),
    /// A title, the page that is open, and how many there are.
    Pager(&'a str, &'a mut usize, usize),
}

/// What a menu remembers between frames. Its items are passed in afresh each time.
#[derive(Default)]
pub struct Menu {
    pub focus: usize,
    shows_first: bool,
    /// The present tap began on the row that had the focus.
    is_second_tap: bool,
}

impl Menu {
    /// For a menu that describes the `Value` in focus. A finger cannot hover, so its first tap
    /// on such a row only shows it, and the second chooses it.
    pub fn showing_first() -> Self {
        Self {
            shows_first: true,
            ..Self::default()
        }
    }

    /// The height that `rows` items take.
    pub fn height(rows: usize) -> f32 {
        rows as f32 * PITCH - GAP
    }

    /// Draws the items down `area`, closer together if it is short of [`height`](Self::height).
    /// Returns the item that was chosen or changed.
    pub fn show(
        &mut self,
        painter: &mut Painter,
        input: &Input,
        area: Rect,
        items: &mut [Item],
    ) -> Option<usize> {
        if items.is_empty() {
            return None;
        }
        self.focus = self.focus.min(items.len() - 1);
        let counts =
            |press: &&Press| !press.is_repeat || Action::DIRECTIONS.contains(&press.action);
        let actions: Vec<_> = input
            .presses
            .iter()
            .filter(counts)
            .map(|press| press.action)
            .collect();
        let by_keys = self.use_keys(&actions, items);
        let by_pointer = self.use_pointer(input, painter.space, area, items);
        for (index, item) in items.iter().enumerate() {
            let row = row(area, index, items.len());
            painter.button_face(row, index == self.focus, input.holds(painter.space, row));
            item.draw(painter, row);
        }
        let focused = row(area, self.focus, items.len());
        painter.sprite("ui/pointer", vec2(focused.x - GAP, focused.center().y));
        by_keys.or(by_pointer)
    }

    fn use_keys(&mut self, keys: &[Action], items: &mut [Item]) -> Option<usize> {
        let mut used = None;
        for &key in keys {
            match key {
                Action::Up => self.focus = (self.focus + items.len() - 1) % items.len(),
                Action::Down => self.focus = (self.focus + 1) % items.len(),
                _ if items[self.focus].press(key) => used = Some(self.focus),
                _ => {}
            }
        }
        used
    }

    fn use_pointer(
        &mut self,
        input: &Input,
        space: Space,
        area: Rect,
        items: &mut [Item],
    ) -> Option<usize> {
        let pointer = input.pointer(space);
        let aim = input
            .grip(space)
            .or(input.pointer.moved.then_some(pointer))?;
        let under = (0..items.len()).find(|&index| row(area, index, items.len()).contains(aim))?;
        if input.pointer.pressed {
            self.is_second_tap = under == self.focus;
        }
        self.focus = under;
        let only_shows = self.shows_first && input.device == Device::Touch && !self.is_second_tap;
        let row = row(area, self.focus, items.len());
        let used = match &mut items[self.focus] {
            Item::Slider(_, value) if input.holds(space, track(row)) => {
                let share = share_at(track(row), pointer);
                std::mem::replace(*value, share) != share
            }
            Item::Value(..) if only_shows => false,
            item @ Item::Pager(..) if pointer.x < row.x + row.w / 3.0 => {
                input.clicked(space, row) && item.press(Action::Left)
            }
            item => input.clicked(space, row) && item.press(Action::Confirm),
        };
        used.then_some(self.focus)
    }
}

impl Item<'_> {
    /// Returns whether the key did anything.
    fn press(&mut self, key: Action) -> bool {
        match (self, key) {
            (Self::Button(_) | Self::Value(..), Action::Confirm) => {}
            (Self::Toggle(_, on), Action::Confirm | Action::Left | Action::Right) => **on = !**on,
            (Self::Slider(_, value), Action::Left) => **value = stepped(**value, -1.0),
            (Self::Slider(_, value), Action::Right) => **value = stepped(**value, 1.0),
            (Self::Pager(_, page, count), Action::Left) => **page = (**page + *count - 1) % *count,
            (Self::Pager(_, page, count), Action::Right | Action::Confirm) => {
                **page = (**page + 1) % *count
            }
            _ => return false,
        }
        true
    }

    fn draw(&self, painter: &mut Painter, row: Rect) {
        match self {
            Self::Button(label) => painter.label(label, row, LABEL.centred()),
            Self::Value(label, value) => {
                painter.label(label, padded(row), LABEL);
                painter.label(value, padded(row), LABEL.right());
            }
            Self::Pager(title, ..) => {
                painter.label("←", padded(row), LABEL);
                painter.label(title, row, LABEL.centred());
                painter.label("→", padded(row), LABEL.right());
            }
            Self::Toggle(label, on) => painter.toggle_face(row, label, **on),
            Self::Slider(label, value) => {
                painter.label(label, padded(row), LABEL);
                painter.slider_face(track(row), **value);
            }
        }
    }
}

fn stepped(value: f32, steps: f32) -> f32 {
    (((value * SLIDER_STEPS).round() + steps) / SLIDER_STEPS).clamp(0.0, 1.0)
}

fn row(area: Rect, index: usize, count: usize) -> Rect {
    let pitch = ((area.h + GAP) / count as f32).floor().min(PITCH);
    Rect::new(area.x, area.y + index as f32 * pitch, area.w, pitch - GAP)
}

/// A slider takes the right half of its row.
fn track(row: Rect) -> Rect {
    let inner = padded(row);
    Rect {
        x: inner.center().x,
        w: inner.w / 2.0,
        ..inner
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_wrap_round_and_work_each_kind_of_item() {
        let (mut on, mut volume, mut menu) = (false, 0.87, Menu::default());
        let items = &mut [
            Item::Button("Go"),
            Item::Toggle("Shake", &mut on),
            Item::Slider("Music", &mut volume),
        ];
        assert_eq!(menu.use_keys(&[Action::Left], items), None);
        assert_eq!(
            menu.use_keys(
                &[Action::Up, Action::Right, Action::Right, Action::Left],
                items
            ),
            Some(2)
        );
        assert_eq!(
            menu.use_keys(&[Action::Up, Action::Confirm], items),
            Some(1)
        );
        assert_eq!(
            menu.use_keys(&[Action::Down, Action::Down, Action::Confirm], items),
            Some(0)
        );
        assert_eq!((on, volume), (true, 0.9));
    }

    #[test]
    fn in_the_shop_a_finger_shows_then_buys_and_a_mouse_buys_at_once() {
        let area = Rect::new(0.0, 0.0, 100.0, Menu::height(3));
        for (device, expected) in [
            (Device::Touch, [None, Some(1), Some(2)]),
            (Device::Keyboard, [Some(1), Some(1), Some(2)]),
        ] {
            let (mut menu, mut input) = (Menu::showing_first(), Input::default());
            let items = &mut [
                Item::Value("Wood", "3"),
                Item::Value("Heart", "20"),
                Item::Button("Leave"),
            ];
            let used = [1, 1, 2].map(|index| {
                let at = row(area, index, 3).center();
                (input.device, input.pointer.at, input.pointer.grip) = (device, at, Some(at));
                (input.pointer.pressed, input.pointer.released) = (true, true);
                menu.use_pointer(&input, Space::SCREEN, area, items)
            });
            assert_eq!(used, expected);
        }
    }
}
