//! Counts the corners that a map's ellipses and capsules will need, without making them.

use tiled::{ObjectData, ObjectShape};

use super::layers::FlatLayer;
use crate::collision::{Aabb, Shape, Vec2};
use crate::level::read::Tileset;
use crate::level::report::{Fault, Place};
use crate::level::{hitbox, limits};

/// Refuses a map whose curves are past the limit. `scale` takes it to world pixels.
pub fn check(
    layers: &[FlatLayer],
    tilesets: &[Tileset],
    scale: f32,
    place: &Place,
) -> Result<(), Fault> {
    // The corners of a circle that is 1, 2, 4, 8... world pixels across.
    let table: [u64; 32] = std::array::from_fn(|power| {
        let size = Vec2::splat((1_u32 << power) as f32);
        hitbox::corners(&Shape::ellipse(Aabb::from_corner(Vec2::ZERO, size))) as u64
    });
    let corners = |objects: &[ObjectData]| -> u64 {
        let each = objects.iter().map(|object| match object.shape {
            ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => {
                let across = (width.abs().max(height.abs()) * scale) as u32;
                table[across.max(1).ilog2() as usize]
            }
            _ => 0,
        });
        each.sum()
    };
    let on_layers = (layers.iter())
        .filter_map(|layer| Some(corners(layer.tiled.as_object_layer()?.object_data())));
    let on_tiles = (tilesets.iter().flat_map(|set| set.tiled.tiles()))
        .filter_map(|(_, tile)| Some(corners(tile.collision.as_ref()?.object_data())));
    if on_layers.chain(on_tiles).sum::<u64>() > limits::CURVE_CORNERS {
        return Err(place.past_limit("corners on ellipses and capsules", limits::CURVE_CORNERS));
    }
    Ok(())
}
