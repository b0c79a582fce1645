//! Objects that are classed as a piece.

use std::f32::consts::PI;

use crate::collision::{Aabb, Vec2};
use crate::level::build::context::Context;
use crate::level::build::layers::FlatLayer;
use crate::level::build::objects::Object;
use crate::level::build::surface;
use crate::level::game::MapPiece;
use crate::level::report::Report;
use crate::rules::{Outline, Piece};

/// A point is the piece's pivot. Any other object has the piece in its middle.
pub fn read(
    piece: &Piece,
    layer: &FlatLayer,
    object: &Object,
    context: &Context,
    report: &mut Report,
) -> MapPiece {
    let properties = &object.properties;
    let is_upside_down = object.tile.is_some_and(|(_, flips)| flips.y);
    let turn = properties.number("angle", report).unwrap_or(0.0) + PI * f32::from(is_upside_down);
    let mut pivot = object.rectangle.centre();
    // A tile that defines a piece has its pivot in its middle.
    if object.has_size() && !object.is_any(&["Piece"]) {
        pivot -= Vec2::new(libm::cosf(turn), libm::sinf(turn)).rotate(middle(piece));
    }
    let surface = surface::read(properties, piece.surface, context.scale, report);
    MapPiece {
        kind: piece.id,
        position: object.world_frame(layer).transform_point2(pivot),
        angle: object.tiled.rotation.to_radians() + turn,
        surface: Some(surface).filter(|surface| *surface != piece.surface),
    }
}

/// The middle of a piece's shapes, measured from its pivot.
fn middle(piece: &Piece) -> Vec2 {
    let corners = piece.shapes.iter().flat_map(|shape| match shape {
        Outline::Box(size) => vec![*size / -2.0, *size / 2.0],
        Outline::Circle { radius, at } => vec![*at - *radius, *at + *radius],
        Outline::Polygon(points) => points.clone(),
    });
    Aabb::around(corners).unwrap_or_default().centre()
}
