//! One solid thing, and why it is solid.

use std::fmt;

use super::limits;
use super::report::{Fault, Place};
use crate::collision::{Aabb, Shape};

/// A solid tile, object or drawn shape.
#[derive(Debug, Clone)]
pub struct Hitbox {
    /// What it covers, in world pixels.
    pub shape: Shape,
    /// Whether the shape is a polygon that stands in for an ellipse.
    pub is_round: bool,
    /// Its layer, as an index into [`Level::layer_names`](super::Level::layer_names).
    pub layer: u32,
    /// The rule that made it.
    pub rule: Rule,
    /// The tile or object that it belongs to.
    pub origin: Origin,
    /// False on `Decoration`, which only the player bumps into.
    pub stops_meteors: bool,
}

/// Joins the hitboxes of inflated tiles that share a side. A straight run of them has one filler.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Filler {
    /// What it covers, in world pixels.
    pub bounds: Aabb,
    /// Whether the hitboxes that it joins do.
    pub stops_meteors: bool,
}

/// The rules for what is solid, in the order that they are tried. Displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// `inflate_x` or `inflate_y` is set.
    Inflate,
    /// The tile has shapes from the collision editor.
    TileShapes,
    /// A tile on `Fence`, `Trees` or `Collision`.
    Fence,
    /// A tile object on `Decoration`.
    Decoration,
    /// A shape on a collision layer.
    Drawn,
    /// A tile on a collision layer, or `solid` is true.
    Whole,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Inflate => "its rectangle, grown by inflate_x and inflate_y",
            Self::TileShapes => "a shape from the tile collision editor",
            Self::Fence => "its rectangle, less 20% of the width and 75% of the height",
            Self::Decoration => "its rectangle, less 20 px of the width and 90% of the height",
            Self::Drawn => "a shape on a collision layer, as drawn",
            Self::Whole => "all of it: it is marked solid, or lies on a collision layer",
        })
    }
}

/// Where on its layer something is. Displays as `tile (3, 4)` or `object 12`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The column and row of a cell.
    Tile(i32, i32),
    /// The id that Tiled shows.
    Object(u32),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tile(column, row) => write!(f, "tile ({column}, {row})"),
            Self::Object(id) => write!(f, "object {id}"),
        }
    }
}

/// The corners of an outline: a measure of its cost in time and memory. A box needs none.
pub(super) fn corners(shape: &Shape) -> usize {
    match shape {
        Shape::Box(_) => 0,
        Shape::Polygon(points) | Shape::Polyline(points) => points.len(),
    }
}

/// How much a shape counts toward the limit on hitboxes.
pub(super) fn weight(shape: &Shape) -> u64 {
    1 + corners(shape) as u64 / 4
}

/// Adds `shape` to a running `total`, unless that takes it past the limit on hitboxes.
pub(super) fn weigh(shape: &Shape, total: &mut u64, place: &Place) -> Result<(), Fault> {
    *total += weight(shape);
    check_weight(*total, place)
}

pub(super) fn check_weight(total: u64, place: &Place) -> Result<(), Fault> {
    if total > limits::HITBOXES {
        return Err(place.past_limit("hitboxes", limits::HITBOXES));
    }
    Ok(())
}
