//! Finds the scenery that is on screen, in the order that Tiled draws it.

use std::ops::Range;

use glam::Affine2;
use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::index::{Finder, Index, WHOLE, bounds, spinning_surface};
use crate::collision::{Aabb, Solids};
use crate::level::Level;
use crate::level::scenery::{self, Blend, Content, Depth, Grid, Scenery, Sprite};
use crate::ui::corners;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Tile(usize),
    /// The image of the layer with this index.
    OfLayer(usize),
}

/// One tile, tile object or image.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub picture: Picture,
    /// A point of the picture's unit square is at `transform(point) * unit + offset` in the world.
    ///
    /// For tiles the unit is a cell. Two neighbours then work out their shared edge from the very
    /// same numbers, and rounding cannot open a seam between them.
    pub transform: Affine2,
    pub unit: Vec2,
    pub offset: Vec2,
    /// Whether it abuts others, and so must end on whole screen pixels.
    pub on_grid: bool,
    pub depth: Depth,
    /// Added to its foot when what stands is sorted.
    pub lift: f32,
    pub tint: Color,
    pub blend: Blend,
    pub tree: Option<usize>,
    /// The surface that it turns with, if that spins.
    pub spins_with: Option<usize>,
}

impl Shown {
    /// Whether it can be drawn ahead, as part of the ground.
    pub fn stays_on_ground(&self) -> bool {
        self.depth == Depth::Ground && self.tree.is_none() && self.spins_with.is_none()
    }

    /// Where `part` of its unit square lies in the world.
    pub fn corners(&self, part: Rect) -> [Vec2; 4] {
        corners(part)
            .map(|corner| self.transform.transform_point2(corner) * self.unit + self.offset)
    }

    pub fn bounds(&self) -> Aabb {
        bounds(self.corners(WHOLE))
    }
}

/// The tile that an animation shows after `milliseconds`.
pub fn frame(scenery: &Scenery, tile: usize, milliseconds: u64) -> usize {
    let frames = &scenery.tiles[tile].frames;
    let period = frames
        .iter()
        .map(|frame| u64::from(frame.milliseconds))
        .sum();
    let Some(mut left) = milliseconds.checked_rem(period) else {
        return tile;
    };
    for frame in frames {
        if left <= frame.milliseconds.into() {
            return frame.tile;
        }
        left -= u64::from(frame.milliseconds);
    }
    tile
}

impl Index {
    /// Calls `each` with all that may show in `view`, for a camera at `eye` from the parallax origin.
    pub fn visit(&self, level: &Level, view: Aabb, eye: Vec2, mut each: impl FnMut(Shown)) {
        for (number, (layer, finder)) in level.scenery.layers.iter().zip(&self.layers).enumerate() {
            let offset = layer.offset + eye * (1.0 - layer.parallax);
            let view = view.moved(-offset);
            let common = Shown {
                picture: Picture::OfLayer(number),
                transform: Affine2::IDENTITY,
                unit: Vec2::ONE,
                offset,
                on_grid: true,
                depth: Depth::Ground,
                tint: layer.colour.into(),
                blend: layer.blend,
                lift: 0.0,
                tree: None,
                spins_with: None,
            };
            match (&layer.content, finder) {
                (Content::Tiles(grid), &Finder::Overhang(overhang)) => {
                    visit_grid(
                        level,
                        grid,
                        view.inflated(2.0 * overhang),
                        common,
                        &mut each,
                    );
                }
                (Content::Sprites(sprites), Finder::Boxes(boxes)) => {
                    visit_sprites(level, sprites, boxes, view, common, &mut each);
                }
                (Content::Picture(picture), &Finder::Copies(copies)) => {
                    visit_picture(picture, picture.size * copies, view, common, &mut each);
                }
                _ => {}
            }
        }
    }
}

fn visit_grid(level: &Level, grid: &Grid, view: Aabb, common: Shown, each: &mut impl FnMut(Shown)) {
    let (unit, order) = (level.tile_size, level.scenery.render_order);
    let [columns, rows] = spans(view, unit);
    let within = |span: Range<i32>, first: i32, count: u32| {
        span.start.max(first)..span.end.min(first.saturating_add_unsigned(count))
    };
    let (columns, rows) = (
        within(columns, grid.left, grid.width),
        within(rows, grid.top, grid.height),
    );
    for row in ordered(rows, order.upward) {
        for column in ordered(columns.clone(), order.leftward) {
            let Some(cell) = grid.get(column, row) else {
                continue;
            };
            let in_cell = cell.transform(&level.scenery.tiles[cell.tile()], level.cell_box((0, 0)));
            let transform = Affine2::from_cols(
                in_cell.matrix2.x_axis / unit,
                in_cell.matrix2.y_axis / unit,
                in_cell.translation / unit + vec2(column as f32, row as f32),
            );
            each(Shown {
                picture: Picture::Tile(cell.tile()),
                transform,
                unit,
                depth: cell.depth(),
                ..common
            });
        }
    }
}

fn visit_sprites(
    level: &Level,
    sprites: &[Sprite],
    boxes: &Solids,
    view: Aabb,
    common: Shown,
    each: &mut impl FnMut(Shown),
) {
    let mut found: Vec<usize> = boxes.near(view).map(|(index, _)| index).collect();
    found.sort_unstable();
    for index in found {
        let Sprite {
            tile,
            transform,
            depth,
            tree,
            opacity,
            lift,
            ..
        } = sprites[index];
        each(Shown {
            picture: Picture::Tile(tile),
            transform,
            on_grid: false,
            lift,
            spins_with: spinning_surface(level, &sprites[index]),
            depth,
            tree,
            tint: common.tint.with_alpha(common.tint.a * opacity),
            ..common
        });
    }
}

fn visit_picture(
    picture: &scenery::Picture,
    unit: Vec2,
    view: Aabb,
    common: Shown,
    each: &mut impl FnMut(Shown),
) {
    let [columns, rows] = spans(view, unit);
    let copies = |span: Range<i32>, repeats| {
        if repeats {
            span
        } else {
            span.start.max(0)..span.end.min(1)
        }
    };
    for row in copies(rows, picture.repeat[1]) {
        for column in copies(columns.clone(), picture.repeat[0]) {
            let transform = Affine2::from_translation(vec2(column as f32, row as f32));
            each(Shown {
                transform,
                unit,
                depth: picture.depth,
                ..common
            });
        }
    }
}

/// The columns and rows of a grid that `view` meets.
fn spans(view: Aabb, cell: Vec2) -> [Range<i32>; 2] {
    let (first, end) = (
        (view.min / cell).floor().as_ivec2(),
        (view.max / cell).ceil().as_ivec2(),
    );
    [first.x..end.x, first.y..end.y]
}

fn ordered(span: Range<i32>, backward: bool) -> impl Iterator<Item = i32> {
    let Range { start, end } = span;
    span.map(move |step| {
        if backward {
            end - 1 - (step - start)
        } else {
            step
        }
    })
}

#[cfg(test)]
mod tests;
