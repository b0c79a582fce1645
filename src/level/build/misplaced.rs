//! Warns of the right name in the wrong place, where it would silently do nothing.

use super::names::{self, Role};
use super::settings::Settings;
use crate::level::report::{Place, Quoted, Report};
use crate::level::{Level, limits};

/// A layer's class can make a wall of it, but gives it no other role.
pub fn check_layer(layer: &tiled::Layer, role: Role, place: &Place, report: &mut Report) {
    if role == Role::Other && Role::of(&layer.user_type) != Role::Other {
        let class = Quoted(&layer.user_type);
        report.warn(
            place,
            format_args!("this class means nothing on a layer. Make {class} its name"),
        );
    }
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

/// Warns of a farm that will not play as it looks.
pub fn check_farm(level: &Level, is_farm: bool, file: &Place, report: &mut Report) {
    if is_farm && !level.farmable.is_empty() && level.trader.is_none() {
        let fault = "the map has a field but no Trader, so it has no stall, and under the classic rules no goal";
        report.warn(file, format_args!("{fault}. Add an object named Trader"));
    }
    let most = level.bounds.inflated(-2.0 * level.tile_size);
    if level.indoors.iter().any(|roof| roof.encloses(&most)) {
        let fault = "Indoors covers the whole map, so meteors may have nowhere to land";
        report.warn(file, format_args!("{fault}. Shrink it to the house"));
    }
    if level
        .bounds
        .min
        .abs()
        .max(level.bounds.max.abs())
        .max_element()
        > limits::PRECISE
    {
        let limit = limits::PRECISE / level.scale;
        let fault = format_args!(
            "past the limit of {limit} px from the origin, positions are rounded too coarsely for meteors to keep their speed"
        );
        report.warn(
            file,
            format_args!("{fault}. Keep them nearer than that, or shrink the map"),
        );
    }
}
