//! Warns of painted tiles that may be meant as a wall, and that the player can walk on.

use std::collections::BTreeMap;

use super::context::Context;
use super::doubt::Doubt;
use super::layers::FlatLayer;
use super::masks;
use super::names::Role;
use super::open_walls;
use super::tiles::Tiles;
use super::walls::{self, Verdict};
use crate::collision::{Aabb, Shape, Solids};
use crate::level::report::{Place, Report};
use crate::level::scenery::{Content, Grid};
use crate::level::{Level, walkable};

/// A layer, or a tile on it, is judged by this many of its cells.
const SAMPLES: usize = 2000;
/// A wall with a few open cells has doors. With more than this share it is no wall.
const MOST_OPEN: f32 = 0.25;

/// The placed tiles whose class, properties or tileset suggest a wall, by index.
pub type Suspects = BTreeMap<usize, (Doubt, Place)>;

pub fn suspects(tiles: &Tiles, context: &Context) -> Suspects {
    let undecided = tiles.rules.iter().enumerate().filter(|(_, tile)| {
        tile.is_used.get()
            && !tile.has_shapes
            && tile.settings.solid.or(tile.settings.by_name).is_none()
    });
    let doubts = undecided.filter_map(|(index, tile)| {
        let own = Doubt::of_name(&tile.class, context)
            .or_else(|| Doubt::of_properties(&tile.with_class, context));
        let doubt = own.map(|doubt| (doubt, tiles.place(index)));
        Some((index, doubt.or_else(|| tiles.doubt_of_set(index))?))
    });
    doubts.collect()
}

/// Looks at each tile layer once all the solids are known: another layer may hold its hitboxes.
pub fn check(
    layers: &[FlatLayer],
    suspects: &Suspects,
    level: &Level,
    solids: &Solids,
    context: &Context,
    report: &mut Report,
) {
    let grids = (level.scenery.layers.iter()).filter_map(|layer| match &layer.content {
        Content::Tiles(grid) => Some(grid),
        _ => None,
    });
    let layers = (layers.iter()).filter(|layer| layer.tiled.as_tile_layer().is_some());
    let layers: Vec<(&FlatLayer, &Grid)> = layers.zip(grids).collect();
    // Where the player's centre can get to, unless the map is too vast to tell.
    let reached = std::cell::LazyCell::new(|| {
        let region = walkable::from_start(solids, level.start);
        let mut reached = Solids::new(level.bounds);
        reached.extend(region.boxes.into_iter().map(Shape::Box));
        region.is_complete.then_some(reached)
    });
    for (index, &(layer, grid)) in layers.iter().enumerate() {
        if layer.role != Role::Other || open_walls::is_settled(layer, context) {
            continue;
        }
        let is_open = |(column, row), verdict| {
            let cell = level.cell_box((column, row)).moved(layer.style.offset);
            let inside = Aabb::from_centre(cell.centre(), cell.size() * 0.9);
            // Water often lies under all the land.
            let mut over = layers[index + 1..].iter().take(16);
            let is_buried = verdict == Verdict::Doubtful
                && over.any(|(upper, grid)| upper.is_shown() && grid.get(column, row).is_some());
            !is_buried
                && !solids.blocks(&inside)
                && (reached.as_ref()).is_none_or(|reached| reached.near(inside).next().is_some())
        };
        if !check_layer(layer, grid, is_open, context, report) {
            check_tiles(grid, suspects, is_open, report);
        }
    }
}

/// Returns whether it warned.
fn check_layer(
    layer: &FlatLayer,
    grid: &Grid,
    is_open: impl Fn((i32, i32), Verdict) -> bool,
    context: &Context,
    report: &mut Report,
) -> bool {
    let (name, place) = (&layer.tiled.name, &layer.place);
    let is_mostly_open = |verdict| {
        let step = grid.filled().count().div_ceil(SAMPLES).max(1);
        let mut tally = Tally::default();
        for (column, row, _) in grid.filled().step_by(step) {
            tally.add(is_open((column, row), verdict));
        }
        tally.is_open()
    };
    let doubt = layer.doubt(context);
    if context.walls.judge(name) == Verdict::Open && is_mostly_open(Verdict::Open) {
        open_walls::warn_of_open_layer(layer, report);
    } else if let Some(doubt) = doubt.filter(|doubt| is_mostly_open(doubt.verdict)) {
        doubt.warn(place, report);
    } else if !walls::is_named_as_picture(name)
        && let Some(likeness) = masks::likeness(layer, grid)
        && is_mostly_open(Verdict::Unsure)
    {
        walls::warn(
            format_args!("the layer, which {likeness},"),
            name,
            place,
            report,
        );
    } else {
        return false;
    }
    true
}

fn check_tiles(
    grid: &Grid,
    suspects: &Suspects,
    is_open: impl Fn((i32, i32), Verdict) -> bool,
    report: &mut Report,
) {
    if suspects.is_empty() {
        return;
    }
    let mut tallies = BTreeMap::<usize, Tally>::new();
    for (column, row, cell) in grid.filled() {
        if let Some((doubt, _)) = suspects.get(&cell.tile()) {
            let tally = tallies.entry(cell.tile()).or_default();
            if tally.cells < SAMPLES {
                tally.add(is_open((column, row), doubt.verdict));
            }
        }
    }
    for (tile, _) in tallies.iter().filter(|(_, tally)| tally.is_open()) {
        let (doubt, place) = &suspects[tile];
        doubt.warn(place, report);
    }
}

#[derive(Default)]
struct Tally {
    cells: usize,
    open: usize,
}

impl Tally {
    fn add(&mut self, is_open: bool) {
        self.cells += 1;
        self.open += usize::from(is_open);
    }

    fn is_open(&self) -> bool {
        self.open as f32 > self.cells as f32 * MOST_OPEN
    }
}
