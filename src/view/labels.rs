//! Keeps the words over the world off one another.

use macroquad::prelude::*;

use crate::ui::{Painter, Style};

/// The rows that are tried, in the label's own heights: up first, since words rise.
const ROWS: [f32; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];

/// The labels of one frame, in interface units.
pub struct Labels {
    room: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn within(room: Rect) -> Self {
        Self {
            room,
            taken: Vec::new(),
        }
    }

    /// Keeps labels off `area`.
    pub fn avoid(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Takes a free place of `size` near `centre`, if there is one.
    pub fn place(&mut self, centre: Vec2, size: Vec2) -> Option<Rect> {
        let (first, last) = (
            self.room.point(),
            self.room.point() + self.room.size() - size,
        );
        let mut areas = ROWS.into_iter().map(|row| {
            let corner = (centre - size / 2.0 + Vec2::Y * row * size.y)
                .min(last)
                .max(first);
            Rect::new(corner.x, corner.y, size.x, size.y)
        });
        let overlaps = |a: &Rect, b: &Rect| {
            a.intersect(*b)
                .is_some_and(|both| both.size().min_element() > 0.5)
        };
        let area = areas.find(|area| !self.taken.iter().any(|taken| overlaps(taken, area)))?;
        self.taken.push(area);
        Some(area)
    }

    /// Draws `text` near `centre`, unless that is off the screen or there is no room.
    pub fn put(&mut self, painter: &mut Painter, text: &str, centre: Vec2, style: Style) {
        let size = painter.measure(text, style) + vec2(4.0, 0.0);
        if painter.view().contains(centre)
            && let Some(area) = self.place(centre, size)
        {
            painter.label(text, area, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_on_one_spot_stay_apart_and_in_their_room_or_are_left_out() {
        let room = Rect::new(0.0, 22.0, 400.0, 278.0);
        let mut labels = Labels::within(room);
        let placed: Vec<_> = (0..9)
            .filter_map(|_| labels.place(vec2(395.0, 30.0), vec2(40.0, 12.0)))
            .collect();
        assert!((3..9).contains(&placed.len()), "{placed:?}");
        for (index, area) in placed.iter().enumerate() {
            assert!(area.y >= room.y && area.right() <= room.right());
            assert!(
                placed[..index]
                    .iter()
                    .all(|other| (other.y - area.y).abs() >= 11.5)
            );
        }
    }
}
