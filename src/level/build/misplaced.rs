//! Warns of the right name in the wrong place, where it would silently do nothing.

use super::names::{self, Role};
use super::settings::Settings;
use crate::level::report::{Place, Quoted, Report};

/// Only a layer's own name counts: neither its class nor its group's name does.
pub fn check_layer(layer: &tiled::Layer, place: &Place, report: &mut Report) {
    let fault = match layer.as_group_layer() {
        Some(group) if is_idle_barrier(layer, group) => {
            "a group's name makes nothing solid. Give the name to the layers in it".into()
        }
        None if has_role(&layer.user_type) && !has_role(&layer.name) => {
            let class = Quoted(&layer.user_type);
            format!("a layer's class means nothing to the game. Make {class} its name")
        }
        _ => return,
    };
    report.warn(place, fault);
}

fn has_role(name: &str) -> bool {
    Role::of(name) != Role::Other
}

/// Whether a group is named as a barrier, with no other name or property to make it one.
fn is_idle_barrier(layer: &tiled::Layer, group: tiled::GroupLayer) -> bool {
    let may_be_solid = |layer: tiled::Layer| {
        layer.as_group_layer().is_some() || has_role(&layer.name) || !layer.properties.is_empty()
    };
    Role::of(&layer.name).is_barrier()
        && layer.properties.is_empty()
        && group.layers().len() > 0
        && !group.layers().any(may_be_solid)
}

/// What a layer, a tile or an object can be told, the map as a whole cannot.
pub fn check_map(map: &tiled::Map, file: &Place, report: &mut Report) {
    for known in Settings::NAMES {
        if has(&map.properties, known) {
            let fault = format_args!("{known} means nothing on the map itself");
            report.warn(
                file,
                format_args!("{fault}. Set it on a layer, a tile or an object"),
            );
        }
    }
}

pub fn has(properties: &tiled::Properties, known: &str) -> bool {
    properties.keys().any(|name| names::is(name, known))
}
