//! Moves what is too tall for its window, by a drag or the wheel.

use macroquad::prelude::*;

use super::{Input, Painter, Space, palette};

/// A press that goes this far up or down is a drag, and no click.
const DRAG: f32 = 8.0;
const NOTCH: f32 = 30.0;
const BAR_WIDTH: f32 = 3.0;

#[derive(Default)]
pub struct Scroll {
    /// How much is hidden above the window.
    pub offset: f32,
    /// The offset at which the present drag began.
    dragged_from: Option<f32>,
}

impl Scroll {
    /// Returns whether the pointer is dragging it, and so must press nothing in it.
    pub fn follow(&mut self, input: &Input, space: Space, window: Rect, height: f32) -> bool {
        let most = (height - window.h).max(0.0);
        let grip = input
            .grip(space)
            .filter(|&at| most > 0.0 && window.contains(at));
        self.dragged_from
            .take_if(|_| grip.is_none() || input.pointer.pressed);
        if let Some(pull) = grip.map(|grip| grip - input.pointer(space)) {
            if pull.y.abs() > DRAG.max(pull.x.abs()) {
                self.dragged_from.get_or_insert(self.offset);
            }
            self.offset = self.dragged_from.map_or(self.offset, |from| from + pull.y);
        }
        if input.hovers(space, window) {
            self.offset -= NOTCH * input.wheel as f32;
        }
        self.offset = self.offset.min(most).max(0.0).round();
        self.dragged_from.is_some()
    }

    /// Moves just far enough to show `part`, which is given as it lies with nothing hidden.
    pub fn reveal(&mut self, part: Rect, window: Rect) {
        self.offset = (self.offset.max(part.bottom() - window.bottom())).min(part.y - window.y);
    }

    /// Just right of `window`, if not all is in view.
    pub fn draw_bar(&self, painter: &mut Painter, window: Rect, height: f32) {
        if height > window.h {
            let track = Rect::new(window.right() + 1.0, window.y, BAR_WIDTH, window.h);
            let share = window.h / height;
            let thumb = Rect::new(
                track.x,
                track.y + self.offset * share,
                track.w,
                track.h * share,
            );
            painter.fill(track, palette::SLATE.with_alpha(0.4));
            painter.fill(thumb, palette::ORANGE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wobble_is_a_click_and_a_drag_scrolls_no_further_than_the_end() {
        let (mut scroll, mut input) = (Scroll::default(), Input::default());
        let window = Rect::new(0.0, 0.0, 100.0, 100.0);
        input.pointer.grip = Some(vec2(50.0, 90.0));
        let steps = [86.0, 60.0, 0.0, 88.0].map(|y| {
            input.pointer.at = vec2(50.0, y);
            (
                scroll.follow(&input, Space::SCREEN, window, 150.0),
                scroll.offset,
            )
        });
        assert_eq!(
            steps,
            [(false, 0.0), (true, 30.0), (true, 50.0), (true, 2.0)]
        );
    }
}
