//! The walls and sensors that a body may meet during one tick, moving ones included.

use glam::Vec2;

use super::flight::Flight;
use super::stage::{Stage, Stepping};
use super::substeps::Substeps;
use super::wall::Wall;
use super::wall_grid::{Filed, WallGrid};
use crate::collision::{Aabb, Body, Collider};

/// A wall that goes farther in one tick gets no more substeps for it. This bounds the work.
const MOST_WALL_TRAVEL: f32 = 4096.0;
/// With more colliders than this for each body, filing them all costs more than it saves.
const MOST_COLLIDERS_A_BODY: usize = 3;

pub struct Surroundings<'a> {
    pub stage: Stage<'a>,
    pub seconds: f32,
    /// The colliders that are swept along their way.
    movers: Vec<Filed<'a>>,
    /// For a crowd. It changes the speed, and never the result.
    pub grid: Option<WallGrid<'a>>,
    pub may_have_sensors: bool,
}

impl<'a> Surroundings<'a> {
    pub fn new(stage: Stage<'a>, seconds: f32) -> Self {
        let world = stage.world().filter(|_| stage.stepping == Stepping::Exact);
        let moving = (world.into_iter().flat_map(|world| world.moving()))
            .filter(|&(id, collider)| stage.wall(id, collider).is_moving());
        let movers = moving.map(|(id, collider)| (sweep_of(collider, seconds).0, id, collider));
        Self {
            stage,
            seconds,
            movers: movers.collect(),
            grid: None,
            may_have_sensors: stage.world().is_some(),
        }
    }

    /// Files the colliders in a grid, if that is worth it for so many bodies.
    pub fn indexed_for(mut self, bodies: usize) -> Self {
        let (Some(world), Some(room)) = (self.stage.world(), self.stage.bounds()) else {
            return self;
        };
        if bodies > 0 && world.world_len() <= MOST_COLLIDERS_A_BODY * bodies {
            let mut filed = Vec::with_capacity(world.world_len());
            let still = (world.iter()).filter(|&(id, it)| !self.is_swept(&self.stage.wall(id, it)));
            filed.extend(still.map(|(id, collider)| (collider.bounds(), id, collider)));
            filed.extend(&self.movers);
            self.may_have_sensors = filed.iter().any(|(.., collider)| collider.sensor);
            if !filed.is_empty() {
                self.grid = WallGrid::new(room, filed, bodies);
            }
        }
        self
    }

    #[inline(always)]
    pub fn flight<'b>(&self, body: &'b Body, start: f32, stop: f32) -> Flight<'b>
    where
        'a: 'b,
    {
        Flight {
            start,
            stop,
            ..Flight::whole(body, self.stage.masks, self.seconds)
        }
    }

    /// Whether `test` holds for any wall or sensor that is in `area` at some time in the tick.
    /// It is also told how far that one travels.
    #[inline]
    pub fn any_near(
        &self,
        body: &Body,
        area: Aabb,
        mut test: impl FnMut(Wall<'a>, f32) -> bool,
    ) -> bool {
        if self.stage.any_side(area, |side| test(side, 0.0)) {
            return true;
        }
        let mut visit = |wall: Wall<'a>, collider: &Collider| {
            let travel = self
                .is_swept(&wall)
                .then(|| sweep_of(collider, self.seconds).1);
            self.stage.meets(body, collider) && test(wall, travel.unwrap_or(0.0))
        };
        let mut filed =
            |&(_, id, collider): &Filed<'a>| visit(self.stage.wall(id, collider), collider);
        if let Some(mut near) = self.grid.as_ref().and_then(|grid| grid.near(area)) {
            return near.any(filed);
        }
        (self.movers.iter()).any(|mover| mover.0.overlaps(&area) && filed(mover))
            || (self.stage).any_inside(body, area, |wall| !self.is_swept(&wall) && test(wall, 0.0))
    }

    /// Those along the flight that are `wanted`, and how far the fastest of them travels.
    pub fn along(&self, flight: &Flight, wanted: impl Fn(&Wall) -> bool) -> (Vec<Wall<'a>>, f32) {
        let (mut walls, mut farthest) = (Vec::new(), 0.0_f32);
        self.any_near(flight.body, flight.swept_box(), |wall, travel| {
            if wanted(&wall) {
                walls.push(wall);
                farthest = farthest.max(travel);
            }
            false
        });
        (walls, farthest)
    }

    /// The substeps of a flight among walls that travel `pixels`.
    pub fn substeps(flight: &Flight, pixels: f32) -> impl Iterator<Item = f32> + use<> {
        Substeps::new(flight.travel() + pixels, flight.start, flight.stop).one_by_one()
    }

    /// How far back from the end of the tick to pose the walls for `time`.
    #[inline]
    pub fn rewind(&self, time: f32) -> f32 {
        if self.movers.is_empty() {
            0.0
        } else {
            (1.0 - time) * self.seconds
        }
    }

    #[inline]
    fn is_swept(&self, wall: &Wall) -> bool {
        !self.movers.is_empty() && wall.is_moving()
    }
}

/// The box that a moving collider sweeps in the tick, and how far its fastest part goes.
fn sweep_of(collider: &Collider, seconds: f32) -> (Aabb, f32) {
    let (bounds, pivot) = (collider.bounds(), collider.position());
    let arm = ((bounds.min - pivot).abs().max((bounds.max - pivot).abs())).length();
    let (step, arc) = (
        collider.velocity * seconds,
        arm * collider.spin.abs() * seconds,
    );
    // No part gets farther from where it ends than the width of its circle.
    let turned = bounds.inflated(Vec2::splat(2.0 * arc.min(2.0 * arm) + 2.0));
    let travel = (step.length() + arc).min(MOST_WALL_TRAVEL);
    (turned.union(&turned.moved(-step)), travel)
}
