//! All that is solid now, in one world of colliders: the map, the rim, the pieces and the farmer.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::grid::Cell;
use super::parts::{FLIP_TICKS, Land, Layout, Source, hitbox_at};
use super::setting::{Options, Setting};
use crate::collision::{
    Aabb, Circle, Collider, ColliderId, Colliders, Geometry, Layers, Material, Query, Ray, Shape,
    Vec2, vec2,
};
use crate::level::game::{MapGame, Solid};
use crate::rules::{Id, Outline, Piece, Response, Rules, Side, Surface};
use crate::tick::TICK;

/// Who meets a collider.
pub const FARMER: Layers = Layers::bit(0);
pub const SPARKS: Layers = Layers::bit(1);
pub const STONES: Layers = Layers::bit(2);
/// It stops a pebble, and hides what is behind it.
const SIGHT: Layers = Layers::bit(3);
/// The map's own, so nothing can be sown or built there.
const MAP: Layers = Layers::bit(4);
/// The map's own, so no meteor is aimed across it.
const MAP_WALL: Layers = Layers::bit(5);
const METEORS: Layers = SPARKS.union(STONES);

const RIM_THICKNESS: f32 = 64.0;
/// The spacing of the places tried along a way. Under the farmer's width, so no wall is skipped.
const PROBE: f32 = 32.0;

/// What a collider is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Map(Solid),
    Rim,
    Farmer,
    Shield,
    /// An index into [`Terrain::fixtures`].
    Fixture(usize),
}

/// A piece, or a shape of the map that has a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixture {
    /// `None` for a shape of the map.
    pub kind: Option<Id>,
    pub centre: Vec2,
    /// At rest.
    pub angle: f32,
    pub surface: Surface,
    /// Its tile, if the player built it.
    pub built: Option<Cell>,
    /// How far it reaches from its centre.
    pub radius: f32,
    pub source: Source,
}

impl Fixture {
    /// Its angle, `back` (0 to 1) of a tick ago.
    pub fn angle_on(&self, table: &Layout, back: f32) -> f32 {
        let seconds = (f64::from(table.clock) - f64::from(back)) * f64::from(TICK);
        let flip =
            f32::from(table.flip) - back * (f32::from(table.flip) - f32::from(table.previous_flip));
        let spun = (f64::from(self.surface.spin) * seconds % TAU) as f32;
        self.angle + spun + self.surface.swing * flip / f32::from(FLIP_TICKS)
    }

    fn spin_on(&self, table: &Layout) -> f32 {
        let flipped = f32::from(table.flip) - f32::from(table.previous_flip);
        self.surface.spin + self.surface.swing * flipped / (f32::from(FLIP_TICKS) * TICK)
    }
}

/// Sources are told apart by their top bits, which leave room for any index or tile.
const MAP_SOURCES: Source = 1 << 30;
const TILE_SOURCES: Source = 2 << 30;

#[derive(Clone)]
pub struct Terrain {
    pub colliders: Colliders<Part>,
    /// The map's, and then those that come and go.
    pub fixtures: Vec<Fixture>,
    /// The colliders of each fixture.
    shapes: Vec<Vec<ColliderId>>,
    from_map: usize,
    farmer: ColliderId,
    shield: ColliderId,
}

impl Terrain {
    pub fn new(setting: &Setting, options: Options) -> Self {
        let level = &setting.level;
        let mut colliders = Colliders::bounded(level.bounds);
        let mut body =
            |part| colliders.insert(Collider::new(hitbox_at(level.start)).on(Layers::NONE), part);
        let mut terrain = Self {
            farmer: body(Part::Farmer),
            shield: body(Part::Shield),
            colliders,
            fixtures: Vec::new(),
            shapes: Vec::new(),
            from_map: 0,
        };
        terrain.add_walls(setting);
        if setting.rules.switches.rim {
            terrain.add_rim(setting.table);
        }
        if let Some(game) = setting.map_game() {
            terrain.add_map_fixtures(game, &setting.rules, options);
        }
        terrain.from_map = terrain.fixtures.len();
        terrain
    }

    fn add_walls(&mut self, setting: &Setting) {
        let surfaces = setting
            .map_game()
            .into_iter()
            .flat_map(|game| &game.surfaces);
        let replaced: BTreeSet<Solid> = surfaces.filter_map(|surface| surface.replaces).collect();
        let hitboxes = (setting.level.hitboxes.iter().enumerate()).map(|(index, hitbox)| {
            (
                Solid::Hitbox(index),
                hitbox.shape.clone(),
                hitbox.stops_meteors,
            )
        });
        let fillers = (setting.level.fillers.iter().enumerate()).map(|(index, filler)| {
            (
                Solid::Filler(index),
                Shape::Box(filler.bounds),
                filler.stops_meteors,
            )
        });
        for (solid, shape, stops_meteors) in hitboxes.chain(fillers) {
            let more = if stops_meteors {
                METEORS | SIGHT | MAP_WALL
            } else {
                Layers::NONE
            };
            if !replaced.contains(&solid) {
                self.colliders.insert(
                    Collider::new(shape).on(FARMER | MAP | more),
                    Part::Map(solid),
                );
            }
        }
    }

    fn add_rim(&mut self, table: Aabb) {
        let (Aabb { min, max }, outer) = (table, table.inflated(Vec2::splat(2.0 * RIM_THICKNESS)));
        for side in [
            Aabb::new(outer.min, vec2(outer.max.x, min.y)),
            Aabb::new(outer.min, vec2(min.x, outer.max.y)),
            Aabb::new(vec2(outer.min.x, max.y), outer.max),
            Aabb::new(vec2(max.x, outer.min.y), outer.max),
        ] {
            self.colliders
                .insert(Collider::new(side).on(METEORS), Part::Rim);
        }
    }

    fn add_map_fixtures(&mut self, game: &MapGame, rules: &Rules, options: Options) {
        for drawn in &game.surfaces {
            let fixture = self.fixture(None, drawn.centre, 0.0, drawn.surface);
            let blocks = if drawn.replaces.is_some() {
                FARMER | MAP
            } else {
                Layers::NONE
            };
            let about_centre = Geometry::from(drawn.shape.clone()).moved(-drawn.centre);
            let mut collider = Collider::new(about_centre).at(drawn.centre);
            collider.one_way = drawn.passage;
            self.add(fixture, [collider], blocks);
        }
        let solution = game.solution.iter().filter(|_| options.solution);
        for placed in game.pieces.iter().chain(solution) {
            if let Some(kind) = rules.pieces.find(placed.kind) {
                let surface = placed.surface.unwrap_or(kind.surface);
                let fixture = self.fixture(Some(kind.id), placed.position, placed.angle, surface);
                self.add(fixture, posed(kind, fixture), stops_farmer(&surface));
            }
        }
    }

    fn fixture(&self, kind: Option<Id>, centre: Vec2, angle: f32, surface: Surface) -> Fixture {
        let source = MAP_SOURCES | self.fixtures.len() as Source;
        Fixture {
            kind,
            centre,
            angle,
            surface,
            built: None,
            radius: 0.0,
            source,
        }
    }

    /// `blocks` is the layers that it has as well as the meteors'.
    fn add(
        &mut self,
        mut fixture: Fixture,
        shapes: impl IntoIterator<Item = Collider>,
        blocks: Layers,
    ) {
        let (part, surface) = (Part::Fixture(self.fixtures.len()), fixture.surface);
        let mut material = Material::default().with_kick(surface.kick);
        material.restitution = surface.bounce;
        let mut ids = Vec::new();
        for shape in shapes {
            let corners = shape
                .bounds()
                .corners()
                .map(|corner| corner.distance(fixture.centre));
            fixture.radius = corners.into_iter().fold(fixture.radius, f32::max);
            let mut collider = shape.with_material(material);
            collider.one_way = collider.one_way.or(surface.one_way.map(Side::direction));
            let parts = match surface.meteors {
                Response::Bounce if surface.moves() => vec![collider.on(METEORS)],
                Response::Bounce => vec![collider.on(METEORS | SIGHT | blocks)],
                _ if blocks == Layers::NONE => vec![collider.on(METEORS).sensor()],
                _ => vec![collider.clone().on(blocks), collider.on(METEORS).sensor()],
            };
            ids.extend(
                parts
                    .into_iter()
                    .map(|collider| self.colliders.insert(collider, part)),
            );
        }
        self.fixtures.push(fixture);
        self.shapes.push(ids);
    }

    /// Brings the built pieces, and the crops that stand as pieces, up to date.
    pub fn rebuild(&mut self, land: &Land, setting: &Setting) {
        let (level, rules) = (&setting.level, &setting.rules);
        for id in self.shapes.drain(self.from_map..).flatten() {
            self.colliders.remove(id);
        }
        self.fixtures.truncate(self.from_map);
        let on_tile = |kind: Id, cell: Cell| Fixture {
            kind: Some(kind),
            centre: cell.centre(level),
            angle: 0.0,
            surface: rules.pieces[kind].surface,
            built: None,
            radius: 0.0,
            source: TILE_SOURCES | (cell.x as Source & 0x7fff) << 15 | cell.y as Source & 0x7fff,
        };
        for piece in &land.table.pieces {
            let kind = &rules.pieces[piece.kind];
            let fixture = Fixture {
                built: Some(piece.cell),
                ..on_tile(kind.id, piece.cell)
            };
            let blocks = stops_farmer(&kind.surface);
            match kind.shapes[0] {
                Outline::Box(size) if kind.joins => {
                    let runs = land.table.runs_from(piece, size, level).into_iter();
                    self.add(fixture, runs.map(Collider::new), blocks);
                }
                _ => {
                    let fixture = Fixture {
                        angle: piece.turn.angle(),
                        ..fixture
                    };
                    self.add(fixture, posed(kind, fixture), blocks);
                }
            }
        }
        for (cell, plant) in land
            .field
            .plants()
            .filter(|(_, plant)| plant.is_ripe(rules))
        {
            if let Some(kind) = rules.crops[plant.crop].ripe_piece {
                let fixture = on_tile(kind, cell);
                self.add(fixture, posed(&rules.pieces[kind], fixture), Layers::NONE);
            }
        }
        self.turn(&land.table);
    }

    /// Puts the windmills and flippers where they are now.
    pub fn turn(&mut self, table: &Layout) {
        let all = self.fixtures.iter().zip(&self.shapes);
        for (fixture, ids) in all.filter(|(fixture, _)| fixture.surface.moves()) {
            for &id in ids {
                self.colliders.update(id, |collider| {
                    collider.set_pose(fixture.centre, fixture.angle_on(table, 0.0));
                    collider.spin = fixture.spin_on(table);
                });
            }
        }
    }

    /// Stands the farmer and the shield, where there is one, in the way of stones. Returns their ids.
    pub fn place_farmer(&mut self, boxes: [Option<Aabb>; 2], velocity: Vec2) -> Vec<ColliderId> {
        let mut standing = Vec::new();
        for (id, bounds) in [self.farmer, self.shield].into_iter().zip(boxes) {
            self.colliders.update(id, |collider| {
                (collider.layers, collider.velocity) = (Layers::NONE, Vec2::ZERO);
                if let Some(bounds) = bounds {
                    collider.set_geometry(bounds);
                    (collider.layers, collider.velocity) = (STONES, velocity);
                    standing.push(id);
                }
            });
        }
        standing
    }

    pub fn has_flippers(&self) -> bool {
        self.fixtures
            .iter()
            .any(|fixture| fixture.surface.swing != 0.0)
    }

    /// All that stops the farmer, but for meteors.
    pub fn for_farmer(&self) -> Query<'_> {
        self.colliders.on(FARMER)
    }

    /// The part of that which is the map's own.
    pub fn map(&self) -> Query<'_> {
        self.colliders.on(MAP)
    }

    /// The walls and still pieces that stop a meteor, a pebble or a look.
    pub fn walls(&self) -> Query<'_> {
        self.colliders.on(SIGHT)
    }

    pub fn can_stand(&self, position: Vec2) -> bool {
        !self.for_farmer().blocks(&hitbox_at(position))
    }

    /// Whether the map itself leaves `area` free, whatever has been built there.
    pub fn has_room(&self, area: Aabb) -> bool {
        let mut pieces = self.fixtures[..self.from_map]
            .iter()
            .filter(|fixture| fixture.kind.is_some());
        let crowds = |piece: &Fixture| {
            area.inflated(Vec2::splat(PROBE - 2.0))
                .contains(piece.centre)
        };
        !self.map().blocks(&area) && !pieces.any(crowds)
    }

    /// Line of sight. A solid at the middle of `area` is the thing looked at, and hides nothing.
    pub fn can_see(&self, from: Vec2, area: Aabb) -> bool {
        let sight = Ray::new(from, area.closest_point(from));
        let mut walls = self
            .walls()
            .near(sight.bounds())
            .map(|(_, wall)| wall.geometry());
        !walls.any(|wall| !wall.contains(area.centre()) && sight.hits(wall).is_some())
    }

    pub fn is_clear_between(&self, from: Vec2, to: Vec2) -> bool {
        self.walls().cast_ray(&Ray::new(from, to)).is_none()
    }

    /// How far, up to `most`, the map lets the farmer walk straight out from `start`.
    pub fn open_run(&self, start: Vec2, direction: Vec2, most: f32) -> f32 {
        let distances = (1..=(most / PROBE) as u16).map(|step| f32::from(step) * PROBE);
        let map = self.colliders.on(MAP_WALL);
        let is_open = |&distance: &f32| !map.blocks(&hitbox_at(start + direction * distance));
        distances.take_while(is_open).last().unwrap_or(0.0)
    }
}

/// The farmer steps over what is flat, and ducks what moves.
fn stops_farmer(surface: &Surface) -> Layers {
    match surface.meteors {
        Response::Bounce if !surface.moves() => FARMER,
        _ => Layers::NONE,
    }
}

fn posed(kind: &Piece, fixture: Fixture) -> impl Iterator<Item = Collider> {
    let shapes = kind
        .shapes
        .iter()
        .map(|outline| Collider::new(geometry(outline)));
    shapes.map(move |shape| shape.at(fixture.centre).with_angle(fixture.angle))
}

fn geometry(outline: &Outline) -> Geometry {
    match outline {
        Outline::Box(size) => Aabb::from_centre(Vec2::ZERO, *size).into(),
        Outline::Circle { radius, at } => Circle::new(*at, *radius).into(),
        Outline::Polygon(points) => Shape::Polygon(points.clone()).into(),
    }
}
