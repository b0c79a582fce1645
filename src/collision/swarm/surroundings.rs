//! The walls and sensors that a body may meet during one tick, moving ones included.

use glam::Vec2;

use super::flight::Flight;
use super::stage::{Stage, Stepping};
use super::substeps::Substeps;
use super::wall::{Role, Wall, is_in_motion};
use super::wall_grid::{Filed, WallGrid};
use crate::collision::{Aabb, Body, Collider, ColliderId};

/// A wall that goes farther in one tick gets no more substeps for it. This bounds the work.
const MOST_WALL_TRAVEL: f32 = 4096.0;
/// With more colliders than this for each body, filing them all costs more than it saves.
const MOST_COLLIDERS_A_BODY: usize = 40;

pub struct Surroundings<'a> {
    pub stage: Stage<'a>,
    pub seconds: f32,
    /// The colliders that are swept along their way.
    movers: Vec<(Filed, ColliderId, &'a Collider)>,
    /// For a crowd. It changes the speed, and never the result.
    pub grid: Option<&'a WallGrid>,
    pub may_have_sensors: bool,
}

impl<'a> Surroundings<'a> {
    pub fn new(stage: Stage<'a>, seconds: f32) -> Self {
        let world = stage.world().filter(|_| stage.stepping == Stepping::Exact);
        let moving = (world.into_iter().flat_map(|world| world.moving()))
            .filter(|(_, collider)| is_in_motion(collider.velocity, collider.spin));
        let movers = moving.map(|(id, collider)| (in_motion(collider, seconds), id, collider));
        Self {
            stage,
            seconds,
            movers: movers.collect(),
            grid: None,
            may_have_sensors: stage.world().is_some(),
        }
    }

    /// Files the colliders in `grid`, if that is worth it for so many bodies.
    pub fn indexed_in(mut self, grid: &'a mut WallGrid, bodies: usize) -> Self {
        let (Some(world), Some(room)) = (self.stage.world(), self.stage.bounds()) else {
            return self;
        };
        if bodies > 0 && world.world_len() <= MOST_COLLIDERS_A_BODY * bodies {
            let has_movers = !self.movers.is_empty();
            let slots = world.slots().map(|slot| match slot {
                Some(it) if has_movers && is_in_motion(it.velocity, it.spin) => {
                    in_motion(it, self.seconds)
                }
                Some(it) => at_rest(it),
                None => Filed::VACANT,
            });
            grid.update(room, bodies, slots);
            (self.may_have_sensors, self.grid) = (grid.has_sensors(), Some(&*grid));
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

    /// False only if no wall of this role is in `area` at any time in the tick. It is quick.
    #[inline(always)]
    pub fn may_have(&self, role: Role, area: Aabb) -> bool {
        let leaves_the_room = || {
            self.stage
                .bounds()
                .is_some_and(|room| !room.encloses(&area))
        };
        self.grid.is_none_or(|grid| grid.may_overlap(role, area))
            || role == Role::Solid && leaves_the_room()
    }

    /// Whether `test` holds for any wall of this role that is in `area` at some time in the tick.
    /// It is also told how far that one travels.
    #[inline]
    pub fn any_near(
        &self,
        role: Role,
        body: &Body,
        area: Aabb,
        mut test: impl FnMut(Wall<'a>, f32) -> bool,
    ) -> bool {
        let stage = &self.stage;
        if role == Role::Solid && stage.any_side(area, |side| test(side, 0.0)) {
            return true;
        }
        if let (Some(grid), Some(world)) = (self.grid, stage.world())
            && let Some(answer) = grid.any_near(role, area, |slot, filed| {
                stage.meets(body, filed.layers)
                    && (world.in_slot(slot))
                        .is_some_and(|(id, it)| test(stage.wall(id, it), filed.travel))
            })
        {
            return answer;
        }
        self.any_in_world(role, body, area, &mut test)
    }

    /// Whether the body has run into a wall as it stands at the end of the tick, on its way toward `heading`.
    pub fn stops(&self, body: &Body, heading: Vec2) -> bool {
        let placed = self.stage.mask_of(body);
        self.any_near(Role::Solid, body, placed.bounds(), |wall, _| {
            wall.faces(heading) && wall.stops(&placed)
        })
    }

    /// The walls of this role that are `wanted` and that the flight may touch. Then how far the
    /// fastest wanted wall in its box travels.
    pub fn along(
        &self,
        role: Role,
        flight: &Flight,
        wanted: impl Fn(&Wall) -> bool,
    ) -> (Vec<Wall<'a>>, f32) {
        let (mut walls, mut farthest) = (Vec::new(), 0.0_f32);
        self.any_near(role, flight.body, flight.swept_box(), |wall, travel| {
            if wanted(&wall) {
                farthest = farthest.max(travel);
                if travel == MOST_WALL_TRAVEL || wall.outline.may_touch(flight, travel) {
                    walls.push(wall);
                }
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

    /// [`Self::any_near`] with no grid, and without the bounds.
    fn any_in_world(
        &self,
        role: Role,
        body: &Body,
        area: Aabb,
        test: &mut dyn FnMut(Wall<'a>, f32) -> bool,
    ) -> bool {
        let stage = &self.stage;
        let is_swept = |wall: &Wall| !self.movers.is_empty() && wall.is_moving();
        self.movers.iter().any(|&(filed, id, collider)| {
            filed.swept.overlaps(&area)
                && filed.role == role
                && stage.meets(body, filed.layers)
                && test(stage.wall(id, collider), filed.travel)
        }) || stage.any_inside(body, area, |wall| {
            Role::of(wall.is_sensor()) == role && !is_swept(&wall) && test(wall, 0.0)
        })
    }
}

#[inline]
fn at_rest(collider: &Collider) -> Filed {
    Filed {
        swept: collider.bounds(),
        travel: 0.0,
        layers: collider.layers,
        role: Role::of(collider.sensor),
    }
}

fn in_motion(collider: &Collider, seconds: f32) -> Filed {
    let (bounds, pivot) = (collider.bounds(), collider.position());
    let arm = ((bounds.min - pivot).abs().max((bounds.max - pivot).abs())).length();
    let (step, arc) = (
        collider.velocity * seconds,
        arm * collider.spin.abs() * seconds,
    );
    // No part gets farther from where it ends than the width of its circle.
    let turned = bounds.inflated(Vec2::splat(2.0 * arc.min(2.0 * arm) + 2.0));
    Filed {
        swept: turned.union(&turned.moved(-step)),
        travel: (step.length() + arc).min(MOST_WALL_TRAVEL),
        ..at_rest(collider)
    }
}
