//! Drawing and erasing shapes.

use std::ops::Range;

use glam::Vec2;

use crate::collision::shape::Edge;
use crate::collision::{Axis, Geometry, Mask, Shape};

impl Mask {
    /// Makes opaque the pixels whose middles `shape` covers, measured from the mask's top left.
    /// A polyline takes each pixel that it crosses, and another mask is lined up to whole pixels.
    #[doc(alias = "fill")]
    pub fn draw(&mut self, shape: impl Into<Geometry>) {
        self.paint(&shape.into(), true);
    }

    /// Clears the pixels that [`draw`](Self::draw) would set.
    ///
    /// ```
    /// use starfall::collision::{Circle, Mask, vec2};
    ///
    /// let mut ground = Mask::filled(200, 50);
    /// ground.erase(Circle::new(vec2(100.0, 0.0), 20.0));
    /// assert!(!ground.get(100, 19) && ground.get(100, 20));
    /// ```
    #[doc(alias("dig", "carve", "clear"))]
    pub fn erase(&mut self, shape: impl Into<Geometry>) {
        self.paint(&shape.into(), false);
    }

    pub(in crate::collision) fn paint(&mut self, geometry: &Geometry, opaque: bool) {
        let bounds = geometry.bounds();
        if bounds.min.is_nan() || bounds.max.is_nan() {
            return;
        }
        let top = (bounds.min.y.floor() as i32).max(0);
        let foot = (bounds.max.y.floor() as i32).min(self.height() - 1);
        for y in top..=foot {
            for_spans_in_row(geometry, y, |columns| self.set_run(y, columns, opaque));
        }
    }
}

/// Visits the columns that `geometry` covers in row `y`.
fn for_spans_in_row(geometry: &Geometry, y: i32, mut visit: impl FnMut(Range<i32>)) {
    let middle = y as f32 + 0.5;
    let first_from = |x: f32| (x - 0.5).ceil() as i32;
    let mut between = |left: f32, right: f32| visit(first_from(left)..first_from(right));
    match geometry {
        Geometry::Shape(Shape::Box(aabb)) => {
            if (aabb.min.y..aabb.max.y).contains(&middle) {
                between(aabb.min.x, aabb.max.x);
            }
        }
        Geometry::Circle(circle) => {
            let (centre, radius) = (circle.centre, circle.radius);
            let half = (radius * radius - (middle - centre.y) * (middle - centre.y)).sqrt();
            if half > 0.0 {
                between(centre.x - half, centre.x + half);
            }
        }
        Geometry::Shape(polygon @ Shape::Polygon(_)) => {
            let mut crossings = Vec::from_iter(polygon.edges().filter_map(|it| it.x_at(middle)));
            crossings.sort_by(f32::total_cmp);
            for &[left, right] in crossings.as_chunks().0 {
                between(left, right);
            }
        }
        Geometry::Shape(line @ Shape::Polyline(_)) => {
            line.edges()
                .filter_map(|edge| crossed(&edge, y))
                .for_each(visit);
        }
        Geometry::Mask { mask, corner } => {
            let corner = (*corner + Vec2::splat(0.5)).floor().as_ivec2();
            for run in mask.runs_in_row(y.saturating_sub(corner.y)) {
                visit(run.start.saturating_add(corner.x)..run.end.saturating_add(corner.x));
            }
        }
    }
}

/// The columns of row `y` that `edge` passes through.
fn crossed(edge: &Edge, y: i32) -> Option<Range<i32>> {
    // The row owns its top side, so that a line along that side is drawn.
    let span = edge.span_in_lane(Axis::X, (y as f32).next_down()..y as f32 + 1.0)?;
    Some(span.start.floor() as i32..(span.end.floor() as i32).saturating_add(1))
}
