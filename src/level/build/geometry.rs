//! Tiled's shapes as collision shapes.

use glam::Affine2;
use tiled::ObjectShape;

use crate::collision::{Aabb, Shape, Vec2, vec2};

/// A collision shape, and whether it was drawn as an ellipse.
pub struct Outline {
    pub shape: Shape,
    pub is_round: bool,
}

impl Outline {
    pub fn of_box(area: Aabb) -> Self {
        Self {
            shape: Shape::Box(area),
            is_round: false,
        }
    }

    /// The outline put through `transform`.
    pub fn placed(&self, transform: Affine2) -> Self {
        Self {
            shape: self
                .shape
                .transformed(|point| transform.transform_point2(point)),
            ..*self
        }
    }
}

/// Takes a point from an object's own space to its layer's: a turn, then a move.
pub fn frame(object: &tiled::ObjectData, scale: f32) -> Affine2 {
    // Quarter turns are exact, so that a turned box can be upright again.
    let turn = match object.rotation % 360.0 {
        0.0 => Vec2::X,
        90.0 | -270.0 => Vec2::Y,
        180.0 | -180.0 => Vec2::NEG_X,
        270.0 | -90.0 => Vec2::NEG_Y,
        degrees => vec2(
            libm::cosf(degrees.to_radians()),
            libm::sinf(degrees.to_radians()),
        ),
    };
    Affine2::from_cols(turn, turn.perp(), vec2(object.x, object.y) * scale)
}

/// The width and height that Tiled stores. Either may be negative.
pub fn stored_size(shape: &ObjectShape) -> Vec2 {
    match *shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => vec2(width, height),
        _ => Vec2::ZERO,
    }
}

/// The box round a shape, in its own space.
pub fn rectangle(shape: &ObjectShape, scale: f32) -> Aabb {
    let corners = match shape {
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            Aabb::around(scaled(points, scale))
        }
        _ => Aabb::around([Vec2::ZERO, stored_size(shape) * scale]),
    };
    corners.unwrap_or_default()
}

/// False for a point, and for a shape that was clicked but never dragged out.
pub fn has_size(shape: &ObjectShape) -> bool {
    let size = rectangle(shape, 1.0).size();
    match shape {
        ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. } => size.max_element() > 0.0,
        _ => size.min_element() > 0.0,
    }
}

/// A shape in its own space, unless it has no size.
pub fn outline(shape: &ObjectShape, scale: f32) -> Option<Outline> {
    let bounds = rectangle(shape, scale);
    let is_round = matches!(shape, ObjectShape::Ellipse { .. });
    let shape = match shape {
        _ if !has_size(shape) => return None,
        ObjectShape::Ellipse { .. } => Shape::ellipse(bounds),
        ObjectShape::Capsule { .. } => capsule(bounds),
        ObjectShape::Polygon { points } if points.len() > 2 => {
            Shape::Polygon(scaled(points, scale))
        }
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            Shape::Polyline(scaled(points, scale))
        }
        _ => Shape::Box(bounds),
    };
    Some(Outline { shape, is_round })
}

/// The points, less any that repeats the one before: an edge of no length has no direction.
fn scaled(points: &[(f32, f32)], scale: f32) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = points
        .iter()
        .map(|&point| Vec2::from(point) * scale)
        .collect();
    points.dedup();
    points
}

/// A circle whose two halves are pulled apart to fill `bounds`.
fn capsule(bounds: Aabb) -> Shape {
    let circle = Vec2::splat(bounds.size().min_element());
    let pull = (bounds.size() - circle) / 2.0;
    let pulled = |point: Vec2| bounds.centre() + point + pull * point.signum();
    Shape::ellipse(Aabb::from_centre(Vec2::ZERO, circle)).transformed(pulled)
}
