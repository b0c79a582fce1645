//! The walls and sensors that a body may meet during one tick, moving ones included.

use glam::Vec2;

use super::flight::Flight;
use super::stage::{Stage, Stepping};
use super::substeps::Substeps;
use super::wall::Wall;
use crate::collision::{Aabb, Body, Collider};

/// A wall that goes farther in one tick gets no more substeps for it. This bounds the work.
const MOST_WALL_TRAVEL: f32 = 4096.0;

pub struct Surroundings<'a> {
    pub stage: Stage<'a>,
    pub seconds: f32,
    /// The colliders that are swept along their way.
    movers: Vec<Mover<'a>>,
}

struct Mover<'a> {
    swept: Aabb,
    /// How far its fastest part goes in the tick.
    travel: f32,
    collider: &'a Collider,
    wall: Wall<'a>,
}

impl<'a> Surroundings<'a> {
    pub fn new(stage: Stage<'a>, seconds: f32) -> Self {
        let world = stage.world().filter(|_| stage.stepping == Stepping::Exact);
        let moving = world.into_iter().flat_map(|world| world.moving());
        let movers = moving.filter_map(|(id, collider)| {
            Mover::new(Wall::collider(id, collider, &[]), collider, seconds)
        });
        Self {
            stage,
            seconds,
            movers: movers.collect(),
        }
    }

    #[inline(always)]
    pub fn flight<'b>(&self, body: &'b Body, start: f32, stop: f32) -> Flight<'b>
    where
        'a: 'b,
    {
        Flight {
            body,
            mask: &self.stage.masks[body.mask],
            seconds: self.seconds,
            start,
            stop,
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
        let is_swept = |wall: &Wall| !self.movers.is_empty() && wall.is_moving();
        (self.stage).any_near(body, area, |wall| !is_swept(&wall) && test(wall, 0.0))
            || self.movers.iter().any(|mover| {
                mover.swept.overlaps(&area)
                    && self.stage.meets(body, mover.collider)
                    && test(mover.wall.clone(), mover.travel)
            })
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
}

impl<'a> Mover<'a> {
    fn new(wall: Wall<'a>, collider: &'a Collider, seconds: f32) -> Option<Self> {
        let (bounds, pivot) = (collider.bounds(), collider.position());
        let arm = (bounds.min - pivot).abs().max((bounds.max - pivot).abs());
        let (step, arc) = (
            collider.velocity * seconds,
            arm.length() * collider.spin.abs() * seconds,
        );
        // No part gets farther from where it ends than the width of its circle.
        let turned = bounds.inflated(Vec2::splat(2.0 * arc.min(2.0 * arm.length()) + 2.0));
        wall.is_moving().then(|| Self {
            swept: turned.union(&turned.moved(-step)),
            travel: (step.length() + arc).min(MOST_WALL_TRAVEL),
            collider,
            wall,
        })
    }
}
