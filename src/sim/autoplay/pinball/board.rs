//! The table as the autoplayer pictures it: a grid of squares, and every piece as capsules.

use super::plan::{Plan, Post};
use crate::collision::{Aabb, Vec2, vec2};
use crate::level::PLAYER_SIZE;
use crate::rules::{Outline, Piece, Response, Rules, Surface};
use crate::sim::grid::unit;
use crate::sim::play::farming;
use crate::sim::{Cell, Part, World};

const SQUARE: f32 = 32.0;
/// Of a larger table it pictures only this much, about the field.
const WIDEST: Vec2 = vec2(1536.0, 1024.0);
const MOST_BEDS: usize = 32;
/// No meteor that it follows reaches further from its centre.
pub const WIDEST_METEOR: f32 = 24.0;
/// A windmill turns back about as much as a post with this share of its reach.
const SAILS_COVER: f32 = 0.75;
/// A well that pulls is taken as one pixel wider for each this much pull.
const PULL_A_PIXEL: f32 = 25.0;

/// All that is within `radius` of a line.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub centre: Vec2,
    /// Of length 1.
    pub along: Vec2,
    pub half_length: f32,
    pub radius: f32,
    pub surface: Surface,
    /// The direction in which it can be crossed, or zero.
    pub one_way: Vec2,
    /// For the shield, the way that it bats; else zero.
    pub bats: Vec2,
    /// The same for all the capsules of one piece, and never 0.
    pub source: u32,
}

impl Capsule {
    fn round(centre: Vec2, radius: f32, surface: Surface, source: u32) -> Self {
        Self {
            centre,
            along: Vec2::X,
            half_length: 0.0,
            radius: radius + surface.pull / PULL_A_PIXEL,
            surface,
            one_way: Vec2::ZERO,
            bats: Vec2::ZERO,
            source,
        }
    }

    /// From the nearest point of its line to `point`.
    pub fn offset(&self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        let along = offset.dot(self.along).min(self.half_length);
        offset - self.along * along.max(-self.half_length)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Square {
    /// A bit for each of [`Board::capsules`] that a meteor here might touch.
    pub near: u128,
    /// An index into [`Board::field`].
    pub bed: Option<u8>,
    pub is_wall: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub area: Aabb,
    /// The tiles on which it sows, and those on which it builds, in order.
    pub field: Vec<Cell>,
    pub sites: Vec<Cell>,
    pub capsules: Vec<Capsule>,
    /// How many of those are the map's own.
    fixed: usize,
    columns: usize,
    squares: Vec<Square>,
}

impl Board {
    pub fn of(world: &World) -> Self {
        let (setting, terrain) = (world.setting(), world.terrain());
        let (table, size) = (setting.table, setting.table.size().min(WIDEST));
        let corner = setting.field.unwrap_or(table.centre()) - size / 2.0;
        let area = Aabb::from_corner(corner.min(table.max - size).max(table.min), size);
        let (columns, rows) = ((size / SQUARE).ceil()).as_uvec2().into();
        let centres = (0..columns * rows).map(|index| {
            area.min + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * SQUARE
        });

        let mut cells: Vec<Cell> = centres.clone().map(|at| world.cell_at(at)).collect();
        cells.sort();
        cells.dedup();
        let (mut field, mut sites): (Vec<Cell>, Vec<Cell>) = (cells.into_iter())
            .filter(|cell| table.contains(world.cell_centre(*cell)))
            .filter(|cell| terrain.has_room(cell.core(world.level())))
            .partition(|&cell| farming::is_arable(world, cell));
        field.sort_by_key(|&cell| world.cell_centre(cell).distance(area.centre()) as u32);
        sites.extend(field.split_off(field.len().min(MOST_BEDS)));
        sites.sort();

        let square = |at: Vec2| {
            let middle = Aabb::from_centre(at, Vec2::splat(SQUARE * 0.75));
            let is_wall = terrain.walls().near(middle).any(|(id, wall)| {
                matches!(terrain.colliders.data(id), Some(Part::Map(_)))
                    && wall.geometry().overlaps_box(&middle)
            });
            let bed = field.iter().position(|&cell| cell == world.cell_at(at));
            Square {
                near: 0,
                bed: bed.map(|index| index as u8),
                is_wall,
            }
        };
        let mut capsules = Vec::new();
        for fixture in &terrain.fixtures {
            let (at, source) = (fixture.centre, capsules.len() as u32 + 1);
            match fixture.kind {
                _ if fixture.built.is_some() || !area.contains(at) => {}
                Some(kind) => {
                    let kind = &world.rules().pieces[kind];
                    add_piece(&mut capsules, kind, fixture.surface, at, fixture.angle)
                }
                None => capsules.push(Capsule::round(
                    at,
                    fixture.radius / 2.0,
                    fixture.surface,
                    source,
                )),
            }
        }
        capsules.truncate(u128::BITS as usize / 2);
        Self {
            area,
            squares: centres.map(square).collect(),
            field,
            sites,
            fixed: capsules.len(),
            capsules,
            columns: columns as usize,
        }
    }

    pub fn is_site(&self, cell: Cell) -> bool {
        self.sites.binary_search(&cell).is_ok()
    }

    /// `None` beyond the rim.
    pub fn square(&self, point: Vec2) -> Option<&Square> {
        let (x, y) = self.place(point);
        let square = self.squares.get(y * self.columns + x);
        square.filter(|_| point.cmpgt(self.area.min).all() && point.cmplt(self.area.max).all())
    }

    fn place(&self, point: Vec2) -> (usize, usize) {
        let place = (point - self.area.min) * (1.0 / SQUARE);
        (
            (place.x as u32 as usize).min(self.columns.saturating_sub(1)),
            place.y as u32 as usize,
        )
    }

    /// Stands the pieces of `plan` on the board, in place of the last plan's.
    pub fn lay_out(&mut self, world: &World, rules: &Rules, plan: &Plan) {
        self.capsules.truncate(self.fixed);
        self.capsules
            .extend(plan.post.map(|post| shield(rules, post)));
        for piece in &plan.pieces {
            let (kind, at) = (&rules.pieces[piece.kind], world.cell_centre(piece.cell));
            add_piece(
                &mut self.capsules,
                kind,
                kind.surface,
                at,
                piece.turn.angle(),
            );
        }
        self.capsules.truncate(u128::BITS as usize);
        self.squares.iter_mut().for_each(|square| square.near = 0);
        for (index, capsule) in self.capsules.iter().enumerate() {
            let reach = capsule.along.abs() * capsule.half_length + capsule.radius + WIDEST_METEOR;
            let (left, top) = self.place(capsule.centre - reach);
            let (right, bottom) = self.place(capsule.centre + reach);
            let rows = self.squares.chunks_mut(self.columns.max(1));
            for row in rows.take(bottom + 1).skip(top) {
                (row[left..=right].iter_mut()).for_each(|square| square.near |= 1 << index);
            }
        }
    }
}

fn shield(rules: &Rules, post: Post) -> Capsule {
    let ahead = post.facing.direction();
    let surface = Surface {
        meteors: Response::Pass,
        charge: rules.shield.charge,
        ..Surface::default()
    };
    Capsule {
        along: ahead.perp(),
        half_length: rules.shield.length / 2.0 - 8.0,
        bats: ahead,
        ..Capsule::round(
            post.at + ahead * (PLAYER_SIZE / 2.0 + 8.0),
            8.0,
            surface,
            u32::MAX,
        )
    }
}

fn add_piece(capsules: &mut Vec<Capsule>, kind: &Piece, surface: Surface, at: Vec2, angle: f32) {
    let (turn, source) = (unit(angle), capsules.len() as u32 + 1);
    for outline in &kind.shapes {
        let bounds = match outline {
            Outline::Box(size) => Aabb::from_centre(Vec2::ZERO, *size),
            Outline::Circle { radius, at } => Aabb::from_centre(*at, Vec2::splat(2.0 * radius)),
            Outline::Polygon(points) => Aabb::around(points.iter().copied()).unwrap_or_default(),
        };
        let half = bounds.size() / 2.0;
        if surface.spin != 0.0 {
            let reach = half.max_element() * SAILS_COVER;
            return capsules.push(Capsule::round(at, reach, surface, source));
        }
        let centre = at + turn.rotate(bounds.centre());
        let one_way = surface.one_way.map(|side| turn.rotate(side.direction()));
        capsules.push(Capsule {
            along: if half.x >= half.y { turn } else { turn.perp() },
            half_length: half.max_element() - half.min_element(),
            one_way: one_way.unwrap_or_default(),
            ..Capsule::round(centre, half.min_element(), surface, source)
        });
    }
}
