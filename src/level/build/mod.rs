//! From a `tiled::Map` to a [`Level`]: the game's conventions, and warnings where a map breaks them.

mod cells;
mod context;
mod curves;
mod depth;
mod depth_words;
mod doubt;
mod game;
mod geometry;
mod images;
mod joints;
mod layers;
mod markers;
mod masks;
mod misplaced;
mod names;
mod negations;
mod object_layer;
mod objects;
mod open_tiles;
mod open_walls;
mod properties;
mod reach;
mod scenery;
mod settings;
mod soil;
mod solidity;
mod solids;
mod stacking;
mod start;
mod surface;
mod tile_layer;
mod tiles;
mod tilesets;
mod unused;
mod values;
mod walls;

use std::collections::BTreeSet;
use std::path::Path;

use tiled::LayerType;

use self::context::Context;
use self::depth::Depths;
use self::images::Images;
use self::layers::FlatLayer;
use self::names::Role;
use self::properties::{Classes, Properties};
use self::soil::Soil;
use self::tiles::Tiles;
use super::read::{self, Area, Document, Files, Project};
use super::report::{Fault, Place, Report};
use super::scenery::{Content, RenderOrder};
use super::{Conventions, Level, TILE, fingerprint};
use crate::collision::{Aabb, Solids, Vec2, vec2};

const DEFAULT_PLAYER_SPEED: f32 = 200.0;

/// A level that is being built.
struct Builder<'a> {
    level: Level,
    context: &'a Context,
    report: &'a mut Report,
    /// `None` under the classic conventions.
    game: Option<game::Game>,
    tiles: Tiles,
    depths: Depths,
    stacking: stacking::Stacking,
    solids: solids::Solids,
    joints: joints::Joints,
    soil: Soil,
    goals: Vec<reach::Goal>,
    meteor_places: Vec<Place>,
    /// For each object that the game did not take: its layer, its position there, and whether it
    /// did anything.
    uses: Vec<(usize, usize, bool)>,
    /// The layer and the tile, for each painted tile that has a class.
    painted_classes: BTreeSet<(usize, usize)>,
}

/// Applies the conventions to the map that was read from `path`.
pub fn build(
    document: Document,
    project: &Project,
    path: &Path,
    conventions: &Conventions,
    files: &mut Files,
    report: &mut Report,
) -> Result<Level, Fault> {
    let Document {
        map,
        tilesets,
        tile_data,
    } = document;
    let file = &Place::file(path);
    let declared = Area::new(0, 0, map.width, map.height, file)?;
    if !map.infinite() {
        read::check_area(declared, file)?;
    }
    let context = &Context {
        conventions: conventions.clone(),
        walls: walls::Walls::new(conventions),
        classes: Classes::new(project, conventions.classic),
        scale: TILE / map.tile_width as f32,
        tile_size: vec2(TILE, TILE * map.tile_height as f32 / map.tile_width as f32),
    };
    let properties = context.classes.own(&map.properties, file);
    let properties = properties.over(&context.classes.defaults(&map.user_type));
    let mut level = bare_level(&map, &properties, context, file, report);
    let layers = layers::flatten(&map, context, file, report);
    curves::check(&layers, &tilesets, context.scale, file)?;
    let mut images = Images::new(files);
    let tiles = Tiles::new(tilesets, &mut images, context, report)?;
    let game = (!conventions.classic)
        .then(|| game::Game::new(&properties, path, &tiles, context, images.files, report))
        .transpose()?;
    let cells = cells::unpack(&layers, tile_data, &tiles, report)?;
    let area = if map.infinite() {
        cells::used_area(&cells, declared, file)?
    } else {
        declared
    };
    level.bounds = bounds(area, level.tile_size);
    let objects_of = |layer| objects::of_layer(layer, &tiles, context, report);
    let objects: Vec<_> = layers.iter().map(objects_of).collect();
    let start = start::among_objects(&layers, &objects, context, report)
        .or_else(|| start::among_tiles(&layers, &cells, &tiles, context));

    let mut builder = Builder {
        level,
        context,
        report,
        game,
        tiles,
        depths: Depths::new(
            &layers,
            start
                .as_ref()
                .and_then(|start| start.object.and(Some(start.layer))),
            area,
        ),
        solids: solids::Solids::default(),
        stacking: stacking::Stacking::default(),
        joints: joints::Joints::default(),
        soil: Soil::new(area),
        goals: Vec::new(),
        meteor_places: Vec::new(),
        uses: Vec::new(),
        painted_classes: BTreeSet::new(),
    };
    for ((layer, objects), cells) in layers.iter().zip(&objects).zip(cells) {
        let marker = start.as_ref().filter(|start| start.layer == layer.index);
        let start = marker.and_then(|start| start.object);
        let content = match layer.tiled.layer_type() {
            LayerType::Tiles(_) => Some(Content::Tiles(builder.add_tiles(layer, cells)?)),
            LayerType::Image(image) => {
                (builder.picture(layer, &image, &mut images, path)).map(Content::Picture)
            }
            _ => Some(Content::Sprites(
                builder.add_objects(layer, objects, start)?,
            )),
        };
        builder.add_layer(layer, content, marker.is_some());
    }

    builder
        .tiles
        .report_unreadable(images.files.is_pack(), builder.report);
    context.walls.report_unmatched(file, builder.report);
    builder.level.unused_images = builder.unused_images(&images);
    let mut game = builder.game.take();
    if let Some(game) = &mut game {
        let targets = game.aim(&layers, &objects, builder.report);
        let known = Vec::from_iter(game.classes().chain(unused::MARKERS));
        builder.report_unused(&layers, &objects, &targets, &known);
        properties.report_unused(builder.report);
        unused::check_class(&map.user_type, &[], file, context, builder.report);
    }
    let is_farm = game.as_ref().is_some_and(game::Game::is_farm);
    let mut level = builder.finish(&layers, start, is_farm, file)?;
    if !report.has_errors() {
        level.scenery.images = images
            .decode()
            .filter_map(|image| report.note(image))
            .collect();
    }
    if let Some(game) = game.filter(|_| !report.has_errors()) {
        game.finish(&mut level, file, report);
    }
    Ok(level)
}

fn bounds(area: Area, tile_size: Vec2) -> Aabb {
    let corner = vec2(area.left as f32, area.top as f32);
    let size = vec2(area.width as f32, area.height as f32);
    Aabb::from_corner(corner * tile_size, size * tile_size)
}

/// The level with nothing in it yet.
fn bare_level(
    map: &tiled::Map,
    properties: &Properties,
    context: &Context,
    file: &Place,
    report: &mut Report,
) -> Level {
    let Context {
        scale, tile_size, ..
    } = *context;
    misplaced::check_map(map, file, report);
    properties.warn_of_typos(
        &[&["player_speed"][..], &game::MAP_PROPERTIES].concat(),
        report,
    );
    let speed = properties.get(
        "player_speed",
        "a number above 0, in pixels a second",
        |value| values::number(value).filter(|&speed| speed > 0.0),
        report,
    );
    let player_speed = speed.map_or(DEFAULT_PLAYER_SPEED, |speed| speed * scale);

    let mut level = Level {
        scale,
        tile_size,
        player_speed,
        conventions: context.conventions.clone(),
        ..Level::default()
    };
    use tiled::RenderOrder::{LeftDown, LeftUp, RightUp};
    level.scenery.render_order = RenderOrder {
        leftward: matches!(map.render_order, LeftDown | LeftUp),
        upward: matches!(map.render_order, RightUp | LeftUp),
    };
    level.scenery.background = map.background_color.map(values::rgba);
    level.scenery.parallax_origin = vec2(map.parallax_origin_x, map.parallax_origin_y) * scale;
    level
}

impl Builder<'_> {
    /// Does what needs all the layers at once.
    fn finish(
        self,
        layers: &[FlatLayer],
        start: Option<start::Marker>,
        is_farm: bool,
        file: &Place,
    ) -> Result<Level, Fault> {
        let soil_layer = layers.iter().find(|layer| layer.role == Role::Farmable);
        let soil_layer = soil_layer.map_or(file, |layer| &layer.place);
        let suspects = open_tiles::suspects(&self.tiles, self.context);
        let Self {
            mut level,
            report,
            soil,
            ..
        } = self;
        soil::check_count(soil.count(), soil_layer)?;
        level.farmable = soil.list();
        level.scenery.tiles = self.tiles.pictures;
        level.hitboxes = self.solids.hitboxes;
        level.game.surfaces = self.solids.surfaces;
        // Faulty parts of the map were left out, so the checks below would give false warnings.
        if report.has_errors() {
            return Ok(level);
        }
        if level.hitboxes.is_empty() && is_farm {
            let cure = "Put tiles on a layer named Fence, or draw shapes on one named Collision";
            report.warn(
                file,
                format_args!("the map has no solids but its edge. {cure}"),
            );
        }
        level.fillers = self
            .joints
            .fillers(&level.hitboxes, &mut level.game.surfaces);
        let solids = level.solids();
        level.start = start::settle(start, &level, &solids, file, report);
        check_meteors(&level, &solids, &self.meteor_places, report);
        reach::check(&level, &solids, &self.goals, soil, file, soil_layer, report);
        misplaced::check_farm(&level, is_farm, file, report);
        if !self.context.conventions.classic {
            open_tiles::check(layers, &suspects, &level, &solids, self.context, report);
            level.open_layers = open_walls::open_layers(layers, &level);
            self.stacking.apply(&mut level, &solids);
        }
        level.fingerprint = fingerprint::of(&level);
        Ok(level)
    }
}

fn check_meteors(level: &Level, solids: &Solids, places: &[Place], report: &mut Report) {
    // Enough for any map made in Tiled, and a bound on the time for one made by a script.
    for (meteor, place) in level.meteors.iter().zip(places).take(1000) {
        let centre = Aabb::from_centre(meteor.position, Vec2::ONE);
        let stops_meteors = |id: usize| {
            level
                .hitboxes
                .get(id)
                .is_none_or(|hitbox| hitbox.stops_meteors)
        };
        let is_buried = solids
            .near(centre)
            .any(|(id, shape)| stops_meteors(id) && shape.overlaps_box(&centre));
        if is_buried || !level.bounds.encloses(&centre) {
            report.warn(
                place,
                "the meteor is inside a solid or outside the map. Move it to open ground",
            );
        }
    }
}
