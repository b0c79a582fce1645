//! A column of widgets, worked by keys, a gamepad, the mouse or a finger.

use macroquad::prelude::*;

use super::widgets::{LABEL, padded, share_at};
use super::{Painter, Scroll, Space, inset};
use crate::input::{Action, Device, Input, Press};

const GAP: f32 = 2.0;
/// Between columns there is room for the pointing hand.
const GUTTER: f32 = 12.0;
const LEAST_COLUMN: f32 = 160.0;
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
    scroll: Scroll,
}

/// Where a menu's items lie: down one column or, if the area is short and wide, down two.
#[derive(Clone, Copy)]
struct Rows {
    area: Rect,
    height: f32,
    columns: usize,
    a_column: usize,
}

impl Rows {
    fn new(area: Rect, count: usize, height: f32) -> Self {
        let is_short = count as f32 * (height + GAP) - GAP > area.h;
        let columns = 1 + usize::from(is_short && area.w >= Menu::paired_width(LEAST_COLUMN));
        let a_column = count.div_ceil(columns);
        Self {
            area,
            height,
            columns,
            a_column,
        }
    }

    fn at(self, index: usize) -> Rect {
        let pitch = vec2(
            (self.area.w + GUTTER) / self.columns as f32,
            self.height + GAP,
        )
        .floor();
        let cell = vec2(
            (index / self.a_column) as f32,
            (index % self.a_column) as f32,
        );
        Rect::new(0.0, 0.0, pitch.x - GUTTER, self.height).offset(self.area.point() + pitch * cell)
    }

    fn full_height(self) -> f32 {
        self.at(self.a_column - 1).bottom() - self.area.y
    }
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
    pub fn height(painter: &Painter, rows: usize) -> f32 {
        rows as f32 * (painter.row_height() + GAP) - GAP
    }

    /// The width in which a menu has two columns of `column`, or of the least that one can be.
    pub fn paired_width(column: f32) -> f32 {
        2.0 * column.max(LEAST_COLUMN) + GUTTER
    }

    /// Draws the items down `area`: in two columns if it is short, and scrolling if that is not enough.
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
        let (space, rows) = (
            painter.space,
            Rows::new(area, items.len(), painter.row_height()),
        );
        if !actions.is_empty() {
            self.scroll.reveal(rows.at(self.focus), area);
        }
        let is_dragged = self.scroll.follow(input, space, area, rows.full_height());
        let rows = Rows {
            area: area.offset(Vec2::NEG_Y * self.scroll.offset),
            ..rows
        };
        let is_free =
            !is_dragged && area.contains(input.grip(space).unwrap_or(input.pointer(space)));
        let by_pointer = is_free
            .then(|| self.use_pointer(input, space, rows, items))
            .flatten();
        let scrolls = rows.full_height() > area.h;
        if scrolls {
            painter.clip(Some(inset(area, Vec2::NEG_X * 2.0 * GUTTER)));
        }
        for (index, item) in items.iter().enumerate() {
            let row = rows.at(index);
            painter.button_face(row, index == self.focus, is_free && input.holds(space, row));
            item.draw(painter, row);
        }
        let focused = rows.at(self.focus);
        painter.sprite("ui/pointer", vec2(focused.x - GAP, focused.center().y));
        if scrolls {
            painter.clip(None);
            self.scroll.draw_bar(painter, area, rows.full_height());
        }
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
        rows: Rows,
        items: &mut [Item],
    ) -> Option<usize> {
        let pointer = input.pointer(space);
        let aim = input
            .grip(space)
            .or(input.pointer.moved.then_some(pointer))?;
        let under = (0..items.len()).find(|&index| rows.at(index).contains(aim))?;
        if input.pointer.pressed {
            self.is_second_tap = under == self.focus;
        }
        self.focus = under;
        let only_shows = self.shows_first && input.device == Device::Touch && !self.is_second_tap;
        let row = rows.at(self.focus);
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
    fn rows_keep_their_height_and_pair_up_only_where_the_area_is_short_and_wide() {
        for (width, height, last, full_height) in [
            (400.0, 300.0, vec2(0.0, 210.0), 250.0),
            (400.0, 200.0, vec2(206.0, 84.0), 124.0),
            (200.0, 200.0, vec2(0.0, 210.0), 250.0),
        ] {
            let rows = Rows::new(Rect::new(0.0, 0.0, width, height), 6, 40.0);
            assert_eq!((rows.at(5).point(), rows.at(5).h), (last, 40.0));
            assert_eq!(rows.full_height(), full_height);
        }
    }

    #[test]
    fn in_the_shop_a_finger_shows_then_buys_and_a_mouse_buys_at_once() {
        let rows = Rows::new(Rect::new(0.0, 0.0, 100.0, 64.0), 3, 20.0);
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
                let at = rows.at(index).center();
                (input.device, input.pointer.at, input.pointer.grip) = (device, at, Some(at));
                (input.pointer.pressed, input.pointer.released) = (true, true);
                menu.use_pointer(&input, Space::SCREEN, rows, items)
            });
            assert_eq!(used, expected);
        }
    }
}
