//! Draws the collision library's shapes, for overlays and lessons.

use macroquad::prelude::{Color, Rect};

use super::Painter;
use crate::collision::{Aabb, PlacedMask, Shape};

pub fn rect(aabb: Aabb) -> Rect {
    Rect::new(aabb.min.x, aabb.min.y, aabb.size().x, aabb.size().y)
}

pub fn aabb(rect: Rect) -> Aabb {
    Aabb::from_corner(rect.point(), rect.size())
}

impl Painter {
    /// Outlines a shape.
    pub fn shape(&mut self, shape: &Shape, width: f32, colour: Color) {
        match shape {
            Shape::Box(aabb) => self.outline(rect(*aabb), width, colour),
            Shape::Polygon(points) => self.polygon(points, width, colour),
            Shape::Polyline(points) => self.polyline(points, width, colour),
        }
    }

    /// Fills a mask's opaque pixels.
    pub fn mask(&mut self, placed: &PlacedMask, colour: Color) {
        for run in placed.mask.runs() {
            self.fill(rect(run.moved(placed.corner)), colour);
        }
    }
}
