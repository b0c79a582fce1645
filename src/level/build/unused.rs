//! Names the classes and shapes that had no effect, so that no attempt is ignored in silence.

use super::context::Context;
use super::layers::FlatLayer;
use super::objects::Object;
use super::{Builder, names, open_walls, surface};
use crate::level::game::class_name;
use crate::level::report::{Place, Quoted, Report};

/// The classes that mark an object, beside the game's own pieces.
pub const MARKERS: [&str; 10] = [
    "Start", "Bed", "Trader", "Indoors", "Light", "Meteor", "Small", "Large", "Sign", "Wall",
];

impl Builder<'_> {
    /// `targets` are the ids of the objects that showers aim at, and `known` the game's classes.
    pub(super) fn report_unused(
        &mut self,
        layers: &[FlatLayer],
        objects: &[Vec<Object>],
        targets: &[u32],
        known: &[&str],
    ) {
        let (context, report) = (self.context, &mut *self.report);
        let masks = Vec::from_iter(objects.iter().map(|it| open_walls::are_bare_shapes(it)));
        for &(layer, position, is_used) in &self.uses {
            let object = &objects[layer][position];
            let is_used = is_used || targets.contains(&object.tiled.id());
            if !is_used {
                let (tiles, is_mask) = (&self.tiles, masks[layer]);
                open_walls::check_object(&layers[layer], object, is_mask, tiles, context, report);
            }
            check_object(&layers[layer], object, is_used, known, context, report);
        }
        for (layer, objects) in layers.iter().zip(objects) {
            if context
                .solid_by_label(&layer.tiled.user_type, true)
                .is_none()
            {
                check_class(&layer.tiled.user_type, &[], &layer.place, context, report);
            }
            if layer.tiled.as_image_layer().is_some() {
                open_walls::check_image(layer, context, report);
            }
            layer.style.properties.report_unused(report);
            objects
                .iter()
                .for_each(|object| object.properties.report_unused(report));
        }
        for tile in self.tiles.rules.iter().filter(|tile| tile.is_used.get()) {
            tile.properties.report_unused(report);
        }
        self.check_painted_classes(layers, known);
    }

    /// A class such as `Bed` counts on a tile object, but not on a painted tile.
    fn check_painted_classes(&mut self, layers: &[FlatLayer], known: &[&str]) {
        for &(layer, tile) in &self.painted_classes {
            let (place, class) = (&layers[layer].place, &self.tiles.rules[tile].class);
            if self.context.solid_by_label(class, false).is_some() {
                continue;
            }
            if known
                .iter()
                .chain(&["Piece"])
                .any(|known| names::is_same_words(class, known))
            {
                let fault = format_args!("class {} had no effect on a painted tile", Quoted(class));
                let cure = "Place it with Insert Tile, on an object layer";
                self.report
                    .no_effect(place, format_args!("{fault}. {cure}"));
            } else {
                check_class(class, &[], place, self.context, self.report);
            }
        }
    }
}

/// `is_used` if the object became a hitbox, a surface, a marker, a sign or a target.
fn check_object(
    layer: &FlatLayer,
    object: &Object,
    is_used: bool,
    known: &[&str],
    context: &Context,
    report: &mut Report,
) {
    let (place, class) = (&object.place(layer), &object.class);
    if !is_used && names::is(class, "Sign") {
        return report.no_effect(
            place,
            "the Sign says nothing. Give it a property named text",
        );
    }
    // The class `Picture` is there to hide the class of the tile.
    let is_marked = object.tile.is_some() && names::is_any(class, &["Picture", "Small", "Large"])
        || is_used
            && (names::is_any(class, known) || context.solid_by_label(class, true).is_some());
    if !is_marked && check_class(class, known, place, context, report) {
        return;
    }
    let name = &object.tiled.name;
    if is_used {
        return;
    }
    if let Some(piece) = known.iter().find(|known| names::is_same_words(name, known))
        && object.tile.is_none()
        && !names::is_any(piece, &MARKERS)
    {
        report.no_effect(
            place,
            format_args!(
                "the name {} had no effect. For a piece, make it the class",
                Quoted(name)
            ),
        );
    } else if object.tile.is_none() && !object.is_text() {
        let named = std::fmt::from_fn(|f| match name.is_empty() {
            true => Ok(()),
            false => write!(f, " named {}", Quoted(name)),
        });
        let mut lesser = surface::LESSER_NAMES.iter();
        let cure = match lesser.find(|name| object.properties.has(name)) {
            Some(name) => format!("Its {name} counts only on a surface: set meteors or bounce too"),
            None if class.trim().is_empty() => {
                "Give it a class, or move it to a layer named Collision".into()
            }
            None => "Set a property of its class, or move it to a layer named Collision".into(),
        };
        report.no_effect(
            place,
            format_args!("the shape{named} had no effect. {cure}"),
        );
    }
}

/// Reports a class that gave its owner no property that the game reads. Returns whether it did.
pub fn check_class(
    class: &str,
    known: &[&str],
    place: &Place,
    context: &Context,
    report: &mut Report,
) -> bool {
    if class.trim().is_empty() || context.classes.defaults(class).is_any_used() {
        return false;
    }
    let fault = format_args!("class {} had no effect", Quoted(class));
    match names::near_miss(class, known) {
        _ if names::is(class, "Sign") => {
            report.no_effect(
                place,
                format_args!("{fault}. Give the object a text property"),
            );
        }
        Some(meant) => report.warn(
            place,
            format_args!("{fault}; did you mean {}?", class_name(meant)),
        ),
        None => report.no_effect(place, fault),
    }
    true
}
