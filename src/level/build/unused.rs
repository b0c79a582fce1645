//! Names the classes and shapes that had no effect, so that no attempt is ignored in silence.

use super::context::Context;
use super::layers::FlatLayer;
use super::names;
use super::objects::Object;
use crate::level::report::{Place, Quoted, Report};

/// The classes that mark an object, beside the game's own pieces.
pub const MARKERS: [&str; 10] = [
    "Start", "Bed", "Trader", "Indoors", "Light", "Meteor", "Small", "Large", "Sign", "Wall",
];

/// `is_used` if the object became a hitbox, a surface, a marker, a sign or a target.
pub fn check_object(
    layer: &FlatLayer,
    object: &Object,
    is_used: bool,
    known: &[&str],
    context: &Context,
    report: &mut Report,
) {
    let (place, class) = (&object.place(layer), &object.class);
    let is_marked =
        is_used && (names::is_any(class, known) || context.solid_by_label(class, true).is_some());
    if !is_marked && check_class(class, known, place, context, report) {
        return;
    }
    let name = &object.tiled.name;
    if is_used {
    } else if let Some(piece) = known.iter().find(|known| names::is_same_words(name, known))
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
        let cure = "Give it a class, or move it to a layer named Collision";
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
        Some(meant) => report.warn(place, format_args!("{fault}; did you mean {meant}?")),
        None => report.no_effect(place, fault),
    }
    true
}
