//! The parts of the screen that the display has taken, so that what comes later can avoid them.

use macroquad::math::{Rect, Vec2};

pub struct Cover {
    view: Rect,
    taken: Vec<Rect>,
}

impl Cover {
    pub fn new(view: Rect) -> Self {
        Self {
            view,
            taken: Vec::new(),
        }
    }

    pub fn add(&mut self, areas: impl IntoIterator<Item = Rect>) {
        self.taken.extend(areas);
    }

    /// Whether `point` is on the screen, with nothing over it.
    pub fn shows(&self, point: Vec2) -> bool {
        self.view.contains(point) && !self.taken.iter().any(|area| area.contains(point))
    }

    /// The lower edge of all that hangs from the top of the screen.
    pub fn ceiling(&self) -> f32 {
        let hanging = self.taken.iter().filter(|area| self.hangs(area));
        hanging.map(Rect::bottom).fold(self.view.y, f32::max)
    }

    /// A place near `point` with `room` free on every side, as far as the screen has any.
    pub fn clear_spot(&self, point: Vec2, room: f32) -> Vec2 {
        let (first, last) = (self.view.point(), self.view.point() + self.view.size());
        let mut spot = point.max(first + room).min(last - room);
        // Stepping out of one area can lead into another, so each may need a turn.
        for _ in &self.taken {
            let is_in_the_way = |area: &&Rect| {
                let reach = area.size() / 2.0 + room;
                (spot - area.center()).abs().cmplt(reach).all()
            };
            match self.taken.iter().find(is_in_the_way) {
                Some(area) if self.hangs(area) => spot.y = area.bottom() + room,
                Some(area) => spot.y = area.top() - room,
                None => break,
            }
        }
        spot
    }

    fn hangs(&self, area: &Rect) -> bool {
        area.center().y < self.view.center().y
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    /// Two panels with a note under them, and a list of keys in a corner.
    fn small_window() -> Cover {
        let mut cover = Cover::new(Rect::new(0.0, 0.0, 400.0, 300.0));
        cover.add([
            Rect::new(40.0, 48.0, 320.0, 28.0),
            Rect::new(5.0, 5.0, 132.0, 40.0),
            Rect::new(241.0, 5.0, 154.0, 40.0),
            Rect::new(5.0, 231.0, 66.0, 64.0),
        ]);
        cover
    }

    #[test]
    fn a_badge_is_wholly_in_sight_whichever_way_it_points() {
        let cover = small_window();
        for degrees in 0..360_u16 {
            let far = Vec2::from_angle(f32::from(degrees).to_radians()) * 260.0;
            let spot = cover.clear_spot(cover.view.center() + far, 18.0);
            for corner in [Vec2::ONE, -Vec2::ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
                assert!(cover.shows(spot + corner * 17.0), "{degrees}: {spot}");
            }
        }
    }

    #[test]
    fn a_badge_stands_over_touch_buttons_that_reach_past_the_middle() {
        let mut cover = Cover::new(Rect::new(0.0, 0.0, 568.0, 300.0));
        cover.add([Rect::new(392.0, 94.0, 124.0, 190.0)]);
        let meteor = vec2(450.0, 250.0);
        assert!(!cover.shows(meteor));
        assert_eq!(cover.clear_spot(meteor, 18.0), vec2(450.0, 76.0));
        assert_eq!(cover.ceiling(), 0.0);
    }

    #[test]
    fn the_ceiling_is_under_the_note_and_ignores_the_bottom_row() {
        assert_eq!(small_window().ceiling(), 76.0);
    }
}
