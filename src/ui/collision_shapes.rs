//! Draws the collision library's shapes, for overlays and lessons.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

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

    /// Fills a shape. A polyline has no inside.
    pub fn fill_shape(&mut self, shape: &Shape, colour: Color) {
        match shape {
            Shape::Box(aabb) => self.fill(rect(*aabb), colour),
            Shape::Polygon(points) => self.fill_polygon(points, rect(shape.bounds()), colour),
            Shape::Polyline(_) => {}
        }
    }

    /// A row of screen pixels at a time, which serves for concave outlines too.
    fn fill_polygon(&mut self, points: &[Vec2], bounds: Rect, colour: Color) {
        let Some(seen) = bounds.intersect(self.view()) else {
            return;
        };
        let (rows, pixel) = (self.space.snap_rect(seen), 1.0 / self.space.scale);
        let mut crossings = Vec::new();
        for row in rows.top() as i32..rows.bottom() as i32 {
            let y = self.space.under(vec2(0.0, row as f32 + 0.5)).y;
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossed = edges.filter(|(a, b)| (a.y < y) != (b.y < y));
            crossings.clear();
            crossings.extend(crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)));
            crossings.sort_by(f32::total_cmp);
            for &[left, right] in crossings.as_chunks().0 {
                self.fill(
                    Rect::new(left, y - pixel / 2.0, right - left, pixel),
                    colour,
                );
            }
        }
    }

    /// Fills a mask's opaque pixels.
    pub fn mask(&mut self, placed: &PlacedMask, colour: Color) {
        for run in placed.mask.runs() {
            self.fill(rect(run.moved(placed.corner)), colour);
        }
    }
}
