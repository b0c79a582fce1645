//! Shows what a sign says while the farmer is near it.

use macroquad::prelude::*;

use super::bidi::visual_order;
use crate::level::game::Sign;
use crate::ui::{Painter, Space, Style, inset, palette};

/// From the farmer's centre to the sign's edge, in world pixels.
const READING_DISTANCE: f32 = 72.0;
/// These are in interface units.
const WIDEST: f32 = 220.0;
const PADDING: Vec2 = vec2(9.0, 7.0);
const MARGIN: f32 = 4.0;

/// Draws in interface units, over a world that lies in `world`, and inside `room`. Returns where.
pub fn draw(
    painter: &mut Painter,
    world: Space,
    room: Rect,
    signs: &[Sign],
    farmer: Vec2,
) -> Option<Rect> {
    let distance = |sign: &Sign| sign.area.closest_point(farmer).distance(farmer);
    let near = signs
        .iter()
        .filter(|sign| distance(sign) < READING_DISTANCE);
    let sign = near.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let style = Style::new(palette::INK).centred();
    let room = inset(room, Vec2::splat(MARGIN));
    let mut lines = painter.wrap(&sign.text, WIDEST.min(room.w - 2.0 * PADDING.x), style);
    let most = ((room.h - 2.0 * PADDING.y) / painter.pitch(&sign.text, style)).max(1.0) as usize;
    if lines.len() > most {
        lines.splice(most - 1.., ["…"]);
    }
    let text = Vec::from_iter(lines.into_iter().map(visual_order)).join("\n");
    let size = painter.measure(&text, style) + 2.0 * PADDING;
    // Over both the sign and the farmer, so that it hides neither; with no room there, under them.
    let on_screen = |y| (painter.space).under(world.to_screen(vec2(sign.area.centre().x, y)));
    let above = on_screen(sign.area.min.y.min(farmer.y - 56.0)) - vec2(0.0, MARGIN + size.y);
    let below = on_screen(sign.area.max.y.max(farmer.y + 32.0)) + vec2(0.0, MARGIN);
    let is_below = above.y < room.y && room.y - above.y > below.y + size.y - room.bottom();
    let corner = (if is_below { below } else { above } - vec2(size.x / 2.0, 0.0))
        .min(room.point() + room.size() - size)
        .max(room.point());
    let area = Rect::new(corner.x, corner.y, size.x, size.y);
    painter.panel(area);
    painter.label(&text, area, style);
    Some(area)
}
