//! Cards and buttons laid out in any way, worked by keys, a gamepad, the mouse or a finger.

use macroquad::prelude::*;

use super::widgets::LABEL;
use super::{Painter, Space};
use crate::input::{Action, Device, Input};

/// The thickness of a card's frame.
pub const CARD_FRAME: f32 = 8.0;

/// Which of them has the focus. The cards come first, and then the buttons.
#[derive(Default)]
pub struct Cards {
    pub focus: usize,
    /// The present tap began on the card that had the focus.
    is_second_tap: bool,
}

impl Cards {
    /// Draws the buttons and the cards' frames, and returns which was chosen.
    /// A finger cannot hover, so its first tap on a card only gives that the focus.
    pub fn show(
        &mut self,
        painter: &mut Painter,
        input: &Input,
        cards: &[Rect],
        buttons: &[(Rect, &str)],
    ) -> Option<usize> {
        let areas: Vec<_> = cards
            .iter()
            .chain(buttons.iter().map(|(area, _)| area))
            .copied()
            .collect();
        self.focus = self.focus.min(areas.len().checked_sub(1)?);
        let chosen = self.use_keys(input, &areas).or(self.use_pointer(
            input,
            painter.space,
            &areas,
            cards.len(),
        ));
        for (index, &card) in cards.iter().enumerate() {
            let face = if index == self.focus {
                "ui/card-focused"
            } else {
                "ui/card"
            };
            painter.audit_target(card);
            painter.nine_slice(face, card, WHITE);
        }
        for (index, &(area, label)) in (cards.len()..).zip(buttons) {
            painter.button_face(area, index == self.focus, input.holds(painter.space, area));
            painter.label(label, area, LABEL.centred());
        }
        let focused = areas[self.focus];
        painter.sprite("ui/pointer", vec2(focused.x + 2.0, focused.center().y));
        chosen
    }

    fn use_keys(&mut self, input: &Input, areas: &[Rect]) -> Option<usize> {
        for press in &input.presses {
            let way = match press.action {
                Action::Up => Vec2::NEG_Y,
                Action::Down => Vec2::Y,
                Action::Left => Vec2::NEG_X,
                Action::Right => Vec2::X,
                Action::Confirm if !press.is_repeat => return Some(self.focus),
                _ => continue,
            };
            self.focus = neighbour(areas, self.focus, way);
        }
        None
    }

    fn use_pointer(
        &mut self,
        input: &Input,
        space: Space,
        areas: &[Rect],
        cards: usize,
    ) -> Option<usize> {
        let hover = input.pointer.moved.then_some(input.pointer(space));
        let aim = input.grip(space).or(hover)?;
        let under = areas.iter().position(|area| area.contains(aim))?;
        if input.pointer.pressed {
            self.is_second_tap = under == self.focus;
        }
        self.focus = under;
        let only_shows = under < cards && input.device == Device::Touch && !self.is_second_tap;
        (input.clicked(space, areas[under]) && !only_shows).then_some(under)
    }
}

/// The nearest area that lies wholly that way. With none, the list goes round.
fn neighbour(areas: &[Rect], from: usize, way: Vec2) -> usize {
    let own = areas[from];
    let distance = |&index: &usize| {
        let (offset, reach) = (
            areas[index].center() - own.center(),
            (areas[index].size() + own.size()) / 2.0,
        );
        let gap = offset.dot(way) - reach.dot(way.abs());
        let aside = offset.perp_dot(way).abs();
        let is_in_line = aside < reach.perp_dot(way).abs();
        // Rounded, so that of two equal ones the first is taken.
        (gap >= 0.0 && (is_in_line || way.x == 0.0)).then_some((gap + aside / 8.0) as u32)
    };
    let nearest = (0..areas.len())
        .filter_map(|index| Some((distance(&index)?, index)))
        .min();
    let step = if way.x + way.y > 0.0 {
        1
    } else {
        areas.len() - 1
    };
    nearest.map_or((from + step) % areas.len(), |(_, index)| index)
}

/// Cuts `area` into `count` equal cells, in rows of `columns`, with `gap` between them.
pub fn grid(area: Rect, count: usize, columns: usize, gap: f32) -> Vec<Rect> {
    let columns = columns.max(1);
    let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = ((area.size() + gap) / cells).floor();
    let cell = |index| {
        let corner =
            area.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
    };
    (0..count).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five cards in rows of three, over one wide button.
    fn shop() -> Vec<Rect> {
        let mut areas = grid(Rect::new(0.0, 0.0, 150.0, 100.0), 5, 3, 4.0);
        areas.push(Rect::new(0.0, 110.0, 150.0, 20.0));
        areas
    }

    #[test]
    fn keys_move_the_focus_to_what_lies_that_way_and_go_round_at_the_ends() {
        let moves = [
            (0, Vec2::X, 1),
            (1, Vec2::Y, 4),
            (2, Vec2::Y, 4),
            (3, Vec2::Y, 5),
            (2, Vec2::X, 3),
            (0, Vec2::NEG_Y, 5),
            (5, Vec2::Y, 0),
        ];
        for (from, way, to) in moves {
            assert_eq!(neighbour(&shop(), from, way), to, "{from} {way}");
        }
    }

    #[test]
    fn a_finger_shows_a_card_and_then_takes_it_and_a_mouse_takes_it_at_once() {
        for (device, expected) in [
            (Device::Touch, [None, Some(1), Some(5)]),
            (Device::Keyboard, [Some(1), Some(1), Some(5)]),
        ] {
            let (mut cards, mut input, areas) = (Cards::default(), Input::default(), shop());
            let used = [1, 1, 5].map(|index| {
                let at = areas[index].center();
                (input.device, input.pointer.at, input.pointer.grip) = (device, at, Some(at));
                (input.pointer.pressed, input.pointer.released) = (true, true);
                cards.use_pointer(&input, Space::SCREEN, &areas, 5)
            });
            assert_eq!(used, expected);
        }
    }
}
