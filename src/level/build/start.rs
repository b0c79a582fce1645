//! Where the player starts.

use super::context::Context;
use super::layers::FlatLayer;
use super::names::{self, Role};
use super::objects::Object;
use super::tiles::Tiles;
use crate::collision::{Aabb, Solids, Vec2, vec2};
use crate::level::read::Gids;
use crate::level::report::{Place, Report};
use crate::level::scenery::{Content, Depth, Grid};
use crate::level::{Level, Origin, PLAYER_SIZE};

/// What other games most often call it.
pub const NAMES: [&str; 5] = [
    "start",
    "player",
    "player-start",
    "spawn point",
    "spawnpoint",
];

/// A name marks the start if it has one of these words, and otherwise only [`EXTRA_WORDS`].
const WORDS: [&str; 10] = [
    "start",
    "starting",
    "player",
    "hero",
    "spawn",
    "spawner",
    "playerstart",
    "playerspawn",
    "startpoint",
    "entrance",
];
const EXTRA_WORDS: [&str; 12] = [
    "point", "position", "pos", "location", "marker", "tile", "level", "p", "the", "default",
    "info", "layer",
];

/// How many cells of floor are tried, nearest first, in search of room to stand.
const FLOOR_TRIES: usize = 10_000;

/// The object or the tile that marks the start.
pub struct Marker {
    pub layer: usize,
    /// Its position among that layer's objects, unless it is a painted tile.
    pub object: Option<usize>,
    centre: Vec2,
    place: Place,
}

fn says_start(name: &str) -> bool {
    let words = names::words(name);
    let is_plain = |word: &String| names::is_any(word, &WORDS) || names::is_any(word, &EXTRA_WORDS);
    words.iter().any(|word| names::is_any(word, &WORDS)) && words.iter().all(is_plain)
}

/// `Start` on the layer `Player`, or else the first object with one of [`NAMES`], or else the
/// first whose name, class or layer says as much in other words.
pub fn among_objects(
    layers: &[FlatLayer],
    objects: &[Vec<Object>],
    context: &Context,
    report: &mut Report,
) -> Option<Marker> {
    let all = || {
        (layers.iter().zip(objects)).flat_map(|(layer, objects)| {
            (objects.iter().enumerate()).map(move |(at, object)| (layer, at, object))
        })
    };
    let mut ours =
        all().filter(|(layer, _, object)| layer.role == Role::Player && object.is_any(&["Start"]));
    let by_words = || {
        let labelled =
            all().find(|(.., object)| says_start(&object.tiled.name) || says_start(&object.class));
        let is_alone = |layer: &FlatLayer, object: &Object| {
            objects[layer.index].len() == 1 && object.is_unnamed() && says_start(&layer.tiled.name)
        };
        labelled.or_else(|| all().find(|(layer, _, object)| is_alone(layer, object)))
    };
    let first = (ours.next())
        .or_else(|| all().find(|(.., object)| object.is_any(&NAMES)))
        .or_else(|| by_words().filter(|_| !context.conventions.classic));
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
    Some(Marker {
        layer: layer.index,
        object: Some(position),
        centre: object.bounds(layer).centre(),
        place: object.place(layer),
    })
}

/// Whether it looks meant as the start. Typos on the layer `Player` have a warning of their own.
fn is_nearly(layer: &FlatLayer, object: &Object) -> bool {
    match layer.role {
        Role::Player => object.is_unnamed(),
        _ => names::near_miss(&object.tiled.name, &NAMES).is_some(),
    }
}

/// A painted tile whose class says "start", or the only tile on a layer whose name does.
pub fn among_tiles(
    layers: &[FlatLayer],
    cells: &[Gids],
    tiles: &Tiles,
    context: &Context,
) -> Option<Marker> {
    if context.conventions.classic {
        return None;
    }
    let is_marker = Vec::from_iter(
        tiles
            .rules
            .iter()
            .map(|tile| tile.is_used.get() && says_start(&tile.class)),
    );
    let has_marker = is_marker.contains(&true);
    layers
        .iter()
        .zip(cells)
        .find_map(|(layer, Gids { area, gids })| {
            let mut painted = gids.iter().enumerate().filter(|(_, gid)| **gid != 0);
            let (index, _) = if says_start(&layer.tiled.name) && painted.clone().count() == 1 {
                painted.next()?
            } else if has_marker {
                painted.find(|(_, gid)| tiles.by_gid(**gid).is_ok_and(|tile| is_marker[tile]))?
            } else {
                return None;
            };
            let column = area.left + (index as u32 % area.width) as i32;
            let row = area.top + (index as u32 / area.width) as i32;
            Some(Marker {
                layer: layer.index,
                object: None,
                centre: (vec2(column as f32, row as f32) + 0.5) * context.tile_size
                    + layer.style.offset,
                place: layer.place.at(Origin::Tile(column, row)),
            })
        })
}

/// The marker's centre, or the nearest spot where the player fits.
pub fn settle(
    marker: Option<Marker>,
    level: &Level,
    solids: &Solids,
    file: &Place,
    report: &mut Report,
) -> Vec2 {
    let wanted = (marker.as_ref()).map_or(level.bounds.centre(), |marker| marker.centre);
    let hitbox = Aabb::from_centre(wanted, PLAYER_SIZE);
    let is_blocked = solids.blocks(&hitbox);
    let mut free = match is_blocked {
        true => solids.nearest_free(wanted, PLAYER_SIZE),
        false => Some(wanted),
    };
    if (marker.is_none() || is_blocked) && !level.conventions.classic {
        free = onto_floor(free, wanted, level, solids).or(free);
    }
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
            let fault = match level.bounds.encloses(&hitbox) {
                true => "inside a solid",
                false => "outside the map's edge",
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

/// The free cell of floor that is nearest to `wanted`, unless `spot` is on a floor already.
fn onto_floor(spot: Option<Vec2>, wanted: Vec2, level: &Level, solids: &Solids) -> Option<Vec2> {
    let shown = level
        .scenery
        .layers
        .iter()
        .filter(|layer| layer.visible && !layer.rules_only);
    let mut grids: Vec<(&Grid, Vec2)> = Vec::new();
    for layer in shown {
        match &layer.content {
            Content::Tiles(grid) => grids.push((grid, layer.offset)),
            // The floor may be a picture, and then the tiles say nothing of where it ends.
            Content::Picture(picture) if picture.depth == Depth::Ground => return None,
            _ => {}
        }
    }
    let is_on_floor = |spot: Vec2| {
        grids.iter().any(|(grid, offset)| {
            let cell = ((spot - *offset) / level.tile_size).floor().as_ivec2();
            grid.get(cell.x, cell.y).is_some()
        })
    };
    if spot.is_some_and(is_on_floor) {
        return None;
    }
    let (floor, offset) = grids
        .iter()
        .find(|(grid, _)| grid.filled().next().is_some())?;
    let cells = floor
        .filled()
        .filter(|(.., cell)| cell.depth() == Depth::Ground);
    let step = floor.filled().count().div_ceil(100 * FLOOR_TRIES);
    let centre = |(column, row, _)| level.cell_box((column, row)).centre() + *offset;
    let mut spots = Vec::from_iter(cells.step_by(step).map(centre));
    spots.sort_by(|a, b| {
        a.distance_squared(wanted)
            .total_cmp(&b.distance_squared(wanted))
    });
    let is_free = |spot: &Vec2| !solids.blocks(&Aabb::from_centre(*spot, PLAYER_SIZE));
    spots.into_iter().take(FLOOR_TRIES).find(is_free)
}
