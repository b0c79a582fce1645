//! Renders a picture of any size, a piece at a time.

use image::RgbaImage;
use macroquad::prelude::*;

use super::{MapView, Motion};
use crate::level::Level;
use crate::ui::{Painter, Space};

const PIECE_SIDE: u32 = 2048;

/// A picture of `size` pixels, in which `space` places the world, with no parallax and with every
/// animation at its first frame. `on_top` draws over each piece. What nothing covers is clear.
pub fn render_still(
    level: &Level,
    painter: &mut Painter,
    size: UVec2,
    space: Space,
    mut on_top: impl FnMut(&mut Painter, &MapView),
) -> RgbaImage {
    let map = MapView::new(level);
    let piece = size.min(UVec2::splat(PIECE_SIDE));
    let target = render_target(piece.x, piece.y);
    let mut picture = RgbaImage::new(size.x, size.y);
    let starts = |length| (0..length).step_by(PIECE_SIDE as usize);
    for corner in starts(size.y).flat_map(|y| starts(size.x).map(move |x| uvec2(x, y))) {
        painter.begin_on(&target);
        painter.clear(BLANK);
        painter.space = Space {
            origin: space.origin - corner.as_vec2(),
            ..space
        };
        map.pass_from(Vec2::ZERO, level, painter, true, &Motion::NONE)
            .finish(painter);
        on_top(painter, &map);
        image::imageops::replace(
            &mut picture,
            &painter.read_back(&target),
            corner.x.into(),
            corner.y.into(),
        );
    }
    picture
}
