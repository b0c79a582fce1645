//! Warns of objects and images that may be meant as a wall, and lists the layers that are not solid.

use std::collections::BTreeSet;

use super::context::Context;
use super::doubt::Doubt;
use super::layers::FlatLayer;
use super::names::Role;
use super::objects::Object;
use super::tiles::Tiles;
use super::walls::{self, Verdict};
use crate::level::Level;
use crate::level::report::{Quoted, Report};
use crate::level::scenery::Content;

/// For an object that is neither solid nor anything else to the game.
/// `is_mask` if its layer holds nothing but bare shapes.
pub fn check_object(
    layer: &FlatLayer,
    object: &Object,
    is_mask: bool,
    tiles: &Tiles,
    context: &Context,
    report: &mut Report,
) {
    if !object.has_size() || object.is_text() || object.settings.is_marked_open() {
        return;
    }
    let (name, class, place) = (&object.tiled.name, &*object.class, &object.place(layer));
    let is_shape = object.tile.is_none();
    let verdicts = [class, name].map(|label| context.walls.judge(label));
    let layer_verdict = context.walls.judge(&layer.tiled.name);
    // A picture named "rock" only says what it shows.
    let is_suspect =
        |verdict: &Verdict| verdict.may_be_wall() && is_shape || *verdict == Verdict::Wall;
    if verdicts.contains(&Verdict::Negated) || layer_verdict == Verdict::Negated {
        return;
    }
    let of_layer = || {
        let doubt = layer.doubt(context).filter(|_| layer.role == Role::Other)?;
        (is_shape || doubt.verdict > Verdict::Doubtful).then_some(doubt)
    };
    if let Some(at) = verdicts.iter().position(is_suspect) {
        let label = [class, name][at];
        walls::warn(Quoted(label), label, place, report);
    } else if layer.role.is_collision_layer() && is_shape {
        let label = if class.is_empty() { name } else { class };
        let what = format_args!("{}, among shapes that are called walls,", Quoted(label));
        walls::warn(what, label, place, report);
    } else if layer_verdict == Verdict::Open {
        warn_of_open_layer(layer, report);
    } else if let Some(doubt) = of_layer() {
        doubt.warn(&layer.place, report);
    } else if let Some(doubt) = Doubt::of_properties(&object.properties, context) {
        doubt.warn(place, report);
    } else if let Some((doubt, set)) = object.tile.and_then(|(tile, _)| tiles.doubt_of_set(tile)) {
        doubt.warn(&set, report);
    } else if is_mask && layer.role == Role::Other && !is_settled(layer, context) {
        let what = "the layer, which holds only shapes with no name or class,";
        walls::warn(what, &layer.tiled.name, &layer.place, report);
    }
}

/// Whether these are all shapes that say nothing of themselves, as walls mostly are.
pub fn are_bare_shapes(objects: &[Object]) -> bool {
    (objects.iter()).all(|it| it.tile.is_none() && it.is_unnamed() && it.properties.is_empty())
}

pub fn check_image(layer: &FlatLayer, context: &Context, report: &mut Report) {
    let settings = &layer.style.settings;
    let is_suspect = layer.role.is_collision_layer()
        || settings.solid.or(settings.by_name) == Some(true)
        || layer
            .doubt(context)
            .is_some_and(|it| it.verdict > Verdict::Doubtful);
    if is_suspect && !settings.is_marked_open() {
        report.warn(
            &layer.place,
            "an image is never solid. Trace its walls as shapes on an object layer named \
             Collision, and set solid to false on this layer",
        );
    }
}

pub fn warn_of_open_layer(layer: &FlatLayer, report: &mut Report) {
    report.warn(&layer.place, format_args!(
        "the player is not kept to this layer, and it is not solid. If it marks the walls, add \
         --solid {} to the command. If it marks the floor, put the walls on a layer named Collision",
        Quoted(&layer.tiled.name)
    ));
}

/// Whether the designer has said that it is no wall, or its name has a warning already.
pub fn is_settled(layer: &FlatLayer, context: &Context) -> bool {
    let name = &layer.tiled.name;
    layer.style.settings.is_marked_open()
        || context.walls.judge(name) == Verdict::Negated
        || Role::near_miss(name).is_some_and(|meant| Role::of(meant).is_barrier())
}

/// The names of the layers that `--solid` could make walls of, and that have no hitbox.
pub fn open_layers(layers: &[FlatLayer], level: &Level) -> Vec<String> {
    let solid = BTreeSet::from_iter(level.hitboxes.iter().map(|hitbox| hitbox.layer as usize));
    let mut grids = (level.scenery.layers.iter()).filter_map(|layer| match &layer.content {
        Content::Tiles(grid) => Some(grid),
        _ => None,
    });
    let mut seen = BTreeSet::new();
    let open = layers.iter().filter(|layer| {
        let has_content = match layer.tiled.layer_type() {
            tiled::LayerType::Tiles(_) => {
                grids.next().is_some_and(|it| it.filled().next().is_some())
            }
            tiled::LayerType::Objects(objects) => objects.objects().len() > 0,
            _ => false,
        };
        let is_ours = matches!(
            layer.role,
            Role::Farmable | Role::Player | Role::Meteors | Role::Solution
        );
        has_content && !is_ours && !solid.contains(&layer.index)
    });
    let names = open.map(|layer| layer.tiled.name.clone());
    names.filter(|name| seen.insert(name.clone())).collect()
}
