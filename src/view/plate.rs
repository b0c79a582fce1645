//! A backing for text.

use macroquad::prelude::Rect;

use crate::ui::{Painter, palette};

/// A translucent backing that keeps text readable on any map.
pub fn draw_plate(painter: &mut Painter, area: Rect) {
    let shade = palette::NIGHT.with_alpha(0.72);
    painter.fill(Rect::new(area.x + 1.0, area.y, area.w - 2.0, 1.0), shade);
    painter.fill(Rect::new(area.x, area.y + 1.0, area.w, area.h - 2.0), shade);
    painter.fill(
        Rect::new(area.x + 1.0, area.bottom() - 1.0, area.w - 2.0, 1.0),
        shade,
    );
}
