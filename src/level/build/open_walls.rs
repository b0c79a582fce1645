//! Warns of whatever may be meant as a wall, and is not solid.

use std::cell::LazyCell;

use super::context::Context;
use super::layers::FlatLayer;
use super::names::Role;
use super::objects::Object;
use super::properties::Properties;
use super::tiles::Tiles;
use super::values;
use super::walls::{self, Verdict};
use crate::collision::{Aabb, Shape, Solids};
use crate::level::report::{Place, Quoted, Report};
use crate::level::scenery::{Content, Grid};
use crate::level::{Level, walkable};

/// A layer is judged by this many of its cells, evenly spread.
const SAMPLES: usize = 2000;
/// A wall with a few open cells has doors. With more than this share it is no wall.
const MOST_OPEN: f32 = 0.25;

/// For an object that is neither solid nor anything else to the game.
pub fn check_object(layer: &FlatLayer, object: &Object, context: &Context, report: &mut Report) {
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
    if let Some(at) = verdicts.iter().position(is_suspect) {
        let label = [class, name][at];
        walls::warn(Quoted(label), label, place, report);
    } else if layer.role.is_collision_layer() && is_shape {
        let label = if class.is_empty() { name } else { class };
        let what = format_args!("{}, among shapes that are called walls,", Quoted(label));
        walls::warn(what, label, place, report);
    } else if layer_verdict == Verdict::Open {
        warn_of_open_layer(layer, report);
    } else if layer.role == Role::Other
        && layer_verdict.may_be_wall()
        && (is_shape || layer_verdict > Verdict::Doubtful)
    {
        walls::warn("the layer", &layer.tiled.name, &layer.place, report);
    } else {
        check_properties(&object.properties, place, context, report);
    }
}

/// A property such as `collision = full` or `type = wall`.
fn check_properties(
    properties: &Properties,
    place: &Place,
    context: &Context,
    report: &mut Report,
) {
    for (name, value, _) in properties
        .entries()
        .filter(|(_, value, _)| values::switch(value).is_none())
    {
        let text = values::text(value);
        let is_wall = |text| context.walls.judge(text) == Verdict::Wall;
        if (is_wall(name) || text.len() < 20 && is_wall(&text))
            && !text.eq_ignore_ascii_case("none")
        {
            let what = format_args!("what has {} = {}", Quoted(name), Quoted(&text));
            return walls::warn(what, name, place, report);
        }
    }
}

fn warn_of_open_layer(layer: &FlatLayer, report: &mut Report) {
    report.warn(&layer.place, format_args!(
        "the player is not kept to this layer, and it is not solid. If it marks the walls, add \
         --solid {} to the command. If it marks the floor, put the walls on a layer named Collision",
        Quoted(&layer.tiled.name)
    ));
}

/// Looks at each tile layer once all the solids are known: another layer may hold its hitboxes.
pub fn check_tile_layers(
    layers: &[FlatLayer],
    level: &Level,
    solids: &Solids,
    context: &Context,
    report: &mut Report,
) {
    let grids = level
        .scenery
        .layers
        .iter()
        .filter_map(|layer| match &layer.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        });
    let layers = layers
        .iter()
        .filter(|layer| layer.tiled.as_tile_layer().is_some());
    let layers: Vec<(&FlatLayer, &Grid)> = layers.zip(grids).collect();
    // Where the player's centre can get to, unless the map is too vast to tell.
    let reached = LazyCell::new(|| {
        let region = walkable::from_start(solids, level.start);
        let mut reached = Solids::new(level.bounds);
        reached.extend(region.boxes.into_iter().map(Shape::Box));
        region.is_complete.then_some(reached)
    });
    let is_open = |cell: Aabb| {
        let inside = Aabb::from_centre(cell.centre(), cell.size() * 0.9);
        !solids.blocks(&inside)
            && (reached.as_ref()).is_none_or(|reached| reached.near(inside).next().is_some())
    };
    for (index, &(layer, grid)) in layers.iter().enumerate() {
        let verdict = context.walls.judge(&layer.tiled.name);
        let is_suspect = verdict.may_be_wall() || verdict == Verdict::Open;
        let has_warning =
            Role::near_miss(&layer.tiled.name).is_some_and(|meant| Role::of(meant).is_barrier());
        if !is_suspect
            || has_warning
            || layer.role != Role::Other
            || layer.style.settings.is_marked_open()
        {
            continue;
        }
        let step = grid.filled().count().div_ceil(SAMPLES).max(1);
        let (mut cells, mut open) = (0, 0);
        for (column, row, _) in grid.filled().step_by(step) {
            let cell = level.cell_box((column, row)).moved(layer.style.offset);
            // Water often lies under all the land.
            let mut over = layers[index + 1..].iter().take(16);
            let is_buried = verdict == Verdict::Doubtful
                && over.any(|(upper, grid)| upper.is_shown() && grid.get(column, row).is_some());
            cells += 1;
            open += usize::from(!is_buried && is_open(cell));
        }
        match verdict {
            _ if open as f32 <= cells as f32 * MOST_OPEN => {}
            Verdict::Open => warn_of_open_layer(layer, report),
            _ => walls::warn("the layer", &layer.tiled.name, &layer.place, report),
        }
    }
}

/// Looks at the properties of each tile that is placed and has no hitbox of its own.
pub fn check_tiles(tiles: &Tiles, context: &Context, report: &mut Report) {
    for (index, tile) in tiles.rules.iter().enumerate() {
        let is_decided = tile.has_shapes || tile.settings.solid.or(tile.settings.by_name).is_some();
        if !tile.is_used.get() || is_decided || tile.properties.is_empty() && tile.class.is_empty()
        {
            continue;
        }
        match context.walls.judge(&tile.class) {
            Verdict::WallIfShape => walls::warn(
                Quoted(&tile.class),
                &tile.class,
                &tiles.place(index),
                report,
            ),
            _ => check_properties(&tile.properties, &tiles.place(index), context, report),
        }
    }
}
