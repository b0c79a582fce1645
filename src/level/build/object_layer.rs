//! An object layer's objects become sprites, hitboxes and trees.

use tiled::{DrawOrder, ObjectShape};

use super::depth::Depths;
use super::game::Taken;
use super::geometry::{self, Outline};
use super::layers::FlatLayer;
use super::names::{self, Role};
use super::objects::Object;
use super::solidity::{self, Thing};
use super::solids::{self, Owner};
use super::{Builder, start};
use crate::level::report::Fault;
use crate::level::scenery::Sprite;
use crate::level::{Rule, Tree, TreeSize};

impl Builder<'_> {
    /// `start` is the position of the start marker among `objects`, if it is one of them.
    pub(super) fn add_objects(
        &mut self,
        layer: &FlatLayer,
        objects: &[Object],
        start: Option<usize>,
    ) -> Result<Vec<Sprite>, Fault> {
        let walls_are_named =
            (objects.iter()).any(|object| match self.context.conventions.classic {
                true => object.is_any(&names::WALLS),
                false => names::is_any(&object.tiled.name, &names::WALLS),
            });
        let walls_are_classed =
            (objects.iter()).any(|object| names::is_any(&object.class, &names::WALLS));
        let mut sprites = Vec::new();
        for (position, object) in objects.iter().enumerate() {
            let taken = match &mut self.game {
                Some(game) => game.take(layer, object, self.context, self.report)?,
                None => Taken::Nothing,
            };
            if taken == Taken::Whole {
                continue;
            }
            let has_text = taken == Taken::Text;
            let (first_hitbox, first_surface) =
                (self.solids.hitboxes.len(), self.solids.surfaces.len());
            if start != Some(position) {
                let is_set_apart = walls_are_named && !object.is_unnamed()
                    || walls_are_classed && !object.class.trim().is_empty();
                let is_wall = !is_set_apart || object.is_any(&names::WALLS);
                let is_wall = is_wall && !object.is_text() && !object.is_any(&start::NAMES);
                self.add_object_hitboxes(layer, object, is_wall)?;
            }
            let is_marker = self.add_marker(layer, object) || start == Some(position);
            let tree = self.add_tree(layer, object, first_hitbox);
            let surface = Some(first_surface).filter(|&first| first < self.solids.surfaces.len());
            let is_solid = first_hitbox < self.solids.hitboxes.len() || surface.is_some();
            self.uses
                .push((layer.index, position, is_marker || is_solid || has_text));
            // The player stands in for the picture of the start.
            if let Some((tile, flips)) = object
                .tile
                .filter(|_| object.tiled.visible && start != Some(position))
            {
                let transform = object.frame * flips.onto(object.rectangle);
                let depth = object.settings.draw.unwrap_or(Depths::of_sprite(layer));
                sprites.push((
                    object.tiled.y,
                    object.settings.draw.or(layer.style.depth_hint).is_none() && tree.is_none(),
                    Sprite {
                        tile,
                        transform,
                        depth,
                        opacity: object.opacity(),
                        tree,
                        surface,
                        lift: 0.0,
                    },
                ));
            }
        }
        let order = layer
            .tiled
            .as_object_layer()
            .map(|objects| objects.draw_order);
        let number = self.level.scenery.layers.len();
        if order == Some(DrawOrder::TopDown) {
            sprites.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
        } else {
            self.stacking.manual.insert(number);
        }
        let guessed = sprites
            .iter()
            .enumerate()
            .filter(|(_, (_, is_guess, _))| *is_guess);
        self.stacking
            .guessed
            .extend(guessed.map(|(position, _)| (number, position)));
        Ok(sprites.into_iter().map(|(.., sprite)| sprite).collect())
    }

    fn add_object_hitboxes(
        &mut self,
        layer: &FlatLayer,
        object: &Object,
        is_wall: bool,
    ) -> Result<(), Fault> {
        let thing = match object.tile {
            Some((tile, _)) => Thing::Tile {
                is_object: true,
                has_shapes: self.tiles.rules[tile].has_shapes,
            },
            None => Thing::Shape { is_wall },
        };
        let Some(solidity) = solidity::decide(thing, object.settings, layer.role) else {
            self.check_not_solid(layer, object);
            return Ok(());
        };
        if !object.has_size() {
            if !matches!(object.tiled.shape, ObjectShape::Point(..)) && layer.role != Role::Meteors
            {
                let fault = "it has no size, so it is not solid. Drag it out, or delete it";
                self.report.warn(&object.place(layer), fault);
            }
            return Ok(());
        }
        let frame = object.world_frame(layer);
        let owner = Owner {
            layer,
            origin: object.origin(),
            solidity,
            settings: &object.settings,
            properties: &object.properties,
            transform: frame
                * match object.tile {
                    Some((_, flips)) => flips.onto(object.rectangle),
                    None => solids::onto(object.rectangle),
                },
        };
        let outline = match object.tile {
            Some((tile, _)) if solidity.rule == Rule::TileShapes => {
                let tile = &self.tiles.rules[tile];
                return (self.solids).add_tile_shapes(tile, owner, self.context, self.report);
            }
            None if solidity.inflation.is_none() => {
                geometry::outline(&object.tiled.shape, self.level.scale)
            }
            _ => Some(Outline::of_box(solidity.part_of(object.rectangle))),
        };
        if let Some(outline) = outline {
            (self.solids).add(
                outline.placed(frame),
                None,
                owner,
                self.context,
                self.report,
            )?;
            if solidity.stops_player {
                self.join_if_fence_tile(layer, object);
            }
        }
        Ok(())
    }

    /// A fence laid with Insert Tile is as tight as a painted one. The last hitbox is the object's.
    fn join_if_fence_tile(&mut self, layer: &FlatLayer, object: &Object) {
        if layer.role != Role::Fence || object.tile.is_none() {
            return;
        }
        let bounds = object.bounds(layer);
        if bounds.size().abs_diff_eq(self.level.tile_size, 0.01) {
            let (cell, shift) = self.on_grid((0, 0), bounds.min);
            self.joints.add(cell, shift, self.solids.hitboxes.len() - 1);
        }
    }

    /// A shape on `Fence` or `Trees` looks as if it should be solid, and is not.
    fn check_not_solid(&mut self, layer: &FlatLayer, object: &Object) {
        let is_shape = object.has_size() && object.is_unnamed() && !object.is_text();
        if is_shape
            && matches!(layer.role, Role::Fence | Role::Trees)
            && object.settings.solid.is_none()
        {
            let fault = "only tiles are solid on this layer. Move the shape to a Collision layer";
            self.report.warn(&object.place(layer), fault);
        }
    }

    /// The object's hitboxes are those from `first_hitbox` on.
    fn add_tree(
        &mut self,
        layer: &FlatLayer,
        object: &Object,
        first_hitbox: usize,
    ) -> Option<usize> {
        let size = match (layer.role, object.tile) {
            (Role::Trees, Some(_)) if object.is_any(&["Small"]) => TreeSize::Small,
            (Role::Trees, Some(_)) if object.is_any(&["Large"]) => TreeSize::Large,
            _ => return None,
        };
        let hitboxes = first_hitbox..self.solids.hitboxes.len();
        self.level.trees.push(Tree {
            size,
            sprite: object.bounds(layer),
            hitboxes,
        });
        Some(self.level.trees.len() - 1)
    }
}
