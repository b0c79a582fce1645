//! Words and numbers that rise from where something happened.

use macroquad::prelude::*;

use crate::ui::{Painter, Space, Style};

const SECONDS: f32 = 1.2;
/// In interface units.
const RISE: f32 = 16.0;
const LINE: f32 = 11.0;
/// Popups born closer than this, in world pixels, are stacked.
const CROWDED: f32 = 70.0;
const TALLEST_STACK: usize = 4;

struct Popup {
    text: String,
    icon: Option<String>,
    colour: Color,
    at: Vec2,
    row: usize,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    pub fn add(&mut self, text: impl Into<String>, icon: Option<&str>, colour: Color, at: Vec2) {
        let is_near = |other: &Popup| other.at.distance(at) < CROWDED;
        let is_free = |row: &usize| {
            !self
                .0
                .iter()
                .any(|other| is_near(other) && other.row == *row)
        };
        let row = (0..TALLEST_STACK).find(is_free).unwrap_or(0);
        self.0.retain(|other| !(is_near(other) && other.row == row));
        let icon = icon.map(|name| format!("icon/{name}"));
        self.0.push(Popup {
            text: text.into(),
            icon,
            colour,
            at,
            row,
            age: 0.0,
        });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|popup| {
            popup.age += seconds / SECONDS;
            popup.age < 1.0
        });
    }

    /// Draws in interface units, over a world that lies in `world`.
    pub fn draw(&self, painter: &mut Painter, world: Space) {
        for popup in &self.0 {
            let lift = 24.0 + RISE * popup.age * (2.0 - popup.age) + LINE * popup.row as f32;
            let at = painter.space.under(world.to_screen(popup.at)) - Vec2::Y * lift;
            let alpha = (5.0 * (1.0 - popup.age)).min(1.0);
            let style = Style::new(popup.colour.with_alpha(alpha))
                .centred()
                .outlined();
            let size = painter.text(&popup.text, at, style);
            if let Some(icon) = &popup.icon {
                let look = crate::ui::Look::tinted(WHITE.with_alpha(alpha));
                painter.frame(icon, 0, at + size / 2.0 + Vec2::X * 9.0, look);
            }
        }
    }
}
