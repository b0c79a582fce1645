//! Draws a level's scenery: the ground, then what stands, by its foot, then what is above.

mod atlas;
mod ground;
mod index;
mod pass;
mod still;
mod visible;

use glam::Affine2;
use macroquad::prelude::*;

use crate::level::Level;
use crate::level::scenery::{Content, Depth, Scenery};
use crate::ui::{Painter, Space, palette, upload};
use atlas::{Atlas, PAGE_SIDE, Piece};
use ground::{Animated, Ground};
use index::Index;
pub use pass::Pass;
use pass::Quad;
pub use still::render_still;
use visible::{Picture, Shown};

/// Objects often lie on half a pixel, which would leave it to chance which texel each pixel shows.
const TIE_BREAK: f32 = 1.0 / 128.0;

/// How to draw a tree that is not as the map has it.
#[derive(Clone, Copy, Debug)]
pub struct TreeLook {
    /// With no alpha, the tree is hidden.
    pub tint: Color,
    /// How far right its top is pushed, in world pixels.
    pub lean: f32,
}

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
    /// Nothing if the ground cannot be drawn ahead.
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
            ground: ground_stays_put(&level.scenery).then(Ground::default),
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

    /// Draws the background and the ground, as they are after `seconds`. The [`Pass`] has the rest.
    ///
    /// `tree_look` is given the index of each tree on screen.
    pub fn pass(
        &self,
        level: &Level,
        painter: &mut Painter,
        seconds: f64,
        tree_look: impl Fn(usize) -> Option<TreeLook>,
    ) -> Pass {
        match &self.ground {
            Some(ground) => ground.draw(painter),
            None => painter.clear(palette::NIGHT),
        }
        painter.set_smooth(!painter.space.is_crisp());
        let eye = painter.view().center() - level.scenery.parallax_origin;
        self.pass_from(
            eye,
            level,
            painter,
            seconds,
            self.ground.is_none(),
            tree_look,
        )
    }

    /// `eye` is the camera's offset from the parallax origin.
    fn pass_from(
        &self,
        eye: Vec2,
        level: &Level,
        painter: &mut Painter,
        seconds: f64,
        with_ground: bool,
        tree_look: impl Fn(usize) -> Option<TreeLook>,
    ) -> Pass {
        if with_ground {
            paint_background(level, painter);
        }
        let (mut standing, mut above) = (Vec::new(), Vec::new());
        let milliseconds = (seconds * 1000.0) as u64;
        self.index
            .visit(level, crate::ui::aabb(painter.view()), eye, |mut shown| {
                if shown.depth == Depth::Ground && !with_ground {
                    return;
                }
                if let Some(look) = shown.tree.and_then(&tree_look) {
                    look.apply(&mut shown);
                }
                for piece in self.pieces(&level.scenery, shown.picture, milliseconds) {
                    let quad = self.quad(&shown, piece, painter.space);
                    match shown.depth {
                        Depth::Ground => quad.draw(painter, &self.pages),
                        Depth::Standing => standing.push((shown.bounds().max.y, quad)),
                        Depth::Above => above.push(quad),
                    }
                }
            });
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
                if shown.depth != Depth::Ground {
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
            uvs: crate::ui::corners(piece.area).map(|pixel| pixel / self.page_sizes[piece.page]),
            tint: shown.tint,
        }
    }
}

fn paint_background(level: &Level, painter: &mut Painter) {
    if let Some(background) = level.scenery.background {
        painter.fill(crate::ui::rect(level.bounds), background.into());
    }
}

/// False if a layer has parallax, or a tree, which can sway and fall, lies on the ground.
fn ground_stays_put(scenery: &Scenery) -> bool {
    let has_flat_tree = |content: &Content| match content {
        Content::Sprites(sprites) => sprites
            .iter()
            .any(|sprite| sprite.tree.is_some() && sprite.depth == Depth::Ground),
        _ => false,
    };
    let mut shown = scenery.layers.iter().filter(|layer| layer.visible);
    shown.all(|layer| layer.parallax == Vec2::ONE && !has_flat_tree(&layer.content))
}

impl TreeLook {
    fn apply(self, tree: &mut Shown) {
        let bounds = tree.bounds();
        let slope = self.lean / (bounds.max.y - bounds.min.y).max(1.0);
        let foot = bounds.max.y - tree.offset.y;
        tree.transform = Affine2::from_cols(Vec2::X, vec2(-slope, 1.0), vec2(slope * foot, 0.0))
            * tree.transform;
        tree.tint = Color::from_vec(tree.tint.to_vec() * self.tint.to_vec());
    }
}
