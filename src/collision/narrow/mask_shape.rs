//! Mask against walls.

use std::ops::{ControlFlow, Range};

use glam::{Vec2, ivec2};

use crate::collision::shape::{ceiling, floor};
use crate::collision::{Aabb, Axis, Contact, Mask, PlacedMask, Shape};

/// The walls are drawn this far round the mask, past where its normal is sampled.
const MARGIN: i32 = 4;
/// A contact this close to a straight edge, and no closer to its ends, is with that edge alone.
const ON_EDGE: f32 = 2.0;

impl PlacedMask<'_> {
    /// Whether an opaque pixel reaches into `aabb`.
    pub fn overlaps_box(&self, aabb: &Aabb) -> bool {
        self.overlaps_shape(&Shape::Box(*aabb))
    }

    /// Whether an opaque pixel reaches into `shape`.
    pub fn overlaps_shape(&self, shape: &Shape) -> bool {
        let hit = for_covered_rows(shape, self, 0, |rows, columns| {
            if self.mask.any(rows, columns) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        // Clear of a polygon's outline, a connected part is all outside it or all inside.
        let buried = || {
            let area = shape.bounds().moved(-self.corner);
            (self.mask).any_top_run(area, |run| shape.contains(self.corner + run.centre()))
        };
        hit.is_break() || matches!(shape, Shape::Polygon(_)) && buried()
    }

    /// Where the mask meets `walls`, if it does. The normal points into them.
    ///
    /// The walls count as one, so a seam between two tiles is not felt. A polygon counts
    /// by its outline.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Mask, Shape, vec2};
    ///
    /// let tile = |x| Shape::Box(Aabb::from_corner(vec2(x, 9.0), vec2(64.0, 16.0)));
    /// let rock = Mask::from_fn(10, 10, |_, _| true);
    /// let contact = rock.at(vec2(61.0, 0.0)).wall_contact(&[tile(0.0), tile(64.0)]).unwrap();
    /// assert_eq!(contact.normal, vec2(0.0, 1.0));
    /// ```
    pub fn wall_contact<'a>(
        &self,
        walls: impl IntoIterator<Item = &'a Shape> + Clone,
    ) -> Option<Contact> {
        let size = ivec2(self.mask.width(), self.mask.height()) + 2 * MARGIN;
        let mut drawn = Mask::empty(size);
        let mut canvas = drawn.canvas();
        let shifted =
            |span: Range<i32>| span.start.saturating_add(MARGIN)..span.end.saturating_add(MARGIN);
        for wall in walls.clone() {
            // Measured from the mask, so that both tests round the same way.
            let _ = for_covered_rows(wall, self, MARGIN, |rows, columns| {
                canvas.fill(shifted(rows), shifted(columns));
                ControlFlow::Continue(())
            });
        }
        let contact = self.contact(&drawn.at(self.corner - MARGIN as f32))?;
        let normal = slope_normal(walls, &contact).unwrap_or(contact.normal);
        Some(Contact { normal, ..contact })
    }
}

/// A slope drawn in pixels is a staircase, whose normal is some degrees off. The edge's own is exact.
fn slope_normal<'a>(walls: impl IntoIterator<Item = &'a Shape>, contact: &Contact) -> Option<Vec2> {
    let near = |at: Vec2| at.distance(contact.point) < ON_EDGE;
    let edges = walls.into_iter().flat_map(Shape::edges);
    let mut touched = edges.filter(|edge| near(edge.closest_point(contact.point)));
    let edge = touched.next()?;
    let alone = touched.next().is_none() && !near(edge.from) && !near(edge.to);
    alone.then(|| edge.normal_toward(contact.normal))
}

/// Visits the rows and columns of the mask, and of a `margin` round it, that a box or an outline covers.
#[inline(always)]
fn for_covered_rows(
    shape: &Shape,
    placed: &PlacedMask,
    margin: i32,
    mut visit: impl FnMut(Range<i32>, Range<i32>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (origin, rows) = (placed.corner, -margin..placed.mask.height() + margin);
    let rows_between = |top: f32, foot: f32| {
        let covered = pixels(top - origin.y..foot - origin.y);
        covered.start.max(rows.start)..covered.end.min(rows.end)
    };
    if let Shape::Box(aabb) = shape {
        let columns = pixels(aabb.min.x - origin.x..aabb.max.x - origin.x);
        let rows = rows_between(aabb.min.y, aabb.max.y);
        return if rows.is_empty() {
            ControlFlow::Continue(())
        } else {
            visit(rows, columns)
        };
    }
    // Two pixels to spare, for rounding.
    let near = (placed.bounds()).inflated(Vec2::splat(2.0 * (margin + 2) as f32));
    for edge in shape.edges() {
        let (min, max) = (edge.from.min(edge.to), edge.from.max(edge.to));
        if (max.cmplt(near.min) | near.max.cmplt(min)).any() {
            continue;
        }
        let level = edge.from.y == edge.to.y;
        for y in rows_between(min.y, max.y) {
            let lane = origin.y + y as f32..origin.y + y as f32 + 1.0;
            let lane = if level { f32::MIN..f32::MAX } else { lane };
            if let Some(span) = edge.span_in_lane(Axis::X, lane)
                && near.min.x <= span.end
                && span.start <= near.max.x
            {
                visit(y..y + 1, pixels(span.start - origin.x..span.end - origin.x))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The pixels that `span` reaches into. A line exactly between two pixels takes one of them,
/// or a mask could straddle it unnoticed.
#[inline]
fn pixels(span: Range<f32>) -> Range<i32> {
    let first = floor(span.start);
    first..ceiling(span.end).max(first.saturating_add(1))
}
