//! Counts the corners that a map's ellipses and capsules will need, without making them.

use super::element::Element;
use crate::collision::{Aabb, Shape, Vec2};
use crate::level::report::{Fault, Place};
use crate::level::{hitbox, limits};

/// The corners of a circle that is 1, 2, 4, 8... world pixels across.
type Corners = [u64; 32];

/// Refuses a mended `map` whose curves are past the limit. `scale` takes it to world pixels.
pub fn check(map: &Element, scale: f32, place: &Place) -> Result<(), Fault> {
    let table = std::array::from_fn(|power| {
        let size = Vec2::splat((1_u32 << power) as f32);
        hitbox::corners(&Shape::ellipse(Aabb::from_corner(Vec2::ZERO, size))) as u64
    });
    if corners(map, scale, &table) > limits::CURVE_CORNERS {
        return Err(place.past_limit("corners on ellipses and capsules", limits::CURVE_CORNERS));
    }
    Ok(())
}

fn corners(element: &Element, scale: f32, table: &Corners) -> u64 {
    let of_child = |child: &Element| match child.name.as_str() {
        "ellipse" | "capsule" => {
            let side = |key| element.number::<f32>(key).unwrap_or(0.0).abs();
            let across = (side("width").max(side("height")) * scale) as u32;
            table[across.max(1).ilog2() as usize]
        }
        _ => corners(child, scale, table),
    };
    element.children.iter().map(of_child).sum()
}
