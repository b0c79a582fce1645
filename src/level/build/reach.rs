//! Warns of a bed, a trader or a field that the player cannot walk to.

use super::soil::Soil;
use crate::collision::{Aabb, Relation, Shape, Solids, Vec2};
use crate::level::report::{Place, Report};
use crate::level::walkable::{self, FULL_EFFORT};
use crate::level::{Level, MARKER_REACH, Origin, PLAYER_SIZE};

/// On a map too vast to flood from the start, this many goals get a small flood fill of their own.
const LOCAL_FILLS: usize = 32;
const CURE: &str = "Open a gap on the way at least as large as the player's hitbox";

/// A marker that the player must be able to walk up to.
pub struct Goal {
    pub name: &'static str,
    pub area: Aabb,
    pub place: Place,
}

/// `soil_layer` is the `Farmable` layer, if there is one.
pub fn check(
    level: &Level,
    solids: &Solids,
    goals: &[Goal],
    mut soil: Soil,
    file: &Place,
    soil_layer: &Place,
    report: &mut Report,
) {
    if goals.is_empty() && level.farmable.is_empty() {
        return;
    }
    let mut reach = Reachability::new(solids, level.start);
    let Vec2 { x, y } = PLAYER_SIZE / level.scale;
    let fault = format!("from the start, so it is unreachable. {CURE}, {x} x {y} px");
    for Goal { name, area, place } in goals {
        // A marker on solid furniture is used from beside it.
        let is_furniture = solids.blocks(&Aabb::from_centre(area.centre(), Vec2::ONE));
        let margin = if is_furniture { MARKER_REACH } else { 1.0 };
        if reach.misses(&[area.inflated(Vec2::splat(2.0 * margin))]) {
            report.warn(
                place,
                format_args!("the player cannot reach the {name} {fault}"),
            );
        }
    }
    for &(column, row) in &level.farmable {
        let field = soil.take_field((column, row));
        let inside = |cell| level.cell_box(cell).inflated(Vec2::NEG_ONE);
        let cells: Vec<Aabb> = field.into_iter().map(inside).collect();
        if reach.misses(&cells) {
            let field = format_args!("this {}-tile field", cells.len());
            let place = soil_layer.at(Origin::Tile(column, row));
            report.warn(
                &place,
                format_args!("the player cannot reach {field} {fault}"),
            );
        }
    }
    if reach.is_unsure {
        let fault = "the map is too vast to check the way to every Bed, Trader and field";
        report.warn(file, format_args!("{fault}. Walk there to make sure"));
    }
}

struct Reachability<'a> {
    solids: &'a Solids,
    start: Aabb,
    /// Where the player's centre can be, indexed.
    reached: Solids,
    is_complete: bool,
    local_fills: usize,
    /// Whether some goal was neither reached nor shown to be out of reach.
    is_unsure: bool,
}

impl<'a> Reachability<'a> {
    fn new(solids: &'a Solids, start: Vec2) -> Self {
        let region = walkable::from_start(solids, start);
        let mut reached = Solids::new(solids.bounds());
        reached.extend(region.boxes.into_iter().map(Shape::Box));
        let start = Aabb::new(start, start);
        Self {
            solids,
            start,
            reached,
            is_complete: region.is_complete,
            local_fills: LOCAL_FILLS,
            is_unsure: false,
        }
    }

    /// True only when it is certain that the player's hitbox can overlap none of `areas`.
    fn misses(&mut self, areas: &[Aabb]) -> bool {
        let centres = || areas.iter().map(|area| area.inflated(PLAYER_SIZE));
        let Some(all) = centres().reduce(|all, next| all.union(&next)) else {
            return false;
        };
        if centres().any(|area| self.reached.near(area).next().is_some()) {
            return false;
        }
        let is_certain = self.is_complete || self.is_shut_in(all);
        self.is_unsure |= !is_certain;
        is_certain
    }

    fn is_shut_in(&mut self, seed: Aabb) -> bool {
        let Some(left) = self.local_fills.checked_sub(1) else {
            return false;
        };
        self.local_fills = left;
        let region = walkable::flood(self.solids, seed, FULL_EFFORT / LOCAL_FILLS);
        region.is_complete
            && region
                .boxes
                .iter()
                .all(|area| area.relation(&self.start) == Relation::Apart)
    }
}
