//! Where the player starts.

use super::layers::FlatLayer;
use super::names::{self, Role};
use super::objects::Object;
use crate::collision::{Aabb, Solids, Vec2};
use crate::level::report::{Place, Report};
use crate::level::{Level, PLAYER_SIZE};

/// What other games call it.
pub const NAMES: [&str; 5] = [
    "start",
    "player",
    "player-start",
    "spawn point",
    "spawnpoint",
];

/// The object that marks the start.
pub struct Marker {
    pub layer: usize,
    /// Its position among that layer's objects.
    pub object: usize,
    centre: Vec2,
    place: Place,
}

/// `Start` on the layer `Player`, or else the first object with one of [`NAMES`].
pub fn find(layers: &[FlatLayer], objects: &[Vec<Object>], report: &mut Report) -> Option<Marker> {
    let all = || {
        let by_layer = layers.iter().zip(objects);
        by_layer.flat_map(|(layer, objects)| {
            objects
                .iter()
                .enumerate()
                .map(move |(at, object)| (layer, at, object))
        })
    };
    let mut ours =
        all().filter(|(layer, _, object)| layer.role == Role::Player && object.is_any(&["Start"]));
    let first = ours
        .next()
        .or_else(|| all().find(|(.., object)| object.is_any(&NAMES)));
    let Some((layer, position, object)) = first else {
        if let Some((layer, _, object)) = all().find(|(layer, _, object)| is_nearly(layer, object))
        {
            let hint = "if the player should start here, name it Start";
            report.warn(&object.place(layer), hint);
        }
        return None;
    };
    for (layer, _, extra) in ours {
        report.warn(
            &extra.place(layer),
            "only the first Start is used. Delete this one",
        );
    }
    let centre = object.bounds(layer).centre();
    Some(Marker {
        layer: layer.index,
        object: position,
        centre,
        place: object.place(layer),
    })
}

/// Whether it looks meant as the start. Slips on the layer `Player` have a warning of their own.
fn is_nearly(layer: &FlatLayer, object: &Object) -> bool {
    let name = &object.tiled.name;
    match layer.role {
        Role::Player => object.is_unnamed() || names::is(name, "spawn"),
        _ => names::near_miss(name, &NAMES).is_some(),
    }
}

/// The marker's centre, or the nearest spot where the player fits.
pub fn settle(
    marker: Option<Marker>,
    level: &Level,
    solids: &Solids,
    file: &Place,
    report: &mut Report,
) -> Vec2 {
    let wanted = marker
        .as_ref()
        .map_or(level.bounds.centre(), |marker| marker.centre);
    let hitbox = Aabb::from_centre(wanted, PLAYER_SIZE);
    let is_blocked = solids.blocks(&hitbox);
    let free = if is_blocked {
        solids.nearest_free(wanted, PLAYER_SIZE)
    } else {
        Some(wanted)
    };
    let start = free.unwrap_or(level.bounds.inflated(-PLAYER_SIZE).closest_point(wanted));
    let Vec2 { x, y } = start / level.scale;
    match &marker {
        None => report.warn(
            file,
            format_args!(
                "no start, so the player begins near the centre, at ({x:.0}, {y:.0}). Add a point \
             named Start to an object layer named Player"
            ),
        ),
        Some(marker) if is_blocked => {
            let fault = if level.bounds.encloses(&hitbox) {
                "inside a solid"
            } else {
                "outside the map's edge"
            };
            report.warn(&marker.place, format_args!(
                "the start puts the player {fault}, so they begin at ({x:.0}, {y:.0}). Move it to \
                 open ground"
            ));
        }
        Some(_) => {}
    }
    if free.is_none() {
        report.warn(
            file,
            "no free spot was found for the player to start in. Clear some ground",
        );
    }
    start
}
