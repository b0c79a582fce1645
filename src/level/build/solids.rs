//! Gathers the hitboxes and the surfaces, and holds them to their limits.

use glam::Affine2;

use super::context::Context;
use super::geometry::Outline;
use super::layers::FlatLayer;
use super::names::Role;
use super::properties::Properties;
use super::settings::Settings;
use super::solidity::Solidity;
use super::surface::Material;
use super::tiles::TileRules;
use crate::collision::{Aabb, Vec2};
use crate::level::game::{MapSurface, Solid};
use crate::level::report::{Fault, Report};
use crate::level::{Hitbox, Origin, hitbox, limits};

#[derive(Default)]
pub struct Solids {
    pub hitboxes: Vec<Hitbox>,
    pub surfaces: Vec<MapSurface>,
    /// Against the limit on hitboxes.
    weight: u64,
}

/// The tile or object that some shapes belong to.
#[derive(Clone, Copy)]
pub struct Owner<'a, 'map> {
    pub layer: &'a FlatLayer<'map>,
    pub origin: Origin,
    pub solidity: Solidity,
    pub settings: &'a Settings,
    /// Without its layer's.
    pub properties: &'a Properties,
    /// Takes the unit square to its place in the world.
    pub transform: Affine2,
}

impl Solids {
    /// Adds the shapes that a tile has in the collision editor.
    pub fn add_tile_shapes(
        &mut self,
        tile: &TileRules,
        owner: Owner,
        context: &Context,
        report: &mut Report,
    ) -> Result<(), Fault> {
        tile.shapes.iter().try_for_each(|(outline, surface)| {
            let outline = outline.placed(owner.transform);
            self.add(outline, surface.as_ref(), owner, context, report)
        })
    }

    /// Adds a shape that is already in the world. `own` is its properties, if they make a surface.
    pub fn add(
        &mut self,
        Outline { shape, is_round }: Outline,
        own: Option<&Properties>,
        owner: Owner,
        context: &Context,
        report: &mut Report,
    ) -> Result<(), Fault> {
        let Owner {
            layer,
            solidity,
            settings,
            ..
        } = owner;
        hitbox::weigh(&shape, &mut self.weight, &layer.place)?;
        let stops_meteors = layer.role != Role::Decoration;
        if settings.surface.is_surface || own.is_some() {
            if self.surfaces.len() == limits::SURFACES {
                return Err(layer.place.past_limit("surfaces", limits::SURFACES));
            }
            let properties = own.cloned().unwrap_or_default().over(owner.properties);
            let properties = properties.over(&layer.style.properties);
            let bounces = solidity.stops_player && stops_meteors || settings.surface.bounces();
            let material = Material::read(&properties, bounces, context.scale, report);
            let replaces = (solidity.stops_player).then_some(Solid::Hitbox(self.hitboxes.len()));
            let centre = owner.transform.transform_point2(Vec2::splat(0.5));
            (self.surfaces).push(material.on(shape.clone(), centre, owner.transform, replaces));
        }
        if solidity.stops_player {
            self.hitboxes.push(Hitbox {
                shape,
                is_round,
                layer: layer.index as u32,
                rule: solidity.rule,
                origin: owner.origin,
                stops_meteors,
            });
        }
        Ok(())
    }
}

/// Takes the unit square onto `area`. A side of no length counts as 1, to keep its direction.
pub fn onto(area: Aabb) -> Affine2 {
    let size = area.size().max(Vec2::ONE);
    Affine2::from_scale_angle_translation(size, 0.0, area.centre() - size / 2.0)
}
