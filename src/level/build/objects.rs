//! Tiled's objects, measured in world pixels.

use glam::Affine2;
use smol_str::SmolStr;
use tiled::ObjectShape;

use super::context::Context;
use super::layers::FlatLayer;
use super::properties::Properties;
use super::settings::Settings;
use super::tiles::{self, Missing, Tiles};
use super::{geometry, names};
use crate::collision::{Aabb, Vec2, vec2};
use crate::level::report::{Place, Report};
use crate::level::scenery::Flips;
use crate::level::{MapMeteor, Origin, TILE};

/// An object of any kind.
pub struct Object<'map> {
    pub tiled: tiled::Object<'map>,
    /// Its own class, or else its tile's.
    pub class: SmolStr,
    /// Its own, its tile's and its class's.
    pub properties: Properties,
    /// From those, and from its layer's.
    pub settings: Settings,
    /// Takes its own space to its layer's.
    pub frame: Affine2,
    /// What it covers in its own space.
    pub rectangle: Aabb,
    pub tile: Option<(usize, Flips)>,
}

/// The objects of a layer, if it is an object layer.
pub fn of_layer<'map>(
    layer: &FlatLayer<'map>,
    tiles: &Tiles,
    context: &Context,
    report: &mut Report,
) -> Vec<Object<'map>> {
    let objects = layer
        .tiled
        .as_object_layer()
        .into_iter()
        .flat_map(|layer| layer.objects());
    objects
        .filter_map(|tiled| Object::new(tiled, layer, tiles, context, report))
        .collect()
}

impl<'map> Object<'map> {
    fn new(
        tiled: tiled::Object<'map>,
        layer: &FlatLayer,
        tiles: &Tiles,
        context: &Context,
        report: &mut Report,
    ) -> Option<Self> {
        let scale = context.scale;
        let place = layer.place.at(Origin::Object(tiled.id()));
        if geometry::stored_size(&tiled.shape).min_element() < 0.0 {
            report.warn(
                &place,
                "its width or height is negative. Give it a size above zero",
            );
        }
        let mut object = Self {
            tiled,
            class: tiled.user_type.as_str().into(),
            properties: context.own(&tiled.properties, &place, report),
            settings: Settings::default(),
            frame: geometry::frame(&tiled, scale),
            rectangle: geometry::rectangle(&tiled.shape, scale),
            tile: None,
        };
        match object.take_tile(tiles, scale) {
            Ok(()) => {}
            Err(Missing::WithItsFile) => return None,
            Err(Missing::Unknown) => {
                let fault = "no tileset has its tile (gid), so it is left out";
                report.warn(
                    &place,
                    format_args!("{fault}. Delete it, or restore its tileset"),
                );
                return None;
            }
        }
        object.properties = (object.properties).over(&context.classes.defaults(&object.class));
        let mut settings = context.settings(&object.properties, &object.class, report);
        let is_shape = object.tile.is_none() && !object.is_text();
        if is_shape || context.walls.is_added(&tiled.name) {
            let by_label = |label| context.solid_by_label(label, is_shape);
            settings.by_name =
                (settings.by_name.or(by_label(&object.class))).or(by_label(&tiled.name));
        }
        if let Some((tile, _)) = object
            .tile
            .filter(|&(tile, _)| tiles.is_in_added_set(tile, context))
        {
            settings.by_name = settings.by_name.or(tiles.rules[tile].settings.by_name);
        }
        object.settings = settings.over(layer.style.settings);
        Some(object)
    }

    /// Gives a tile object its picture's rectangle, and what else it takes from its tile.
    fn take_tile(&mut self, tiles: &Tiles, scale: f32) -> Result<(), Missing> {
        let Some(tile) = self.tiled.get_tile() else {
            return Ok(());
        };
        let index = tiles.of_object(&tile)?;
        let [.., width, height] = tiles.pictures[index].source;
        let natural = vec2(width as f32, height as f32) * scale;
        let stored = self.rectangle.size();
        let wanted = Vec2::select(stored.cmpgt(Vec2::ZERO), stored, natural);
        let (size, offset) = tiles::fit(tile.get_tileset(), natural, wanted, scale);
        let foot = (Vec2::Y - tiles::anchor(tile.get_tileset())) * wanted + offset;
        let flips = Flips {
            x: tile.flip_h,
            y: tile.flip_v,
            diagonal: tile.flip_d,
        };
        self.rectangle = flips.stand(foot, size);
        self.tile = Some((index, flips));

        let rules = &tiles.rules[index];
        self.properties = std::mem::take(&mut self.properties).over(&rules.properties);
        if self.class.is_empty() {
            self.class = rules.class.clone();
        }
        Ok(())
    }

    /// Whether it is named or classed as one of `known`.
    pub fn is_any(&self, known: &[&str]) -> bool {
        names::is_any(&self.tiled.name, known) || names::is_any(&self.class, known)
    }

    pub fn is_unnamed(&self) -> bool {
        self.tiled.name.trim().is_empty() && self.class.trim().is_empty()
    }

    pub fn has_size(&self) -> bool {
        self.tile.is_some() || geometry::has_size(&self.tiled.shape)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.tiled.shape, ObjectShape::Text { .. })
    }

    pub fn origin(&self) -> Origin {
        Origin::Object(self.tiled.id())
    }

    pub fn place(&self, layer: &FlatLayer) -> Place {
        layer.place.at(self.origin())
    }

    /// Takes its own space to the world's.
    pub fn world_frame(&self, layer: &FlatLayer) -> Affine2 {
        Affine2::from_translation(layer.style.offset) * self.frame
    }

    pub fn opacity(&self) -> f32 {
        self.tiled.opacity.clamp(0.0, 1.0)
    }

    /// What it covers as a marker. A point covers one tile.
    pub fn marked_area(&self, layer: &FlatLayer) -> Aabb {
        let bounds = self.bounds(layer);
        match self.has_size() {
            true => bounds,
            false => Aabb::from_centre(bounds.centre(), Vec2::splat(TILE)),
        }
    }

    /// The meteor that its properties describe.
    pub fn meteor(&self, layer: &FlatLayer, scale: f32, report: &mut Report) -> MapMeteor {
        let properties = &self.properties;
        properties.warn_of_typos(
            &["size", "kind", "colour", "vx", "vy", "angle", "spin"],
            report,
        );
        let [vx, vy, angle, spin] = ["vx", "vy", "angle", "spin"]
            .map(|name| properties.number(name, report).unwrap_or(0.0));
        let turn = self.tile.map_or(0.0, |_| self.tiled.rotation.to_radians());
        MapMeteor {
            position: self.bounds(layer).centre(),
            velocity: vec2(vx, vy) * scale,
            angle: angle + turn,
            spin,
            size: properties.whole("size", 0..=29, report),
            kind: (properties.choice("kind", &["A", "B"], report)).map(|kind| kind as u8),
            colour: (properties.whole::<u8>("colour", 1..=4, report)).map(|colour| colour - 1),
        }
    }

    /// The upright box round it, in the world.
    pub fn bounds(&self, layer: &FlatLayer) -> Aabb {
        geometry::Outline::of_box(self.rectangle)
            .placed(self.world_frame(layer))
            .shape
            .bounds()
    }
}
