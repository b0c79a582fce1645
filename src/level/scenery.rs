//! Everything that Tiled would draw, as plain data in world pixels.

use glam::Affine2;

use crate::collision::{Aabb, Vec2, vec2};

/// The picture of a map.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scenery {
    /// The map's background colour, as RGBA.
    pub background: Option<[u8; 4]>,
    /// Every picture, decoded.
    pub images: Vec<Image>,
    /// Every tile of every tileset.
    pub tiles: Vec<Tile>,
    /// From bottom to top, with groups flattened into their members.
    pub layers: Vec<Layer>,
    /// The order in which a layer's cells are drawn.
    pub render_order: RenderOrder,
    /// With the camera's centre here, parallax moves nothing.
    pub parallax_origin: Vec2,
}

/// Rows of RGBA pixels, not premultiplied, with any colour key already made transparent.
#[derive(Debug, Clone, PartialEq)]
pub struct Image {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

/// A rectangle of an image.
#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    /// An index into [`Scenery::images`].
    pub image: usize,
    /// x, y, width and height, in the image's pixels. It lies inside the image.
    pub source: [u32; 4],
    /// How large it is drawn on a tile layer.
    pub size: Vec2,
    /// How far it is moved from the bottom left of its cell.
    pub offset: Vec2,
    /// Its animation, or nothing. If there are frames, they last more than 0 ms in all.
    pub frames: Vec<Frame>,
}

/// One step of an animation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    /// An index into [`Scenery::tiles`].
    pub tile: usize,
    /// How long it shows.
    pub milliseconds: u32,
}

/// By default each row is drawn from left to right, and the rows from top to bottom.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct RenderOrder {
    /// Draw each row from right to left.
    pub leftward: bool,
    /// Draw the rows from bottom to top.
    pub upward: bool,
}

/// Where something is drawn, compared with the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Always under the player.
    Ground,
    /// Sorted with the player, by its foot: the bottom of its picture.
    Standing,
    /// Always over the player.
    Above,
}

/// A layer, with the settings of the groups around it applied.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    /// Its name in Tiled.
    pub name: String,
    /// Whether Tiled shows it.
    pub visible: bool,
    /// A collision layer or `Farmable`, which the game does not draw even when it is visible.
    pub rules_only: bool,
    /// To add to the position of all that it holds.
    pub offset: Vec2,
    /// RGBA from 0 to 1 to multiply by: the tint, with the opacity in its alpha.
    pub colour: [f32; 4],
    /// How its colours combine with what lies under it.
    pub blend: Blend,
    /// The layer moves by `(camera centre - parallax origin) * (1 - parallax)`.
    pub parallax: Vec2,
    /// What it holds.
    pub content: Content,
}

/// The blend modes that are drawn. Any other is drawn as `Normal`, with a warning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Normal,
    Multiply,
    Add,
    Screen,
}

/// The three kinds of layer.
#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    /// A tile layer.
    Tiles(Grid),
    /// The visible tile objects of an object layer, in the order that Tiled draws them.
    Sprites(Vec<Sprite>),
    /// An image layer.
    Picture(Picture),
}

/// A tile object.
#[derive(Debug, Clone, PartialEq)]
pub struct Sprite {
    /// An index into [`Scenery::tiles`].
    pub tile: usize,
    /// Takes the picture's unit square, (0, 0) being its top left, to its place on the layer.
    /// Size, alignment, flips, turn and tile offset are all in it.
    pub transform: Affine2,
    /// Where it is drawn, compared with the player.
    pub depth: Depth,
    /// The entry of [`Level::trees`](super::Level::trees) that it shows.
    pub tree: Option<usize>,
    /// From 0 to 1. It multiplies its layer's.
    pub opacity: f32,
    /// Its first entry in the game's surfaces. If that spins, the picture turns with it.
    pub surface: Option<usize>,
    /// To add to its foot when sorting, so that it stays over what it covers in Tiled.
    pub lift: f32,
}

/// An image layer's image, with its top left at the layer's offset.
#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    /// An index into [`Scenery::images`].
    pub image: usize,
    /// How large it is drawn.
    pub size: Vec2,
    /// Whether it repeats without end along x, and along y.
    pub repeat: [bool; 2],
    /// Where it is drawn, compared with the player.
    pub depth: Depth,
}

/// The cells of a tile layer.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grid {
    /// The column of the first cell.
    pub left: i32,
    /// The row of the first cell.
    pub top: i32,
    /// In cells.
    pub width: u32,
    /// In cells.
    pub height: u32,
    /// Row after row.
    pub cells: Vec<Cell>,
}

impl Grid {
    /// The cell at a column and row of the map, unless it is empty.
    pub fn get(&self, column: i32, row: i32) -> Option<Cell> {
        let x = u32::try_from(column.checked_sub(self.left)?).ok()?;
        let y = u32::try_from(row.checked_sub(self.top)?).ok()?;
        if x >= self.width || y >= self.height {
            return None;
        }
        Some(self.cells[(y * self.width + x) as usize]).filter(|cell| *cell != Cell::EMPTY)
    }

    /// The column, row and content of every cell that is not empty, row after row.
    pub fn filled(&self) -> impl Iterator<Item = (i32, i32, Cell)> {
        let rows = self
            .cells
            .chunks(self.width.max(1) as usize)
            .zip(self.top..);
        rows.flat_map(|(cells, row)| {
            let filled = cells
                .iter()
                .zip(self.left..)
                .filter(|(cell, _)| **cell != Cell::EMPTY);
            filled.map(move |(cell, column)| (column, row, *cell))
        })
    }
}

/// A tile, its flips and its depth, in four bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell(u32);

impl Cell {
    /// No tile.
    pub const EMPTY: Self = Self(u32::MAX);
    // The flips are where Tiled keeps them.
    const FLIP_X: u32 = 1 << 31;
    const FLIP_Y: u32 = 1 << 30;
    const FLIP_DIAGONAL: u32 = 1 << 29;
    const FLIPS: u32 = Self::FLIP_X | Self::FLIP_Y | Self::FLIP_DIAGONAL;
    const DEPTH_SHIFT: u32 = 27;

    /// A cell that shows `tile`, flipped as the top bits of Tiled's `gid` say.
    pub fn new(tile: usize, gid: u32, depth: Depth) -> Self {
        Self(tile as u32 | (depth as u32) << Self::DEPTH_SHIFT | gid & Self::FLIPS)
    }

    /// An index into [`Scenery::tiles`].
    pub fn tile(self) -> usize {
        (self.0 & ((1 << Self::DEPTH_SHIFT) - 1)) as usize
    }

    /// Where it is drawn, compared with the player.
    pub fn depth(self) -> Depth {
        match self.0 >> Self::DEPTH_SHIFT & 3 {
            0 => Depth::Ground,
            1 => Depth::Standing,
            _ => Depth::Above,
        }
    }

    /// Takes the unit square of `tile`'s picture to its place on the layer, as
    /// [`Sprite::transform`] does.
    pub fn transform(self, tile: &Tile, cell: Aabb) -> Affine2 {
        self.flips().onto(self.rectangle(tile, cell))
    }

    /// What `tile`'s picture covers. It stands on the bottom left corner of its cell.
    pub fn rectangle(self, tile: &Tile, cell: Aabb) -> Aabb {
        self.flips()
            .stand(vec2(cell.min.x, cell.max.y) + tile.offset, tile.size)
    }

    fn flips(self) -> Flips {
        let has = |flag| self.0 & flag != 0;
        Flips {
            x: has(Self::FLIP_X),
            y: has(Self::FLIP_Y),
            diagonal: has(Self::FLIP_DIAGONAL),
        }
    }
}

/// How a picture is mirrored: first across its diagonal, then along x and y.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flips {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
}

impl Flips {
    /// The rectangle of a picture of `size` that has its bottom left at `foot`.
    pub fn stand(self, foot: Vec2, size: Vec2) -> Aabb {
        let size = if self.diagonal {
            vec2(size.y, size.x)
        } else {
            size
        };
        Aabb::new(foot - vec2(0.0, size.y), foot + vec2(size.x, 0.0))
    }

    /// Takes the unit square onto `rectangle`, mirrored.
    pub fn onto(self, rectangle: Aabb) -> Affine2 {
        let mirrored = glam::BVec2::new(self.x, self.y);
        let from = Vec2::select(mirrored, rectangle.max, rectangle.min);
        let span = Vec2::select(mirrored, rectangle.min, rectangle.max) - from;
        let (across, down) = (vec2(span.x, 0.0), vec2(0.0, span.y));
        if self.diagonal {
            Affine2::from_cols(down, across, from)
        } else {
            Affine2::from_cols(across, down, from)
        }
    }
}
