//! Draws a level's scenery: the ground, then what stands, by its foot, then what is above.

mod atlas;
mod ground;
mod index;
mod markings;
mod motion;
mod pass;
mod still;
mod visible;

use glam::Affine2;
use macroquad::prelude::*;

use crate::level::Level;
use crate::level::scenery::{self, Depth, Scenery};
use crate::ui::{Blend, Painter, Space, palette, upload};
use atlas::{Atlas, PAGE_SIDE, Piece};
use ground::{Animated, Ground};
use index::Index;
pub use motion::{Motion, TreeLook};
pub use pass::Pass;
use pass::Quad;
pub use still::render_still;
use visible::{Picture, Shown};

/// Objects often lie on half a pixel, which would leave it to chance which texel each pixel shows.
const TIE_BREAK: f32 = 1.0 / 128.0;

/// A level's pictures on the GPU. Use it only with the level that it was made from.
pub struct MapView {
    pages: Vec<Texture2D>,
    /// The size of each page in pixels.
    page_sizes: Vec<Vec2>,
    /// For each of the scenery's tiles; nothing for one that the map never shows.
    tiles: Vec<Vec<Piece>>,
    /// For each layer; nothing unless it is an image layer.
    images: Vec<Vec<Piece>>,
    index: Index,
    /// Nothing if a layer has parallax, since the ground then cannot be drawn ahead.
    ground: Option<Ground>,
}

impl MapView {
    pub fn new(level: &Level) -> Self {
        let index = Index::new(level);
        let Atlas { pages, pieces } =
            Atlas::pack(&level.scenery.images, index.sources(), PAGE_SIDE);
        let pieces_of = |source: &Option<_>| {
            source
                .and_then(|s| pieces.get(&s))
                .cloned()
                .unwrap_or_default()
        };
        let pages: Vec<_> = pages
            .into_iter()
            .map(|page| upload(page.width, page.height, page.rgba))
            .collect();
        Self {
            page_sizes: pages.iter().map(Texture2D::size).collect(),
            pages,
            tiles: index.tile_sources.iter().map(pieces_of).collect(),
            images: index.image_sources.iter().map(pieces_of).collect(),
            index,
            ground: (!has_parallax(&level.scenery)).then(Ground::default),
        }
    }

    /// Makes ready the ground that `space` shows after `seconds`. Call it before [`Self::pass`].
    pub fn prepare(&mut self, level: &Level, painter: &mut Painter, space: Space, seconds: f64) {
        let milliseconds = (seconds * 1000.0) as u64;
        if let Some(mut ground) = self.ground.take() {
            ground.prepare(
                painter,
                space,
                &level.scenery,
                milliseconds,
                |painter, area| self.paint_ground(level, painter, area, milliseconds),
            );
            self.ground = Some(ground);
        }
    }

    /// Draws the background and all that lies flat. The [`Pass`] has the rest.
    pub fn pass(&self, level: &Level, painter: &mut Painter, motion: &Motion) -> Pass {
        match &self.ground {
            Some(ground) => ground.draw(painter),
            None => painter.clear(palette::NIGHT),
        }
        painter.set_smooth(!painter.space.is_crisp());
        let eye = painter.view().center() - level.scenery.parallax_origin;
        self.pass_from(eye, level, painter, self.ground.is_none(), motion)
    }

    /// Draws a tile that the map gives to a piece or crop of its own, centred on the origin of `placement`.
    pub fn draw_tile(
        &self,
        level: &Level,
        painter: &mut Painter,
        tile: usize,
        placement: Affine2,
        tint: Color,
    ) {
        let size = level.scenery.tiles[tile].size;
        for piece in &self.tiles[tile] {
            let corners = crate::ui::corners(piece.part).map(|corner| {
                painter
                    .space
                    .to_screen(placement.transform_point2((corner - 0.5) * size))
                    + TIE_BREAK
            });
            painter.screen_quad(&self.pages[piece.page], corners, self.uvs(piece), tint);
        }
    }

    /// `eye` is the camera's offset from the parallax origin.
    fn pass_from(
        &self,
        eye: Vec2,
        level: &Level,
        painter: &mut Painter,
        with_ground: bool,
        motion: &Motion,
    ) -> Pass {
        if with_ground {
            paint_background(level, painter);
        }
        let (mut standing, mut above) = (Vec::new(), Vec::new());
        let milliseconds = (motion.seconds * 1000.0) as u64;
        self.index
            .visit(level, crate::ui::aabb(painter.view()), eye, |mut shown| {
                if shown.stays_on_ground() && !with_ground {
                    return;
                }
                motion.apply(level, &mut shown);
                for piece in self.pieces(&level.scenery, shown.picture, milliseconds) {
                    let quad = self.quad(&shown, piece, painter.space);
                    match shown.depth {
                        Depth::Ground => quad.draw(painter, &self.pages),
                        Depth::Standing => standing.push((shown.bounds().max.y + shown.lift, quad)),
                        Depth::Above => above.push(quad),
                    }
                }
            });
        painter.set_blend(Blend::Over);
        markings::draw_fills(painter, level, motion.played_seconds);
        markings::draw_texts(painter, level);
        Pass::new(self.pages.clone(), standing, above)
    }

    fn paint_ground(
        &self,
        level: &Level,
        painter: &mut Painter,
        area: Rect,
        milliseconds: u64,
    ) -> Animated {
        paint_background(level, painter);
        let (scenery, mut animated) = (&level.scenery, Animated::default());
        self.index
            .visit(level, crate::ui::aabb(area), Vec2::ZERO, |shown| {
                if !shown.stays_on_ground() {
                    return;
                }
                if let Picture::Tile(tile) = shown.picture
                    && !scenery.tiles[tile].frames.is_empty()
                {
                    animated.add(
                        tile,
                        visible::frame(scenery, tile, milliseconds),
                        shown.bounds(),
                    );
                }
                for piece in self.pieces(scenery, shown.picture, milliseconds) {
                    self.quad(&shown, piece, painter.space)
                        .draw(painter, &self.pages);
                }
            });
        animated
    }

    /// Calls `each` with the corners of every tile object and standing tile in `view`.
    pub fn outlines(&self, level: &Level, view: Rect, mut each: impl FnMut([Vec2; 4])) {
        let eye = view.center() - level.scenery.parallax_origin;
        self.index
            .visit(level, crate::ui::aabb(view), eye, |shown| {
                if shown.depth == Depth::Standing || !shown.on_grid {
                    each(shown.corners(index::WHOLE));
                }
            });
    }

    fn pieces(&self, scenery: &Scenery, picture: Picture, milliseconds: u64) -> &[Piece] {
        match picture {
            Picture::Tile(tile) => &self.tiles[visible::frame(scenery, tile, milliseconds)],
            Picture::OfLayer(layer) => &self.images[layer],
        }
    }

    fn quad(&self, shown: &Shown, piece: &Piece, space: Space) -> Quad {
        let on_screen = |corner| {
            let exact = space.to_screen(corner);
            if shown.on_grid {
                (exact + 0.5).floor()
            } else {
                exact + TIE_BREAK
            }
        };
        Quad {
            page: piece.page,
            corners: shown.corners(piece.part).map(on_screen),
            uvs: self.uvs(piece),
            tint: shown.tint,
            blend: match shown.blend {
                scenery::Blend::Normal => Blend::Over,
                scenery::Blend::Multiply => Blend::Multiply,
                scenery::Blend::Add => Blend::Add,
                scenery::Blend::Screen => Blend::Screen,
            },
        }
    }

    fn uvs(&self, piece: &Piece) -> [Vec2; 4] {
        crate::ui::corners(piece.area).map(|pixel| pixel / self.page_sizes[piece.page])
    }
}

fn paint_background(level: &Level, painter: &mut Painter) {
    if let Some(background) = level.scenery.background {
        painter.fill(crate::ui::rect(level.bounds), background.into());
    }
}

fn has_parallax(scenery: &Scenery) -> bool {
    let mut shown = scenery.layers.iter().filter(|layer| layer.visible);
    shown.any(|layer| layer.parallax != Vec2::ONE)
}
