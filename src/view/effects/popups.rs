//! Words and numbers that rise from where something happened. Gains in one place add up.

use macroquad::prelude::*;

use crate::ui::{Look, Painter, Space, Style, inset, palette};
use crate::view::labels::Labels;

const SECONDS: f32 = 1.2;
/// In interface units.
const RISE: f32 = 16.0;
const ICON_WIDTH: f32 = 18.0;
/// Like gains closer than this, in world pixels, are one running total.
const SAME_PLACE: f32 = 60.0;
/// A total of this much is written large.
const LARGE_TOTAL: u32 = 100;
const MOST: usize = 24;

struct Popup {
    text: String,
    /// Above 0 if it is a running total.
    total: u32,
    icon: Option<String>,
    colour: Color,
    at: Vec2,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    pub fn add(&mut self, text: impl Into<String>, icon: Option<&str>, colour: Color, at: Vec2) {
        let icon = icon.map(|name| format!("icon/{name}"));
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Popup {
            text: text.into(),
            total: 0,
            icon,
            colour,
            at,
            age: 0.0,
        });
    }

    /// Adds to the total that is showing at `at`, or starts one.
    pub fn gain(&mut self, amount: u32, icon: Option<&str>, colour: Color, at: Vec2) {
        let is_alike = |popup: &Popup| {
            let own_icon = popup
                .icon
                .as_deref()
                .and_then(|name| name.strip_prefix("icon/"));
            popup.total > 0
                && own_icon == icon
                && popup.colour == colour
                && popup.at.distance(at) < SAME_PLACE
        };
        let index = self.0.iter().position(is_alike).unwrap_or_else(|| {
            self.add("", icon, colour, at);
            self.0.len() - 1
        });
        let popup = &mut self.0[index];
        popup.total = popup.total.saturating_add(amount);
        (popup.text, popup.age) = (format!("+{}", popup.total), 0.0);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|popup| {
            popup.age += seconds / SECONDS;
            popup.age < 1.0
        });
    }

    /// Draws in interface units, over a world that lies in `world`.
    pub fn draw(&self, painter: &mut Painter, labels: &mut Labels, world: Space) {
        for popup in &self.0 {
            // A total stays put while it may still grow, and hops at each gain.
            let lift = match popup.total {
                0 => RISE * popup.age * (2.0 - popup.age),
                _ => (2.0 - 24.0 * popup.age).max(0.0) + 2.0 * RISE * (popup.age - 0.6).max(0.0),
            };
            let alpha = (5.0 * (1.0 - popup.age)).min(1.0);
            let size = if popup.total >= LARGE_TOTAL { 2.0 } else { 1.0 };
            let style = Style::new(popup.colour.with_alpha(alpha))
                .sized(size)
                .outlined();
            let icon = popup
                .icon
                .as_ref()
                .filter(|icon| !painter.frames(icon).is_empty());
            let size =
                painter.measure(&popup.text, style) + vec2(icon.map_or(0.0, |_| ICON_WIDTH), 2.0);
            let at = painter.space.under(world.to_screen(popup.at))
                - Vec2::Y * (18.0 + size.y / 2.0 + lift);
            if !crate::view::moment::is_near(painter.view(), at, RISE) {
                continue;
            }
            if let Some(area) = labels.place(at, size) {
                if popup.total > 0 && icon.is_some() {
                    painter.fill(
                        inset(area, vec2(-2.0, 0.0)),
                        palette::NIGHT.with_alpha(0.7 * alpha),
                    );
                }
                painter.label(&popup.text, area, style);
                if let Some(icon) = icon {
                    let centre = vec2(area.right() - ICON_WIDTH / 2.0, area.center().y);
                    painter.frame(icon, 0, centre, Look::tinted(WHITE.with_alpha(alpha)));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gains_at_one_well_add_up_until_it_falls_quiet() {
        let mut popups = Popups::default();
        let texts =
            |popups: &Popups| Vec::from_iter(popups.0.iter().map(|popup| popup.text.clone()));
        for (coins, x) in [(3, 0.0), (4, 300.0), (5, 0.0)] {
            popups.gain(coins, Some("coin"), GOLD, Vec2::X * x);
            popups.advance(SECONDS * 0.4);
        }
        assert_eq!(texts(&popups), ["+8", "+4"]);
        popups.advance(SECONDS);
        popups.gain(1, Some("coin"), GOLD, Vec2::ZERO);
        assert_eq!(texts(&popups), ["+1"]);
    }
}
