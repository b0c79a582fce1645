//! Keeps the ground's layers flattened into chunks, so that a frame draws each pixel of it once.

use std::collections::BTreeMap;

use macroquad::prelude::*;

use super::visible;
use crate::collision::Aabb;
use crate::level::scenery::Scenery;
use crate::ui::{self, Blend, Painter, Space, palette};

/// The side of a chunk, in its own pixels.
const SIDE: f32 = 256.0;
/// While the zoom changes, chunks are stretched by up to this factor before they are drawn anew.
const MOST_STRETCH: f32 = 1.6;

/// The animated tiles that were drawn in a chunk.
#[derive(Default)]
pub struct Animated {
    /// The frame that each tile showed.
    frames: BTreeMap<usize, usize>,
    /// Round them all, in the world.
    area: Option<Rect>,
}

impl Animated {
    pub fn add(&mut self, tile: usize, frame: usize, bounds: Aabb) {
        self.frames.insert(tile, frame);
        let bounds = ui::rect(bounds);
        self.area = Some(self.area.map_or(bounds, |area| area.combine_with(bounds)));
    }

    /// The area to draw again, if any of them has moved on to another frame.
    fn stale_area(&self, scenery: &Scenery, milliseconds: u64) -> Option<Rect> {
        let moved_on = |(&tile, &frame)| visible::frame(scenery, tile, milliseconds) != frame;
        self.area.filter(|_| self.frames.iter().any(moved_on))
    }
}

struct Chunk {
    picture: RenderTarget,
    animated: Animated,
}

#[derive(Default)]
pub struct Ground {
    /// The chunks' pixels to a world pixel: the zoom, unless that is changing.
    scale: f32,
    last_zoom: f32,
    /// By column and row.
    chunks: BTreeMap<(i32, i32), Chunk>,
    spare: Vec<RenderTarget>,
}

impl Ground {
    /// Brings the chunks that `space` shows up to date. `paint` draws the ground in an area.
    pub fn prepare(
        &mut self,
        painter: &mut Painter,
        space: Space,
        scenery: &Scenery,
        milliseconds: u64,
        paint: impl Fn(&mut Painter, Rect) -> Animated,
    ) {
        let stretch = (space.scale / self.scale).max(self.scale / space.scale);
        let settled = space.scale == std::mem::replace(&mut self.last_zoom, space.scale);
        let rescale = stretch > 1.0 && (settled || stretch > MOST_STRETCH);
        if rescale {
            self.scale = space.scale;
        }
        let [first, last] = self.span(space, painter.pixels());
        // A ring of chunks is kept beyond the view, so that shake does not draw them again and again.
        let is_near = |at: IVec2| at.cmpge(first - 1).all() && at.cmple(last + 1).all();
        let unwanted = self
            .chunks
            .extract_if(.., |&at, _| rescale || !is_near(at.into()));
        self.spare.extend(unwanted.map(|(_, chunk)| chunk.picture));

        for at in grid(first, last) {
            let space = Space::world(self.scale, -at.as_vec2() * SIDE);
            let repaint = |painter: &mut Painter, picture: &RenderTarget, part: Option<Rect>| {
                painter.offscreen(picture, space, |painter| {
                    let whole = painter.view();
                    let area = part.and_then(|part| part.intersect(whole));
                    painter.clip(area);
                    painter.set_blend(Blend::Opaque);
                    painter.fill(whole, palette::NIGHT);
                    painter.set_blend(Blend::Over);
                    painter.set_smooth(!space.is_crisp());
                    let animated = paint(painter, area.unwrap_or(whole));
                    painter.clip(None);
                    animated
                })
            };
            if let Some(chunk) = self.chunks.get_mut(&at.into()) {
                if let Some(area) = chunk.animated.stale_area(scenery, milliseconds) {
                    chunk.animated = repaint(painter, &chunk.picture, Some(area));
                }
            } else {
                let picture = self.spare.pop().unwrap_or_else(blank_chunk);
                let animated = repaint(painter, &picture, None);
                self.chunks.insert(at.into(), Chunk { picture, animated });
            }
        }
    }

    /// Covers the whole surface.
    pub fn draw(&self, painter: &mut Painter) {
        let [first, last] = self.span(painter.space, painter.pixels());
        let stretch = painter.space.scale / self.scale;
        let space = painter.space;
        painter.space = Space::world(stretch, space.origin);
        painter.set_smooth(stretch != 1.0);
        painter.set_blend(Blend::Opaque);
        for at in grid(first, last) {
            let corner = at.as_vec2() * SIDE;
            let area = Rect::new(corner.x, corner.y, SIDE, SIDE);
            painter.texture(&self.chunks[&at.into()].picture.texture, area, WHITE);
        }
        painter.set_blend(Blend::Over);
        painter.space = space;
    }

    /// The first and last chunk on a surface of `pixels`.
    fn span(&self, space: Space, pixels: Vec2) -> [IVec2; 2] {
        let chunk = |pixel| (space.under(pixel) * self.scale / SIDE).floor().as_ivec2();
        [chunk(Vec2::splat(0.25)), chunk(pixels - 0.25)]
    }
}

fn blank_chunk() -> RenderTarget {
    let picture = render_target(SIDE as u32, SIDE as u32);
    // The default is linear, which costs a software renderer twice as much.
    picture.texture.set_filter(FilterMode::Nearest);
    picture
}

fn grid(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}
