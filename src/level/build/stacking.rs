//! Keeps Tiled's order wherever sorting tile objects by their feet would hide something.

use std::collections::HashSet;

use crate::collision::{Aabb, Shape, Solids, Vec2, vec2};
use crate::level::Level;
use crate::level::scenery::{Content, Depth, Layer, Sprite};

/// The most cells and pairs of sprites that are looked at, which bounds the time on a vast map.
const EFFORT: usize = 2_000_000;

/// What the map leaves open about its object layers, each by its index in the scenery.
#[derive(Default)]
pub struct Stacking {
    /// The layer and position of each sprite that stands only for want of a name or a property.
    pub guessed: HashSet<(usize, usize)>,
    /// The layers whose objects are in manual order.
    pub manual: HashSet<usize>,
}

struct Placed {
    at: (usize, usize),
    area: Aabb,
    is_standing: bool,
    foot: f32,
}

impl Stacking {
    /// Lays a backdrop or a rug on the ground, and sorts a cup with the table that it is on.
    pub fn apply(&self, level: &mut Level, solids: &Solids) {
        let mut placed = sprites(&level.scenery.layers);
        let mut index = Solids::new(level.bounds);
        index.extend(placed.iter().map(|sprite| Shape::Box(sprite.area)));
        let mut effort = EFFORT;

        // From the top down, since what lies under something flat must be flat too.
        for lower in (0..placed.len()).rev() {
            let Placed { at, area, .. } = placed[lower];
            if !self.guessed.contains(&at) {
                continue;
            }
            let foot = vec2(area.centre().x, area.max.y - 0.1 * area.size().y);
            let has_no_footing = !solids.blocks(&Aabb::from_centre(foot, Vec2::ONE));
            let mut near = index.near(area).take_while(|_| spend(&mut effort));
            let lies_under_sprite = near.any(|(upper, _)| {
                let is_rug = has_no_footing
                    && self.manual.contains(&at.0)
                    && area.encloses(&placed[upper].area);
                upper > lower
                    && overlap(area, placed[upper].area)
                    && (!placed[upper].is_standing || is_rug)
            });
            drop(near);
            if lies_under_sprite || lies_under_ground(level, at.0, area, &mut effort) {
                placed[lower].is_standing = false;
                sprite_at(&mut level.scenery.layers, at).depth = Depth::Ground;
            }
        }
        for upper in 0..placed.len() {
            let Placed { at, area, .. } = placed[upper];
            for (lower, _) in index.near(area).take_while(|_| spend(&mut effort)) {
                let under = &placed[lower];
                let is_ordered = match under.at.0 == at.0 {
                    true => self.manual.contains(&at.0) && overlap(area, under.area),
                    false => under.area.encloses(&area),
                };
                if lower < upper && under.is_standing && is_ordered {
                    placed[upper].foot = placed[upper].foot.max(under.foot);
                }
            }
            sprite_at(&mut level.scenery.layers, at).lift = placed[upper].foot - area.max.y;
        }
    }
}

fn spend(effort: &mut usize) -> bool {
    *effort = effort.saturating_sub(1);
    *effort > 0
}

fn overlap(a: Aabb, b: Aabb) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 1.0
}

fn is_shown(layer: &Layer) -> bool {
    layer.visible && !layer.rules_only
}

/// Every sprite that shows and is not overhead, in Tiled's order.
fn sprites(layers: &[Layer]) -> Vec<Placed> {
    let mut placed = Vec::new();
    for (number, layer) in layers
        .iter()
        .enumerate()
        .filter(|(_, layer)| is_shown(layer))
    {
        let Content::Sprites(sprites) = &layer.content else {
            continue;
        };
        for (position, sprite) in sprites
            .iter()
            .enumerate()
            .filter(|(_, it)| it.depth != Depth::Above)
        {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                .map(|corner| sprite.transform.transform_point2(corner) + layer.offset);
            let area = Aabb::around(corners).unwrap_or_default();
            placed.push(Placed {
                at: (number, position),
                area,
                is_standing: sprite.depth == Depth::Standing,
                foot: area.max.y,
            });
        }
    }
    placed
}

fn sprite_at(layers: &mut [Layer], (layer, position): (usize, usize)) -> &mut Sprite {
    match &mut layers[layer].content {
        Content::Sprites(sprites) => &mut sprites[position],
        _ => unreachable!("it was found on an object layer"),
    }
}

/// Whether a layer over `layer` has ground in `area`, or a standing tile that `area` would hide.
fn lies_under_ground(level: &Level, layer: usize, area: Aabb, effort: &mut usize) -> bool {
    let mut uppers = level.scenery.layers[layer + 1..]
        .iter()
        .filter(|layer| is_shown(layer));
    uppers.any(|upper| match &upper.content {
        _ if !spend(effort) => false,
        Content::Tiles(grid) => {
            let inside = area.moved(-upper.offset).inflated(Vec2::splat(-2.0));
            let [first, last] =
                [inside.min, inside.max].map(|it| (it / level.tile_size).floor().as_ivec2());
            let last = last.max(first);
            let cells = (first.y..=last.y)
                .flat_map(|row| (first.x..=last.x).map(move |column| (column, row)));
            cells.take_while(|_| spend(effort)).any(|(column, row)| {
                match grid.get(column, row).map(|cell| cell.depth()) {
                    Some(Depth::Ground) => true,
                    Some(Depth::Standing) => {
                        row < last.y && area.encloses(&level.cell_box((column, row)))
                    }
                    _ => false,
                }
            })
        }
        Content::Picture(picture) => {
            picture.depth == Depth::Ground
                && overlap(area, Aabb::from_corner(upper.offset, picture.size))
        }
        Content::Sprites(_) => false,
    })
}
