//! Fences that the player builds: hitboxes that come and go in play.

use super::tuning::*;
use super::{Cell, Chore, Deed, Event, Fence, Gain, Refusal, Target, World};
use crate::collision::{Aabb, Vec2, vec2};

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

impl Cell {
    pub fn offset(self, (x, y): (i32, i32)) -> Self {
        Self {
            x: self.x.saturating_add(x),
            y: self.y.saturating_add(y),
        }
    }
}

impl World {
    pub fn fence(&self, cell: Cell) -> Option<&Fence> {
        self.state.fences.iter().find(|fence| fence.cell == cell)
    }

    /// The hitboxes of a fence on `cell`: a rail to each neighbour, or a hurdle if it has none.
    fn rails(&self, cell: Cell) -> Vec<Aabb> {
        let neighbours = SIDES.map(|side| cell.offset(side));
        let joined = neighbours
            .into_iter()
            .filter(|&next| self.fence(next).is_some());
        let rails: Vec<Aabb> = joined.map(|next| self.rail(cell, next)).collect();
        if rails.is_empty() {
            vec![self.hurdle(cell)]
        } else {
            rails
        }
    }

    fn rail(&self, from: Cell, to: Cell) -> Aabb {
        let post = |cell| Aabb::from_centre(self.cell_centre(cell), Vec2::splat(FENCE_THICKNESS));
        post(from).union(&post(to))
    }

    pub(super) fn hurdle(&self, cell: Cell) -> Aabb {
        Aabb::from_centre(self.cell_centre(cell), vec2(HURDLE_LENGTH, FENCE_THICKNESS))
    }

    /// The hitboxes of every built fence. A straight run is one box, so it has no seams.
    pub(super) fn fence_boxes(&self) -> Vec<Aabb> {
        let built = |cell: &Cell| self.fence(*cell).is_some();
        let mut boxes = Vec::new();
        for &Fence { cell, .. } in &self.state.fences {
            if !SIDES.iter().any(|&side| built(&cell.offset(side))) {
                boxes.push(self.hurdle(cell));
            }
            for (x, y) in [(1, 0), (0, 1)] {
                if !built(&cell.offset((-x, -y))) {
                    let onward = (1..).map(|n| cell.offset((x * n, y * n)));
                    let last = onward.take_while(built).last();
                    boxes.extend(last.map(|last| self.rail(cell, last)));
                }
            }
        }
        boxes
    }

    pub(super) fn fence_chore(&self) -> Option<Target> {
        // A fence that the farmer leans on is nearer than where a new one would go.
        let near = self.fence(self.cell_ahead(TILE_REACH));
        let cell = near.map_or(self.cell_ahead(FENCE_REACH), |fence| fence.cell);
        let no_wood = self.state.pocket.wood == 0;
        let target = |chore| self.tile_target(chore, cell);
        Some(match self.fence(cell) {
            Some(fence) if fence.damage > 0 && !no_wood => target(Chore::Repair),
            Some(_) => target(Chore::TakeDown),
            None => {
                let on_farmer = self
                    .rails(cell)
                    .iter()
                    .any(|&rail| rail.overlaps(&self.player_box()));
                let in_sight = self.can_see(self.state.player.position, self.hurdle(cell));
                target(Chore::Build)
                    .refused_if(!in_sight || !self.can_fence(cell), Refusal::NoRoom)
                    .refused_if(no_wood, Refusal::NoWood)
                    .refused_if(on_farmer, Refusal::StandingThere)
            }
        })
    }

    /// Whether a cell is clear of crops, meteors and the map's solids.
    pub(super) fn can_fence(&self, cell: Cell) -> bool {
        let tile = self.level.cell_box((cell.x, cell.y));
        self.plot(cell).is_none_or(|plot| plot.plant.is_none())
            && self.has_room(self.hurdle(cell))
            && !self
                .state
                .meteors
                .iter()
                .any(|meteor| meteor.reach().overlaps_box(&tile))
    }

    /// Builds a fence, or makes a cracked one whole.
    pub(super) fn build_fence(&mut self, cell: Cell) {
        self.state.pocket.wood -= 1;
        self.state.plots.retain(|plot| plot.cell != cell);
        self.state.fences.retain(|fence| fence.cell != cell);
        self.state.fences.push(Fence { cell, damage: 0 });
        self.fences_changed();
        self.learn(Deed::Build);
    }

    /// A whole fence gives its wood back.
    pub(super) fn take_down_fence(&mut self, cell: Cell) -> Option<Gain> {
        let whole = self.fence(cell)?.damage == 0;
        self.state.pocket.wood += u32::from(whole);
        self.remove_fence(cell);
        whole.then_some(Gain::Wood(1))
    }

    /// Returns whether the fence broke.
    pub(super) fn crack_fence(&mut self, cell: Cell, damage: u8) -> bool {
        let Some(fence) = self
            .state
            .fences
            .iter_mut()
            .find(|fence| fence.cell == cell)
        else {
            return false;
        };
        fence.damage += damage;
        let broken = fence.damage >= FENCE_STRENGTH;
        self.events.push(Event::FenceHit {
            at: self.cell_centre(cell),
            broken,
        });
        if broken {
            self.count(|tally| tally.fences_lost += 1);
            self.remove_fence(cell);
        }
        broken
    }

    fn remove_fence(&mut self, cell: Cell) {
        self.state.fences.retain(|fence| fence.cell != cell);
        self.fences_changed();
        // A neighbour left alone becomes a hurdle, which is wider, and may now lie on a meteor.
        let solids = &self.terrain.for_meteors.solids;
        for meteor in &mut self.state.meteors {
            let (mask, area) = (meteor.mask(), meteor.reach().bounds());
            if solids.near(area).any(|(_, wall)| mask.overlaps_shape(wall)) {
                meteor.position = solids
                    .nearest_free(meteor.position, area.size())
                    .unwrap_or(meteor.position);
            }
        }
    }
}
