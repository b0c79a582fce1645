//! What is solid now: the map's hitboxes, and the fences built on it.

use super::World;
use super::player::hitbox_at;
use crate::collision::{Aabb, Ray, Shape, Solids, Vec2};
use crate::level::{Level, PLAYER_SIZE};

/// The spacing of the places tried along a way. Under the farmer's width, so no wall is skipped.
const PROBE: f32 = 32.0;

#[derive(Clone)]
pub struct Terrain {
    pub for_farmer: Walls,
    /// The same, less the decoration.
    pub for_meteors: Walls,
    /// The farmable cell nearest to the middle of them all.
    pub field: Option<Vec2>,
}

/// The map's shapes have the first ids, and built fences the rest.
#[derive(Clone)]
pub struct Walls {
    pub solids: Solids,
    from_map: usize,
    built: Vec<usize>,
}

impl Terrain {
    pub fn of(level: &Level) -> Self {
        let cells = || {
            level
                .farmable
                .iter()
                .map(|&cell| level.cell_box(cell).centre())
        };
        let middle = Aabb::around(cells()).unwrap_or_default().centre();
        Self {
            for_farmer: Walls::of(level, |_| true),
            for_meteors: Walls::of(level, |stops_meteors| stops_meteors),
            field: cells().min_by_key(|cell| cell.distance(middle) as u32),
        }
    }
}

impl Walls {
    fn of(level: &Level, wanted: fn(bool) -> bool) -> Self {
        let hitboxes = level
            .hitboxes
            .iter()
            .filter(|hitbox| wanted(hitbox.stops_meteors));
        let fillers = level
            .fillers
            .iter()
            .filter(|filler| wanted(filler.stops_meteors));
        let from_map = hitboxes.clone().count() + fillers.clone().count();
        let mut solids = Solids::new(level.bounds);
        solids.extend(hitboxes.map(|hitbox| hitbox.shape.clone()));
        solids.extend(fillers.map(|filler| Shape::Box(filler.bounds)));
        Self {
            solids,
            from_map,
            built: Vec::new(),
        }
    }

    pub fn is_built(&self, id: usize) -> bool {
        id >= self.from_map
    }

    fn set_fences(&mut self, fences: &[Aabb]) {
        for id in self.built.drain(..) {
            self.solids.remove(id);
        }
        for &fence in fences {
            self.built.push(self.solids.insert(Shape::Box(fence)));
        }
    }

    /// Whether the map itself leaves `area` free, whatever has been built there.
    fn has_room(&self, area: Aabb) -> bool {
        let mut from_map = self.solids.near(area).filter(|&(id, _)| !self.is_built(id));
        self.solids.bounds().encloses(&area)
            && !from_map.any(|(_, shape)| shape.overlaps_box(&area))
    }
}

impl World {
    /// All that stops the farmer, but for meteors.
    pub fn solids(&self) -> &Solids {
        &self.terrain.for_farmer.solids
    }

    pub(super) fn can_stand(&self, position: Vec2) -> bool {
        !self.solids().blocks(&hitbox_at(position))
    }

    pub(super) fn has_room(&self, area: Aabb) -> bool {
        self.terrain.for_farmer.has_room(area)
    }

    /// Line of sight. A solid at the middle of `area` is the thing looked at, and hides nothing.
    pub(super) fn can_see(&self, from: Vec2, area: Aabb) -> bool {
        let sight = Ray::new(from, area.closest_point(from));
        let mut walls = self.terrain.for_meteors.solids.near(sight.bounds());
        !walls.any(|(_, wall)| !wall.contains(area.centre()) && sight.hits_shape(wall).is_some())
    }

    pub(super) fn is_clear_between(&self, from: Vec2, to: Vec2) -> bool {
        self.terrain
            .for_meteors
            .solids
            .cast(&Ray::new(from, to))
            .is_none()
    }

    /// How far, up to `most`, the map lets the farmer walk straight out from `start`.
    pub(super) fn open_run(&self, start: Vec2, direction: Vec2, most: f32) -> f32 {
        let distances = (1..=(most / PROBE) as u16).map(|step| f32::from(step) * PROBE);
        let open = |&distance: &f32| {
            self.terrain
                .for_meteors
                .has_room(hitbox_at(start + direction * distance))
        };
        distances.take_while(open).last().unwrap_or(0.0)
    }

    /// Brings the solids up to date. If a fence now lies on the farmer, they step aside.
    pub(super) fn fences_changed(&mut self) {
        let fences = self.fence_boxes();
        self.terrain.for_farmer.set_fences(&fences);
        self.terrain.for_meteors.set_fences(&fences);
        let position = self.state.player.position;
        if !self.can_stand(position) {
            let free = self.solids().nearest_free(position, PLAYER_SIZE);
            self.state.player.position = free.unwrap_or(self.level.start);
        }
    }
}
